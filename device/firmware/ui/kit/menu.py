"""A list to choose from."""

from device.firmware.ui.input import controls
from device.firmware.ui.kit.canvas import RIGHT
from device.firmware.ui.kit.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from device.firmware.box import Box
    from device.firmware.ui.kit.canvas import Canvas

    # What it says at the left and the right, and what `choose` is given.
    Row = tuple[str, str, Any]

_ROWS = 4


class Menu(Screen):
    def __init__(
        self, box: "Box", title: str, rows: "list[Row]", choose: "Callable[[Any], object] | None", at: int = 0
    ) -> None:
        """With no `choose` it is a list to read."""
        self.box = box
        self._title, self.rows, self._choose, self.at = title, rows, choose, at

    def key(self, event: int) -> None:
        if event in (controls.MINUS, controls.PLUS):
            stride = 1 if self._choose else _ROWS
            self.at = (self.at + (2 * event - 1) * stride) % (-(-len(self.rows) // stride) * stride)
        elif event in (controls.OK, controls.PEEK, controls.MENU):
            self.box.open()
            if event == controls.OK and self._choose:
                self._choose(self.rows[self.at][2])

    def draw(self, canvas: "Canvas") -> None:
        page, pages = self.at // _ROWS, (len(self.rows) + _ROWS - 1) // _ROWS
        canvas.title(self._title, "%d/%d" % (page + 1, pages) if pages > 1 else "")
        indent = 7 if self._choose else 0
        for place, (left, right, _) in enumerate(self.rows[page * _ROWS : (page + 1) * _ROWS]):
            y, width = 14 + 10 * place, canvas.width(right)
            canvas.text(canvas.clip(left, 128 - indent - width - 3 * bool(right)), indent, y)
            canvas.text(right, 128 - width, y)
        if self._choose:
            canvas.text(RIGHT, 0, 14 + 10 * (self.at % _ROWS))
        canvas.hint(self.box.say("menu-keys" if self._choose else "list-keys"))
