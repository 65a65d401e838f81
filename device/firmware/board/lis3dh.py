"""ST's LIS3DH accelerometer. Register names are those of ST's lis3dh_reg.h."""

import time

from device.firmware.board.sensor import write
from shared_rules.marks import seldom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from machine import I2C


_SETTLING_MS = 400  # four samples at 10 Hz: the filter takes about 250 ms


class Lis3dh:
    NAME = "LIS3DH"

    def __init__(self, i2c: "I2C", address: int) -> None:
        self._i2c = i2c
        self._address = address
        self._byte = bytearray(1)
        self.sample = bytearray(6)

    def start(self) -> None:
        """The chip keeps its settings while the ESP32 restarts, so this undoes all that sleep() sets."""
        if self._address == 0x18:
            # CTRL_REG0: the address pin is held low, so its pull-up would only drain the battery.
            write(self._i2c, 0x18, b"\x1e\x90")
        write(
            self._i2c,
            self._address,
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
        """Feeds each waiting sample, in thousandths of g, and returns how many there were."""
        self._i2c.readfrom_mem_into(self._address, 0x2F, self._byte)  # FIFO_SRC_REG
        count = 32 if self._byte[0] & 0x40 else self._byte[0] & 0x1F
        for _ in range(count):
            self._i2c.readfrom_mem_into(self._address, 0xA8, self.sample)  # OUT_X_L onwards
            _pass_on(self.sample, feed)
        return count

    @seldom
    def sleep(self, wake: bool) -> None:
        """Powers down, or with `wake` keeps just enough running to raise INT1 on motion and hold it."""
        i2c, address = self._i2c, self._address
        write(i2c, address, b"\x22\x00\x30\x00\x2e\x00\x24\x00\x20\x00")
        if wake:
            write(
                i2c,
                address,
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
            i2c.readfrom_mem_into(address, 0x26, self._byte)  # REFERENCE: the filter starts from here
            write(i2c, address, b"\x30\x2a\x22\x40")  # any axis above the threshold, on the INT1 pin
        i2c.readfrom_mem_into(address, 0x31, self._byte)  # INT1_SRC: clears the latch


def _pass_on(raw: bytearray, feed: "Callable[[int, int, int], None]") -> None:
    """Signed, low byte first, four counts to the thousandth."""
    feed(
        ((raw[1] ^ 128) << 6 | raw[0] >> 2) - 8192,
        ((raw[3] ^ 128) << 6 | raw[2] >> 2) - 8192,
        ((raw[5] ^ 128) << 6 | raw[4] >> 2) - 8192,
    )
