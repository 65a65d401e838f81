"""The pictures of dice in /assets/dice, which `device.assets.dice` draws.

For each size in turn come the hollow faces from 0 to 6 and then the filled ones, as MONO_VLSB.
"""

from device.firmware.storage import files

SIZES = (9, 12, 15, 18, 20, 22, 24, 28, 30, 36, 38)  # in pixels
FACES = 7  # with the blank one


def picture_bytes(size: int) -> int:
    return size * ((size + 7) // 8)


class Dice:
    def __init__(self) -> None:
        rest = memoryview(files.read("/assets/dice"))
        self._pixels = {}
        for size in SIZES:
            self._pixels[size] = rest
            rest = rest[2 * FACES * picture_bytes(size) :]

    def picture(self, face: int, size: int, filled: bool) -> memoryview:
        """It runs on into the next. Every face takes the same work."""
        start = (filled * FACES + face) * picture_bytes(size)
        return self._pixels[size][start:]
