"""Draws the dice into the file that `device.firmware.ui.kit.dice` reads."""

from companion.words.letters import Pixels
from device.assets.font import packed
from device.firmware.ui.kit.dice import FACES, SIZES, picture_bytes

_LARGEST_WITH_SHARP_CORNERS = 20
# Each face's pips, as column and row.
_MIDDLE, _RISING, _FALLING, _SIDES = [(1, 1)], [(2, 0), (0, 2)], [(0, 0), (2, 2)], [(0, 1), (2, 1)]
_PIPS: tuple[list[tuple[int, int]], ...] = (
    [],
    _MIDDLE,
    _RISING,
    _RISING + _MIDDLE,
    _RISING + _FALLING,
    _RISING + _FALLING + _MIDDLE,
    _RISING + _FALLING + _SIDES,
)


def _rectangle(left: int, top: int, width: int, height: int) -> Pixels:
    return frozenset((x, y) for x in range(left, left + width) for y in range(top, top + height))


def _body(size: int, inset: int) -> Pixels:
    """A square with its corners cut off."""
    corner = 2 if size > _LARGEST_WITH_SHARP_CORNERS else 1
    lit: Pixels = frozenset()
    for cut in range(inset, corner + 1):
        rise = corner - cut + inset
        lit |= _rectangle(cut, rise, size - 2 * cut, size - 2 * rise)
    return lit


def _pips(face: int, size: int) -> Pixels:
    width = size // 5
    width += (size - width) % 2  # so that it can lie in the very middle
    pitch, cut = size * 9 // 32, width // 4
    first = (size - width) // 2 - pitch
    lit: Pixels = frozenset()
    for column, row in _PIPS[face]:
        left, top = first + column * pitch, first + row * pitch
        lit |= _rectangle(left, top + cut, width, width - 2 * cut)
        lit |= _rectangle(left + cut, top, width - 2 * cut, width)
    return lit


def die(face: int, size: int, filled: bool) -> Pixels:
    if filled:
        return _body(size, inset=0) - _pips(face, size)
    return (_body(size, inset=0) - _body(size, inset=1)) | _pips(face, size)


def compiled() -> bytes:
    return b"".join(
        packed(die(face, size, filled), size, picture_bytes(size))
        for size in SIZES
        for filled in (False, True)
        for face in range(FACES)
    )
