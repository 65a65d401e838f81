"""What crosses between the host and standins/host.py, whose constants repeat these numbers."""

from typing import NamedTuple

# The firmware's calls, and the numbers that go with each.
DONE = 0  # the answer to an INTERRUPT, COLLECT or EVALUATE
ASK = 1  # a rare call by its name, which is in the data
SLEEP = 2  # milliseconds
HALT = 3  # whether main.py crashed
PROGRAM = 4  # the offset in the flash
ERASE = 5  # the offset in the flash
RANDOM = 6  # how many bytes
PIN = 7  # the pin, its level
I2C_WRITE = 8  # the address, the register or NO_REGISTER
I2C_READ = 9  # the address, the register or NO_REGISTER, how many bytes
NOTIFY = 10  # the connection, the value's handle
READ_VALUE = 11  # the value's handle
POLL = 12  # the time-out in milliseconds
CATCH_UP = 13  # microseconds to spin for
STARTED = 14  # main.py is about to run
LIGHT_SLEEP = 15  # milliseconds, or 0 until a pin wakes it
I2S_WRITE = 16  # the samples are in the data

NO_REGISTER = -1

# The host's replies. The first four end a call, and the others break into it.
RESULT = 0
OS_ERROR = 1
VALUE_ERROR = 2
CTRL_C = 3
INTERRUPT = 4  # the pin or RADIO, and two numbers for its handler
COLLECT = 5
EVALUATE = 6

RADIO = -1

# Begins every call. It never occurs in printed text, so the host can tell a call from the console.
MARK = 0xFF
CALL_SHIFT = 8  # the call's number comes above the mark


class Call(NamedTuple):
    kind: int
    first: int
    second: int
    third: int
    data: bytes


class Reply(NamedTuple):
    kind: int = RESULT
    first: int = 0
    second: int = 0
    third: int = 0
    data: bytes = b""
