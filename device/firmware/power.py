"""When to dim and when to sleep, and the battery."""

from device.firmware.board import chip, sleep
from device.firmware.board.parts import Parts
from device.firmware.board.radio import Radio
from device.firmware.ui.stage import Stage
from shared_rules import wire

_DIM_MS = 30_000
_DIM_MHZ = 80  # the least that Bluetooth works at
_SLEEP_MS = 600_000
_LATEST_SLEEP_MS = 900_000  # presses that lead to nothing put it off until then
_LOCKED_MS = 45_000
_WAKES_FOR_NOTHING = 3  # after these it is in a bag, and motion no longer wakes it
_PROVEN_MS = 15_000  # a crash after this long in the loop is not one of a row

# A lithium cell's resting millivolts at 0, 10, ... 90 percent, roughly. It is full at 4,170.
_CHARGE = (3350, 3600, 3690, 3740, 3780, 3820, 3870, 3930, 4000, 4080)
_PERCENT_A_STEP = 10
_NO_CELL = 2500
_MARGIN = 30  # a reading near a step would flicker, so going up takes this much more
_LOW_PERCENT = 10
_FLAT_READINGS = 4
_MEASURE_MS = 10_000
_MEASURE_FLAT_MS = 1000


class Power:
    def __init__(self, stage: Stage, parts: Parts, radio: Radio, note: bytes) -> None:
        self._stage = stage
        self._parts = parts
        self._radio = radio
        self.dim = False
        self.asleep = False  # or about to be
        self.percent = wire.NO_BATTERY
        self.locked_at = 0
        self._unused_wakes = note.count(chip.UNUSED) + 1 if chip.woken() else 0
        self._pressed_at = self._moved_at = self._measure_at = self._woke_at = 0
        self._flat_readings = 0
        self._proven = False

    def pressed(self) -> None:
        self._pressed_at = self._moved_at = self._stage.now
        self._set_dim(False)

    def is_low(self) -> bool:
        return self.percent <= _LOW_PERCENT

    def watch(self, moved: bool) -> None:
        stage = self._stage
        if moved:
            self._moved_at = stage.now
        self._set_dim(stage.now - max(self._moved_at, stage.used_at) > _DIM_MS)
        if stage.used_at > self._woke_at:
            self._unused_wakes = 0
        if stage.now > _PROVEN_MS and not self._proven:
            self._proven = True
            chip.leave_note(chip.CRASHED)
        # The motor pulls the voltage down, and so do lit dice, by how many pips they have.
        if stage.now >= self._measure_at and not (stage.cues.buzzing_until or stage.seen):
            self._measure()

    def reason_to_sleep(self) -> str:
        """As the phones are told it, or nothing."""
        stage = self._stage
        if self.asleep:
            return ""
        if self._flat_readings >= _FLAT_READINGS:
            return "flat"
        if stage.screen.locks:
            tired = stage.now - self.locked_at > _LOCKED_MS
        elif stage.now - self._pressed_at > _DIM_MS:
            tired = stage.now - stage.used_at > _SLEEP_MS
        else:
            tired = stage.now - stage.used_at > _LATEST_SLEEP_MS
        return "asleep" if tired else ""

    def motion_may_wake(self) -> bool:
        return self._unused_wakes < _WAKES_FOR_NOTHING and self._flat_readings < _FLAT_READINGS

    def sleep(self, motion_wakes: bool) -> None:
        """Returns when it is woken. After twelve hours, or with a flat battery, it wakes by a boot."""
        stage, parts = self._stage, self._parts
        flat = self._flat_readings >= _FLAT_READINGS
        parts.darken()
        self._radio.stop()
        sleep.prepare(parts, stage.has_hood() and not flat, stage.controls.motion.sleep(motion_wakes))
        if flat or not sleep.lightly(parts):
            chip.leave_note(chip.UNUSED * min(self._unused_wakes, _WAKES_FOR_NOTHING))
            sleep.deeply()
        self.asleep = False
        self._unused_wakes += 1
        self._woke_at = self._measure_at = stage.now
        self.pressed()
        self._radio.start()
        stage.display.start_afresh()

    def _set_dim(self, dim: bool) -> None:
        if dim != self.dim:
            self.dim = dim
            self._stage.dirty = True
            chip.set_speed(_DIM_MHZ if dim else self._parts.board.chip.mhz)

    def _measure(self) -> None:
        stage, millivolts = self._stage, self._parts.battery.millivolts()
        self._flat_readings = self._flat_readings + 1 if _NO_CELL < millivolts <= _CHARGE[0] else 0
        self._measure_at = stage.now + (_MEASURE_FLAT_MS if self._flat_readings else _MEASURE_MS)
        percent = wire.NO_BATTERY
        if millivolts > _NO_CELL:
            percent = _PERCENT_A_STEP * sum(millivolts > step for step in _CHARGE)
        rising = self.percent < percent != wire.NO_BATTERY
        if percent == self.percent or (
            rising and millivolts <= _CHARGE[self.percent // _PERCENT_A_STEP] + _MARGIN
        ):
            return
        was_low = self.is_low()
        self.percent = percent
        stage.dirty = True
        if self.is_low() and not was_low:
            stage.warn("battery-low")
