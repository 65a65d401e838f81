"""What all the bots' tables share. A game keeps its own as bots/NAME.bin, and their layout in bots/tables.py.

A table begins with VERSION. A chance or a weight is one byte, out of SURE.

A solved strategy is a tree, whose root follows the version. A key of a few bytes leads from there to a leaf.

- A branch has a count, so many different bytes of a key, and for each the address of what comes next.
- A leaf has pairs of an option and its weight, until the weights add up to SURE.
"""

VERSION = 2
HEADER_BYTES = 1
SURE = 250

ADDRESS_BYTES = 2  # big-endian
ADDRESS_STEP = 2  # the bytes that an address counts in
PAIR_BYTES = 2
# An option below this is a claim. From it on, they are the kinds of move that need no more said.
FIRST_KIND = 200
