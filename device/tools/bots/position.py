"""A moment of a game for two, at which the box's own code is asked what sharp would do."""

from copy import copy
from typing import Any, TypeVar

from device.tools.bots import tables
from shared_rules import bots, games, moves
from shared_rules.bots.deciding import ENTROPY_BYTES, SHARP
from shared_rules.bots.tables import SURE
from shared_rules.game_setup import Setup

T = TypeVar("T")
Choice = tuple[bytes, int]  # a move, and the marks of a reroll


def presets(game: str) -> dict[str, dict[str, Any]]:
    """The rules of each."""
    return {preset: rules for preset, its_game, rules in games.presets() if its_game == game}


def duel(game: str, rules: dict[str, Any]) -> Any:
    """Two sharp bots before their first roll. Seat 0 starts."""
    return Setup(game, ["", ""], rules, starts=0, bots=bytes([SHARP, SHARP])).start()


class Position:
    """It never changes: a move makes a new one."""

    def __init__(self, game: Any) -> None:
        self.game = game
        self.bots = bots.create(game, tables.read)
        self._decision = games.part(game.setup.game, "bots").GameDecision

    def after(self, kind: int, value: int | bytes = b"") -> "Position":
        """A move of the player whose turn it is."""
        return self.after_move(moves.make(kind, self.game.turn, value))

    def after_move(self, move: bytes) -> "Position":
        later = copy(self)
        later.game, later.bots = _twin(self.game), _twin(self.bots)
        later.game.play(move)
        later.bots.watch(later.game, move)
        return later

    def gain(self, move: bytes, dice: bytes) -> int:
        """The lives that a move which ends the round gains its maker over the other player."""
        game = _twin(self.game)
        game.play(move + dice if moves.kind_of(move) in moves.REVEALS else move)
        return game.result.change if game.result.seat == self.game.turn else -game.result.change

    def chances(self, hand: bytes = b"", believed: bytes = b"") -> list[tuple[Choice, float]]:
        """Of each choice of the bot to move. These are the very weights that the box draws from."""
        choices = self._decision(self.bots, self.game, hand, bytes(ENTROPY_BYTES), believed).table_choices()
        if not choices:
            raise LookupError(f"sharp has no solved move with {list(hand)} after {self.game.standing}")
        return [(choice, weight / SURE) for choice, weight in choices]


def _twin(thing: T) -> T:
    """A copy with lists of its own. It is many times quicker than a deep one."""
    twin = object.__new__(type(thing))
    vars(twin).update(
        {
            name: value.copy() if type(value) in (list, bytearray) else value
            for name, value in vars(thing).items()
        }
    )
    return twin
