"""The layout of mia.bin, the solved game of two players.

It is a ladder table (see `line_start`). A row has a line for each roll from low to high, with the weights of
the claims to make. Its last line has the chance of lifting each claim.
"""

TABLE = "mia"
SCORES = 21
LIFTING_LINE = 21
LINES_PER_ROW = 22
