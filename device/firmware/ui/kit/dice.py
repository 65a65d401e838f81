"""The pictures of dice in /assets/dice, which `device.assets.dice` draws.

For each size in turn come the hollow faces from 0 to 6 and then the filled ones, as MONO_VLSB.
"""

from device.firmware.storage import files

SIZES = (9, 12, 15, 18, 20, 22, 24, 28, 30, 36, 38)  # in pixels
FACES = 7  # with the blank one


def picture_bytes(size: int) -> int:
    return size * ((size + 7) // 8)


class Dice:
    def __init__(self, pixel_format: int) -> None:
        rest = memoryview(files.read("/assets/dice"))
        self._pixels = {}
        for size in SIZES:
            self._pixels[size] = rest
            rest = rest[2 * FACES * picture_bytes(size) :]
        self._sprite: list = [None, 0, 0, pixel_format]

    def sprite(self, picture: int, size: int) -> list:
        """For `blit`, until the next call. Every face takes the same work."""
        sprite = self._sprite
        sprite[0] = self._pixels[size][picture * picture_bytes(size) :]
        sprite[1] = sprite[2] = size
        return sprite
