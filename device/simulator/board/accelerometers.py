"""The LIS3DH and the MPU-6050, register by register. They sample when asked, as far as the clock has come."""

import struct
from collections import deque

from device.simulator.board.clock import Clock
from device.simulator.motion import Motion, Vector


def _clip(value: float) -> int:
    return -32768 if value < -32768 else 32767 if value > 32767 else int(value)


class Accelerometer:
    def __init__(self, clock: Clock, motion: Motion, address: int, identity: int) -> None:
        self.clock, self.motion, self.address, self.identity = clock, motion, address, identity
        self.overruns = 0
        self.power_up()

    def power_up(self) -> None:
        self.registers = bytearray(128)
        self.latest = bytes(6)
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
        if not self.watching:  # no FIFO remembers more than this
            self._sampled_us += max(0, (now - self._sampled_us) // period - 200) * period
        while self._sampled_us + period <= now:
            self._sampled_us += period
            self._sample(self.motion.at(self._sampled_us))

    def _high_pass(self, sample: Vector, follow: float) -> Vector:
        x, y, z = (new - old for new, old in zip(sample, self._baseline, strict=True))
        a, b, c = self._baseline
        self._baseline = (a + x * follow, b + y * follow, c + z * follow)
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


class LIS3DH(Accelerometer):
    WHO_AM_I, CTRL1, CTRL2, CTRL3, CTRL4, CTRL5, CTRL6, REFERENCE, STATUS, OUT = 0x0F, *range(0x20, 0x29)
    FIFO_CTRL, FIFO_SRC, INT1_CFG, INT1_SRC, INT1_THS, INT1_DURATION = range(0x2E, 0x34)
    HZ = (0, 1, 10, 25, 50, 100, 200, 400, 1600, 1344, 0, 0, 0, 0, 0, 0)
    SETTLING_SAMPLES = 2.5  # after a change of rate, until its filter can be told where rest is

    def power_up(self) -> None:
        super().power_up()
        self._settled_us = 0.0
        self.registers[self.WHO_AM_I] = self.identity
        self.registers[self.CTRL1] = 0x07
        self.fifo: deque[bytes] = deque(maxlen=32)
        self._fifo_mode = 0
        self._fresh = False

    def write(self, data: bytes) -> None:
        self.catch_up()
        registers = self.registers
        self._pointer = data[0]
        for value in data[1:]:
            register = self._pointer & 0x7F
            if register >= 0x1E and not self.STATUS <= register < self.FIFO_CTRL:
                registers[register] = value
            self._step()
        if len(data) > 1:
            registers[self.CTRL5] &= 0x7F  # the reboot bit clears itself
            hz = self.HZ[registers[self.CTRL1] >> 4]
            period_us = hz and 1_000_000 // hz
            if period_us != self.period_us:
                self._settled_us = self.clock.us + self.SETTLING_SAMPLES * period_us
            self.period_us = period_us
            self.watching = bool(registers[self.INT1_CFG] & 0x3F)
            self._fifo_mode = registers[self.FIFO_CTRL] >> 6 if registers[self.CTRL5] & 0x40 else 0
            if not self._fifo_mode:
                self.fifo.clear()
            self.clock.enter("accelerometer", hz)

    def read(self, count: int) -> bytes:
        self.catch_up()
        if (
            self._pointer == 0x80 | self.OUT
            and self._fifo_mode
            and count % 6 == 0
            and count <= 6 * len(self.fifo)
        ):
            return b"".join([self.fifo.popleft() for _ in range(count // 6)])
        return bytes([self._next() for _ in range(count)])

    def interrupt(self) -> bool:
        routed = self.moved and bool(self.registers[self.CTRL3] & 0x40)
        return routed != bool(self.registers[self.CTRL6] & 2)

    def _step(self) -> None:
        if self._pointer == 0x80 | self.OUT + 5 and self.registers[self.CTRL5] & 0x40:
            self._pointer -= 5
        elif self._pointer & 0x80:  # without this bit a burst stays on one register
            self._pointer = 0x80 | self._pointer + 1 & 0x7F

    def _next(self) -> int:
        register = self._pointer & 0x7F
        self._step()
        if register == self.FIFO_SRC:
            held = len(self.fifo)
            watermark = held > self.registers[self.FIFO_CTRL] & 0x1F
            return watermark << 7 | (held == 32) << 6 | (held == 0) << 5 | min(held, 31)
        if self.OUT <= register < self.FIFO_CTRL:
            value = (self.fifo[0] if self.fifo else self.latest)[register - self.OUT]
            if register == self.OUT + 5:
                self._fresh = False
                if self.fifo:
                    self.fifo.popleft()
            return value
        if register == self.STATUS:
            return 0x0F * self._fresh
        if register == self.INT1_SRC:
            moved, self.moved = self.moved, False
            return 0x40 * moved
        if register == self.REFERENCE:
            settled = self.clock.us >= self._settled_us
            self._baseline = self.motion.at(self.clock.us) if settled else (0.0, 0.0, 0.0)
        return self.registers[register]

    def _sample(self, sample: Vector) -> None:
        registers = self.registers
        span = registers[self.CTRL4] >> 4 & 3
        scale = 16 / (1, 2, 4, 12)[span]
        fine = registers[self.CTRL4] & 8 and not self._fifo_mode
        mask = -256 if registers[self.CTRL1] & 8 else -16 if fine else -64
        x, y, z = sample
        self.latest = struct.pack(
            "<3h", _clip(x * scale) & mask, _clip(y * scale) & mask, _clip(z * scale) & mask
        )
        self._fresh = True
        if self._fifo_mode:
            full = len(self.fifo) == 32
            self.overruns += full
            if not (full and self._fifo_mode == 1):  # FIFO mode stops; stream mode loses the oldest
                self.fifo.append(self.latest)
        if self.watching:
            if registers[self.CTRL2] & 1:
                sample = self._high_pass(sample, 0.12)
            limit = (registers[self.INT1_THS] & 0x7F) * (16, 32, 62, 186)[span]
            events = sum((2 if abs(value) > limit else 1) << 2 * axis for axis, value in enumerate(sample))
            wanted = registers[self.INT1_CFG] & 0x3F
            over = events & wanted == wanted if registers[self.INT1_CFG] & 0x80 else bool(events & wanted)
            self._judge(over, registers[self.INT1_DURATION] & 0x7F, bool(registers[self.CTRL5] & 8))


class MPU6050(Accelerometer):
    """With the identity of an MPU-6500 or a relative, it has that chip's smaller FIFO and its motion wake."""

    SMPLRT_DIV, CONFIG, ACCEL_CONFIG, LP_ODR, MOT_THR, FIFO_EN = 0x19, 0x1A, 0x1C, 0x1E, 0x1F, 0x23
    INT_PIN_CFG, INT_ENABLE, INT_STATUS, OUT = 0x37, 0x38, 0x3A, 0x3B
    MOT_CTRL, USER_CTRL, PWR_1, PWR_2 = range(0x69, 0x6D)
    FIFO_COUNT, FIFO_DATA, WHO_AM_I = 0x72, 0x74, 0x75

    def power_up(self) -> None:
        super().power_up()
        self.registers[self.WHO_AM_I] = self.identity
        self.registers[self.PWR_1] = 0x40
        self.fifo = bytearray()
        self._like_6500 = 0x70 <= self.identity <= 0x75

    def write(self, data: bytes) -> None:
        self.catch_up()
        self._pointer = data[0] & 0x7F
        for value in data[1:]:
            register, self._pointer = self._pointer, self._pointer + 1 & 0x7F
            if register == self.PWR_1 and value & 0x80:
                self.power_up()
            elif register == self.USER_CTRL:
                self.registers[register] = value & 0xF0
                if value & 4:
                    self.fifo.clear()
            elif register not in (self.WHO_AM_I, self.INT_STATUS):
                self.registers[register] = value
                if register == self.ACCEL_CONFIG and value & 7 == 7:  # the filter holds this sample
                    self._baseline = self.motion.at(self.clock.us)
        if len(data) > 1:
            hz = self._hz()
            self.period_us = int(hz and 1_000_000 / hz)
            self.watching = bool(self.registers[self.INT_ENABLE] & 0x40)
            self.clock.enter("accelerometer", hz)

    def read(self, count: int) -> bytes:
        self.catch_up()
        if self._pointer == self.FIFO_DATA:
            data = bytes(self.fifo[:count])
            del self.fifo[:count]
            return data.ljust(count, data[-1:] or b"\0")
        registers = self.registers
        registers[self.OUT : self.OUT + 6] = self.latest
        registers[self.FIFO_COUNT : self.FIFO_DATA] = len(self.fifo).to_bytes(2, "big")
        registers[self.INT_STATUS] = registers[self.INT_STATUS] & 0x11 | 0x40 * self.moved
        start, self._pointer = self._pointer, self._pointer + count & 0x7F
        data = bytes(registers[start : start + count]).ljust(count, b"\0")
        if start <= self.INT_STATUS < start + count or registers[self.INT_PIN_CFG] & 0x10:
            registers[self.INT_STATUS] = 0
            self.moved = False
        return data

    def interrupt(self) -> bool:
        return (self.moved and self.watching) != bool(self.registers[self.INT_PIN_CFG] & 0x80)

    def _hz(self) -> float:
        registers = self.registers
        if registers[self.PWR_1] & 0x40 or registers[self.PWR_2] & 0x38 == 0x38:
            return 0
        if registers[self.PWR_1] & 0x20:
            if self._like_6500:
                return 500 / 2 ** (11 - min(11, registers[self.LP_ODR] & 15))
            return (1.25, 5, 20, 40)[registers[self.PWR_2] >> 6]
        return (8000 if registers[self.CONFIG] & 7 in (0, 7) else 1000) / (1 + registers[self.SMPLRT_DIV])

    def _sample(self, sample: Vector) -> None:
        registers = self.registers
        scale = 16.384 / (1 << (registers[self.ACCEL_CONFIG] >> 3 & 3))
        x, y, z = sample
        self.latest = struct.pack(">3h", _clip(x * scale), _clip(y * scale), _clip(z * scale))
        registers[self.INT_STATUS] |= 1
        if registers[self.USER_CTRL] & 0x40:
            # Temperature and the gyroscope take their room in the FIFO, but read zero.
            self.fifo += self.latest * (registers[self.FIFO_EN] >> 3 & 1)
            self.fifo += bytes(2 * (registers[self.FIFO_EN] >> 4).bit_count())
            excess = len(self.fifo) - (512 if self._like_6500 else 1024)
            if excess > 0:  # the oldest bytes go, so samples no longer start at a multiple of six
                del self.fifo[:excess]
                registers[self.INT_STATUS] |= 0x10
                self.overruns += 1
        felt = self._feels(sample)  # the filter runs even while nothing watches it
        if self.watching:
            self._judge(felt, 0, bool(registers[self.INT_PIN_CFG] & 0x20))

    def _feels(self, sample: Vector) -> bool:
        registers = self.registers
        if self._like_6500:  # compares with the sample before
            change, step = self._high_pass(sample, 1), 4
            enabled = registers[self.MOT_CTRL] & 0x80 != 0
        else:
            filtering = registers[self.ACCEL_CONFIG] & 7
            change, step = self._high_pass(sample, 0 if filtering == 7 else 0.3), 2
            enabled = filtering != 0
        return enabled and max(map(abs, change)) > registers[self.MOT_THR] * step


class ICM20689(MPU6050):
    """Its motion wake has a threshold for each axis, and it cycles at its usual sample rate."""

    WOM_THR = 0x20

    def _hz(self) -> float:
        if self.registers[self.PWR_1] & 0x60 == 0x20:
            return 1000 / (1 + self.registers[self.SMPLRT_DIV])
        return super()._hz()

    def _feels(self, sample: Vector) -> bool:
        change = self._high_pass(sample, 1)
        enabled = self.registers[self.MOT_CTRL] & 0x80 != 0 and self.registers[self.INT_ENABLE] & 0xE0 == 0xE0
        return enabled and any(
            abs(change[axis]) > 4 * self.registers[self.WOM_THR + axis] for axis in range(3)
        )
