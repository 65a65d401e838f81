"""Asks before something that a slip must not do."""

from device.firmware.ui.input import controls
from device.firmware.ui.input.controls import GUARD_MS
from device.firmware.ui.kit.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from device.firmware.box import Box
    from device.firmware.ui.kit.canvas import Canvas


class Question(Screen):
    def __init__(
        self,
        box: "Box",
        text: str,
        yes: "Callable[[], object]",
        headline: str = "",
        no: "Callable[[], object] | None" = None,
    ) -> None:
        self.box = box
        self._text, self.headline, self._yes, self._no = text, headline, yes, no
        self._until = box.now + 30_000

    def key(self, event: int) -> None:
        if event in (controls.OK, controls.TAP):
            self.box.open(None, 300)
            answer = self._yes if event == controls.OK else self._no
            if answer:
                answer()

    def step(self) -> None:
        if self.box.now > self._until:
            self.box.open(None, GUARD_MS)

    def draw(self, canvas: "Canvas") -> None:
        if self.headline:
            canvas.title(self._text)
            canvas.headline(self.headline, 25)
        else:
            canvas.paragraph(self._text, 26)
        canvas.hint(self.box.say("yes-or-no"))
