"""A box that wakes, or is leant on, may be in a bag. It does nothing until a hand taps − and then +."""

from device.firmware.ui.input import controls
from device.firmware.ui.kit.canvas import Canvas
from device.firmware.ui.kit.screen import Screen
from device.firmware.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


# A button that stays down repeats, which breaks the row.
_UNLOCKING = (controls.MINUS, controls.TAP, controls.PLUS, controls.TAP)
_WITHIN_MS = 2000


class Lock(Screen):
    locks = True

    def __init__(self, stage: Stage, then: "Callable[[], None] | None") -> None:
        self._stage = stage
        self._then = then
        self._done = self._began = 0

    def key(self, event: int) -> None:
        stage = self._stage
        if event != _UNLOCKING[self._done] or stage.now - self._began > _WITHIN_MS:
            self._done = 0
        if event != _UNLOCKING[self._done]:
            return
        if not self._done:
            self._began = stage.now
        self._done += 1
        if self._done == len(_UNLOCKING):
            stage.used_at = stage.now
            stage.close(controls.SHORT_GUARD_MS)
            if self._then:
                self._then()

    def draw(self, canvas: Canvas) -> None:
        say = self._stage.say
        canvas.title("Bluffbox", say("locked"))
        canvas.paragraph(say("unlock"), 32, 2)
        canvas.hint(say("to-unlock"))
