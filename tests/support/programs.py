"""Small programs that stand in for the firmware, so that each test shows one habit of the board."""

from pathlib import Path
from textwrap import dedent

from bleak import BleakClient

from device.firmware import board
from shared_rules import wire

DRIVERS = {
    f"device/firmware/board/{name}.py": (Path(board.__file__).parent / f"{name}.py").read_bytes()
    for name in ("oled", "sensor", "accelerometer", "lis3dh", "mpu6050")
}

PRELUDE = """
import bluetooth, esp32, machine, os, time
from machine import Pin
from device.firmware.board import oled, sensor

i2c = machine.I2C(0, scl=Pin(22), sda=Pin(21))

def error(action, *arguments):
    try:
        action(*arguments)
    except OSError as failure:
        return failure.errno
"""

IDLE = """
while True:
    time.sleep_ms(10)
"""

RADIO = f"""
ble = bluetooth.BLE()
events, lent, written, links = [], [], [], []

def handler(event, data):
    events.append(event)
    if event == 1:
        links.append(data[0])
        lent.append((data[2], bytes(data[2])))
    elif event == 3:
        written.append(ble.gatts_read(data[1]))

def advertise():
    uuid = bytes(bluetooth.UUID("{wire.SERVICE}"))
    ble.gap_advertise(100_000, b"\\x11\\x07" + uuid, resp_data=b"\\x04\\x09Box")

ble.irq(handler)
ble.active(True)
pair = ((bluetooth.UUID("{wire.TO_BOX}"), 8), (bluetooth.UUID("{wire.TO_PHONE}"), 16))
((rx, tx),) = ble.gatts_register_services(((bluetooth.UUID("{wire.SERVICE}"), pair),))
advertise()
"""


def program(*pieces):
    return "".join(dedent(piece) for piece in (PRELUDE, *pieces, IDLE))


class App:
    """A phone with a bare bleak client."""

    def __init__(self, box, **options):
        self.air, self.phone = box.air, box.air.phone(**options)
        self.client = BleakClient(box.radio.address, self._dropped, **self.phone.client_options)
        self.heard, self.drops = [], 0

    def _dropped(self, _):
        self.drops += 1

    async def connect(self):
        await self.air.complete(self.client.connect())
        await self.air.complete(
            self.client.start_notify(wire.TO_PHONE, lambda _, data: self.heard.append(data))
        )
        return self

    def write(self, data):
        return self.client.write_gatt_char(wire.TO_BOX, data, True)
