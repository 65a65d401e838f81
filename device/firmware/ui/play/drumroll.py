"""The second before a reveal, in which it can still be called off."""

from device.firmware.ui import cues
from device.firmware.ui.input import controls
from device.firmware.ui.kit.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from device.firmware.box import Box
    from device.firmware.ui.kit.canvas import Canvas

_BEATS = 12


class Drumroll(Screen):
    def __init__(
        self, box: "Box", title: str, claim: str, reveal: "Callable[[], object]", held: bool
    ) -> None:
        """`held`: it came from holding OK, so letting go calls it off, as lowering the hood does."""
        self.box = box
        self._title, self._claim, self._reveal = title, claim, reveal
        self._held = held and box.controls.held(controls.OK)
        self._raised = box.controls.hood_up
        self._began = max(box.now, box.lift_from - 1000)
        self._beat = 0

    def key(self, event: int) -> None:
        self.box.open()

    def step(self) -> None:
        box = self.box
        beat = (box.now - self._began) * _BEATS // 1000
        if (self._held and not box.controls.held(controls.OK)) or (self._raised and not box.controls.hood_up):
            box.open()
        elif beat >= _BEATS:
            box.open()
            self._reveal()
        elif beat > self._beat:
            self._beat, box.dirty = beat, True
            box.cues.play(cues.DRUM)

    def draw(self, canvas: "Canvas") -> None:
        canvas.title(self._title)
        canvas.headline(self._claim, 19)
        canvas.rect(2, 41, 124, 7, 1)
        canvas.rect(2, 41, 124 * self._beat // (_BEATS - 1), 7, 1, True)
        stop = "stop-held" if self._held else "stop-raised" if self._raised else "stop-key"
        canvas.hint(self.box.say(stop))
