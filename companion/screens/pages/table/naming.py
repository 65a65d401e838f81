"""A name for a newcomer, or a new one for a player. Both sheets outlast moves, so that no typing is lost."""

from companion.screens.kit import Stage
from shared_rules import moves, phrases
from shared_rules.table import Table

from ..names import NameSheet, Regulars
from ..setup.draft import PERSON
from .live import LiveGame, soonest


def _expected(game: Table) -> list[str]:
    """The names at the table, and after them those of whoever waits to join."""
    joining = [moves.bytes_of(move).decode() for move in game.postponed if moves.kind_of(move) == moves.JOIN]
    return [*game.names, *joining]


class _LiveNameSheet(NameSheet):
    live: LiveGame
    game: Table

    def stale(self) -> bool:
        return not self.live.is_still(self.game)


class JoinSheet(_LiveNameSheet):
    def __init__(self, stage: Stage, live: LiveGame, regulars: Regulars) -> None:
        self.live, self.game = live, live.game
        others = _expected(self.game)
        default = phrases.default_name(len(others), PERSON, stage.say)
        super().__init__(stage, stage.say("do-join"), self._join, others, "", default, regulars)

    def _join(self, name: str) -> None:
        move = moves.make(moves.JOIN, value=name.encode())
        # If it has become too late, the box says why.
        self.live.finish(soonest(self.game, move) or move)


class RenameSheet(_LiveNameSheet):
    def __init__(self, stage: Stage, live: LiveGame, seat: int, regulars: Regulars) -> None:
        self.live, self.game, self.seat = live, live.game, seat
        others = _expected(self.game)
        self.old_name = others.pop(seat)
        default = phrases.default_name(seat, self.game.bots[seat], stage.say)
        super().__init__(
            stage, stage.say("do-rename"), self._rename, others, self.old_name, default, regulars
        )

    def stale(self) -> bool:
        """Its player's joining may have been undone."""
        return super().stale() or self.seat not in self.game.order

    def _rename(self, name: str) -> None:
        if name != self.old_name:
            self.live.finish(moves.make(moves.RENAME, self.seat, name.encode()))
