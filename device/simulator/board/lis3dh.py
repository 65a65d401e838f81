"""The LIS3DH and LIS2DH12, register by register."""

import struct
from collections import deque

from device.simulator.board.accelerometer import SAMPLE_BYTES, Accelerometer, clip
from device.simulator.motion import Vector

# The byte that begins a transfer.
_REGISTER = 0x7F
_AUTO_INCREMENT = 0x80  # without it a burst stays on one register

# The registers, each followed by its fields.
_WHO_AM_I = 0x0F
_FIRST_WRITABLE = 0x1E
_CTRL1 = 0x20
_RATE_SHIFT, _LOW_POWER, _ALL_AXES = 4, 0x08, 0x07
_CTRL2 = 0x21
_FILTER_MOTION = 0x01
_CTRL3 = 0x22
_MOTION_TO_PIN, _ADC_TO_PIN = 0x40, 0x08
_CTRL4 = 0x23
_SPAN, _SPAN_SHIFT, _HIGH_RESOLUTION = 0x30, 4, 0x08
_CTRL5 = 0x24
_REBOOT, _FIFO_ON, _LATCH = 0x80, 0x40, 0x08
_CTRL6 = 0x25
_ACTIVE_LOW = 0x02
_REFERENCE = 0x26
_STATUS = 0x27
_NEW_DATA = 0x0F
_OUT, _OUT_LAST = 0x28, 0x2D
_FIFO_CTRL = 0x2E
_MODE_SHIFT, _WATERMARK = 6, 0x1F
_FIFO_SRC = 0x2F
_OVER_WATERMARK, _FULL, _EMPTY, _MOST_COUNTED = 0x80, 0x40, 0x20, 0x1F
_INT1_CFG = 0x30
_ALL_AT_ONCE, _EVENTS = 0x80, 0x3F
_INT1_SRC = 0x31
_MOVED = 0x40
_INT1_THS, _INT1_DURATION = 0x32, 0x33
_AMOUNT = 0x7F

_HZ_BY_RATE = (0, 1, 10, 25, 50, 100, 200, 400, 1600, 1344, 0, 0, 0, 0, 0, 0)
_MG_A_STEP_BY_SPAN = (1, 2, 4, 12)  # of a 12-bit sample
_COUNTS_A_STEP = 16  # samples stand at the top of their 16 bits
_THRESHOLD_MG_BY_SPAN = (16, 32, 62, 186)
_FIFO_SAMPLES = 32
_STOPS_WHEN_FULL = 1  # a mode of the FIFO; in the others it loses the oldest sample
_AXIS_LOW, _AXIS_HIGH, _EVENTS_AN_AXIS = 0x01, 0x02, 2
_FILTER_FOLLOWS = 0.12
_SETTLING_SAMPLES = 2.5  # after a change of rate, until its filter can be told where rest is


class LIS3DH(Accelerometer):
    def power_up(self) -> None:
        super().power_up()
        self._settled_us = 0.0
        self.registers[_WHO_AM_I] = self.identity
        self.registers[_CTRL1] = _ALL_AXES
        self.fifo: deque[bytes] = deque(maxlen=_FIFO_SAMPLES)
        self._fifo_mode = 0
        self._fresh = False

    def write(self, data: bytes) -> None:
        self.catch_up()
        self._pointer, values = data[0], data[1:]
        for value in values:
            register = self._pointer & _REGISTER
            if register >= _FIRST_WRITABLE and not _STATUS <= register <= _OUT_LAST:
                self.registers[register] = value
            self._step()
        if values:
            self._take_up_settings()

    def _take_up_settings(self) -> None:
        registers = self.registers
        registers[_CTRL5] &= ~_REBOOT  # it clears itself
        hz = _HZ_BY_RATE[registers[_CTRL1] >> _RATE_SHIFT]
        period_us = 1_000_000 // hz if hz else 0
        if period_us != self.period_us:
            self._settled_us = self.clock.us + _SETTLING_SAMPLES * period_us
        self.period_us = period_us
        self.watching = bool(registers[_INT1_CFG] & _EVENTS)
        self._fifo_mode = registers[_FIFO_CTRL] >> _MODE_SHIFT if registers[_CTRL5] & _FIFO_ON else 0
        if not self._fifo_mode:
            self.fifo.clear()
        self.clock.enter("accelerometer", hz)

    def read(self, count: int) -> bytes:
        self.catch_up()
        samples, odd_bytes = divmod(count, SAMPLE_BYTES)
        from_the_fifo = self._fifo_mode and self._pointer == _AUTO_INCREMENT | _OUT
        if from_the_fifo and not odd_bytes and samples <= len(self.fifo):
            return b"".join([self.fifo.popleft() for _ in range(samples)])
        return bytes([self._next_byte() for _ in range(count)])

    def interrupt(self) -> bool:
        active = self.moved and bool(self.registers[_CTRL3] & _MOTION_TO_PIN)
        return active != bool(self.registers[_CTRL6] & _ACTIVE_LOW)

    def _step(self) -> None:
        if not self._pointer & _AUTO_INCREMENT:
            return
        register = self._pointer & _REGISTER
        goes_round = register == _OUT_LAST and self.registers[_CTRL5] & _FIFO_ON
        following = _OUT if goes_round else (register + 1) & _REGISTER
        self._pointer = _AUTO_INCREMENT | following

    def _next_byte(self) -> int:
        register = self._pointer & _REGISTER
        self._step()
        if register == _FIFO_SRC:
            return self._fifo_status()
        if _OUT <= register <= _OUT_LAST:
            return self._sample_byte(register)
        if register == _STATUS:
            return _NEW_DATA if self._fresh else 0
        if register == _INT1_SRC:
            moved, self.moved = self.moved, False
            return _MOVED if moved else 0
        if register == _REFERENCE:
            settled = self.clock.us >= self._settled_us
            self._baseline = self.motion.at(self.clock.us) if settled else (0.0, 0.0, 0.0)
        return self.registers[register]

    def _fifo_status(self) -> int:
        waiting = len(self.fifo)
        status = min(waiting, _MOST_COUNTED)
        if waiting > self.registers[_FIFO_CTRL] & _WATERMARK:
            status |= _OVER_WATERMARK
        if waiting == _FIFO_SAMPLES:
            status |= _FULL
        if not waiting:
            status |= _EMPTY
        return status

    def _sample_byte(self, register: int) -> int:
        sample = self.fifo[0] if self.fifo else self.latest
        if register == _OUT_LAST:
            self._fresh = False
            if self.fifo:
                self.fifo.popleft()
        return sample[register - _OUT]

    def _resolution_bits(self) -> int:
        if self.registers[_CTRL1] & _LOW_POWER:
            return 8
        return 12 if self.registers[_CTRL4] & _HIGH_RESOLUTION and not self._fifo_mode else 10

    def _sample(self, sample: Vector) -> None:
        span = (self.registers[_CTRL4] & _SPAN) >> _SPAN_SHIFT
        counts_a_mg = _COUNTS_A_STEP / _MG_A_STEP_BY_SPAN[span]
        unused_bits = 16 - self._resolution_bits()
        kept_bits = -1 << unused_bits
        self.latest = struct.pack("<3h", *[clip(mg * counts_a_mg) & kept_bits for mg in sample])
        self._fresh = True
        if self._fifo_mode:
            full = len(self.fifo) == _FIFO_SAMPLES
            self.overruns += full
            if not (full and self._fifo_mode == _STOPS_WHEN_FULL):
                self.fifo.append(self.latest)
        if self.watching:
            self._watch(sample, span)

    def _watch(self, sample: Vector, span: int) -> None:
        registers = self.registers
        if registers[_CTRL2] & _FILTER_MOTION:
            sample = self._high_pass(sample, _FILTER_FOLLOWS)
        limit = (registers[_INT1_THS] & _AMOUNT) * _THRESHOLD_MG_BY_SPAN[span]
        events = 0
        for axis, mg in enumerate(sample):
            event = _AXIS_HIGH if abs(mg) > limit else _AXIS_LOW
            events |= event << (_EVENTS_AN_AXIS * axis)
        wanted = registers[_INT1_CFG] & _EVENTS
        met = events & wanted
        over = met == wanted if registers[_INT1_CFG] & _ALL_AT_ONCE else met != 0
        self._judge(over, registers[_INT1_DURATION] & _AMOUNT, bool(registers[_CTRL5] & _LATCH))


class LIS2DH12(LIS3DH):
    """The same, less the LIS3DH's ADC."""

    def _take_up_settings(self) -> None:
        if self.registers[_CTRL3] & _ADC_TO_PIN:
            raise NotImplementedError("bit 3 of the LIS2DH12's CTRL_REG3 must stay 0")
        super()._take_up_settings()
