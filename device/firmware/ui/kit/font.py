"""The glyphs in /assets/font, which `device.assets.font` writes. The busiest stay in memory.

The file has a width for each code, 0 where there is no glyph. Then come the pixels of each code in each
size in turn, as MONO_VLSB. Last is a byte for each code below STAND_INS: the code of its stand-in, or 0.
"""

from shared_rules.game_setup import MAX_PLAYERS
from shared_rules.marks import seldom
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

# What stays in memory, as size, first code and how many: ASCII and the signs, Latin letters, digits, a to z.
_RESIDENT = ((SMALL, 0, 137), (SMALL, 176, 80), (HUGE, 48, 10), (BIG, 48, 10), (BIG, 97, 26))
_THREE_BYTE_LEAD = 0xE0000  # what `codes` leaves on the code of a letter of three bytes


def codes(text: str) -> "bytes | list[int]":
    """Going through a str would make an object of each letter, which takes longer than drawing it."""
    raw = text.encode()
    if len(raw) == len(text):
        return raw
    found: list[int] = []
    for byte in raw:
        if byte < 0x80:
            found.append(byte)
        elif byte >= 0xE0:
            found.append(byte)  # begins a letter of three or four bytes, which so comes out past the font
        elif byte >= 0xC0:
            found.append(byte & 0x1F)
        else:
            found[-1] = found[-1] << 6 | byte & 0x3F
    return found


class Font:
    def __init__(self) -> None:
        self.file = open("/assets/font", "rb")
        self.widths = self.file.read(CODES)
        self._resident: list[list[tuple[int, int, memoryview]]] = [[] for _ in WIDE]  # by size
        for size, first, count in _RESIDENT:
            self._resident[size].append((first, first + count, self._read(size, first, count)))
        self.ascii = self._resident[SMALL][0][2]
        self._spellings: dict[str, str] = {}

    def _read(self, size: int, code: int, count: int) -> memoryview:
        self.file.seek(CODES + CODES * sum(GLYPH_BYTES[:size]) + code * GLYPH_BYTES[size])
        return memoryview(self.file.read(count * GLYPH_BYTES[size]))

    def glyph(self, code: int, size: int) -> memoryview:
        """It may run on into the next glyphs."""
        for first, end, pixels in self._resident[size]:
            if first <= code < end:
                return pixels[(code - first) * GLYPH_BYTES[size] :]
        return self._read(size, code, 1)

    def spelled(self, name: str) -> str:
        """As much of a name as can be drawn, which may be nothing."""
        for code in codes(name):
            if code >= CODES or not self.widths[code]:
                return self._spellings[name] if name in self._spellings else self._spell(name)
        return name.strip()

    @seldom
    def _spell(self, name: str) -> str:
        def drawn_as(code: int) -> int:
            if code < CODES and self.widths[code]:
                return code
            if code >= _THREE_BYTE_LEAD:
                code -= _THREE_BYTE_LEAD
            if code >= STAND_INS:
                return 0
            self.file.seek(CODES + CODES * sum(GLYPH_BYTES) + code)
            return self.file.read(1)[0]

        if len(self._spellings) >= MAX_PLAYERS:
            self._spellings.clear()
        self._spellings[name] = text = spell([drawn_as(code) for code in codes(name)])
        return text
