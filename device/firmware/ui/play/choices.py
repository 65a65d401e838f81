"""The menu in a game: every legal move, likeliest first, and then the pages behind it."""

from device.firmware.ui.dialogs.menu import Menu
from device.firmware.ui.input import controls
from device.firmware.ui.kit.canvas import Canvas
from device.firmware.ui.stage import Stage
from shared_rules import moves
from shared_rules.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


_MOVES = (
    moves.VERDICT,
    moves.TAKE_BACK,
    moves.GIVE_UP,
    moves.EXACT,
    moves.CORRECT,
    moves.ROLL,
    moves.LIFT,
    moves.SHOW,
    moves.BELIEVE,
    moves.SPEAK,
    moves.CLAIM,
    moves.READY,
    moves.SAID,
    moves.RESTART,
)
_HOLD_MS = 400
_PAGES = ("scores", "rules", "business", "new-game", "settings")


def _is_offered(game: Table, kind: int) -> bool:
    """Asking every seat about every move would show as lag."""
    if kind == moves.TAKE_BACK:
        return game.undoable != b""
    if kind == moves.VERDICT:
        return len(game.before_result) > 0
    seat = game.claimer if kind == moves.CORRECT and game.claimed() else game.turn
    return (kind in moves.SEATLESS or not game.bots[seat]) and not game.why_not(kind, seat)


class GameMenu(Menu):
    """For as long as − and + stay down, it shows everyone's lives instead."""

    def __init__(
        self,
        stage: Stage,
        game: Table,
        label: "Callable[[int], str]",
        draw_lives: "Callable[[Canvas], None]",
        choose: "Callable[[Any], object]",
    ) -> None:
        rows: list[tuple[str, str, Any]] = [("", "", kind) for kind in _MOVES if _is_offered(game, kind)]
        has_business = not game.over or game.can(moves.VOID)
        rows += [("", "", page) for page in _PAGES if has_business or page != "business"]

        def label_of(row: int | str) -> str:
            return stage.say(row) if isinstance(row, str) else label(row)

        super().__init__(stage, stage.say("menu"), rows, choose, label_of)
        self.stage = stage
        self._draw_lives = draw_lives
        self._lives_at: int | None = stage.now + _HOLD_MS  # None once they have been let go
        self._shows_lives = False

    def step(self) -> None:
        stage = self.stage
        if self._lives_at is None:
            return
        if not (stage.controls.is_down(controls.MINUS) and stage.controls.is_down(controls.PLUS)):
            self._lives_at = None
            if self._shows_lives:
                stage.close(controls.SHORT_GUARD_MS)
        elif stage.now >= self._lives_at and not self._shows_lives:
            self._shows_lives = stage.dirty = True

    def draw(self, canvas: Canvas) -> None:
        if self._shows_lives:
            self._draw_lives(canvas)
        else:
            super().draw(canvas)
