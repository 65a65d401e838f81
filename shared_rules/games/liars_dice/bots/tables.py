"""The layout of counts.bin, the odds of a face among many dice, and the keys of the solved endgames."""

# A row for each number of dice from 0. Its first line has the chances that at least 0, 1, 2 ... of them
# show a face. Its second has the same with ones wild.
COUNTS_TABLE = "counts"
MOST_DICE = 50
COUNTS_LINE_BYTES = 52
COUNTS_ROW_BYTES = 104

# The endgames have a table for each way to raise and each size of the bot's hand, such as perudo-2.bin.
# A key is the other's dice, how many bids have been made, those bids, and the bot's sorted hand as a number
# in base six. A bid is an option as it is. Where a table has no key, the bot lifts.
SUM_TABLE = "sum"
ENDGAME_DICE = 3  # in either hand, at most
LOWEST_SUM = 2
HIGHEST_SUM = 12
