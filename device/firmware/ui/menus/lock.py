"""A box that wakes, or is leant on, may be in a bag. It does nothing until a hand taps − and then +."""

from device.firmware.ui.input import controls
from device.firmware.ui.kit.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.box import Box
    from device.firmware.ui.kit.canvas import Canvas

# A button that stays down repeats, which breaks the row.
_UNLOCKING = (controls.MINUS, controls.TAP, controls.PLUS, controls.TAP)
_WITHIN_MS = 2000
_QUIET_MS = 300


class Lock(Screen):
    locks = True

    def __init__(self, box: "Box") -> None:
        self.box = box
        self._done = self._began = 0

    def key(self, event: int) -> None:
        box = self.box
        if event != _UNLOCKING[self._done] or box.now - self._began > _WITHIN_MS:
            self._done = 0
        if event != _UNLOCKING[self._done]:
            return
        if not self._done:
            self._began = box.now
        self._done += 1
        if self._done == len(_UNLOCKING):
            box.power.used()
            box.open(None, _QUIET_MS)

    def draw(self, canvas: "Canvas") -> None:
        say = self.box.say
        canvas.title("Bluffbox", say("locked"))
        canvas.headline(say("unlock"), 25)
        canvas.hint(say("to-unlock"))
