"""MicroPython's I2S output and a MAX98357A on it. What is heard is worked out from the samples."""

from array import array
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from device.simulator.clock import Clock

TX, MONO = 2, 0
_BITS, _SAMPLE_BYTES = 16, 2
_PORTS = (0, 1)
_BLOCK_SAMPLES = 256
_LEAST_BLOCKS = 2
_MOST_NOTES_WAITING = 2  # one that the driver's task is copying, and one in its queue
_AMPLIFIER_RATES = (8000, 16_000, 32_000, 44_100, 48_000, 88_200, 96_000)


def _pitch(samples: "array[int]", rate: int) -> int:
    rises = [at for at, (before, after) in enumerate(pairwise(samples)) if before <= 0 < after]
    return round(rate * (len(rises) - 1) / (rises[-1] - rises[0])) if len(rises) > 1 else 0


class Speaker:
    def __init__(self, clock: Clock, pins: tuple[int, int, int] | None, changed: Callable[[], None]) -> None:
        self._clock, self._pins, self._changed = clock, pins, changed
        self.tone = 0  # in hertz, if the amplifier has power
        self.dropped = 0  # notes that found the queue full, which MicroPython doesn't tell of
        self.running = False
        self._starts = 0

    def start(
        self,
        port: int,
        *,
        sck: int,
        ws: int,
        sd: int,
        mode: int,
        bits: int,
        format: int,
        rate: int,
        ibuf: int,
    ) -> None:
        if port not in _PORTS:
            raise ValueError("invalid id")
        if (mode, bits, format) != (TX, _BITS, MONO):
            raise NotImplementedError("the speaker's model has only 16-bit mono output")
        self.stop()
        self.running = self._blocking = True
        self._rate = rate
        self._heard = (sck, ws, sd) == self._pins and rate in _AMPLIFIER_RATES
        self._block_us = _BLOCK_SAMPLES * 1_000_000 // rate
        self._ring_us = max(ibuf // (_BLOCK_SAMPLES * _SAMPLE_BYTES), _LEAST_BLOCKS) * self._block_us
        self._started_us = self._clock.us
        self._ends_us = self._clock.us + self._ring_us  # the ring goes round once before it is written to
        self._copied_us: list[int] = []

    def stop(self) -> None:
        self.running = False
        self._starts += 1
        self.tone = 0

    def set_handler(self, has_one: bool) -> None:
        """The handler itself is never called."""
        self._blocking = not has_one

    def write(self, data: bytes) -> int:
        """Returns the microseconds for which the firmware waits."""
        blocks, rest = divmod(len(data), _BLOCK_SAMPLES * _SAMPLE_BYTES)
        if rest or not self.running:
            raise NotImplementedError("the speaker's model takes only whole blocks, while it runs")
        now = self._clock.us
        self._copied_us = [us for us in self._copied_us if us > now]
        if len(self._copied_us) == _MOST_NOTES_WAITING:
            self.dropped += 1
            return 0
        next_block_us = now + (self._started_us - now) % self._block_us
        begins_us = max(next_block_us, self._ends_us)
        self._ends_us = begins_us + blocks * self._block_us
        self._copied_us.append(self._ends_us - self._ring_us)
        if self._heard:
            pitch = _pitch(array("h", data), self._rate)
            self._clock.at(begins_us, partial(self._sound, self._starts, pitch))
            self._clock.at(self._ends_us, partial(self._sound, self._starts, 0))
        return max(0, self._copied_us[-1] - now) if self._blocking else 0

    def _sound(self, starts: int, hertz: int) -> None:
        if starts == self._starts:
            self.tone = hertz
            self._changed()
