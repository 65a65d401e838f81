"""The messages between box and phone, as docs/protocol.md gives them byte by byte."""

import struct
from binascii import crc32
from hashlib import sha256

from shared_rules import record
from shared_rules.game_setup import Setup
from shared_rules.refusal import Malformed, Unavailable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


VERSION = 3
SERVICE = "b10ff001-6d69-4c69-a172-d1ce0b0c5e21"
TO_BOX = "b10ff002-6d69-4c69-a172-d1ce0b0c5e21"
TO_PHONE = "b10ff003-6d69-4c69-a172-d1ce0b0c5e21"
PACKET = 20
MAX_MESSAGE = 600
FETCHED_BYTES = 477  # of a record, in the answer to a FETCH: 24 full packets
OFFERED_BYTES = 233  # in an OFFER: 12
MOST_OFFERED_BYTES = 65_536
NO_GAME = b"\0\0\0\0"
MOST_FREE_DICE = 6
MOST_ADDRESS_BYTES = 42  # with "#" and a seat's code they fill the box's QR code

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
LIST = 0x0A  # the number of the last game that the phone has no need of
FETCH = 0x0B  # a game's number, a place in its record
OFFER = 0x0C  # a place in a record, and the bytes from there
RESTORE = 0x0D  # the length and the CRC-32 of the record that was offered
SEAT = 0x10  # game id, the seats whose codes the box is to offer; none closes that screen
DEAL = 0x11  # game id, the seats whose sealed hands it wants, now and after each roll
ADDRESS = 0x12  # of the guests' page, for the box's QR codes
PROVE = 0x13  # the proof of the code that is on the screen, the invitation's token
ROSTER = 0x14  # the invitation's token
UNSEAT = 0x15  # game id, the seats whose codes the box is to forget

# From the box.
CHALLENGE = 0x81  # version, box id in 6 bytes, nonce in 16
CODE = 0x82  # four digits
KEY = 0x83  # 16 bytes
WELCOME = 0x84
BYE = 0x85  # why
REFUSED = 0x86  # why
DONE = 0x87
STATUS = 0x88  # STATUS_FORMAT, then while the free cup is out its marks, and its dice once they are shown
GAME = 0x89  # GAME_FORMAT: the LOG bytes that follow start at that place
LOG = 0x8A  # the next bytes of the record
KNOCK = 0x8C  # is the phone still there?
HANDS = 0x8D  # a parcel of sealed hands

# Game id, a place in its record, its number on the box, whether it was found damaged, its age.
GAME_FORMAT = "<4sIIBH"
LISTING_FORMAT = "<I4sII"  # a game's number, its id, and its record's length and CRC-32
_AGED_LISTING_FORMAT = LISTING_FORMAT + "H"
_NO_AGE = 65_535  # an age is the minutes since a game was last played, if that was since the box's boot
_ONE_NUMBER = "<I"
_TWO_NUMBERS = "<II"
FOLLOW_FORMAT = "<4sII"  # game id, bytes held, their CRC-32
STATUS_FORMAT = "<4sBBBHB"  # live game id, battery percent, flags, free cup's dice, rolls, looks
FREE_CUP_MARKS_FORMAT = "<BB"  # dice kept at the last roll, extra looks in this round
_MOVE_FORMAT = "<4sH"  # game id, the number of moves before this one
_CHALLENGE_FORMAT = "<B6s16s"  # version, box id, nonce
_LENGTH_BYTES = 2
KEY_BYTES = 16  # of a key, a nonce and a proof

NO_BATTERY = 255
# The flags of a status.
LOW_BATTERY = 1
NOT_SAVING = 2
ASKING = 4  # the holder is being asked whether a phone may discard what is being played
SILENCED = 8  # the table has turned the box's sound off

_HMAC_BLOCK = 64
_INNER_PAD = 0b00110110
_OUTER_PAD = 0b01011100


def frame(kind: int, body: bytes = b"") -> bytes:
    return struct.pack("<HB", len(body) + 1, kind) + body


def split(stream: bytes) -> tuple[bytes, bytes]:
    """The first whole message (its kind, then its body) or b"", and the rest of the stream."""
    if len(stream) < _LENGTH_BYTES:
        return b"", stream
    size = int.from_bytes(stream[:_LENGTH_BYTES], "little")
    if not 1 <= size <= MAX_MESSAGE:
        raise Malformed("malformed")
    end = _LENGTH_BYTES + size
    if len(stream) < end:
        return b"", stream
    return stream[_LENGTH_BYTES:end], stream[end:]


def proof(key: bytes, nonce: bytes) -> bytes:
    """The first half of HMAC-SHA256, spelled out because stock MicroPython has no hmac."""
    digest = nonce
    for pad in (_INNER_PAD, _OUTER_PAD):
        # The zeros that fill the key up become the pad itself, which spares the chip most of the loop.
        block = bytes([byte ^ pad for byte in key]) + bytes((pad,)) * (_HMAC_BLOCK - len(key))
        digest = sha256(block + digest).digest()
    return digest[:KEY_BYTES]


def _read(layout: str, body: bytes, more: bool = False) -> "tuple[Any, ...]":
    """A body's fields. With `more`, the rest of it comes after them."""
    size = struct.calcsize(layout)
    if len(body) < size or (len(body) > size and not more):
        raise Malformed("malformed")
    fields = struct.unpack_from(layout, body)
    return fields + (body[size:],) if more else fields


# Each message's body, written by one end and read by the other.


def write_hello() -> bytes:
    return bytes((VERSION,))


def write_free_cup(dice: int) -> bytes:
    return bytes((dice,))


def write_move(game_id: bytes, moves_before: int, move: bytes) -> bytes:
    return struct.pack(_MOVE_FORMAT, game_id, moves_before) + move


def read_move(body: bytes) -> "tuple[Any, ...]":
    return _read(_MOVE_FORMAT, body, more=True)


def write_follow(game_id: bytes, held: bytes) -> bytes:
    """`held` is as much of the game's record as the phone has."""
    return struct.pack(FOLLOW_FORMAT, game_id, len(held), crc32(held))


def read_follow(body: bytes) -> "tuple[Any, ...]":
    return _read(FOLLOW_FORMAT, body)


def write_start(replaced_id: bytes, setup: Setup) -> bytes:
    return replaced_id + record.pack_setup(setup)


def read_start(body: bytes) -> "tuple[Any, ...]":
    """The id of the game that it replaces, and the packed setup."""
    return _read("<4s", body, more=True)


def write_challenge(box_id: bytes, nonce: bytes) -> bytes:
    return struct.pack(_CHALLENGE_FORMAT, VERSION, box_id, nonce)


def read_challenge(body: bytes) -> "tuple[Any, ...]":
    """The box's id and its nonce. Only the version's place is the same in every version."""
    if body and body[0] != VERSION:
        raise Unavailable("version", body[0])
    return _read(_CHALLENGE_FORMAT, body)[1:]


def _write_age(age: int | None) -> int:
    return _NO_AGE if age is None else min(age, _NO_AGE)


def _read_aged(layout: str, body: bytes) -> "tuple[Any, ...]":
    """The fields of a body that ends with an age."""
    fields = _read(layout, body)
    return fields[:-1] + (None if fields[-1] == _NO_AGE else fields[-1],)


def write_game(game_id: bytes, place: int, number: int, was_damaged: bool, age: int | None = 0) -> bytes:
    return struct.pack(GAME_FORMAT, game_id, place, number, was_damaged, _write_age(age))


def read_game(body: bytes) -> "tuple[Any, ...]":
    return _read_aged(GAME_FORMAT, body)


def write_list(after: int) -> bytes:
    return struct.pack(_ONE_NUMBER, after)


def read_list(body: bytes) -> int:
    return _read(_ONE_NUMBER, body)[0]


def write_listings(dropped: int, last: int, listings: bytes, age_of: "Callable[[int], int | None]") -> bytes:
    """The games up to `dropped` are gone. Of the later ones up to `last`, none is left out."""
    body = struct.pack(_TWO_NUMBERS, dropped, last)
    for at in range(0, len(listings), struct.calcsize(LISTING_FORMAT)):
        number, game_id, length, crc = struct.unpack_from(LISTING_FORMAT, listings, at)
        body += struct.pack(_AGED_LISTING_FORMAT, number, game_id, length, crc, _write_age(age_of(number)))
    return body


def read_listings(body: bytes) -> "tuple[int, int, list[tuple[Any, ...]]]":
    dropped, last, rest = _read(_TWO_NUMBERS, body, more=True)
    size = struct.calcsize(_AGED_LISTING_FORMAT)
    listings = [_read_aged(_AGED_LISTING_FORMAT, rest[at : at + size]) for at in range(0, len(rest), size)]
    return dropped, last, listings


def write_fetch(number: int, place: int) -> bytes:
    return struct.pack(_TWO_NUMBERS, number, place)


def read_fetch(body: bytes) -> "tuple[Any, ...]":
    return _read(_TWO_NUMBERS, body)


def write_offer(place: int, piece: bytes) -> bytes:
    return struct.pack(_ONE_NUMBER, place) + piece


def read_offer(body: bytes) -> "tuple[Any, ...]":
    return _read(_ONE_NUMBER, body, more=True)


def write_restore(packed: bytes) -> bytes:
    return struct.pack(_TWO_NUMBERS, len(packed), crc32(packed))


def read_restore(body: bytes) -> "tuple[Any, ...]":
    return _read(_TWO_NUMBERS, body)


def write_seats(game_id: bytes, seats: list[int]) -> bytes:
    return game_id + bytes(seats)


def read_seats(body: bytes) -> tuple[bytes, list[int]]:
    game_id, seats = _read("<4s", body, more=True)
    return game_id, list(seats)


def read_address(body: bytes) -> bytes:
    if len(body) > MOST_ADDRESS_BYTES:
        raise Malformed("malformed")
    return body


def write_prove(seat_proof: bytes, token: bytes) -> bytes:
    return seat_proof + token


def read_prove(body: bytes) -> "tuple[Any, ...]":
    return _read("<16s", body, more=True)


def write_status(game_id: bytes, battery: int, flags: int, free_cup: tuple[int, int, int, bytes]) -> bytes:
    """`free_cup` is its number of dice, its rolls, its looks, and the bytes that end the status."""
    dice, rolls, looks, more = free_cup
    return struct.pack(STATUS_FORMAT, game_id, battery, flags, dice, rolls, looks) + more


def read_status(body: bytes) -> "tuple[Any, ...]":
    """Game id, battery, flags, then the free cup's dice, rolls, looks, its two marks, and shown dice."""
    game_id, battery, flags, dice, rolls, looks, more = _read(STATUS_FORMAT, body, more=True)
    marks_and_shown = _read(FREE_CUP_MARKS_FORMAT, more, more=True) if dice else (0, 0, more)
    return (game_id, battery, flags, dice, rolls, looks) + marks_and_shown
