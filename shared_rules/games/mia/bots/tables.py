"""The keys of mia.bin, the solved game of two players under each preset. A claim is an option as it is.

- To claim: the rules, CLAIMING, the standing claim, the bot's rolls, and its score or 0 if it hasn't seen that.
- To answer: the rules, ANSWERING, the claim before, the claimer's rolls, and the standing claim.

The rules have a bit for each option that isn't at its default, by its number.
"""

TABLE = "mia"
CLAIMING = 0
ANSWERING = 1
