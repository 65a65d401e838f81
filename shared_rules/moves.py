"""A move is a few bytes: its kind, the seat, and an argument. Radio and flash carry these very bytes."""

from shared_rules.refusal import Malformed

# What follows the seat.
NO_ARGUMENT = 0
A_CLAIM = 1  # two bytes
THE_DICE = 2  # one a byte, with a 0 between hands
A_COUNT = 3  # one byte
A_SEAT = 4  # one byte
A_NAME = 5  # UTF-8
A_COST = 6  # one byte, with a sign
A_MOVE = 7
SOME_SEATS = 8  # one a byte
A_FLAG = 9  # nothing, or FLAG
THE_HANDS = 10  # two bytes each, as `pack_hand` makes them

# A kind's class: who makes it, and when.
IN_TURN = 0  # the seat to move, in a round
OUT_OF_TURN = 1  # any seat, in a round
BUSINESS = 2  # the table, between rounds
AT_ANY_TIME = 3  # the table; it voids a round that is under way
ASIDE = 4  # the table; a round goes on

# A kind's number is its place in KINDS. Stored games hold these numbers, so new kinds go at the end.
ROLL = 0
CLAIM = 1
LIFT = 2
GIVE_UP = 3
EXACT = 4
BELIEVE = 5
REROLL = 6
SAID = 7  # a claim that was made aloud
CORRECT = 8  # the claim that was meant
LOOK = 9
HAND_OVER = 10
READY = 11  # the look round is over
TAKE_BACK = 12  # with the flag it passes over a rename or `later` just before it
LEAVE = 13
GIVE_LIFE = 14
TAKE_LIFE = 15
SIT_OUT = 16
SIT_IN = 17
RESEAT = 18  # its argument is the seat to sit after
JOIN = 19
VOID = 20
STOP = 21
SPEAK = 22  # a claim that is not entered
SHOW = 23  # a lift that judges nothing
VERDICT = 24  # the table says whose lives change
WAVE_OFF = 25  # the entered claim is not what was said
RESTART = 26
LATER = 27  # its argument waits for the round's end
RENAME = 28
TAKE_SEAT = 29  # on a phone of its own
DEAL = 30  # these seats' hands have gone to their phones, sealed
WAS_BLIND = 31  # the last roll was not the next player's, but this seat's blind one
REROLL_UNSEEN = 32  # believes without looking, and rerolls every die
TELL = 33  # the hands behind the round's claims, straight after its reveal

# Name, argument, class, and whether it is made by or for a seat.
KINDS = (
    ("roll", NO_ARGUMENT, IN_TURN, True),
    ("claim", A_CLAIM, IN_TURN, True),
    ("lift", THE_DICE, IN_TURN, True),
    ("give-up", NO_ARGUMENT, IN_TURN, True),
    ("exact", THE_DICE, IN_TURN, True),
    ("believe", NO_ARGUMENT, IN_TURN, True),
    ("reroll", A_COUNT, IN_TURN, True),
    ("said", A_CLAIM, OUT_OF_TURN, True),
    ("correct", A_CLAIM, OUT_OF_TURN, True),
    ("look", NO_ARGUMENT, IN_TURN, True),
    ("hand-over", NO_ARGUMENT, OUT_OF_TURN, True),
    ("ready", NO_ARGUMENT, OUT_OF_TURN, False),
    ("take-back", A_FLAG, OUT_OF_TURN, True),
    ("leave", NO_ARGUMENT, AT_ANY_TIME, True),
    ("give-life", NO_ARGUMENT, BUSINESS, True),
    ("take-life", NO_ARGUMENT, BUSINESS, True),
    ("sit-out", NO_ARGUMENT, BUSINESS, True),
    ("sit-in", NO_ARGUMENT, BUSINESS, True),
    ("reseat", A_SEAT, BUSINESS, True),
    ("join", A_NAME, BUSINESS, False),
    ("void", NO_ARGUMENT, BUSINESS, False),
    ("stop", NO_ARGUMENT, AT_ANY_TIME, False),
    ("speak", NO_ARGUMENT, IN_TURN, True),
    ("show", THE_DICE, OUT_OF_TURN, False),
    ("verdict", A_COST, OUT_OF_TURN, True),
    ("wave-off", NO_ARGUMENT, IN_TURN, True),
    ("restart", NO_ARGUMENT, AT_ANY_TIME, False),
    ("later", A_MOVE, ASIDE, False),
    ("rename", A_NAME, ASIDE, True),
    ("take-seat", NO_ARGUMENT, ASIDE, True),
    ("deal", SOME_SEATS, OUT_OF_TURN, False),
    ("was-blind", NO_ARGUMENT, OUT_OF_TURN, True),
    ("reroll-unseen", NO_ARGUMENT, IN_TURN, True),
    ("tell", THE_HANDS, OUT_OF_TURN, False),
)
ALL = range(len(KINDS))
CLAIMS = tuple(kind for kind in ALL if KINDS[kind][1] == A_CLAIM)
REVEALS = tuple(kind for kind in ALL if KINDS[kind][1] == THE_DICE)
BY_THE_TABLE = tuple(kind for kind in ALL if KINDS[kind][2] in (BUSINESS, AT_ANY_TIME, ASIDE))
SEATLESS = tuple(kind for kind in ALL if not KINDS[kind][3])
COMINGS_AND_GOINGS = (LEAVE, SIT_OUT, SIT_IN, RESEAT, JOIN)  # which `later` may hold
SHAKES = (ROLL, REROLL, REROLL_UNSEEN)
NEED_THE_BOX = SHAKES + (LOOK, HAND_OVER, BELIEVE)  # in hand, so no phone may make them
BY_THE_BOX_ITSELF = (TAKE_SEAT, DEAL, TELL)

_HEAD_BYTES = 2
_ARGUMENT_BYTES = (0, 2, None, 1, 1, None, 1, None, None, None, None)  # None where the length varies
BETWEEN_HANDS = b"\0"
FLAG = b"\1"
HAND_BYTES = 2
_DIE_BITS = 3
_DIE_MASK = 0b111
_BYTE_VALUES = 256


def name(kind: int) -> str:
    return KINDS[kind][0]


def argument(kind: int) -> int:
    return KINDS[kind][1]


def class_of(kind: int) -> int:
    return KINDS[kind][2]


def make(kind: int, seat: int = 0, value: int | bytes = b"") -> bytes:
    if isinstance(value, int):
        if argument(kind) == A_COST:
            value %= _BYTE_VALUES
        value = value.to_bytes(_ARGUMENT_BYTES[argument(kind)] or 1, "little")
    return bytes((kind, 0 if kind in SEATLESS else seat)) + value


def kind_of(move: bytes) -> int:
    return move[0]


def seat_of(move: bytes) -> int:
    return move[1]


def bytes_of(move: bytes) -> bytes:
    """Its dice, its name, its seats, or the move that it holds."""
    return move[_HEAD_BYTES:]


def number_of(move: bytes) -> int:
    """Its claim, its count, or its other seat."""
    return int.from_bytes(move[_HEAD_BYTES:], "little")


claim_of = number_of


def cost_of(move: bytes) -> int:
    cost = number_of(move)
    return cost if cost < _BYTE_VALUES // 2 else cost - _BYTE_VALUES


def hands_of(move: bytes) -> list[bytes]:
    return bytes_of(move).split(BETWEEN_HANDS)


def pack_hand(dice: bytes) -> bytes:
    """Up to five dice, three bits each with the first lowest. A whole round must fit the box's one save."""
    number = 0
    for place, die in enumerate(dice):
        number |= die << _DIE_BITS * place
    return number.to_bytes(HAND_BYTES, "little")


def unpack_hands(packed: bytes) -> list[bytes]:
    hands = []
    for at in range(0, len(packed), HAND_BYTES):
        number, dice = int.from_bytes(packed[at : at + HAND_BYTES], "little"), []
        while number:
            dice.append(number & _DIE_MASK)
            number >>= _DIE_BITS
        hands.append(bytes(dice))
    return hands


def well_formed(move: bytes) -> bool:
    if len(move) < _HEAD_BYTES or kind_of(move) >= len(KINDS):
        return False
    kind = kind_of(move)
    if kind in SEATLESS and seat_of(move):
        return False
    if kind == TAKE_BACK:
        return bytes_of(move) in (b"", FLAG)
    if kind == TELL:
        return len(move) % HAND_BYTES == 0
    return _ARGUMENT_BYTES[argument(kind)] in (None, len(move) - _HEAD_BYTES)


def check(move: bytes) -> None:
    """Tells a kind that this release doesn't know from what no release would write."""
    if len(move) >= _HEAD_BYTES and kind_of(move) >= len(KINDS):
        raise Malformed("such-move", kind_of(move))
    if not well_formed(move):
        raise Malformed("malformed")
