"""The table's verdict: the dice first, as with a cup, and then who loses. It also overrules.

A name comes with its usual cost. While one is picked, the menu begins with any other.
"""

from device.firmware.ui.dialogs.menu import Menu
from device.firmware.ui.input import controls
from device.firmware.ui.kit.canvas import Canvas
from device.firmware.ui.kit.picker import SeatPicker
from device.firmware.ui.kit.screen import Screen
from device.firmware.ui.play.dice_pages import DicePages
from device.firmware.ui.stage import Stage
from shared_rules import phrases
from shared_rules.refusal import Illegal
from shared_rules.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from device.firmware.ui.dialogs.menu import Row

_NAME_Y = 30
_COST_Y = 48
_OTHER_COST_Y = 56


class Verdict(Screen):
    def __init__(
        self, stage: Stage, game: Table, pages: DicePages, give: "Callable[[int, int], object]"
    ) -> None:
        """`give` takes a seat and a cost."""
        self._stage = stage
        self._game = game
        self._pages = pages
        self._give = give
        self._overrules = not game.shown
        self._reveal = pages.reveal
        self._seats = SeatPicker(self._reveal.result.seats, self._reveal.result.caller, pages.captions.name)
        self._hands_page: int | None = None  # that PEEK has turned to

    def other_costs(self) -> "list[Row]":
        """For the menu."""
        seat = self._seats.seat
        if seat is None:
            return []
        name = self._pages.captions.name(seat)
        return [
            (self._in_words(cost), name, lambda cost=cost: self._give(seat, cost))
            for cost in self._reveal.costs(seat)[1:]
        ]

    def key(self, event: int) -> None:
        stage, seat = self._stage, self._seats.seat
        if event in controls.STEPS:
            self._seats.step(controls.direction(event))
            self._hands_page = None
        elif event == controls.OK and seat is not None:
            self._give(seat, self._reveal.costs(seat)[0])
        elif event == controls.PEEK and seat is not None:
            self._seats.seat = None
        elif event == controls.MENU and (rows := self.other_costs()):
            stage.open(Menu(stage, stage.say("menu"), rows, lambda give: give()))
        elif event in (controls.PEEK, controls.MENU) and self._overrules:
            stage.close()
        elif event == controls.PEEK:
            page = 0 if self._hands_page is None else self._hands_page + 1
            self._hands_page = page if page < self._pages.more_pages() else None
        elif event == controls.SHAKE:
            raise Illegal("verdict-first")

    def draw(self, canvas: Canvas) -> None:
        say, seat, pages = self._stage.say, self._seats.seat, self._pages
        if self._hands_page is not None:
            pages.draw_more(canvas, self._hands_page)
            return
        has_hands = seat is None and not self._overrules and pages.more_pages()
        canvas.title(say("offer-verdict"), say("peek-hands") if has_hands else self._stage.signs)
        if seat is None:
            pages.draw_found(canvas)
            canvas.hint(say("to-pick-loser"))
            return
        pages.draw_strip(canvas)
        self._seats.draw(canvas, _NAME_Y)
        usual, *others = self._reveal.costs(seat)
        canvas.centre(say("by-ok", self._in_words(usual)), _COST_Y)
        canvas.centre(
            say("by-menu", self._in_words(others[0])) if others else say("list-keys"), _OTHER_COST_Y
        )

    def _in_words(self, cost: int) -> str:
        say = self._stage.say
        return say("costs", phrases.amount(self._game, cost, say)) if cost > 0 else say("was-exact")
