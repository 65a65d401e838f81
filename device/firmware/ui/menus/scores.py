"""Everyone's lives on one screen, as large as their number allows."""

from device.firmware.board.oled import WIDTH
from device.firmware.ui.input import controls
from device.firmware.ui.kit.canvas import BELOW_TITLE, HEIGHT
from device.firmware.ui.kit.font import BIG, HIGH, SMALL
from device.firmware.ui.kit.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.ui.kit.canvas import Canvas
    from device.firmware.ui.stage import Stage

_MOST_BIG_ROWS = 3
_CAPITAL_HEIGHT = 7
_BETWEEN_COLUMNS = 8
_BEFORE_LIVES = 3


class Scores(Screen):
    def __init__(self, stage: "Stage", title: str, rows: "list[tuple[str, str]]") -> None:
        """A row is a name and its lives. Any button closes it."""
        self._stage = stage
        self._title = title
        self._rows = rows

    def key(self, event: int) -> None:
        if event in (controls.OK, controls.PEEK, controls.MENU, controls.TAP):
            self._stage.close()

    def draw(self, canvas: "Canvas") -> None:
        canvas.title(self._title)
        columns = 1 if len(self._rows) <= _MOST_BIG_ROWS else 2
        lines = (len(self._rows) + columns - 1) // columns
        size = BIG if lines <= _MOST_BIG_ROWS else SMALL
        width = (WIDTH - _BETWEEN_COLUMNS * (columns - 1)) // columns
        pitch = (HEIGHT - BELOW_TITLE) // lines
        for place, (name, lives) in enumerate(self._rows):
            column, line = divmod(place, lines)
            left, middle = column * (width + _BETWEEN_COLUMNS), BELOW_TITLE + pitch * line + pitch // 2
            room = width - canvas.width(lives, size)
            _put(canvas, lives, left + room, middle, size)
            room -= _BEFORE_LIVES
            if columns == 1 and canvas.width(name, BIG) <= room:
                _put(canvas, name, left, middle, BIG)
            else:
                _put(canvas, canvas.clip(name, room), left, middle, SMALL)
        if columns > 1:
            canvas.rect(WIDTH // 2, BELOW_TITLE, 1, HEIGHT - BELOW_TITLE, 1)


def _put(canvas: "Canvas", text: str, x: int, middle: int, size: int) -> None:
    canvas.text(text, x, middle - _CAPITAL_HEIGHT * HIGH[size] // 2, size)
