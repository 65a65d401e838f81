"""How the bots of every game decide: they misjudge each move's risk a little, and take the least.

A risk is the lives that a bot expects to lose, less a share of those that others lose. SURE is one life.
Sharp draws its move from a solved table instead, where the game has one.
Now and then steady and sharp pretend to hold other dice, so that no claim gives their own away.
"""

from shared_rules import moves
from shared_rules.bots.tables import ADDRESS_BYTES, ADDRESS_STEP, FIRST_KIND, HEADER_BYTES, PAIR_BYTES, SURE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shared_rules.bots.watching import Choice

    Choices = list[tuple[Choice, int]]  # each with its weight

# Places in BOT_LEVELS.
EASY = 1
SHARP = 3

ENTROPY_BYTES = 8
LIFT_OPTION = 7  # see `_error`
_BYTE_VALUES = 256
_MIDDLE_BYTE = _BYTE_VALUES // 2
_STRIDE_OFFSET = 3
# The bytes of entropy that say whether the bot pretends, and what.
_WHETHER_BYTE = 3
WHAT_BYTE = 4
_DRAW_BYTES = 3  # so many that no remainder is noticeably likelier than another


class Decision:
    """One move of the bot whose turn it is. It changes neither the game nor what the bots remember."""

    ERROR_WIDTHS: tuple[int, ...]  # by level, as a risk: an error is up to half of it either way
    PRETENCES: tuple[int, ...]  # by level, out of 256 decisions
    RETURN_RISK: int  # the risk when the claims come round to the bot again

    def __init__(self, bots: "Any", game: "Any", hand: bytes, entropy: bytes, believed: bytes) -> None:
        self._bots = bots
        self._game = game
        self._hand = hand
        self._entropy = entropy
        self._believed = believed
        self._level: int = game.bots[game.turn]
        self._pretends = entropy[_WHETHER_BYTE] < self.PRETENCES[self._level]
        self._opponents = len(game.playing()) - 1

    def choose(self) -> "Choice":
        if not self._game.under_way():
            return self._move(moves.ROLL)
        if self._level == SHARP:
            left = int.from_bytes(self._entropy[:_DRAW_BYTES], "big") % SURE
            for choice, weight in self.table_choices():
                left -= weight
                if left < 0:
                    return choice
        return self._choose_in_round()

    def table_choices(self) -> "Choices":
        """Sharp's, with weights that add up to SURE. There are none where it plays no table."""
        raise NotImplementedError

    def _choose_in_round(self) -> "Choice":
        raise NotImplementedError

    def _move(self, kind: int, value: int | bytes = b"", marks: int = 0) -> "Choice":
        return moves.make(kind, self._game.turn, value), marks

    def _next_players_lifts(self) -> bytes:
        """The chance that they lift a claim, by its boldness. Only a sharp bot tells players apart."""
        usual = self._bots.USUAL_LIFTS
        if self._level != SHARP:
            return usual
        start = self._game.after(self._game.turn) * len(usual)
        return self._bots.lifts[start : start + len(usual)]

    def _risk_of_showdown(self, chance_to_win: int) -> int:
        """Of a lift, for either side. An opponent's life is worth less, the more opponents there are."""
        chance_to_lose = SURE - chance_to_win
        return chance_to_lose - chance_to_win // self._opponents

    def _risk_if_believed(self, chance_to_raise: int) -> int:
        """Either each opponent in turn has an honest raise and the claims come back, or one loses a life."""
        comes_back = SURE
        for _ in range(self._opponents):
            comes_back = comes_back * chance_to_raise // SURE
        own_loss = comes_back * self.RETURN_RISK // SURE
        others_loss = (SURE - comes_back) // self._opponents
        return own_loss - others_loss

    def _error(self, option: int) -> int:
        """How far the bot misjudges the risk of the option with this number.

        Options take the bytes of entropy in turn. On each further lap, a byte moves on by an odd stride.
        """
        lap = option // ENTROPY_BYTES
        start = self._entropy[option % ENTROPY_BYTES]
        stride = self._entropy[(option + _STRIDE_OFFSET) % ENTROPY_BYTES] | 1
        byte = (start + lap * stride) % _BYTE_VALUES
        return (byte - _MIDDLE_BYTE) * self.ERROR_WIDTHS[self._level] // _BYTE_VALUES

    def _look_up(self, table: str, key: list[int]) -> "Choices":
        """What a solved strategy does there. Empty if it doesn't have the key."""
        read, at = self._bots.read, HEADER_BYTES
        for byte in key:
            count = read(table, at, 1)[0]
            nth = read(table, at + 1, count).find(bytes((byte,)))
            if nth < 0:
                return []
            address = read(table, at + 1 + count + nth * ADDRESS_BYTES, ADDRESS_BYTES)
            at = int.from_bytes(address, "big") * ADDRESS_STEP
        choices, left = [], SURE
        while left > 0:
            option, weight = read(table, at, PAIR_BYTES)
            choice = self._move(option - FIRST_KIND) if option >= FIRST_KIND else self._choice_of(option)
            choices.append((choice, weight))
            left -= weight
            at += PAIR_BYTES
        return choices

    def _choice_of(self, option: int) -> "Choice":
        return self._move(moves.CLAIM, option)
