"""Mia's tables, with keys as in `ladder_deciding`.

mia.bin has the duel under each preset. Its first byte has a bit for each option that isn't at its default, by
that option's number. mia-crowd.bin is for the default rules, and serves for seen rolls under all others too.

What was done with the dice is the number of rolls. A hand is its place, or 0 if it is unseen.
"""

TABLE = "mia"
CROWD_TABLE = "mia-crowd"
SEEN_ROLL = 1
