"""The battery's voltage, by whichever means the board has."""

import struct

from machine import ADC, I2C, Pin

from device.firmware.board.boards import Board

_DIVIDER = 2
_READINGS = 8
# The MAX17048.
_GAUGE_ADDRESS = 0x36
_VCELL = 0x02  # a word, high byte first
_STEPS_IN_5_MILLIVOLTS = 64


class Battery:
    def __init__(self, board: Board, i2c: I2C) -> None:
        self._board = board
        self._i2c = i2c

    def millivolts(self) -> int:
        """0 if it can't be told, as on a chip that has no calibration or with another gauge."""
        try:
            if self._board.battery_gauge:
                (steps,) = struct.unpack(">H", self._i2c.readfrom_mem(_GAUGE_ADDRESS, _VCELL, 2))
                return steps * 5 // _STEPS_IN_5_MILLIVOLTS
            if self._board.battery_divider is not None:
                adc = ADC(Pin(self._board.battery_divider), atten=ADC.ATTN_11DB)
                microvolts = sum(adc.read_uv() for _ in range(_READINGS)) // _READINGS
                return microvolts * _DIVIDER // 1000
        except OSError:
            pass
        return 0
