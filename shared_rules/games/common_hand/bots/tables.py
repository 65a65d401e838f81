"""The layout of ranks.bin and faces.bin, one for each choice of the house rule `claims`.

First comes a ladder table (see `line_start`) of the chances of reaching each claim. In a row, lines 0 to 5
are for a player who rerolled so many dice. The other two are for the best reroll of a believed hand.

Then, for each of the 252 sorted hands, comes a byte for each least raise, with a bit for each die to reroll.

duel.bin is the solved game of two players by ranks. Its keys are:

- To reroll or claim: CLAIMING, the standing rank, the believed hand, the dice rerolled so far, and the hand.
- To answer: ANSWERING, the rank before, the believed hand, the dice rerolled since, and the standing rank.

A hand is its number once its faces are renamed, and before the first believe the middle three are 0. An option is
a rank, or FIRST_REROLL plus a bit for each die of the renamed and sorted hand.
"""

AFTER_TRUE_CLAIM = 6
AFTER_FALSE_CLAIM = 7
LINES_PER_ROW = 8

DUEL_TABLE = "duel"
CLAIMING = 0
ANSWERING = 1
FIRST_REROLL = 100
