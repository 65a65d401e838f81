"""Mia's tables, with keys as in `ladder_deciding`.

mia.bin has the duel under each preset. Its first byte has a bit for each option that isn't at its default, by
that option's number. There is a crowd's table for each cost of a false Mia. It knows only seen rolls, and
serves whatever the other rules.

What was done with the dice is the number of rolls. A hand is its place, or 0 if it is unseen.
"""

TABLE = "mia"
CROWD_TABLE = "mia-crowd-%d"
SEEN_ROLL = 1
