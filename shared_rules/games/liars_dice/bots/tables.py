"""The layout of counts.bin, the odds of a face among many dice, and of sum.bin, the solved sum finish."""

# A row for each number of dice from 0. Its first line has the chances that at least 0, 1, 2 ... of them
# show a face. Its second has the same with ones wild.
COUNTS_TABLE = "counts"
MOST_DICE = 50
COUNTS_LINE_BYTES = 52
COUNTS_ROW_BYTES = 104

# First an index, with the number of a block for each set of bids so far. A set has a bit for each sum from
# the lowest, but none for the highest, which is always lifted. Then the blocks, with a line for each face of
# the bot's die: the weight of lifting, and then of bidding each sum.
SUM_TABLE = "sum"
LOWEST_SUM = 2
HIGHEST_SUM = 12
SUM_INDEX_BYTES = 1024
SUM_LINE_BYTES = 12
SUM_BLOCK_BYTES = 72
