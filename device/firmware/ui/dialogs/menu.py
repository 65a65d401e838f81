"""A list to choose from."""

from device.firmware.board.oled import WIDTH
from device.firmware.ui.input import controls
from device.firmware.ui.kit import signs
from device.firmware.ui.kit.canvas import LINE_HEIGHT
from device.firmware.ui.kit.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from device.firmware.ui.kit.canvas import Canvas
    from device.firmware.ui.stage import Stage

    # What it says at the left and the right, and what `choose` is given.
    Row = tuple[str, str, Any]

_ROWS_A_PAGE = 4
_FIRST_ROW_Y = 14
_CURSOR_WIDTH = 7
_COLUMN_GAP = 3


class Menu(Screen):
    def __init__(
        self, stage: "Stage", title: str, rows: "list[Row]", choose: "Callable[[Any], object] | None" = None
    ) -> None:
        """With no `choose` it is a list to read."""
        self._stage = stage
        self._title = title
        self._choose = choose
        self._pages = (len(rows) + _ROWS_A_PAGE - 1) // _ROWS_A_PAGE
        self.rows = rows
        self.at = 0

    def key(self, event: int) -> None:
        if event in controls.STEPS and self._choose:
            self.at = (self.at + controls.direction(event)) % len(self.rows)
        elif event in controls.STEPS:
            page = (self.at // _ROWS_A_PAGE + controls.direction(event)) % self._pages
            self.at = page * _ROWS_A_PAGE
        elif event in (controls.OK, controls.PEEK, controls.MENU):
            self._stage.close()
            if event == controls.OK and self._choose:
                _, _, chosen = self.rows[self.at]
                self._choose(chosen)

    def draw(self, canvas: "Canvas") -> None:
        page, cursor = divmod(self.at, _ROWS_A_PAGE)
        canvas.title(self._title, "%d/%d" % (page + 1, self._pages) if self._pages > 1 else "")
        indent = _CURSOR_WIDTH if self._choose else 0
        first = page * _ROWS_A_PAGE
        y = _FIRST_ROW_Y
        for left, right, _ in self.rows[first : first + _ROWS_A_PAGE]:
            room = WIDTH - indent
            if right:
                width = canvas.width(right)
                canvas.text(right, WIDTH - width, y)
                room -= width + _COLUMN_GAP
            canvas.text(canvas.clip(left, room), indent, y)
            y += LINE_HEIGHT
        if self._choose:
            canvas.text(signs.RIGHT, 0, _FIRST_ROW_Y + LINE_HEIGHT * cursor)
        canvas.hint(self._stage.say("menu-keys" if self._choose else "list-keys"))
