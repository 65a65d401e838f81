"""The I2C bus that the display, the accelerometer and the battery's gauge share."""

import errno
import random
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from device.simulator.board.accelerometer import Accelerometer
from device.simulator.board.gauge import MAX17048
from device.simulator.board.lis3dh import LIS2DH12, LIS3DH
from device.simulator.board.mpu6050 import ICM20689, MPU6050
from device.simulator.board.oled import ADDRESS, DARK, SH1106, SSD1306, Oled
from device.simulator.clock import Clock
from device.simulator.motion import Motion
from device.simulator.parts import Parts

# The ESP32's numbers, whatever the host's are.
ENODEV, ETIMEDOUT = errno.ENODEV, 116
_TIMEOUT_US = 50_000
_CLOCKS_A_BYTE = 9
_SUPPLY_SETTLES_US = 200_000  # modelled: as long as the Cyber Fidget's own firmware waits
_SETUP_US = 60  # modelled: the driver's work for each transfer

# The model, its usual address, and what it answers when asked who it is.
_ACCELEROMETERS: dict[str, tuple[type[Accelerometer], int, int]] = {
    "lis3dh": (LIS3DH, 0x18, 0x33),
    "lis2dh12": (LIS2DH12, 0x19, 0x33),  # as on the Cyber Fidget
    "mpu6050": (MPU6050, 0x68, 0x68),
    "mpu6050-clone": (MPU6050, 0x68, 0x98),
    "icm20689": (ICM20689, 0x68, 0x98),
    "mpu6500": (MPU6050, 0x68, 0x70),
}
_DISPLAYS: dict[str, type[Oled]] = {"ssd1306": SSD1306, "sh1106": SH1106}


class Frame(NamedTuple):
    ms: float
    data: bytes
    whole: bool  # false while the firmware is still drawing


class Bus:
    def __init__(self, clock: Clock, motion: Motion, parts: Parts, noise: random.Random) -> None:
        self._clock, self._board = clock, parts.description
        self.oled: Oled | None = None
        self.accelerometer: Accelerometer | None = None
        if parts.display:
            address = ADDRESS + parts.other_addresses
            self.oled = _DISPLAYS[parts.display](
                noise, address, parts.display_status, self._board.display_turned
            )
        if parts.accelerometer:
            model, address, identity = _ACCELEROMETERS[parts.accelerometer]
            self.accelerometer = model(clock, motion, address + parts.other_addresses, identity)
        self._fitted = {
            name: part
            for name, part in (("display", self.oled), ("accelerometer", self.accelerometer))
            if part
        }
        self._parts: dict[int, Oled | Accelerometer | MAX17048] = {
            part.address: part for part in self._fitted.values()
        }
        self.supplied: Callable[[], bool] = lambda: True  # whether its pull-ups have power
        self._display_answers = self._board.display_reset is None
        self._supplied_us: int | None = None  # since when a display with a reset pin has had power
        self._in_reset = False
        self._faults: list[tuple[int | None, int]] = []
        self._hz = self._timeout_us = 0
        self.bytes: Counter[int] = Counter()  # on the wire, by address, but for reads of the display
        self.frames: list[Frame] | None = None

    def add_gauge(self, volts: Callable[[], float]) -> None:
        self._parts[MAX17048.address] = MAX17048(volts)

    # Faults

    def fail(self, count: int = 1, part: str | None = None, stuck: bool = False) -> None:
        """The next transfers (to one part, or any) break off half-way: at once, or after the time-out."""
        address = self._fitted[part].address if part else None
        error = ETIMEDOUT if stuck else ENODEV
        self._faults += [(address, error)] * count

    def unplug(self, part: str) -> None:
        """Takes off the "display" or the "accelerometer", which forgets its settings."""
        self._parts.pop(self._fitted[part].address, None)
        self._fitted[part].power_up()
        self.rest()

    def plug(self, part: str) -> None:
        self._parts[self._fitted[part].address] = self._fitted[part]

    def lose_power(self) -> None:
        for part in self._fitted.values():
            part.power_up()
        self._clock.enter("accelerometer", 0)
        self.rest()

    # The firmware's side

    def set_display_pins(self, supplied: bool, in_reset: bool) -> None:
        """A display with a reset pin answers only after a reset that ended once its supply had settled."""
        if not supplied:
            self._supplied_us = None
        elif self._supplied_us is None:
            self._supplied_us = self._clock.us
        if self._supplied_us is None or in_reset:
            if self.oled and self._display_answers:
                self.oled.power_up()
                self.rest()
            self._display_answers = False
        elif self._in_reset:
            self._display_answers = self._clock.us - self._supplied_us >= _SUPPLY_SETTLES_US
        self._in_reset = in_reset

    def start(self, *, scl: int, sda: int, freq: int = 400_000, timeout: int = _TIMEOUT_US) -> None:
        self._timeout_us = timeout
        self._hz = freq if (scl, sda) == (self._board.scl, self._board.sda) else 0

    def scan(self) -> list[int]:
        return sorted(self._parts) if self._hz else []

    def transfer(self, address: int, data: bytes, count: int) -> tuple[int, int, bytes]:
        """Writes, then reads `count` bytes. Returns an error number or 0, the time taken and the bytes."""
        part = self._parts.get(address)
        silent = part is self.oled and not self._display_answers
        if part is None or silent or not self._hz or not self.supplied():
            self._clock.note("i2c", (address, "absent"))
            return ENODEV, _SETUP_US, b""
        error = self._fault(address) if self._faults else 0
        if error:
            data, count = data[: (len(data) + 1) // 2], count // 2
        addresses = 2 if data and count else 1  # a read after a write names the part again
        size = addresses + len(data) + count
        on_the_wire_us = size * _CLOCKS_A_BYTE * 1_000_000 // self._hz
        us = self._timeout_us if error == ETIMEDOUT else _SETUP_US + on_the_wire_us
        if data or part is not self.oled:
            self.bytes[address] += size
        if self._clock.tracing:
            self._clock.note("i2c", (address, len(data), count, error))
        if data:
            part.write(data)
        if self.frames is not None and part is self.oled:
            self._keep(self._clock.us + us, whole=False)
        return error, us, part.read(count) if count else b""

    def _fault(self, address: int) -> int:
        for victim, error in self._faults:
            if victim in (None, address):
                self._faults.remove((victim, error))
                return error
        return 0

    # The picture

    def frame(self) -> bytes:
        return self.oled.frame() if self.oled else DARK

    def rest(self) -> None:
        """The firmware has stopped drawing for now."""
        oled = self.oled
        if oled and oled.changed:
            oled.changed = False
            lit = int.from_bytes(oled.frame()).bit_count()
            self._clock.enter("display", (lit, oled.contrast) if oled.on else None)
            self._keep(self._clock.us, whole=True)

    def _keep(self, us: int, whole: bool) -> None:
        if self.frames is None:
            return
        data = self.frame()
        if not self.frames or self.frames[-1].data != data:
            self.frames.append(Frame(us / 1000, data, whole))
        elif whole:
            self.frames[-1] = self.frames[-1]._replace(whole=True)
