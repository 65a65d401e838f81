"""What is fixed before the first move: the game, its house rules, who plays and who starts."""

from shared_rules import games, options
from shared_rules.refusal import Malformed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MAX_PLAYERS = 10
MAX_NAME_BYTES = 48
BOT_LEVELS = ("", "easy", "steady", "sharp")  # level 0 is a person
ROLL_OFF = 255  # as `starts`: the box is to decide


_SPACE = 0x20
_DELETE = 0x7F
_LEAD_BYTES = 0xC000
# By a letter's first two bytes in UTF-8. MicroPython decodes these, and a phone would choke on them.
_BAD_PAIRS = (
    (0xC000, 0xC2A0),  # overlong forms, and control codes
    (0xE000, 0xE0A0),  # overlong
    (0xEDA0, 0xEE00),  # surrogates
    (0xF000, 0xF090),  # overlong
    (0xF490, 0x10000),  # past the end of Unicode
)


def read_name(raw: bytes) -> str:
    """An empty name stands for the seat's default one, in the reader's language."""

    def is_bad(pair: int) -> bool:
        for first, end in _BAD_PAIRS:
            if pair < end:
                return pair >= first
        return False

    if len(raw) > MAX_NAME_BYTES:
        raise Malformed("long-name", MAX_NAME_BYTES)
    try:
        name = raw.decode()
    except UnicodeError:
        raise Malformed("bad-name")
    pair = 0
    for byte in raw:
        pair = (pair & 0xFF) << 8 | byte
        if byte < _SPACE or byte == _DELETE or (pair >= _LEAD_BYTES and is_bad(pair)):
            raise Malformed("bad-name")
    return name


class Setup:
    """`rules` may hold only what differs from the defaults; the attribute holds every option."""

    def __init__(
        self,
        game: str,
        names: list[str],
        rules: "dict[str, Any] | None" = None,
        starts: int = ROLL_OFF,
        bots: bytes = b"",
        id: bytes = b"\0\0\0\0",
    ) -> None:
        self.game_class = games.load(game)
        self.game = game
        self.starts = starts
        self.id = id
        self.bots = bytes(bots or len(names))
        self.names = self._checked_seats(names)
        self.rules = self._with_defaults(dict(rules or {}))

    def _checked_seats(self, names: list[str]) -> list[str]:
        if not 2 <= len(names) <= MAX_PLAYERS:
            raise Malformed("players", len(names))
        if self.starts != ROLL_OFF and not 0 <= self.starts < len(names):
            raise Malformed("such-seat")
        if len(self.bots) != len(names) or max(self.bots) >= len(BOT_LEVELS):
            raise Malformed("such-bot")
        if any(self.bots) and not self.game_class.HAS_BOTS:
            raise Malformed("bots-here")
        return list(map(read_name, [name.encode("utf-8", "surrogatepass") for name in names]))

    def _with_defaults(self, given: "dict[str, Any]") -> "dict[str, Any]":
        rules = {}
        for option in self.game_class.all_options():
            value = rules[option.name] = given.pop(option.name, option.default)
            if type(value) is not type(option.default) or value not in option.choices:
                raise Malformed("rule-value", option.name)
        for unknown in given:
            raise Malformed("such-rule", unknown)
        return rules

    def changed_rules(self) -> "dict[str, Any]":
        """Those that aren't at their default."""
        changed = [
            option.name
            for option in self.game_class.all_options()
            if self.rules[option.name] != option.default
        ]
        return {name: self.rules[name] for name in changed}

    def round_rules(self) -> "dict[str, Any]":
        """Of those, the ones that change how a round is played."""
        aside = options.BESIDE_THE_ROUND + (self.game_class.LIVES,)
        return {name: value for name, value in self.changed_rules().items() if name not in aside}

    def start(self) -> "Any":
        """The game's `Table`, before its first move."""
        if self.starts == ROLL_OFF:
            raise Malformed("such-seat")
        return self.game_class(self)
