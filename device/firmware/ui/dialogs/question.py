"""Asks before something that a slip must not do."""

from device.firmware.ui.input import controls
from device.firmware.ui.kit.canvas import Canvas
from device.firmware.ui.kit.screen import Screen
from device.firmware.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


_PATIENCE_MS = 30_000


class Question(Screen):
    def __init__(
        self,
        stage: Stage,
        text: str,
        yes: "Callable[[], object]",
        headline: str = "",
        no: "Callable[[], object] | None" = None,
    ) -> None:
        self._stage = stage
        self._text = text
        self._yes = yes
        self._no = no
        self._until = stage.now + _PATIENCE_MS
        self.headline = headline

    def key(self, event: int) -> None:
        if event in (controls.OK, controls.TAP, controls.PEEK):
            self._stage.close(controls.SHORT_GUARD_MS)
            answer = self._yes if event == controls.OK else self._no
            if answer:
                answer()

    def step(self) -> None:
        if self._stage.now > self._until:
            self._stage.close(controls.GUARD_MS)

    def draw(self, canvas: Canvas) -> None:
        if self.headline:
            canvas.title(self._text)
            canvas.headline(self.headline, 25)
        else:
            canvas.paragraph(self._text, 26, 2)
        canvas.hint(self._stage.say("yes-or-no"))
