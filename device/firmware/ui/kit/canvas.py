"""Text and dice on the 128 x 64 frame. A text's y is the top of its capitals."""

from framebuf import MONO_VLSB, FrameBuffer

from device.firmware.storage import settings
from device.firmware.ui.kit import signs
from device.firmware.ui.kit.dice import FACES, Dice
from device.firmware.ui.kit.font import (
    BIG,
    COLUMNS,
    HIGH,
    HUGE,
    ROWS,
    ROWS_ABOVE,
    SMALL,
    WIDE,
    Font,
    codes,
)
from device.firmware.ui.kit.memo import memoised

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

WIDTH = 128
HEIGHT = 64
HIDDEN_PAGES = 0b01111110  # rows 8 to 55: nothing that depends on hidden dice may be drawn outside them

MIDDLE = 64
LINE_HEIGHT = 10
BELOW_TITLE = 11
HINT_TOP = 54
HINT_Y = 55
DIE_SIZE = 22
BETWEEN_ARROWS = 116

_BLANK = bytes(WIDTH * HEIGHT // 8)
_MARGIN = 2
_ARROW_WIDTH = 4
_HUGE_RISES = 7  # above big text with the same middle
_HUGE_ROOM = 64
_BUBBLE_TOP = 13
_BUBBLE_HEIGHT = 39
_BUBBLE_LEFT = MIDDLE - BETWEEN_ARROWS // 2
_BUBBLE_ROOM = BETWEEN_ARROWS - 2 * _MARGIN
_TAIL_X = 8
_TAIL_ROWS = 3
_BIG_LINE_HEIGHT = 18
_CAPITAL_HEIGHT = 7
_SILENCED_WIDTH = 15


def _halve(text: str) -> tuple[str, str]:
    """At the space that is nearest to the middle. With no space, the first half is empty."""
    middle = len(text) // 2
    before, after = text.rfind(" ", 0, middle + 1), text.find(" ", middle)
    cut = after if before < 0 or 0 <= after - middle < middle - before else before
    return text[: max(0, cut)], text[cut + 1 :]


class Canvas:
    def __init__(self, setting_values: bytearray) -> None:
        self._setting_values = setting_values
        self._frame = frame = memoryview(bytearray(_BLANK))
        self.pages = [frame[start : start + WIDTH] for start in range(0, len(frame), WIDTH)]
        self.font = Font()
        self._pixels = FrameBuffer(frame, WIDTH, HEIGHT, MONO_VLSB)
        self.rect = self._pixels.rect
        self._blit: Callable[..., None] = self._pixels.blit
        self._dice = Dice(MONO_VLSB)
        self._width = memoised(self._measure)
        self._shortened = memoised(self._shorten)
        self._strip = memoised(self._draw_strip)
        self._wrapped = memoised(self._wrap)
        self._halves = memoised(_halve)
        self._dark = FrameBuffer(bytearray(b"\1\0"), 2, 1, MONO_VLSB)  # a palette that swaps lit and dark

    def clear(self) -> None:
        self._frame[:] = _BLANK  # `fill` goes pixel by pixel

    def width(self, text: str, size: int = SMALL) -> int:
        return self._width(text) * WIDE[size]

    def _measure(self, text: str) -> int:
        widths, letters = self.font.widths, codes(text)
        width = len(letters) - 1  # the gaps
        for code in letters:
            width += widths[code]
        return width

    def clip(self, text: str, room: int) -> str:
        return text if self._width(text) <= room else self._shortened(text, room)

    def _shorten(self, text: str, room: int) -> str:
        widths, fitting = self.font.widths, 0
        left = room - widths[ord(signs.MORE)]
        for code in codes(text):
            left -= widths[code] + 1
            if left < 0:
                break
            fitting += 1
        return text[:fitting] + signs.MORE

    def text(self, text: str, x: int, y: int, size: int = SMALL) -> None:
        y -= ROWS_ABOVE * HIGH[size]
        self._blit(self._strip(text, size), x, y, 0)

    def dark_text(self, text: str, x: int, y: int, size: int = SMALL) -> None:
        self._blit(self._strip(text, size), x, y - ROWS_ABOVE * HIGH[size], 1, self._dark)

    def _draw_strip(self, text: str, size: int) -> FrameBuffer:
        """The text alone."""
        font, wide, height = self.font, WIDE[size], ROWS * HIGH[size]
        width = max(1, self._width(text) * wide)
        strip = FrameBuffer(bytearray(width * (height // 8 + 1)), width, height, MONO_VLSB)
        glyph: list = [None, COLUMNS * wide, height, MONO_VLSB]
        x = 0
        for code in codes(text):
            glyph[0] = font.glyph(code, size)
            strip.blit(glyph, x, 0)  # type: ignore[arg-type]  # the stub knows no list here
            x += (font.widths[code] + 1) * wide
        return strip

    def centre(self, text: str, y: int, size: int = SMALL, middle: int = MIDDLE) -> None:
        if size == SMALL:
            text = self.clip(text, WIDTH)
        middle -= (self.width(text, size) + 1) // 2
        self.text(text, middle, y, size)

    def headline(self, text: str, y: int, room: int = WIDTH, middle: int = MIDDLE) -> None:
        """Big text at y. What doesn't fit so is small, never squashed."""
        if self.width(text, BIG) <= room:
            self.centre(text, y, BIG, middle)
        else:
            self.centre(self.clip(text, room), y + _CAPITAL_HEIGHT // 2, SMALL, middle)

    def speech(self, text: str, y: int) -> None:
        """A claim, as large as fits, in a bubble that points at the title. Big text would be at y."""
        if self.width(text, HUGE) <= _HUGE_ROOM:
            self.centre(text, y - _HUGE_RISES, HUGE)
        elif self.width(text, BIG) <= _BUBBLE_ROOM:
            self.centre(text, y, BIG)
        else:
            self._two_lines(text, y, _BUBBLE_ROOM)
        self.bubble()

    def bubble(self) -> None:
        self.rect(_BUBBLE_LEFT, _BUBBLE_TOP, BETWEEN_ARROWS, _BUBBLE_HEIGHT, 1)
        for row in range(_TAIL_ROWS):
            self.rect(_BUBBLE_LEFT + _TAIL_X, _BUBBLE_TOP - row, 2 * (_TAIL_ROWS - row), 1, 1)

    def _two_lines(self, text: str, y: int, room: int) -> None:
        first, second = self._halves(text)
        widths = self._width(first), self._width(second)
        if not first or max(widths) * WIDE[BIG] > room:
            self.headline(text, y, room)
            return
        self.text(first, MIDDLE - widths[0], y - _BIG_LINE_HEIGHT // 2 + 1, BIG)
        self.text(second, MIDDLE - widths[1], y + _BIG_LINE_HEIGHT // 2 - 1, BIG)

    def paragraph(self, text: str, y: int, big_lines: int = 0) -> None:
        """Centred lines, with their middle at y: big if it fits into `big_lines`, and otherwise small."""
        size, lines = self._wrapped(text, big_lines)
        pitch = _BIG_LINE_HEIGHT if size == BIG else LINE_HEIGHT
        top = y + 1 - pitch * len(lines) // 2
        for number, line in enumerate(lines):
            self.centre(line, top + pitch * number, size)

    def _wrap(self, text: str, big_lines: int) -> tuple[int, list[str]]:
        words, space = text.split(), self._measure(" ") + 2
        widths = [self._measure(word) for word in words]
        for size in (BIG, SMALL) if big_lines else (SMALL,):
            whole_line = WIDTH // WIDE[BIG] if size == BIG else WIDTH - 2 * _MARGIN
            lines: list[list[str]] = []
            room = 0
            for word, width in zip(words, widths):
                if space + width <= room:
                    lines[-1].append(word)
                    room -= space + width
                else:
                    lines.append([word])
                    room = whole_line - width
            if len(lines) <= big_lines and max(widths + [0]) <= whole_line:
                break
        return size, [" ".join(line) for line in lines]

    def title(self, left: str, right: str = "") -> None:
        """Over a line. A lit bar would draw as much current as all the rest of a picture."""
        right_from = WIDTH - _MARGIN - self.width(right)
        self.text(right, right_from, _MARGIN)
        if self._setting_values[settings.SOUND] == settings.SILENT:
            right_from -= _SILENCED_WIDTH
            self._crossed_out_speaker(right_from)
        left = self.clip(left, right_from - 2 * _MARGIN - 1)
        self.text(left, _MARGIN, _MARGIN)
        self.rect(0, BELOW_TITLE - 1, WIDTH, 1, 1)

    def _crossed_out_speaker(self, x: int) -> None:
        for column in range(4):
            rise = max(1, column)
            self.rect(x + column, _MARGIN + _CAPITAL_HEIGHT // 2 - rise, 1, 2 * rise + 1, 1)
        self.text("×", x + 6, _MARGIN)

    def frame(self) -> None:
        self.rect(0, 0, WIDTH, HEIGHT, 1)

    def hint(self, text: str) -> None:
        self.centre(text, HINT_Y)

    def arrows(self, y: int, left: int = 0, right: int = WIDTH - _ARROW_WIDTH) -> None:
        self.text(signs.LEFT, left, y)
        self.text(signs.RIGHT, right, y)

    def die(self, face: int, x: int, y: int, size: int) -> None:
        """Face 0 has no pips. The size is one of `dice.SIZES`."""
        self._blit(self._dice.sprite(FACES + face, size), x, y)

    def hollow_die(self, face: int, x: int, y: int, size: int) -> None:
        self._blit(self._dice.sprite(face, size), x, y)

    def dice(self, faces: bytes, y: int, size: int, middle: int = MIDDLE) -> None:
        pitch = size + 2 + size // 12
        x = middle - (pitch * (len(faces) - 1) + size) // 2
        for place, face in enumerate(faces):
            self.die(face, x + place * pitch, y, size)
