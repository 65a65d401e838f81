"""Finds the accelerometer, whichever is fitted.

A driver has NAME, start(), drain(feed), sleep(wake), and the last `sample` as it was read.
A failed transfer raises OSError. A chip that lost power for a moment answers again,
but has no samples until it is given start().
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from machine import I2C

    from device.firmware.board.lis3dh import Lis3dh
    from device.firmware.board.mpu6050 import Mpu6050

    Sensor = Lis3dh | Mpu6050


def find(i2c: "I2C") -> "Sensor | None":
    """The first known chip on the bus, started. Only its driver is loaded."""
    for address in (0x18, 0x19, 0x68, 0x69):
        try:
            identity = i2c.readfrom_mem(address, 0x0F if address < 0x68 else 0x75, 1)[0]
        except OSError:
            continue
        if address < 0x68 and identity == 0x33:
            from device.firmware.board.lis3dh import Lis3dh

            chip: Sensor = Lis3dh(i2c, address)
        # Modules sold as an MPU-6050 often hold a later chip of the family.
        elif address >= 0x68 and (identity in (0x68, 0x98) or 0x70 <= identity <= 0x75):
            from device.firmware.board.mpu6050 import Mpu6050

            chip = Mpu6050(i2c, address, identity)
        else:
            continue
        chip.start()
        return chip
    return None


def write(i2c: "I2C", address: int, pairs: bytes) -> None:
    """Sets registers in order, from bytes that alternate between register and value."""
    for at in range(0, len(pairs), 2):
        i2c.writeto_mem(address, pairs[at], pairs[at + 1 : at + 2])
