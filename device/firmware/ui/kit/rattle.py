"""The picture of a shake: dice with no pips, so that nobody takes them for a roll."""

from device.firmware.ui.kit.canvas import DIE_SIZE, MIDDLE, Canvas
from device.firmware.ui.kit.font import BIG

_SPEED_LINES = 3


def draw_rattle(canvas: Canvas, swings: int) -> None:
    for die, side in enumerate((-1, 1)):
        jump_x = (swings * 5 + die * 3) % 7
        jump_y = (swings * 3 + die * 5) % 8
        x, y = 34 + 34 * die + jump_x, 17 + jump_y
        canvas.die(0, x, y, DIE_SIZE)
        canvas.dark_text("?", x + 7, y + 4, BIG)
        for line in range(_SPEED_LINES):
            distance = 42 + 6 * line + 3 * (swings % 2)
            canvas.rect(MIDDLE + side * distance, 20 + 4 * line, 1, 24 - 8 * line, 1)
