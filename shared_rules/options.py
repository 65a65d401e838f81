"""House rules.

A packed setup holds each one's choice at the option's `number`, as its place among the `choices`. So neither
may ever change. A new option takes a free number from FIRST_ADDED on, and its first choice is its default.
"""

from collections import namedtuple

Option = namedtuple("Option", "number name default choices")

# Those below it are always packed, and later ones only where they aren't at their default.
FIRST_ADDED = 7

NO_OR_YES = (False, True)
ONE_TO_NINE = (1, 2, 3, 4, 5, 6, 7, 8, 9)

# Of every game.
SHARED = (Option(7, "ends", "last-standing", ("last-standing", "first-out")),)
# Of the games with one cup.
TELL_ALL = Option(8, "tell-all", False, NO_OR_YES)
# Like the number of lives, these don't change how a round is played.
BESIDE_THE_ROUND = ("sips", "ends", "tell-all")
