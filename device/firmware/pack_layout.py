"""The one file that holds the compiled modules. The build writes it, and the loader reads it.

It begins with the number of its entries, the CRC-32 of each one's name, and then where each begins.
"""

COUNT = "<H"
COUNT_BYTES = 2
KEY = "<I"
KEY_BYTES = 4
START = "<H"
START_BYTES = 2
START_STEP = 4  # bytes: an entry begins at a multiple of it, and its start is given in such steps
