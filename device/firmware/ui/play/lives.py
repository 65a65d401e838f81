"""Everyone's lives on one screen, as large as their number allows."""

from device.firmware.ui.kit.canvas import LINE_HEIGHT, MIDDLE, WIDTH, Canvas
from device.firmware.ui.kit.font import BIG, SMALL
from device.firmware.ui.play.captions import Captions
from shared_rules.table import Table

_MOST_BIG_ROWS = 3
_BIG_PITCH = 17
_BIG_RISES = 4  # above small text with the same middle
_ROOM = 53  # above the hint
_BIG_NAME_PIXELS = 50  # before doubling
_COLUMN_WIDTH = 60
_NAME_IN_COLUMN = 46


def draw_lives(canvas: Canvas, game: Table, captions: Captions, sign: str) -> None:
    """`sign` stands for a life. Those who sit out are in brackets."""
    seats = [seat for seat in game.order if seat not in game.left]
    one_column = len(seats) <= _MOST_BIG_ROWS
    rows = len(seats) if one_column else (len(seats) + 1) // 2
    size, pitch = (BIG, _BIG_PITCH) if rows <= _MOST_BIG_ROWS else (SMALL, LINE_HEIGHT)
    top = 2 + (_ROOM - rows * pitch) // 2
    if not one_column:
        canvas.rect(MIDDLE - 1, top, 1, rows * pitch - 2, 1)
    for place, seat in enumerate(seats):
        column, row = divmod(place, rows)
        name, lives = captions.name(seat), game.lives[seat]
        name = "(%s)" % name if seat in game.away else name
        left, y = column * (WIDTH - _COLUMN_WIDTH), top + row * pitch
        count = str(lives) if lives else "-"
        if lives and (one_column or size == SMALL):  # a column has no room for a big sign
            count = sign + count
        right = WIDTH if one_column else left + _COLUMN_WIDTH
        canvas.text(count, right - canvas.width(count, size), y, size)
        if one_column:
            canvas.text(canvas.clip(name, _BIG_NAME_PIXELS), left, y, BIG)
        else:
            canvas.text(canvas.clip(name, _NAME_IN_COLUMN), left, y + _BIG_RISES if size == BIG else y)
