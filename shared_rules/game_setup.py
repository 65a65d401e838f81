"""What is fixed before the first move: the game, its house rules, who plays and who starts."""

import struct

from shared_rules import games
from shared_rules.refusal import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shared_rules.table import Table

MAX_PLAYERS = 10
MAX_NAME_BYTES = 48
BOT_LEVELS = ("", "easy", "steady", "sharp")  # level 0 is a person
ROLL_OFF = 255  # as `starts`: the box is to decide


def read_name(raw: bytes) -> str:
    """An empty name stands for the seat's default one, in the reader's language."""
    if len(raw) > MAX_NAME_BYTES:
        raise Refused("long-name", MAX_NAME_BYTES)
    try:
        name = raw.decode()
    except UnicodeError:
        raise Refused("bad-name")
    # By bytes, as MicroPython keeps every letter that a loop meets in its heap for good.
    pair = 0
    for byte in raw:
        pair = (pair & 255) << 8 | byte
        control = byte < 32 or byte == 0x7F or 0xC280 <= pair < 0xC2A0
        # MicroPython decodes overlong forms and surrogates that a phone would choke on.
        overlong = 0xC000 <= pair < 0xC200 or 0xE000 <= pair < 0xE0A0 or 0xF000 <= pair < 0xF090
        if control or overlong or 0xEDA0 <= pair < 0xEE00 or pair >= 0xF490:
            raise Refused("bad-name")
    return name


class Setup:
    """`rules` may hold only what differs from the defaults; the attribute holds every option."""

    def __init__(
        self,
        game: str,
        names: "list[str]",
        rules: "dict[str, Any] | None" = None,
        starts: int = ROLL_OFF,
        bots: bytes = b"",
        id: bytes = b"\0\0\0\0",
    ) -> None:
        self.kind = games.load(game)
        if not 2 <= len(names) <= MAX_PLAYERS:
            raise Refused("players", len(names))
        if starts != ROLL_OFF and not 0 <= starts < len(names):
            raise Refused("such-seat")
        self.bots = bytes(bots or len(names))
        if len(self.bots) != len(names) or max(self.bots) >= len(BOT_LEVELS):
            raise Refused("such-bot")
        self.game = game
        self.names = [read_name(name.encode("utf-8", "surrogatepass")) for name in names]
        self.starts = starts
        self.id = id
        self.rules: dict[str, Any] = {}
        given = dict(rules or {})
        for option, default, choices in self.kind.OPTIONS:
            value = self.rules[option] = given.pop(option, default)
            if type(value) is not type(default) or value not in choices:
                raise Refused("rule-value", option)
        for option in given:
            raise Refused("such-rule", option)

    def start(self) -> "Table":
        if self.starts == ROLL_OFF:
            raise Refused("such-seat")
        return self.kind(self)

    def pack(self) -> bytes:
        options = bytes(choices.index(self.rules[option]) for option, _, choices in self.kind.OPTIONS)
        number = games.GAMES.index(self.game)
        packed = self.id + bytes((number, self.starts, len(options), len(self.names))) + options
        for seat, name in enumerate(self.names):
            raw = name.encode()
            packed += bytes((self.bots[seat], len(raw))) + raw
        return packed


def unpack(packed: bytes) -> Setup:
    try:
        number, starts, options, players = packed[4], packed[5], packed[6], packed[7]
        game = games.GAMES[number]
        rules = {}
        for index in range(options):
            option, _, choices = games.load(game).OPTIONS[index]
            rules[option] = choices[packed[8 + index]]
        at = 8 + options
        names, bots = [], b""
        for _ in range(min(players, MAX_PLAYERS + 1)):
            end = at + 2 + packed[at + 1]
            bots += packed[at : at + 1]
            names.append(read_name(packed[at + 2 : end]))
            at = end
    except IndexError:
        raise Refused("malformed")
    if at != len(packed):
        raise Refused("malformed")
    return Setup(game, names, rules, starts, bots, packed[:4])


RECORD_VERSION = 1
RECORD_START = "<BH"  # the version, and the length of the packed setup


def record_start(setup: Setup) -> bytes:
    """How a packed record begins. Each move follows, behind a byte that gives its length."""
    packed = setup.pack()
    return struct.pack(RECORD_START, RECORD_VERSION, len(packed)) + packed
