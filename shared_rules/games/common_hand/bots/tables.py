"""The layout of ranks.bin and faces.bin, one for each choice of the house rule `claims`.

First comes a ladder table (see `line_start`) of the chances of reaching each claim. In a row, lines 0 to 5
are for a player who rerolled so many dice. The other two are for the best reroll of a believed hand.

Then, for each of the 252 sorted hands, comes a byte for each least raise, with a bit for each die to reroll.
"""

AFTER_TRUE_CLAIM = 6
AFTER_FALSE_CLAIM = 7
LINES_PER_ROW = 8
