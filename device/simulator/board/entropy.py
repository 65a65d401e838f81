"""What `os.urandom` returns."""

import random
from collections.abc import Callable
from typing import Any

from device.firmware.game.pool import STIR_BYTES

# What the firmware's pool is about to XOR onto a draw. A program with no pool adds nothing.
_POOL = "sys.modules.get('device.firmware.game.pool')"


class Entropy:
    def __init__(self, seed: int) -> None:
        self._source = random.Random(seed)
        self.scripted = bytearray()
        self.stuck = False  # the generator has no noise, and gives nothing but zeros
        self.drawn = 0  # bytes
        self.without_radio: list[float] = []  # when a draw was made that a real chip doesn't vouch for

    def script(self, data: bytes) -> None:
        """The firmware draws these bytes next, whatever its pool holds. Later draws stay as they were."""
        self.scripted += data

    def draw(self, count: int, evaluate: Callable[[str], Any]) -> bytes:
        self.drawn += count
        usual = bytes(count) if self.stuck else self._source.randbytes(count)
        if not self.scripted or count == STIR_BYTES:
            return usual
        chosen = bytes(self.scripted[:count])
        del self.scripted[:count]
        mask = evaluate(f"{_POOL}.mask({len(chosen)}) if {_POOL} else bytes({len(chosen)})")
        return bytes(byte ^ hidden for byte, hidden in zip(chosen, mask, strict=True)) + usual[len(chosen) :]
