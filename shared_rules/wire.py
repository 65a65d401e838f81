"""The messages between box and phone, as docs/protocol.md gives them byte by byte."""

import struct
from hashlib import sha256

from shared_rules.refusal import Refused

VERSION = 1
SERVICE = "b10ff001-6d69-4c69-a172-d1ce0b0c5e21"
TO_BOX = "b10ff002-6d69-4c69-a172-d1ce0b0c5e21"
TO_PHONE = "b10ff003-6d69-4c69-a172-d1ce0b0c5e21"
PACKET = 20
MAX_MESSAGE = 600
NO_GAME = b"\0\0\0\0"

# From a phone.
HELLO = 0x01  # version
PROOF = 0x02  # proof(key, nonce)
PAIR = 0x03
PING = 0x04  # the answer to KNOCK
FOLLOW = 0x05  # FOLLOW_FORMAT
MOVE = 0x06  # game id, the number of moves before it in two bytes, the move
START = 0x07  # the id of the game that it replaces, a packed setup
FREE_CUP = 0x08  # dice; 0 puts the free cup away
LANGUAGE = 0x09  # two letters
LIST = 0x0A

# From the box.
CHALLENGE = 0x81  # version, box id in 6 bytes, nonce in 16
CODE = 0x82  # four digits
KEY = 0x83  # 16 bytes
WELCOME = 0x84
BYE = 0x85  # why
REFUSED = 0x86  # why
DONE = 0x87
STATUS = 0x88  # STATUS_FORMAT, then the free cup's dice once they are shown
GAME = 0x89  # PLACE_FORMAT: the LOG bytes that follow start there
LOG = 0x8A  # the next bytes of the record
GAMES = 0x8B  # PLACE_FORMAT for each game kept: its end
KNOCK = 0x8C  # is the phone still there?

PLACE_FORMAT = "<4sI"  # game id, a place in its record
FOLLOW_FORMAT = "<4sII"  # game id, bytes held, their CRC-32
STATUS_FORMAT = "<4sBBBHB"  # live game id, battery percent, flags, free cup's dice, rolls, looks

NO_BATTERY = 255
LOW_BATTERY = 1
NOT_SAVING = 2
ASKING = 4  # the holder is being asked whether a phone may replace the game


def frame(kind: int, body: bytes = b"") -> bytes:
    return struct.pack("<HB", len(body) + 1, kind) + body


def split(stream: bytes) -> "tuple[bytes, bytes]":
    """The first whole message (its kind, then its body) or b"", and the rest of the stream."""
    if len(stream) < 2:
        return b"", stream
    size = stream[0] | stream[1] << 8
    if not 1 <= size <= MAX_MESSAGE:
        raise Refused("malformed")
    if len(stream) < 2 + size:
        return b"", stream
    return stream[2 : 2 + size], stream[2 + size :]


def proof(key: bytes, nonce: bytes) -> bytes:
    """The first half of HMAC-SHA256, spelled out because stock MicroPython has no hmac."""
    block = key + bytes(64 - len(key))
    inner = sha256(bytes(byte ^ 0x36 for byte in block) + nonce).digest()
    return sha256(bytes(byte ^ 0x5C for byte in block) + inner).digest()[:16]
