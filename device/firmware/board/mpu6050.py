"""InvenSense's MPU-6050 and the later chips sold under its name. The gyroscope stays off.

Register names are those of InvenSense's register map.
"""

from device.firmware.board.accelerometer import Accelerometer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Mpu6050(Accelerometer):
    NAME = "MPU-6050"
    ADDRESSES = (0x68, 0x69)
    WHO_AM_I = 0x75
    IDENTITIES = (0x68, 0x98, 0x70, 0x71, 0x72, 0x73, 0x74, 0x75)

    def start(self) -> None:
        self._set(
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
            self._set(b"\x1d\x03\x69\x00")
        self._empty()

    def _empty(self) -> None:
        self._i2c.writeto_mem(self._address, 0x6A, b"\x04")  # USER_CTRL: FIFO off and reset
        self._i2c.writeto_mem(self._address, 0x6A, b"\x40")

    def drain(self, feed: "Callable[[int, int, int], None]") -> int:
        self._i2c.readfrom_mem_into(self._address, 0x72, self._word)
        size = self._word[0] << 8 | self._word[1]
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
        self._set(b"\x38\x00\x23\x00\x6a\x00")
        if not wake:
            self._set(b"\x6b\x48")
        else:
            if self._identity == 0x68:
                # Holds the present sample and compares with that, unfiltered. The threshold's step is
                # 2 mg by some accounts and 32 mg by InvenSense's driver: a shake passes 20 of either.
                self._set(b"\x1c\x17\x1a\x00\x1f\x14\x20\x01\x38\x40")
            elif self._identity == 0x98:
                # An ICM-20689 compares each sample with the last: 160 mg on each axis, 10 times a second.
                # A copy of the original may give the same identity, so the sample is held as well.
                self._set(b"\x1c\x17\x19\x63\x1f\x28\x20\x28\x21\x28\x22\x28\x69\xc0\x38\xe0")
            else:
                # So does an MPU-6500, with one threshold and a rate of its own: 8 times a second.
                self._set(b"\x1d\x09\x1f\x28\x1e\x05\x69\xc0\x38\x40")
            # Latched and active high; then asleep between samples (5 a second on the original).
            self._set(b"\x37\x20\x6c\x47\x6b\x28")
        self._i2c.readfrom_mem(self._address, 0x3A, 1)  # INT_STATUS: clears the latch


def _pass_on(raw: bytearray, feed: "Callable[[int, int, int], None]") -> None:
    """Signed, high byte first, 4,096 counts to the g."""
    feed(
        (((raw[0] ^ 128) << 8 | raw[1]) * 125 >> 9) - 8000,
        (((raw[2] ^ 128) << 8 | raw[3]) * 125 >> 9) - 8000,
        (((raw[4] ^ 128) << 8 | raw[5]) * 125 >> 9) - 8000,
    )
