"""What the accelerometers have in common. They sample when asked, as far as the clock has come."""

from device.simulator.clock import Clock
from device.simulator.motion import Motion, Vector

SAMPLE_BYTES = 6  # x, y and z, in two bytes each
REGISTERS = 128
_LOWEST, _HIGHEST = -32768, 32767
_MOST_SAMPLES_KEPT = 200  # no FIFO remembers more


def clip(value: float) -> int:
    if value < _LOWEST:
        return _LOWEST
    return _HIGHEST if value > _HIGHEST else int(value)


class Accelerometer:
    def __init__(self, clock: Clock, motion: Motion, address: int, identity: int) -> None:
        self.clock, self.motion, self.address, self.identity = clock, motion, address, identity
        self.overruns = 0
        self.power_up()

    def power_up(self) -> None:
        self.registers = bytearray(REGISTERS)
        self.latest = bytes(SAMPLE_BYTES)
        self.moved = False
        self.period_us = 0  # none while it sleeps
        self.watching = False  # whether motion can raise the interrupt pin
        self._pointer = self._streak = 0
        self._sampled_us = self.clock.us
        self._baseline: Vector = (0.0, 0.0, 0.0)

    def catch_up(self) -> None:
        now, period = self.clock.us, self.period_us
        if not period:
            self._sampled_us = now
            return
        if not self.watching or self._sampled_us >= self.motion.until_us:
            due = (now - self._sampled_us) // period
            self._sampled_us += max(0, due - _MOST_SAMPLES_KEPT) * period
        while self._sampled_us + period <= now:
            self._sampled_us += period
            self._sample(self.motion.at(self._sampled_us))

    def _high_pass(self, sample: Vector, follow: float) -> Vector:
        """The sample less the baseline, which then moves that share of the way towards it."""
        x, y, z = (new - old for new, old in zip(sample, self._baseline, strict=True))
        old_x, old_y, old_z = self._baseline
        self._baseline = (old_x + x * follow, old_y + y * follow, old_z + z * follow)
        return (x, y, z)

    def _judge(self, over: bool, needed: int, latched: bool) -> None:
        self._streak = self._streak + 1 if over else 0
        self.moved = self._streak > needed or (latched and self.moved)

    def _sample(self, sample: Vector) -> None:
        raise NotImplementedError

    def write(self, data: bytes) -> None:
        raise NotImplementedError

    def read(self, count: int) -> bytes:
        raise NotImplementedError

    def interrupt(self) -> bool:
        """The level of the interrupt pin."""
        raise NotImplementedError
