"""The table's verdict: the dice first, as with a cup, and then who loses. It also overrules."""

from device.firmware.ui.input import controls
from device.firmware.ui.kit.canvas import Canvas
from device.firmware.ui.kit.picker import SeatPicker
from device.firmware.ui.kit.screen import Screen
from device.firmware.ui.play.dice_pages import PAGE_BEATS, DicePages
from device.firmware.ui.stage import Stage
from shared_rules import telling
from shared_rules.result import PAGE_MS
from shared_rules.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


_NAME_Y = 30
_COST_Y = 47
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
        self._seats = SeatPicker(pages.result.seats, pages.result.caller, pages.captions.name)
        self._summary = pages.count if pages.has_summary() else 0  # its place, after the hands
        self._page = self._summary if self._overrules else 0
        self._turns_at = stage.now + PAGE_MS

    def _costs(self, seat: int) -> list[int]:
        """The one for OK, and then any for PEEK."""
        result = self._pages.result
        usual = self._game.usual_cost(seat, result.dice)
        return [usual] + [cost for cost in result.costs if cost != usual]

    def key(self, event: int) -> None:
        seat = self._seats.seat
        if event in controls.STEPS:
            self._seats.step(controls.direction(event))
        elif event in (controls.OK, controls.PEEK) and seat is not None:
            costs, which = self._costs(seat), int(event == controls.PEEK)
            if which < len(costs):
                self._give(seat, costs[which])
            else:
                self._seats.seat = None
        elif event in (controls.PEEK, controls.MENU) and self._overrules:
            self._stage.close()
        elif event in (controls.OK, controls.PEEK):
            self._page = (self._page + 1) % (self._summary + 1)
            self._turns_at = self._stage.now + PAGE_MS

    def step(self) -> None:
        stage = self._stage
        if self._page < self._summary and stage.now >= self._turns_at:
            self._page += 1
            self._turns_at = stage.now + PAGE_MS
            stage.dirty = True

    def draw(self, canvas: Canvas) -> None:
        say, seat, pages = self._stage.say, self._seats.seat, self._pages
        canvas.title(say("who-loses"), self._stage.signs)
        if seat is not None:
            self._draw_choice(canvas, seat)
        elif self._page < self._summary:
            pages.draw(canvas, self._page, PAGE_BEATS)
        else:
            pages.draw_summary(canvas)
            canvas.hint(say("to-pick-loser"))

    def _draw_choice(self, canvas: Canvas, seat: int) -> None:
        say = self._stage.say
        self._pages.draw_strip(canvas)
        self._seats.draw(canvas, _NAME_Y)
        costs = [self._cost_in_words(cost) for cost in self._costs(seat)]
        canvas.centre("OK: " + costs[0], _COST_Y)
        canvas.centre("PEEK: " + costs[1] if len(costs) > 1 else say("list-keys"), _OTHER_COST_Y)

    def _cost_in_words(self, cost: int) -> str:
        say = self._stage.say
        return say("costs", telling.amount(self._game, cost, say)) if cost > 0 else say("was-exact")
