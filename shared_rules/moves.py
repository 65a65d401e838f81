"""A move is a few bytes: what is done, the seat, and its argument. Radio and flash carry these very bytes."""

ROLL = 0
CLAIM = 1  # a claim, in two bytes
LIFT = 2  # the dice, one a byte, with a 0 between hands
GIVE_UP = 3
EXACT = 4  # the dice
BELIEVE = 5
REROLL = 6  # how many
SAID = 7  # a claim made aloud, by any seat
CORRECT = 8  # the claim that was meant
LOOK = 9
HAND_OVER = 10
READY = 11  # the look round is over; no seat
TAKE_BACK = 12
LEAVE = 13
# The table's business, between rounds.
GIVE_LIFE = 14
TAKE_LIFE = 15
SIT_OUT = 16
SIT_IN = 17
RESEAT = 18  # the seat to sit after
JOIN = 19  # a name; no seat
VOID = 20  # no seat

CLAIMS = (CLAIM, SAID, CORRECT)
REVEALS = (LIFT, EXACT)
SEATLESS = (READY, JOIN, VOID)

_NAMES = (
    "roll",
    "claim",
    "lift",
    "give-up",
    "exact",
    "believe",
    "reroll",
    "said",
    "correct",
    "look",
    "hand-over",
    "ready",
    "take-back",
    "leave",
    "give-life",
    "take-life",
    "sit-out",
    "sit-in",
    "reseat",
    "join",
    "void",
)


def name(do: int) -> str:
    return _NAMES[do]


def make(do: int, seat: int = 0, argument: "int | bytes" = b"") -> bytes:
    if isinstance(argument, int):
        argument = bytes((argument & 255, argument >> 8) if do in CLAIMS else (argument,))
    return bytes((do, 0 if do in SEATLESS else seat)) + argument


def claim_of(move: bytes) -> int:
    return move[2] | move[3] << 8


def well_formed(move: bytes) -> bool:
    if len(move) < 2 or move[0] > VOID or (move[0] in SEATLESS and move[1]):
        return False
    do = move[0]
    return do in REVEALS or do == JOIN or len(move) == (4 if do in CLAIMS else 2 + (do in (REROLL, RESEAT)))


def split(packed: bytes) -> "tuple[list[bytes], bytes]":
    """The whole moves in a piece of a record, and the start of the next."""
    whole, at = [], 0
    while at < len(packed) and at + packed[at] < len(packed):
        whole.append(packed[at + 1 : at + 1 + packed[at]])
        at += 1 + packed[at]
    return whole, packed[at:]
