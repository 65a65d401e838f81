"""The menu in a game: the moves on offer, likeliest first, and then the pages behind it."""

from device.firmware.ui.dialogs.menu import Menu
from device.firmware.ui.input import controls
from device.firmware.ui.kit.canvas import Canvas
from device.firmware.ui.stage import Stage
from shared_rules import moves, offers
from shared_rules.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from device.firmware.ui.dialogs.menu import Row
    from shared_rules.words import NameOf

_HOLD_MS = 400
_PAGES = ("scores", "rules", "business", "new-game", "settings")


class GameMenu(Menu):
    """For as long as − and + stay down, it shows everyone's lives instead."""

    def __init__(
        self,
        stage: Stage,
        game: Table,
        name_of: "NameOf",
        first: "list[Row]",
        draw_lives: "Callable[[Canvas], None]",
        choose: "Callable[[Any], object]",
    ) -> None:
        """`choose` is given an offer, a page's name, or what one of the `first` rows holds."""
        # Open dice ask for their verdict on the screen itself.
        in_order = [offer for offer in offers.offers(game) if offer.name != "verdict"]
        offered = {offer.name: offer for offer in in_order}
        rows = first + [("", "", offer.name) for offer in in_order]
        has_business = not game.over or game.can(moves.VOID)
        rows += [("", "", page) for page in _PAGES if has_business or page != "business"]

        def label(row: str) -> str:
            return offered[row].words(stage.say, name_of) if row in offered else stage.say(row)

        super().__init__(stage, stage.say("menu"), rows, lambda row: choose(offered.get(row, row)), label)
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
