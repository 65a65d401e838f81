"""A claim out of the usual order: forgotten, corrected, made aloud, or a pass."""

from device.firmware.ui.input import controls
from device.firmware.ui.kit.canvas import Canvas
from device.firmware.ui.kit.picker import Picker
from device.firmware.ui.kit.screen import Screen
from device.firmware.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class AskClaim(Screen):
    picker: Picker

    def __init__(self, stage: Stage, title: str, picker: Picker, enter: "Callable[[int], object]") -> None:
        self._stage = stage
        self._title = title
        self._enter = enter
        self.picker = picker

    def key(self, event: int) -> None:
        if event in controls.STEPS:
            self.picker.step(controls.direction(event))
        elif event == controls.OK and self.picker.ok():
            self._enter(self.picker.claim)
        elif event in (controls.PEEK, controls.MENU):
            self._stage.close()

    def draw(self, canvas: Canvas) -> None:
        canvas.title(self._title)
        self.picker.draw(canvas, False)
        canvas.hint(self._stage.say("menu-keys"))
