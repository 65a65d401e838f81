"""The MPU-6050 and the chips that are sold under its name, register by register."""

import struct

from device.simulator.board.accelerometer import REGISTERS, SAMPLE_BYTES, Accelerometer, clip
from device.simulator.motion import Vector

# The registers, each followed by its fields.
_SMPLRT_DIV = 0x19
_CONFIG = 0x1A
_LOW_PASS, _LOW_PASS_OFF = 0x07, (0, 7)
_ACCEL_CONFIG = 0x1C
_SPAN, _SPAN_SHIFT = 0x18, 3
_HIGH_PASS, _HIGH_PASS_HOLDS = 0x07, 7
_LP_ODR = 0x1E
_WAKE_RATE, _FASTEST_WAKE_RATE = 0x0F, 11
_MOT_THR = 0x1F
_WOM_THR = 0x20  # the ICM-20689's, one for each axis
_FIFO_EN = 0x23
_OTHER_SENSORS, _ACCELERATION = 0xF0, 0x08
_INT_PIN_CFG = 0x37
_ACTIVE_LOW, _LATCH, _ANY_READ_CLEARS = 0x80, 0x20, 0x10
_INT_ENABLE, _INT_STATUS = 0x38, 0x3A
_MOTION_ON_ALL_AXES, _MOTION, _OVERFLOW, _DATA_READY = 0xE0, 0x40, 0x10, 0x01
_OUT = 0x3B
_MOT_CTRL = 0x69
_DETECTS_MOTION = 0x80
_USER_CTRL = 0x6A
_LASTING_BITS, _FIFO_ON, _FIFO_RESET = 0xF0, 0x40, 0x04
_PWR_1 = 0x6B
_RESET, _SLEEP, _CYCLE = 0x80, 0x40, 0x20
_PWR_2 = 0x6C
_CYCLE_RATE_SHIFT, _ALL_AXES_OFF = 6, 0x38
_FIFO_COUNT, _FIFO_DATA, _WHO_AM_I = 0x72, 0x74, 0x75

_MPU6500_AND_RELATIVES = range(0x70, 0x76)
_HZ_BY_CYCLE_RATE = (1.25, 5, 20, 40)
_FASTEST_WAKE_HZ = 500  # each slower rate halves it
_FILTERED_HZ, _UNFILTERED_HZ = 1000, 8000
_COUNTS_A_MG = 16.384  # at the narrowest span; each wider one halves it
_OTHER_SENSOR_BYTES = 2
_FIFO_BYTES, _MPU6500_FIFO_BYTES = 1024, 512
_THRESHOLD_MG, _MPU6500_THRESHOLD_MG = 2, 4
_FILTER_FOLLOWS = 0.3


class MPU6050(Accelerometer):
    """With the identity of an MPU-6500 or a relative, it has that chip's smaller FIFO and its motion wake."""

    def power_up(self) -> None:
        super().power_up()
        self.registers[_WHO_AM_I] = self.identity
        self.registers[_PWR_1] = _SLEEP
        self.fifo = bytearray()
        self._like_6500 = self.identity in _MPU6500_AND_RELATIVES

    def write(self, data: bytes) -> None:
        self.catch_up()
        self._pointer, values = data[0] % REGISTERS, data[1:]
        for value in values:
            register = self._pointer
            self._pointer = (register + 1) % REGISTERS
            self._set(register, value)
        if values:
            hz = self._hz()
            self.period_us = int(1_000_000 / hz) if hz else 0
            self.watching = bool(self.registers[_INT_ENABLE] & _MOTION)
            self.clock.enter("accelerometer", hz)

    def _set(self, register: int, value: int) -> None:
        if register == _PWR_1 and value & _RESET:
            self.power_up()
        elif register == _USER_CTRL:
            self.registers[register] = value & _LASTING_BITS
            if value & _FIFO_RESET:
                self.fifo.clear()
        elif register not in (_WHO_AM_I, _INT_STATUS):
            self.registers[register] = value
            if register == _ACCEL_CONFIG and value & _HIGH_PASS == _HIGH_PASS_HOLDS:
                self._baseline = self.motion.at(self.clock.us)

    def read(self, count: int) -> bytes:
        self.catch_up()
        if self._pointer == _FIFO_DATA:
            data = bytes(self.fifo[:count])
            del self.fifo[:count]
            last_byte = data[-1:] or b"\0"  # which an empty FIFO repeats
            return data.ljust(count, last_byte)
        registers = self.registers
        registers[_OUT : _OUT + SAMPLE_BYTES] = self.latest
        registers[_FIFO_COUNT:_FIFO_DATA] = len(self.fifo).to_bytes(2, "big")
        registers[_INT_STATUS] &= _OVERFLOW | _DATA_READY
        if self.moved:
            registers[_INT_STATUS] |= _MOTION
        start, end = self._pointer, self._pointer + count
        self._pointer = end % REGISTERS
        data = bytes(registers[start:end]).ljust(count, b"\0")
        if start <= _INT_STATUS < end or registers[_INT_PIN_CFG] & _ANY_READ_CLEARS:
            registers[_INT_STATUS] = 0
            self.moved = False
        return data

    def interrupt(self) -> bool:
        active = self.moved and self.watching
        return active != bool(self.registers[_INT_PIN_CFG] & _ACTIVE_LOW)

    def _hz(self) -> float:
        registers = self.registers
        if registers[_PWR_1] & _SLEEP or registers[_PWR_2] & _ALL_AXES_OFF == _ALL_AXES_OFF:
            return 0
        if registers[_PWR_1] & _CYCLE:
            return self._cycling_hz()
        unfiltered = registers[_CONFIG] & _LOW_PASS in _LOW_PASS_OFF
        return self._divided(_UNFILTERED_HZ if unfiltered else _FILTERED_HZ)

    def _divided(self, hz: int) -> float:
        return hz / (1 + self.registers[_SMPLRT_DIV])

    def _cycling_hz(self) -> float:
        if self._like_6500:
            halvings = max(0, _FASTEST_WAKE_RATE - (self.registers[_LP_ODR] & _WAKE_RATE))
            return _FASTEST_WAKE_HZ / 2**halvings
        return _HZ_BY_CYCLE_RATE[self.registers[_PWR_2] >> _CYCLE_RATE_SHIFT]

    def _sample(self, sample: Vector) -> None:
        registers = self.registers
        span = (registers[_ACCEL_CONFIG] & _SPAN) >> _SPAN_SHIFT
        counts_a_mg = _COUNTS_A_MG / 2**span
        self.latest = struct.pack(">3h", *[clip(mg * counts_a_mg) for mg in sample])
        registers[_INT_STATUS] |= _DATA_READY
        if registers[_USER_CTRL] & _FIFO_ON:
            self._queue()
        felt = self._feels(sample)  # the filter runs even while nothing watches it
        if self.watching:
            self._judge(felt, 0, bool(registers[_INT_PIN_CFG] & _LATCH))

    def _queue(self) -> None:
        queued = self.registers[_FIFO_EN]
        if queued & _ACCELERATION:
            self.fifo += self.latest
        # Temperature and the gyroscope take their room in the FIFO, but read zero.
        self.fifo += bytes(_OTHER_SENSOR_BYTES * (queued & _OTHER_SENSORS).bit_count())
        room = _MPU6500_FIFO_BYTES if self._like_6500 else _FIFO_BYTES
        if len(self.fifo) > room:  # the oldest bytes go, so samples no longer start at a multiple of six
            del self.fifo[:-room]
            self.registers[_INT_STATUS] |= _OVERFLOW
            self.overruns += 1

    def _since_the_sample_before(self, sample: Vector) -> Vector:
        return self._high_pass(sample, follow=1)

    def _feels(self, sample: Vector) -> bool:
        registers = self.registers
        if self._like_6500:
            change = self._since_the_sample_before(sample)
            enabled = bool(registers[_MOT_CTRL] & _DETECTS_MOTION)
            limit = registers[_MOT_THR] * _MPU6500_THRESHOLD_MG
        else:
            high_pass = registers[_ACCEL_CONFIG] & _HIGH_PASS
            change = self._high_pass(sample, 0 if high_pass == _HIGH_PASS_HOLDS else _FILTER_FOLLOWS)
            enabled = high_pass != 0
            limit = registers[_MOT_THR] * _THRESHOLD_MG
        return enabled and max(map(abs, change)) > limit


class ICM20689(MPU6050):
    """Its motion wake has a threshold for each axis, and it cycles at its usual sample rate."""

    def _hz(self) -> float:
        if self.registers[_PWR_1] & (_SLEEP | _CYCLE) == _CYCLE:
            return self._divided(_FILTERED_HZ)
        return super()._hz()

    def _feels(self, sample: Vector) -> bool:
        registers = self.registers
        change = self._since_the_sample_before(sample)
        on_all_axes = registers[_INT_ENABLE] & _MOTION_ON_ALL_AXES == _MOTION_ON_ALL_AXES
        if not (on_all_axes and registers[_MOT_CTRL] & _DETECTS_MOTION):
            return False
        limits = [registers[_WOM_THR + axis] * _MPU6500_THRESHOLD_MG for axis in range(len(change))]
        return any(abs(mg) > limit for mg, limit in zip(change, limits, strict=True))
