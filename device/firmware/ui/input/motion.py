"""Feeds the shake detector, and looks after an accelerometer that is missing or fails."""

from binascii import crc32

from device.firmware.board import sensor
from device.firmware.board.accelerometer import Accelerometer
from device.firmware.ui.input.shake import Shake

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.board.parts import Parts

_SILENT_MS = 400  # then it is looked for again, and started afresh
_MISSING_MS = 1500
_SEARCH_MS = 200
_SEARCH_MISSING_MS = 2000


class Motion:
    def __init__(self, parts: "Parts", sensitivity: int) -> None:
        self._i2c = parts.i2c
        self.sensor: Accelerometer | None = None
        self.missing = False
        self._heard_at = self._search_at = 0
        self.tune(sensitivity)
        self.read(0)

    def tune(self, sensitivity: int) -> None:
        self._sensitivity = sensitivity
        self.shake = Shake(sensitivity)
        self._feed = self.shake.feed

    def sleep(self, wake: bool) -> bool:
        """True if motion will raise the sensor's pin. The next `read` looks for it, and starts it afresh."""
        asleep, self.sensor, self._search_at = self.sensor, None, 0
        self.tune(self._sensitivity)
        try:
            if asleep:
                asleep.sleep(wake)
        except OSError:
            return False
        return wake and asleep is not None

    def noise(self) -> int:
        """From the last sample, whose lowest bits nobody can foresee."""
        return crc32(self.sensor.sample) if self.sensor else 0

    def read(self, now: int) -> None:
        if self._drain():
            self._heard_at = now
            self.missing = False
        else:
            self._miss(now)

    def _drain(self) -> int:
        try:
            return self.sensor.drain(self._feed) if self.sensor else 0
        except OSError:
            return 0

    def _miss(self, now: int) -> None:
        if not self.sensor and now >= self._search_at:
            self._search_at = now + (_SEARCH_MISSING_MS if self.missing else _SEARCH_MS)
            try:
                self.sensor = sensor.find(self._i2c)
            except OSError:
                pass
        if self.sensor and now - max(self._heard_at, self._search_at) > _SILENT_MS:
            # Half a shake must not block the buttons for ever.
            self.sensor = None
            self.tune(self._sensitivity)
        self.missing = now - self._heard_at > _MISSING_MS
