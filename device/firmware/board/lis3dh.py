"""ST's LIS3DH accelerometer, and the LIS2DH12, which has all the same registers that we use.

Register names are those of ST's lis3dh_reg.h.
"""

import time

from device.firmware.board.accelerometer import Accelerometer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


_SETTLING_MS = 400  # four samples at 10 Hz: the filter takes about 250 ms


class Lis3dh(Accelerometer):
    NAME = "LIS3DH"
    ADDRESSES = (0x18, 0x19)
    WHO_AM_I = 0x0F
    IDENTITIES = (0x33,)

    def start(self) -> None:
        if self._address == 0x18:
            # CTRL_REG0: the address pin is held low, so its pull-up would only drain the battery.
            self._set(b"\x1e\x90")
        self._set(
            b"\x22\x00"  # CTRL_REG3: nothing on the INT1 pin
            b"\x30\x00"  # INT1_CFG: no events
            b"\x21\x00"  # CTRL_REG2: no high-pass filter
            b"\x2e\x00"  # FIFO_CTRL_REG: bypass, which empties it
            b"\x20\x57"  # CTRL_REG1: 100 Hz, three axes
            b"\x23\xa0"  # CTRL_REG4: whole samples only, 8 g
            b"\x24\x40"  # CTRL_REG5: FIFO on
            b"\x2e\x80",  # FIFO_CTRL_REG: stream, so an overflow only loses the oldest samples
        )

    def drain(self, feed: "Callable[[int, int, int], None]") -> int:
        self._i2c.readfrom_mem_into(self._address, 0x2F, self._byte)  # FIFO_SRC_REG
        count = 32 if self._byte[0] & 0x40 else self._byte[0] & 0x1F
        for _ in range(count):
            self._i2c.readfrom_mem_into(self._address, 0xA8, self.sample)  # OUT_X_L onwards
            _pass_on(self.sample, feed)
        return count

    def sleep(self, wake: bool) -> None:
        self._set(b"\x22\x00\x30\x00\x2e\x00\x24\x00\x20\x00")
        if wake:
            self._set(
                b"\x21\x01"  # CTRL_REG2: the interrupt sees high-passed data, without gravity
                b"\x20\x2f"  # CTRL_REG1: 10 Hz, low power
                b"\x24\x08"  # CTRL_REG5: latch
                b"\x25\x00"  # CTRL_REG6: active high
                # The range stays 8 g: the filter would take a change of scale for motion.
                b"\x32\x04"  # INT1_THS: 4 steps of 62 mg
                b"\x33\x00",  # INT1_DURATION: one sample is enough
            )
            # Armed any sooner, it would take its own settling for motion.
            time.sleep_ms(_SETTLING_MS)
            self._i2c.readfrom_mem_into(
                self._address, 0x26, self._byte
            )  # REFERENCE: the filter starts from here
            self._set(b"\x30\x2a\x22\x40")  # any axis above the threshold, on the INT1 pin
        self._i2c.readfrom_mem_into(self._address, 0x31, self._byte)  # INT1_SRC: clears the latch


def _pass_on(raw: bytearray, feed: "Callable[[int, int, int], None]") -> None:
    """Signed, low byte first, four counts to the thousandth."""
    feed(
        ((raw[1] ^ 128) << 6 | raw[0] >> 2) - 8192,
        ((raw[3] ^ 128) << 6 | raw[2] >> 2) - 8192,
        ((raw[5] ^ 128) << 6 | raw[4] >> 2) - 8192,
    )
