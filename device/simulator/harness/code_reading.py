"""Reads a seat's code off the box's screen: as a camera would, and by its letters."""

import zxingcpp
from PIL import Image, ImageOps

from device.assets.font import glyph
from device.firmware.ui.kit.font import COLUMNS, ROWS_ABOVE
from shared_rules import sealing

_CAMERA_PIXELS = 4  # to one of the screen's
_DARK_SURROUND = 32
# Of a code's letters, which are twice the font's size.
_LETTER_CORNERS = [(left, top) for top in (21, 42) for left in (68, 80, 92, 104, 116)]
_LETTER_ROWS = 7


def scan(picture: Image.Image) -> str:
    """What a real decoder finds in it. Nothing if there is no QR code."""
    lit = picture.convert("L").point(lambda shade: 255 if shade else 0)
    seen = ImageOps.expand(ImageOps.scale(lit, _CAMERA_PIXELS, Image.Resampling.NEAREST), _DARK_SURROUND)
    found = zxingcpp.read_barcode(seen)
    return str(found.text) if found else ""


def code_in(picture: Image.Image) -> str:
    """Nothing if no code is on the screen."""
    pixels = picture.convert("L")
    letters = {glyph(letter)[1]: letter for letter in sealing.ALPHABET.decode()}

    def is_lit(left: int, top: int) -> bool:
        return all(pixels.getpixel((left + across, top + down)) for across in (0, 1) for down in (0, 1))

    def letter_at(left: int, top: int) -> str:
        places = ((x, y) for x in range(COLUMNS) for y in range(_LETTER_ROWS))
        lit = frozenset((x, y + ROWS_ABOVE) for x, y in places if is_lit(left + 2 * x, top + 2 * y))
        return letters.get(lit, "")

    code = "".join(letter_at(*corner) for corner in _LETTER_CORNERS)
    return code if len(code) == sealing.CODE_LETTERS else ""
