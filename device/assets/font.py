"""Compiles font.txt into the file that `device.firmware.ui.kit.font` reads.

A line of font.txt is a character and its rows, from the top of a capital. Accented letters are put
together from their parts.
"""

import functools
import unicodedata
from pathlib import Path

from device.firmware.ui.kit.font import CODES, COLUMNS, GLYPH_BYTES, HIGH, ROWS_ABOVE, WIDE

Pixels = frozenset[tuple[int, int]]


@functools.cache
def _drawn() -> dict[str, tuple[int, Pixels]]:
    glyphs = {}
    for line in Path(__file__).with_name("font.txt").read_text(encoding="utf-8").splitlines():
        name, *rows = line.split()
        lit = frozenset(
            (x, y + ROWS_ABOVE) for y, row in enumerate(rows) for x, c in enumerate(row) if c == "#"
        )
        glyphs[chr(int(name[2:], 16)) if len(name) > 1 else name] = (len(rows[0]), lit)
    return glyphs


def glyph(letter: str) -> tuple[int, Pixels]:
    """Its width and lit pixels."""
    drawn = _drawn()
    if letter in drawn:
        return drawn[letter]
    base, *marks = list(unicodedata.normalize("NFD", letter))
    if base not in drawn or len(marks) != 1 or marks[0] not in drawn:
        return 0, frozenset()
    below = marks[0] in "\u0327\u0328"
    width, lit = drawn["ı" if base == "i" else base]
    down = 7 if below else min(y for _, y in lit) - 4
    # A mark is drawn five wide: a narrower letter loses the middle columns.
    columns = {5: (0, 1, 2, 3, 4), 4: (0, 1, 2, 3, 3)}.get(width, (0, 0, 1, 2, 2))
    return max(width, 3), lit | {(columns[x], y + down) for x, y in drawn[marks[0]][1]}


def has(letter: str) -> bool:
    return ord(letter) < CODES and glyph(letter)[0] > 0


def _doubled(lit: Pixels) -> Pixels:
    """Twice the size, with the steps of diagonals filled in."""
    big = {(2 * x + i, 2 * y + j) for x, y in lit for i in (0, 1) for j in (0, 1)}
    for x, y in lit:
        for side in (-1, 1):
            if (x + side, y + 1) in lit and (x + side, y) not in lit and (x, y + 1) not in lit:
                big.add((2 * (x + side) + (side < 0), 2 * y + 1))
                big.add((2 * x + (side > 0), 2 * y + 2))
    return frozenset(big)


def _scaled(lit: Pixels, wide: int, high: int) -> Pixels:
    if wide != high:
        return frozenset((x, 2 * y + j) for x, y in lit for j in (0, 1))
    if wide == 4:
        lit = _doubled(lit)
        big = {(2 * x + i, 2 * y + j) for x, y in lit for i in (0, 1) for j in (0, 1)}
        # A corner between two lit neighbours is filled, which turns stairs into slopes.
        for x in range(10):
            for y in range(22):
                for i, j in ((0, 0), (0, 1), (1, 0), (1, 1)):
                    if (x + 2 * i - 1, y) in lit and (x, y + 2 * j - 1) in lit:
                        big.add((2 * x + i, 2 * y + j))
        return frozenset(big)
    return _doubled(lit) if wide == 2 else lit


def compiled() -> bytes:
    glyphs = [glyph(chr(code)) for code in range(CODES)]
    file = bytearray(width for width, _ in glyphs)
    for wide, high, length in zip(WIDE, HIGH, GLYPH_BYTES, strict=True):
        for _, lit in glyphs:
            pixels = bytearray(length)
            for x, y in _scaled(lit, wide, high):
                pixels[y // 8 * COLUMNS * wide + x] |= 1 << y % 8
            file += pixels
    return bytes(file)
