"""InvenSense's MPU-6050 and the later chips sold under its name. The gyroscope stays off.

Register names are those of InvenSense's register map.
"""

from device.firmware.board.sensor import write

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from machine import I2C


class Mpu6050:
    NAME = "MPU-6050"

    def __init__(self, i2c: "I2C", address: int, identity: int) -> None:
        self._i2c = i2c
        self._address = address
        self._identity = identity
        self._count = bytearray(2)
        self.sample = bytearray(6)

    def start(self) -> None:
        """The chip keeps its settings while the ESP32 restarts, so this undoes all that sleep() sets."""
        write(
            self._i2c,
            self._address,
            b"\x6b\x08"  # PWR_MGMT_1: awake, thermometer off
            b"\x6c\x07"  # PWR_MGMT_2: gyroscope off
            b"\x38\x00"  # INT_ENABLE: none
            b"\x1a\x03"  # CONFIG: 44 Hz low-pass, 1 kHz clock
            b"\x19\x09"  # SMPLRT_DIV: 100 Hz
            b"\x1c\x10"  # ACCEL_CONFIG: 8 g
            b"\x23\x08",  # FIFO_EN: acceleration only
        )
        if self._identity != 0x68:
            # ACCEL_CONFIG_2: later chips have their own low-pass. ACCEL_INTEL_CTRL: no motion detector.
            write(self._i2c, self._address, b"\x1d\x03\x69\x00")
        self._empty()

    def _empty(self) -> None:
        self._i2c.writeto_mem(self._address, 0x6A, b"\x04")  # USER_CTRL: FIFO off and reset
        self._i2c.writeto_mem(self._address, 0x6A, b"\x40")

    def drain(self, feed: "Callable[[int, int, int], None]") -> int:
        """Feeds each waiting sample, in thousandths of g, and returns how many there were."""
        self._i2c.readfrom_mem_into(self._address, 0x72, self._count)
        size = self._count[0] << 8 | self._count[1]
        # The FIFO holds bytes, 512 of them in some clones. After an overflow or a broken read, nothing
        # says where a sample starts.
        if size % 6 or size > 504:
            self._empty()
            return 0
        for _ in range(size // 6):
            self._i2c.readfrom_mem_into(self._address, 0x74, self.sample)
            _pass_on(self.sample, feed)
        return size // 6

    def sleep(self, wake: bool) -> None:
        """Powers down, or with `wake` keeps just enough running to raise INT on motion and hold it."""
        i2c, address = self._i2c, self._address
        write(i2c, address, b"\x38\x00\x23\x00\x6a\x00")
        if not wake:
            write(i2c, address, b"\x6b\x48")
        else:
            if self._identity == 0x68:
                # Holds the present sample and compares with that, unfiltered. The threshold's step is
                # 2 mg by some accounts and 32 mg by InvenSense's driver: a shake passes 20 of either.
                write(i2c, address, b"\x1c\x17\x1a\x00\x1f\x14\x20\x01\x38\x40")
            elif self._identity == 0x98:
                # An ICM-20689 compares each sample with the last: 160 mg on each axis, 10 times a second.
                # A copy of the original may give the same identity, so the sample is held as well.
                write(i2c, address, b"\x1c\x17\x19\x63\x1f\x28\x20\x28\x21\x28\x22\x28\x69\xc0\x38\xe0")
            else:
                # So does an MPU-6500, with one threshold and a rate of its own: 8 times a second.
                write(i2c, address, b"\x1d\x09\x1f\x28\x1e\x05\x69\xc0\x38\x40")
            # Latched and active high; then asleep between samples (5 a second on the original).
            write(i2c, address, b"\x37\x20\x6c\x47\x6b\x28")
        i2c.readfrom_mem(address, 0x3A, 1)  # INT_STATUS: clears the latch


def _pass_on(raw: bytearray, feed: "Callable[[int, int, int], None]") -> None:
    """Signed, high byte first, 4,096 counts to the g."""
    feed(
        (((raw[0] ^ 128) << 8 | raw[1]) * 125 >> 9) - 8000,
        (((raw[2] ^ 128) << 8 | raw[3]) * 125 >> 9) - 8000,
        (((raw[4] ^ 128) << 8 | raw[5]) * 125 >> 9) - 8000,
    )
