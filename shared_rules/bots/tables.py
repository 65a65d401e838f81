"""What all the bots' tables share. A game keeps its own as bots/NAME.bin, and their layout in bots/tables.py.

A table begins with VERSION. A chance or a weight is one byte, out of SURE.
"""

VERSION = 1
HEADER_BYTES = 1
SURE = 250
