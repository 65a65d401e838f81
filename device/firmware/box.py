"""The loop: every 20 ms, or for a press, read the controls and phones, save, then tell, draw and sound."""

import gc
import time

from device.firmware.board import chip
from device.firmware.board.parts import Parts
from device.firmware.board.radio import Radio
from device.firmware.game import checkpoint, pool, recovery
from device.firmware.game.referee import Referee
from device.firmware.link.peers import Peers
from device.firmware.navigator import Navigator
from device.firmware.power import Power
from device.firmware.requests import Requests
from device.firmware.storage import settings
from device.firmware.storage.settings import Settings
from device.firmware.ui import cues
from device.firmware.ui.display import Display
from device.firmware.ui.input import controls
from device.firmware.ui.input.motion import Motion
from device.firmware.ui.kit import signs
from device.firmware.ui.stage import Stage
from shared_rules import wire
from shared_rules.refusal import Refused

_STEP_MS = 20
_DIM_STEP_MS = 60
_LONGEST_STEP_MS = 100  # as the box's own clock counts it
_POLL_MS = 100
_MAINTENANCE_MS = 200  # the least time for which no press must be due, for slow work to begin
_LAST_CHANCE_MS = 280
_CHECKPOINT_MOVES = 40
_CHECKPOINT_OVERDUE_MOVES = 80
# A collection takes as long as a press, so it waits for a quiet moment while it can.
_PICTURES_TO_A_COLLECTION = 20
_PICTURES_OVERDUE = 150
_NO_FREE_CUP = (0, 0, 0, b"")


class Box:
    def __init__(self, parts: Parts, display: Display, saved_settings: Settings, note: bytes) -> None:
        self._alarm = parts.alarm
        self._buttons = parts.buttons
        self.radio = radio = Radio(parts.alarm)
        self.motion = Motion(parts, saved_settings.values[settings.SENSITIVITY])
        self.controls = controls.Controls(parts.buttons, parts.hood.value, self.motion)
        sounds = cues.Cues(parts, saved_settings.values)
        self.stage = Stage(display, self.controls, sounds, saved_settings, parts.board)
        self.referee = Referee(radio, parts.board.chip)
        self.peers = Peers(self.stage, radio)
        self.power = Power(self.stage, parts, radio, note)
        self.navigator = Navigator(self.stage, self.referee, self.peers, self.power, parts)
        self.requests = Requests(self.stage, self.navigator, self.peers, self.referee)
        self._pictures = 0  # since the garbage was last collected
        self._faults: list[str] = []
        self._poll_at = self._uncounted_ms = 0
        self._stir()
        self._resume(note.count(chip.CRASHED))
        self._ticks = time.ticks_ms()

    def _resume(self, crashes: int) -> None:
        whole = recovery.wake(self.referee, crashes) and not self.stage.settings.damaged
        self.navigator.show_table()
        if chip.woken():
            self.navigator.lock()
        if self.referee.journal.damaged_at:
            self.stage.warn("recovered")
        elif crashes or not whole:
            self.stage.warn("crashed" if whole else "damaged")

    def turn(self) -> None:
        """Once round the loop. The caller hands a Refused to `refuse`, as a `try` here slows each turn."""
        chip.feed_watchdog()
        self._tick()
        self._step()
        self._finish_turn()

    def refuse(self, refused: Refused) -> None:
        self.stage.notify(self.stage.say("no-" + refused.why, refused.detail))
        self.stage.cues.play(cues.NO)
        self._finish_turn()

    def _finish_turn(self) -> None:
        stage = self.stage
        changed = stage.dirty
        self._show()
        if changed or stage.now >= self._poll_at:
            self._poll()
            self._show()
        if not self._buttons.changes:
            self._rest()

    def _tick(self) -> None:
        ticks = time.ticks_ms()
        elapsed = time.ticks_diff(ticks, self._ticks)
        self.stage.now += elapsed if elapsed < _LONGEST_STEP_MS else _LONGEST_STEP_MS
        self._uncounted_ms += elapsed
        self._ticks = ticks

    def _step(self) -> None:
        stage = self.stage
        was_up = self.controls.hood_up
        events = self.controls.read(stage.now, stage.has_hood(), stage.screen.liftable)
        if self.controls.hood_up != was_up:
            stage.hide()
        while events:
            self._handle(events.pop(0))
        if self.radio.news or self.peers.busy:
            self.peers.listen(self.requests.handle)
        stage.screen.step()

    def _handle(self, event: int) -> None:
        if event != controls.LEAN:
            self.power.pressed()
            self.stage.handle(event)
        elif not self.power.asleep:
            self.navigator.lock()

    def _show(self) -> None:
        stage = self.stage
        stage.rattle()
        if stage.dirty or self.peers.busy:
            self.peers.send_updates(self._status() if self.peers.all else b"")
        if stage.draw(self.power.dim):
            self._pictures += 1
            self._stir()
        if stage.cues.playing:
            stage.cues.step(stage.now)

    def _is_saving(self) -> bool:
        return self.referee.saving and self.stage.settings.saving

    def _status(self) -> bytes:
        flags = 0
        if self.power.is_low():
            flags |= wire.LOW_BATTERY
        if not self._is_saving():
            flags |= wire.NOT_SAVING
        if self.stage.settings.values[settings.SOUND] == settings.SILENT:
            flags |= wire.SILENCED
        if self.peers.is_asking(for_a_stranger_too=False):
            flags |= wire.ASKING
        free_cup = self.referee.free_cup
        about_free_cup = free_cup.status() if free_cup else _NO_FREE_CUP
        return wire.write_status(self.referee.id, self.power.percent, flags, about_free_cup)

    def _poll(self) -> None:
        """What needn't be looked at in every step."""
        stage = self.stage
        self._poll_at = stage.now + _POLL_MS
        self.referee.journal.ages.tick(self._uncounted_ms)
        self._uncounted_ms = 0
        self._watch("no-sensor", self.motion.missing)
        self._watch("no-screen", stage.display.missing)
        self._watch("no-radio-off", not self.radio.on)
        self._watch("not-saving", not self._is_saving())
        stage.watch()
        self.power.watch(self.motion.shake.moved)
        if why := self.power.reason_to_sleep():
            self.navigator.go_to_sleep(why, self.power.motion_may_wake())
        self.peers.watch(self.power.dim)
        self._show_signs()

    def _show_signs(self) -> None:
        low = self.power.is_low()
        connected = self.peers.approved > 0
        if low != (signs.BATTERY in self.stage.signs) or connected != (signs.PHONE in self.stage.signs):
            self.stage.signs = (signs.BATTERY + " " if low else "") + (signs.PHONE + " " if connected else "")
            self.stage.dirty = True

    def _watch(self, fault: str, present: bool) -> None:
        """Says so, once, when a part stops working."""
        if present == (fault in self._faults):
            return
        if present:
            self._faults.append(fault)
            self.stage.warn(fault)
        else:
            self._faults.remove(fault)
            self.stage.dirty = True

    def _rest(self) -> None:
        stage = self.stage
        playing = stage.cues.playing
        # While the box changes hands, or just after a look, nobody feels an erase. But it would
        # stretch a note, so it waits for silence for as long as it can.
        quiet_for = max(self.controls.deaf_until, stage.lull_until) - stage.now
        unnoticed = quiet_for > _MAINTENANCE_MS and (not playing or quiet_for < _LAST_CHANCE_MS)
        if (unnoticed or self._pictures >= _PICTURES_OVERDUE) and not self._alarm.ringing:
            self._do_maintenance(unnoticed)
        period = _DIM_STEP_MS if self.power.dim and not playing else _STEP_MS
        self._alarm.wait(period - time.ticks_ms() % period)  # type: ignore[operator]

    def _do_maintenance(self, unnoticed: bool) -> None:
        """One piece of slow work, after the picture: collecting garbage, the flash, or a checkpoint."""
        if self._pictures >= (_PICTURES_TO_A_COLLECTION if unnoticed else _PICTURES_OVERDUE):
            chip.feed_watchdog()
            self._pictures = 0
            gc.collect()
        elif unnoticed:
            chip.feed_watchdog()
            behind = self.referee.moves_since_checkpoint()
            # The flash's maintenance spares the next press an erase, so it comes first, but not for ever.
            has_maintained = behind < _CHECKPOINT_OVERDUE_MOVES and self.referee.maintain()
            if behind >= _CHECKPOINT_MOVES and not has_maintained:
                checkpoint.save(self.referee)

    def _stir(self) -> None:
        if self.radio.on:
            pool.stir(time.ticks_us() ^ self.motion.noise())  # type: ignore[operator]
