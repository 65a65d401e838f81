"""The MAX17048 battery gauge: as much of it as tells the cell's voltage."""

from collections.abc import Callable

_VCELL = 0x02
_VERSION = 0x08
_MICROVOLTS_A_STEP = 78.125
_WORD_BYTES = 2


class MAX17048:
    address = 0x36

    def __init__(self, volts: Callable[[], float]) -> None:
        self._volts = volts
        self.power_up()

    def power_up(self) -> None:
        self._pointer = 0

    def write(self, data: bytes) -> None:
        self._pointer = data[0]

    def read(self, count: int) -> bytes:
        """Its registers are words, high byte first. A transfer that breaks off gets part of one."""
        words = {_VCELL: round(self._volts() * 1e6 / _MICROVOLTS_A_STEP), _VERSION: 0x0012}
        if count > _WORD_BYTES or self._pointer not in words:
            raise NotImplementedError(f"the gauge's model has no {count} bytes at {self._pointer:#x}")
        return words[self._pointer].to_bytes(_WORD_BYTES, "big")[:count]
