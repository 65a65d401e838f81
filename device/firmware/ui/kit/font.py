"""The glyphs in /assets/font, which `device.assets.font` writes.

The file has a width for each code, 0 where there is no glyph. Then come the pixels of each code in each
size in turn, as MONO_VLSB. Last is a byte for each code below STAND_INS: the code of its stand-in, or 0.
"""

from device.firmware.storage import files
from shared_rules.spelling import CODES, STAND_INS, spell

SMALL = 0  # capitals of 7 pixels
BIG = 1  # 14
HUGE = 2  # 28

# A small glyph's box, and by size how many times as wide and high the others are.
COLUMNS = 5
ROWS = 11
ROWS_ABOVE = 2  # for a capital's accent
WIDE = (1, 2, 4)
HIGH = (1, 2, 4)
GLYPH_BYTES = (10, 30, 120)

# UTF-8. A letter of four bytes comes out as some code beyond the font's.
_FOLLOWER = 0x80
_FOLLOWER_BITS = 6
_LEAD_OF_TWO = 0xC0
_LEAD_OF_THREE = 0xE0


class Font:
    def __init__(self) -> None:
        content = memoryview(files.read("/assets/font"))
        self.widths = bytes(content[:CODES])
        self._stand_ins = content[-STAND_INS:]
        self._pixels = [content[CODES + CODES * sum(GLYPH_BYTES[:size]) :] for size in (SMALL, BIG, HUGE)]

    def glyph(self, code: int, size: int) -> memoryview:
        """It runs on into the next glyphs."""
        return self._pixels[size][code * GLYPH_BYTES[size] :]

    def spelled(self, name: str) -> str:
        """As much of a name as can be drawn, which may be nothing."""
        return spell([self._drawn_as(code) for code in codes(name)])

    def _drawn_as(self, code: int) -> int:
        if code < CODES and self.widths[code]:
            return code
        return self._stand_ins[code] if code < STAND_INS else 0


def codes(text: str) -> bytes | list[int]:
    """Going through a str makes a str of each letter, which takes longer than drawing it."""
    raw = text.encode()
    if len(raw) == len(text):
        return raw
    found: list[int] = []
    for byte in raw:
        if byte < _FOLLOWER:
            found.append(byte)
        elif byte < _LEAD_OF_TWO:
            found[-1] = found[-1] << _FOLLOWER_BITS | byte - _FOLLOWER
        else:
            found.append(byte - (_LEAD_OF_TWO if byte < _LEAD_OF_THREE else _LEAD_OF_THREE))
    return found
