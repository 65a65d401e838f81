"""The layout of ranks.bin and faces.bin, one for each choice of the house rule `claims`.

First comes the table of odds (see `line_start`): the chances of reaching each claim. In a row, lines 0 to 5
are for a player who rerolled so many dice. The other two are for the best reroll of a believed hand.

Then, for each of the 252 sorted hands, comes a byte for each least raise, with a bit for each die to reroll.

ranks-duel.bin and ranks-crowd.bin have keys as in `ladder_deciding`. The duel's first byte is the believed
hand, or 0 before the first believe. What was done with the dice is the number thrown in that turn, which is
all for the opener. A hand is its number once its faces are renamed. A reroll is an option as FIRST_REROLL
plus a bit for each die of the renamed and sorted hand.
"""

AFTER_TRUE_CLAIM = 6
AFTER_FALSE_CLAIM = 7
LINES_PER_ROW = 8

DUEL_TABLE = "ranks-duel"
CROWD_TABLE = "ranks-crowd"
FIRST_REROLL = 100
