"""Compiles the box's letters into the file that `device.firmware.ui.kit.font` reads."""

from companion.words import letters
from companion.words.letters import Pixels
from device.firmware.ui.kit.font import COLUMNS, GLYPH_BYTES, ROWS_ABOVE, WIDE
from shared_rules.spelling import CODES, STAND_INS


def glyph(letter: str) -> tuple[int, Pixels]:
    """Its width, and its lit pixels from the top of its box."""
    width, lit = letters.glyph(letter)
    return width, frozenset((x, y + ROWS_ABOVE) for x, y in lit)


def _doubled(lit: Pixels) -> Pixels:
    """Twice the size, with the steps of diagonals filled in."""
    big = {(2 * x + i, 2 * y + j) for x, y in lit for i in (0, 1) for j in (0, 1)}
    for x, y in lit:
        for side in (-1, 1):
            if (x + side, y + 1) in lit and (x + side, y) not in lit and (x, y + 1) not in lit:
                big.add((2 * (x + side) + (side < 0), 2 * y + 1))
                big.add((2 * x + (side > 0), 2 * y + 2))
    return frozenset(big)


def scaled(lit: Pixels, wide: int) -> Pixels:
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


def packed(lit: Pixels, width: int, length: int) -> bytes:
    """As MONO_VLSB."""
    pixels = bytearray(length)
    for x, y in lit:
        pixels[y // 8 * width + x] |= 1 << y % 8
    return bytes(pixels)


def compiled() -> bytes:
    glyphs = [glyph(chr(code)) for code in range(CODES)]
    file = bytearray(width for width, _ in glyphs)
    for wide, length in zip(WIDE, GLYPH_BYTES, strict=True):
        for _, lit in glyphs:
            file += packed(scaled(lit, wide), COLUMNS * wide, length)
    return bytes(file) + bytes(letters.stand_in(chr(code)) for code in range(STAND_INS))
