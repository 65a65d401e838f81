"""Finds the accelerometer, whichever is fitted."""

from device.firmware.board.accelerometer import Accelerometer
from device.firmware.board.lis3dh import Lis3dh
from device.firmware.board.mpu6050 import Mpu6050

TYPE_CHECKING = False
if TYPE_CHECKING:
    from machine import I2C


def find(i2c: "I2C") -> Accelerometer | None:
    """The first known chip on the bus, started."""
    for driver in (Lis3dh, Mpu6050):
        for address in driver.ADDRESSES:
            try:
                identity = i2c.readfrom_mem(address, driver.WHO_AM_I, 1)[0]
            except OSError:
                continue
            if identity in driver.IDENTITIES:
                chip = driver(i2c, address, identity)
                chip.start()
                return chip
    return None
