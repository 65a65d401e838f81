"""The phone's motion and the Shake key, as the even samples that the shake detector expects."""

import math
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_SAMPLE_MS = 10
_LAG_MS = 40  # so that a sample has a reading on either side, at 25 readings a second or more
_MOST_SAMPLES = 32  # that wait through a stall
_MOST_READINGS = 64
_RANGE_MG = 8000
_AT_REST = (0, 0, 0, 1000)
# The Shake key moves the box to and fro, for as long as it is held and at least this many times.
_SWING_MG = 2500
_CYCLE_SAMPLES = 16
_LEAST_CYCLES = 3


class Sensor:
    NAME = "browser"

    def __init__(self) -> None:
        self.sample = b""
        self._readings = [_AT_REST]  # time, x, y and z. The first is the last one before the next sample
        self._sampled_at = 0
        self._key_is_down = False
        self._key_samples = 0  # still to come

    def feel(self, ms: int, x: int, y: int, z: int) -> None:
        """A reading from that time, in thousandths of g with gravity."""
        if len(self._readings) == _MOST_READINGS:
            self._readings.pop(0)
        self._readings.append((ms, _clipped(x), _clipped(y), _clipped(z)))
        self.sample = b"%d %d %d" % (x, y, z)

    def hold_key(self, down: bool) -> None:
        if down and not self._key_is_down and not self._key_samples:
            self._key_samples = _LEAST_CYCLES * _CYCLE_SAMPLES
        self._key_is_down = down

    def drain(self, feed: "Callable[[int, int, int], None]") -> int:
        """A phone that gives no motion lies still, so the sensor is never missing."""
        until = time.ticks_ms() - _LAG_MS  # type: ignore[operator]
        if not 0 <= until - self._sampled_at <= _MOST_SAMPLES * _SAMPLE_MS:
            self._sampled_at = until - _MOST_SAMPLES * _SAMPLE_MS
        count = (until - self._sampled_at) // _SAMPLE_MS
        for _ in range(count):
            self._sampled_at += _SAMPLE_MS
            x, y, z = self._at(self._sampled_at)
            feed(x + self._swing(), y, z)
        return count

    def _at(self, ms: int) -> list[int]:
        readings = self._readings
        while len(readings) > 1 and readings[1][0] <= ms:
            readings.pop(0)
        before = readings[0]
        if len(readings) == 1 or ms <= before[0]:
            return list(before[1:])
        after = readings[1]
        gone, gap = ms - before[0], after[0] - before[0]
        return [before[axis] + (after[axis] - before[axis]) * gone // gap for axis in (1, 2, 3)]

    def _swing(self) -> int:
        if self._key_is_down and not self._key_samples:
            self._key_samples = _CYCLE_SAMPLES
        if not self._key_samples:
            return 0
        self._key_samples -= 1
        return int(_SWING_MG * math.sin(2 * math.pi * self._key_samples / _CYCLE_SAMPLES))

    def sleep(self, wake: bool) -> None:
        pass


def _clipped(mg: int) -> int:
    return max(-_RANGE_MG, min(mg, _RANGE_MG))


fitted = Sensor()


def find(i2c: None) -> Sensor:
    return fitted
