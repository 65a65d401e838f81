"""Reads dice off the box's screen, by their pips."""

from PIL import Image

# For each size of a die in a peek, where its pips' middles are, across and down alike. In pixels.
_PIP_LINES = {22: (5, 11, 17), 28: (7, 14, 21)}
_TOPS = range(12, 20)  # the rows in which one may begin
_CORNER = 2  # pixels that are rounded off
_BLANK_ROW, _BLANK_COLUMN = 8, 2  # never has a pip


def dice_in(picture: Image.Image) -> bytes:
    """The dice of a peek, sorted."""
    pixels = bytes(map(bool, picture.convert("L").tobytes()))
    rows = [pixels[at : at + picture.width] for at in range(0, len(pixels), picture.width)]
    found = []
    for side in _PIP_LINES:
        top_edge = bytes(_CORNER) + b"\1" * (side - 2 * _CORNER) + bytes(_CORNER)
        for top in _TOPS:
            left = rows[top].find(top_edge)
            while left >= 0:
                die = [row[left : left + side] for row in rows[top : top + side]]
                if _has_both_sides(die):
                    found.append(_pips(die))
                left = rows[top].find(top_edge, left + 1)
    return bytes(sorted(found))


def _has_both_sides(die: list[bytes]) -> bool:
    return all(row[0] and row[-1] for row in die[_CORNER:-_CORNER])


def _pips(die: list[bytes]) -> int:
    ground = die[_BLANK_ROW][_BLANK_COLUMN]  # dark on a die that is marked for a reroll
    lines = _PIP_LINES[len(die)]
    return sum(die[down][across] != ground for down in lines for across in lines)
