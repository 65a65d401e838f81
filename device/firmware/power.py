"""When to dim and when to sleep, and the battery."""

from device.firmware import rare
from device.firmware.board import chip
from shared_rules import wire

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.box import Box

_DIM_MS = 30_000
_SLEEP_MS = 600_000
_LATEST_SLEEP_MS = 900_000  # presses that lead to nothing put it off until then
_LOCKED_MS = 45_000
_WAKES_FOR_NOTHING = 3  # after these it is in a bag, and motion no longer wakes it
_PROVEN_MS = 15_000  # a crash after this long in the loop is not one of a row

# A lithium cell's resting millivolts at 0, 10, ... 100 percent, roughly.
_CHARGE = (3350, 3600, 3690, 3740, 3780, 3820, 3870, 3930, 4000, 4080, 4170)
_NO_CELL = 2500
_MARGIN = 30  # a reading near a step would flicker, so going up takes this much more
_LOW_PERCENT = 10
_FLAT_READINGS = 4
_MEASURE_MS = 10_000
_MEASURE_FLAT_MS = 1000


class Power:
    def __init__(self, box: "Box", note: bytes) -> None:
        self._box = box
        self.dim = False
        self.percent = wire.NO_BATTERY
        self._unused_wakes = note.count(chip.UNUSED) + 1 if chip.woken() else 0
        self.used_at = self._pressed_at = self._moved_at = self._measure_at = box.now
        self._flat_readings = 0
        self._proven = False

    def used(self) -> None:
        """For what no bag does: a move, a new game, a phone's question, unlocking."""
        self._unused_wakes = 0
        self.used_at = self._moved_at = self._box.now
        self._set_dim(False)

    def pressed(self) -> None:
        self._pressed_at = self._moved_at = self._box.now
        self._set_dim(False)

    def locked(self) -> None:
        self.used_at = self._box.now

    def low(self) -> bool:
        return self.percent <= _LOW_PERCENT

    def step(self) -> None:
        box = self._box
        now = box.now
        if box.motion.shake.moved:
            self._moved_at = now
        self._set_dim(now - self._moved_at > _DIM_MS)
        # The motor pulls the voltage down, and so do lit dice, by how many pips they have.
        if now >= self._measure_at and not box.cues.buzzing_until and not box.seen:
            self._measure()
        if now > _PROVEN_MS and not self._proven:
            self._proven = True
            chip.leave_note(chip.CRASHED)
        if self._tired(now):
            wakes = min(self._unused_wakes, _WAKES_FOR_NOTHING)
            rare.sleep(box, "asleep", wakes < _WAKES_FOR_NOTHING, chip.UNUSED * wakes)

    def _tired(self, now: int) -> bool:
        unused_for = now - self.used_at
        if self._box.screen.locks:
            return unused_for > _LOCKED_MS
        return unused_for > (_SLEEP_MS if now - self._pressed_at > _DIM_MS else _LATEST_SLEEP_MS)

    def _set_dim(self, dim: bool) -> None:
        if dim != self.dim:
            self.dim = dim
            self._box.dirty = True
            chip.hurry(not dim)

    def _measure(self) -> None:
        box = self._box
        volts = box.parts.millivolts()
        self._flat_readings = self._flat_readings + 1 if _NO_CELL < volts <= _CHARGE[0] else 0
        self._measure_at = box.now + (_MEASURE_FLAT_MS if self._flat_readings else _MEASURE_MS)
        box.littered = True
        if self._flat_readings == _FLAT_READINGS:
            rare.sleep(box, "flat", False)
        percent = 10 * sum(volts > step for step in _CHARGE[:-1]) if volts > _NO_CELL else wire.NO_BATTERY
        rising = self.percent < percent != wire.NO_BATTERY
        if percent == self.percent or (rising and volts <= _CHARGE[self.percent // 10] + _MARGIN):
            return
        was_low = self.low()
        self.percent = percent
        box.dirty = True
        if self.low() and not was_low:
            box.warn("battery-low")
