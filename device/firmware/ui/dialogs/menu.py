"""A list to choose from, one big row at a time."""

from device.firmware.ui.input import controls
from device.firmware.ui.kit.canvas import Canvas
from device.firmware.ui.kit.screen import Screen
from device.firmware.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    # What it says, a small note under that, and what `choose` is given.
    Row = tuple[str, str, Any]

_MIDDLE_Y = 32
_OVER_A_NOTE_Y = 26
_NOTE_Y = 41
_BIG_LINES = 2


class Menu(Screen):
    keys = "menu-keys"  # the hint
    back: "Callable[[], object] | None" = None  # where PEEK leads, if not to the table

    def __init__(
        self,
        stage: Stage,
        title: str,
        rows: "list[Row]",
        choose: "Callable[[Any], object] | None" = None,
        label: "Callable[[Any], str] | None" = None,
    ) -> None:
        """With no `choose` it is a list to read. With a `label`, a row is put into words once in view."""
        self._label = label
        self._stage = stage
        self._title = title
        self._choose = choose
        self.rows = rows
        self.at = 0

    def key(self, event: int) -> None:
        if event in controls.STEPS:
            self.at = (self.at + controls.direction(event)) % len(self.rows)
        elif event in (controls.OK, controls.PEEK, controls.MENU):
            self._stage.close()
            if event == controls.OK and self._choose:
                _, _, chosen = self.rows[self.at]
                self._choose(chosen)
            elif self.back:
                self.back()

    def reopen(self) -> None:
        self._stage.open(self)

    def draw(self, canvas: Canvas) -> None:
        canvas.title(self._title, self._stage.say("page-of", self.at + 1, len(self.rows)))
        text, note, meaning = self.rows[self.at]
        if self._label and not text:
            text = self._label(meaning)
        if note:
            canvas.paragraph(text, _OVER_A_NOTE_Y, 1)
            canvas.centre(note, _NOTE_Y)
        else:
            canvas.paragraph(text, _MIDDLE_Y, _BIG_LINES)
        canvas.hint(self._stage.say(self.keys if self._choose else "leaf-keys"))
