"""The last screen before sleep. Every move is saved already, so it only gives the phones time to hear."""

from device.firmware.ui import cues
from device.firmware.ui.kit.canvas import Canvas
from device.firmware.ui.kit.screen import Screen
from device.firmware.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


_GOODBYE_MS = 600
_FLAT_NOTICE_MS = 3000
_LETTING_GO_MS = 3000


class Goodbye(Screen):
    def __init__(self, stage: Stage, flat: bool, power_down: "Callable[[], None]") -> None:
        self._stage = stage
        self._words = "no-flat" if flat else "good-night"
        self._until = stage.now + (_FLAT_NOTICE_MS if flat else _GOODBYE_MS)
        self._power_down = power_down
        if flat:
            stage.cues.play(cues.WARNING)

    def step(self) -> None:
        overdue = self._stage.now - self._until
        # Letting go of the OK that chose this would wake the box again.
        if overdue >= (_LETTING_GO_MS if self._stage.controls.any_down() else 0):
            self._power_down()

    def draw(self, canvas: Canvas) -> None:
        canvas.frame()
        canvas.paragraph(self._stage.say(self._words), 32, 3)
