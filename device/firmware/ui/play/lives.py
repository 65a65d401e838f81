"""Everyone's lives on one screen, as large as their number allows."""

from device.firmware.board.oled import WIDTH
from device.firmware.ui.kit.canvas import LINE_HEIGHT, MIDDLE
from device.firmware.ui.kit.font import BIG, SMALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.ui.kit.canvas import Canvas
    from device.firmware.ui.play.captions import Captions
    from shared_rules.table import Table

_MOST_BIG_ROWS = 3
_MOST_ROWS = 5
_BIG_PITCH = 17
_ROOM = 53  # above the hint
_BIG_NAME_PIXELS = 50  # before doubling
_COLUMN_WIDTH = 61
_NAME_IN_COLUMN = 46


def draw_lives(canvas: "Canvas", game: "Table", captions: "Captions", sign: str) -> None:
    """`sign` stands for a life. Those who sit out are in brackets."""
    seats = [seat for seat in game.order if seat not in game.left]
    big, two_columns = len(seats) <= _MOST_BIG_ROWS, len(seats) > _MOST_ROWS
    rows = (len(seats) + 1) // 2 if two_columns else len(seats)
    size, pitch = (BIG, _BIG_PITCH) if big else (SMALL, LINE_HEIGHT)
    top = 2 + (_ROOM - rows * pitch) // 2
    for place, seat in enumerate(seats):
        column, row = divmod(place, rows)
        name, lives = captions.name(seat), game.lives[seat]
        name = "(%s)" % name if seat in game.away else name
        left, y = column * (WIDTH - _COLUMN_WIDTH), top + row * pitch
        if big or two_columns:
            count = sign + str(lives) if lives else "-"
            right = WIDTH if big else left + _COLUMN_WIDTH
            name = canvas.clip(name, _BIG_NAME_PIXELS if big else _NAME_IN_COLUMN)
            canvas.text(count, right - canvas.width(count, size), y, size)
        else:
            canvas.text(sign * lives or "-", MIDDLE + 4, y)
        canvas.text(name, left, y, size)
