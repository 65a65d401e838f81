"""Reads a seat's code off the box's screen, by its letters."""

from PIL import Image

from device.assets.font import glyph
from device.firmware.ui.kit.font import COLUMNS, ROWS_ABOVE
from shared_rules import sealing

# Of a code's letters, which are twice the font's size.
_LETTER_LEFTS = (1, 13, 25, 37, 49, 69, 81, 93, 105, 117)
_LETTER_TOP = 22
_LETTER_ROWS = 7


def code_in(picture: Image.Image) -> str:
    """Nothing if no code is on the screen."""
    pixels = picture.convert("L")
    letters = {glyph(letter)[1]: letter for letter in sealing.ALPHABET.decode()}

    def is_lit(left: int, top: int) -> bool:
        return all(pixels.getpixel((left + across, top + down)) for across in (0, 1) for down in (0, 1))

    def letter_at(left: int) -> str:
        places = ((x, y) for x in range(COLUMNS) for y in range(_LETTER_ROWS))
        lit = frozenset((x, y + ROWS_ABOVE) for x, y in places if is_lit(left + 2 * x, _LETTER_TOP + 2 * y))
        return letters.get(lit, "")

    code = "".join(map(letter_at, _LETTER_LEFTS))
    return code if len(code) == sealing.CODE_LETTERS else ""
