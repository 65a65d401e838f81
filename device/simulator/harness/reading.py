"""Reads dice off the box's screen, by their pips."""

from PIL import Image

_SIDE = 22  # pixels, of a die in a peek
_TOPS = range(12, 20)  # the rows in which one may begin
_CORNER = 2  # pixels that are rounded off
_TOP_EDGE = bytes(_CORNER) + b"\1" * (_SIDE - 2 * _CORNER) + bytes(_CORNER)
_PIP_LINES = (5, 11, 17)  # across and down alike
_BLANK_ROW, _BLANK_COLUMN = 8, 2  # never has a pip


def dice_in(picture: Image.Image) -> bytes:
    """The dice of a peek, sorted."""
    pixels = bytes(map(bool, picture.convert("L").tobytes()))
    rows = [pixels[at : at + picture.width] for at in range(0, len(pixels), picture.width)]
    found = []
    for top in _TOPS:
        for left in range(picture.width - _SIDE + 1):
            if rows[top].startswith(_TOP_EDGE, left):
                die = [row[left : left + _SIDE] for row in rows[top : top + _SIDE]]
                if _has_both_sides(die):
                    found.append(_pips(die))
    return bytes(sorted(found))


def _has_both_sides(die: list[bytes]) -> bool:
    return all(row[0] and row[-1] for row in die[_CORNER:-_CORNER])


def _pips(die: list[bytes]) -> int:
    ground = die[_BLANK_ROW][_BLANK_COLUMN]  # dark on a die that is marked for a reroll
    return sum(die[down][across] != ground for down in _PIP_LINES for across in _PIP_LINES)
