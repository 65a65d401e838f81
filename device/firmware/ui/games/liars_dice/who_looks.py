"""Whose hand is it to be? The box can't tell who holds it, so they say."""

from device.firmware.ui.input import controls
from device.firmware.ui.kit.canvas import Canvas
from device.firmware.ui.kit.picker import CLAIM_Y, SeatPicker
from device.firmware.ui.kit.screen import Screen
from device.firmware.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


_PATIENCE_MS = 6000  # then the box may be in other hands


class WhoLooks(Screen):
    def __init__(self, stage: Stage, seats: SeatPicker, look: "Callable[[int], object]") -> None:
        self._stage = stage
        self._seats = seats
        self._look = look
        self._until = stage.now + _PATIENCE_MS

    def key(self, event: int) -> None:
        seat = self._seats.seat
        if event in controls.STEPS:
            self._seats.step(controls.direction(event))
            self._until = self._stage.now + _PATIENCE_MS
        elif event == controls.PEEK and seat is not None:
            self._look(seat)
        elif event in (controls.OK, controls.MENU):
            self._stage.close()

    def step(self) -> None:
        if self._stage.now > self._until:
            self._stage.close()

    def draw(self, canvas: Canvas) -> None:
        say = self._stage.say
        canvas.title(say("who-looks"))
        self._seats.draw(canvas, CLAIM_Y)
        canvas.hint(say("to-pick-name" if self._seats.seat is None else "to-peek"))
