"""Gets the canvas onto the panel, through faults on the bus and moments without power."""

from device.firmware.release import VERSION
from device.firmware.storage import settings
from device.firmware.ui.kit.canvas import Canvas
from device.firmware.ui.kit.font import BIG

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.board.oled import Oled

_DIM = 8
_BRIGHT = 160
_FAILURES_UNTIL_MISSING = 20
_RETRY_MS = 500  # for a panel that is missing
_ASK_MS = 500  # whether it is still on
_REFRESH_MS = 4000  # for a panel that can't say


class Display:
    def __init__(self, oled: "Oled", setting_values: bytearray) -> None:
        self.canvas = Canvas(setting_values)
        self.missing = False
        self._oled = oled
        self._setting_values = setting_values
        self._started = False
        self._contrast = self._failures = self._retry_at = self._check_at = 0

    def show_logo(self) -> None:
        self.canvas.dice(b"\2\1", 2, 30)
        self.canvas.centre("Bluffbox", 37, BIG)
        self.canvas.hint(VERSION)
        self.show(0, 0, False)

    def start_afresh(self) -> None:
        """With the next picture."""
        self._started = False

    def needs_picture(self, now: int) -> bool:
        """Whether the panel may have lost its last one, along with its power."""
        if now < self._check_at:
            return False
        self._check_at = now + (_ASK_MS if self._oled.tells_status else _REFRESH_MS)
        if self._oled.tells_status and not self._oled.says_off():
            return False
        self._started = False
        return True

    def show(self, now: int, whole: int, dim: bool) -> bool:
        """False if the picture didn't get there, and must be shown again. `whole` is as for `Oled.show`."""
        if now < self._retry_at:
            return False
        try:
            self._send(whole, _DIM if dim else _BRIGHT)
        except OSError:
            self._started = False
            self._failures += 1
            if self._failures == _FAILURES_UNTIL_MISSING:
                print("The screen doesn't answer. Check its four wires.")
            if self._failures >= _FAILURES_UNTIL_MISSING:
                self.missing, self._retry_at = True, now + _RETRY_MS
            return False
        self.missing, self._failures = False, 0
        return True

    def _send(self, whole: int, contrast: int) -> None:
        if self._started:
            self._update(whole, contrast)
        else:
            self._start(contrast)
        self._contrast = contrast

    def _start(self, contrast: int) -> None:
        if self._failures:
            self._oled.off()  # which looks for it at both addresses
        self._oled.start(self.canvas.pages, contrast, bool(self._setting_values[settings.TURNED]))
        self._started = True

    def _update(self, whole: int, contrast: int) -> None:
        # Dice are never bright, not even for a moment.
        if contrast < self._contrast:
            self._oled.contrast(contrast)
        self._oled.show(self.canvas.pages, whole)
        if contrast > self._contrast:
            self._oled.contrast(contrast)
