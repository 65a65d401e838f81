"""Reads the box's screen from its pixels: dice by their pips, and words by their letters."""

import functools

from PIL import Image

from device.assets import font
from device.firmware.ui.kit.font import ROWS_ABOVE, SMALL, WIDE

# For each size of a die in a peek, where its pips' middles are, across and down alike. In pixels.
_PIP_LINES = {22: (5, 11, 17), 28: (7, 14, 21)}
_TOPS = range(12, 20)  # the rows in which one may begin
_CAPITAL_ROWS = range(ROWS_ABOVE, ROWS_ABOVE + 7)
_CORNER = 2  # pixels that are rounded off
_BLANK_ROW, _BLANK_COLUMN = 8, 2  # never has a pip


def dice_in(picture: Image.Image) -> bytes:
    """The dice of a peek, sorted."""
    return bytes(sorted(_pips(die) for die in _dice_from_the_left(picture)))


def hollow_in(picture: Image.Image) -> set[int]:
    """The places of the dice that are marked to be rolled, from 0."""
    dice = _dice_from_the_left(picture)
    return {place for place, die in enumerate(dice) if not die[_BLANK_ROW][_BLANK_COLUMN]}


def reads(picture: Image.Image, text: str, size: int = SMALL) -> bool:
    """Whether these words stand anywhere in it, lit on dark."""
    rows, (first, *others) = _rows(picture), _lettered(text.replace("−", "-"), size)
    for top in range(len(rows) - len(others)):
        left = rows[top].find(first)
        while left >= 0:
            if all(rows[top + down].startswith(line, left) for down, line in enumerate(others, 1)):
                return True
            left = rows[top].find(first, left + 1)
    return False


@functools.cache
def _lettered(text: str, size: int) -> list[bytes]:
    lit, left = set(), 0
    for letter in text:
        width, pixels = font.glyph(letter)
        lit |= {(left + x, y) for x, y in font.scaled(pixels, WIDE[size])}
        left += (width + 1) * WIDE[size]
    # Accents and tails may touch the next line.
    across, down = zip(*((x, y) for x, y in lit if y // WIDE[size] in _CAPITAL_ROWS), strict=True)
    return [bytes((x, y) in lit for x in range(max(across) + 1)) for y in range(min(down), max(down) + 1)]


def _rows(picture: Image.Image) -> list[bytes]:
    pixels = picture.convert("L").point(lambda value: value > 0).tobytes()
    return [pixels[at : at + picture.width] for at in range(0, len(pixels), picture.width)]


def _dice_from_the_left(picture: Image.Image) -> list[list[bytes]]:
    rows, found = _rows(picture), []
    for side in _PIP_LINES:
        top_edge = bytes(_CORNER) + b"\1" * (side - 2 * _CORNER) + bytes(_CORNER)
        for top in _TOPS:
            left = rows[top].find(top_edge)
            while left >= 0:
                die = [row[left : left + side] for row in rows[top : top + side]]
                if _has_both_sides(die):
                    found.append(die)
                left = rows[top].find(top_edge, left + 1)
    return found


def _has_both_sides(die: list[bytes]) -> bool:
    return all(row[0] and row[-1] for row in die[_CORNER:-_CORNER])


def _pips(die: list[bytes]) -> int:
    ground = die[_BLANK_ROW][_BLANK_COLUMN]  # dark on a die that is marked for a reroll
    lines = _PIP_LINES[len(die)]
    return sum(die[down][across] != ground for down in lines for across in lines)
