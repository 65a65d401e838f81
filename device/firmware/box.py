"""The loop: every 20 ms, or for a press, read the controls and phones, save, then sound, tell and draw."""

import gc
import time

from device.firmware import heap, rare
from device.firmware.board import chip
from device.firmware.game import pool
from device.firmware.game.referee import Referee
from device.firmware.link.phones import Phones
from device.firmware.power import Power
from device.firmware.storage import settings
from device.firmware.ui import cues
from device.firmware.ui.input import controls
from device.firmware.ui.input.motion import Motion
from device.firmware.ui.kit.canvas import HIDDEN_PAGES
from device.firmware.ui.kit.question import Question
from device.firmware.ui.kit.screen import Screen
from device.firmware.ui.words import Words
from shared_rules import games, moves, telling
from shared_rules.refusal import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from device.firmware.board.alarm import Alarm
    from device.firmware.board.buttons import Buttons
    from device.firmware.board.parts import Parts
    from device.firmware.board.radio import Radio
    from device.firmware.storage.settings import Settings
    from device.firmware.ui.display import Display
    from device.firmware.ui.play.free_cup import FreeCup
    from device.firmware.ui.play.turn import Turn
    from shared_rules.table import Table

_STEP_MS = 20
_DIM_STEP_MS = 60
_LONGEST_STEP_MS = 100  # as the box's own clock counts it
_CHORES_MS = 100
_TIDY_MS = 200  # the least time for which the buttons must stay deaf, for slow work to begin
_LAST_CHANCE_MS = 280
_CORRECTION_MS = 2000
_NOTICE_MS = 2500
_WARNING_MS = 5000
_NAME_PIXELS = 56


class Box:
    def __init__(
        self,
        parts: "Parts",
        alarm: "Alarm",
        buttons: "Buttons",
        display: "Display",
        radio: "Radio",
        chosen: "Settings",
        note: bytes,
    ) -> None:
        self.parts, self.buttons, self.display, self.radio = parts, buttons, display, radio
        self.settings = chosen
        self._alarm = alarm
        # Milliseconds in which the box could see and hear. A stall doesn't count, so no guard, notice or
        # time limit runs out in one. Unlike the chip's ticks it doesn't wrap.
        self.now = self.boot_ms = 0
        self.speak(chosen.language)
        self.cues = cues.Cues(parts, chosen.values)
        self.referee = Referee(radio)
        self.phones = Phones(self)
        self.motion = Motion(parts, chosen.values[settings.SENSITIVITY])
        self.controls = controls.Controls(buttons, parts.hood_open, self.motion)
        self.power = Power(self, note)
        self.seen = b""  # the hidden dice on the screen, during a rightful peek
        self.lift_from = 0  # a correction holds off a lift
        self.turn: Turn | None = None  # the live game's screen
        self.free_cup: FreeCup | None = None
        self.screen = Screen(self)
        self._switch: Callable[[], object] | None = None
        self.dirty = True  # the picture is out of date
        self._picked = False  # or just its picker is
        self.littered = False  # there is garbage to collect
        self._new_screen = True  # whose picture isn't up yet
        self._drawn_secret = self._drawn_shaking = False
        self.notice, self._notice_until = "", 0
        self._faults: list[str] = []
        self._chores_at = 0
        self._stir()
        warning = rare.resume(self, note.count(chip.CRASHED))
        self._finish_switch()
        if chip.woken():
            self.lock()
        if warning:
            self.warn(warning)
        self._ticks = time.ticks_ms()

    def run(self) -> None:
        heap.let_litter()
        while True:
            chip.feed_watchdog()
            self.clock()
            try:
                self._step()
            except Refused as refused:
                self.notify(self.say("no-" + refused.why, refused.detail))
                self.cues.play(cues.NO)
            if self._switch:
                self._finish_switch()
            changed = self.dirty
            self.show()
            if changed or self.now >= self._chores_at:
                self._chores()
                self.show()
            if not self.buttons.changes:
                self._rest()

    def clock(self) -> None:
        ticks = time.ticks_ms()
        elapsed = time.ticks_diff(ticks, self._ticks)
        self.now += elapsed if elapsed < _LONGEST_STEP_MS else _LONGEST_STEP_MS
        self._ticks = ticks

    def _step(self) -> None:
        was_up = self.controls.hood_up
        events = self.controls.read(self.now, self.settings.values[settings.HOOD] == 1, self.screen.liftable)
        if self.controls.hood_up != was_up:
            self.hide()
        while events:
            self._handle(events.pop(0))
        if self.radio.news or self.phones.busy:
            self.phones.listen()
        self.screen.step()

    def _handle(self, event: int) -> None:
        if event == controls.LEAN:
            self.lock()
            return
        self.power.pressed()
        dismisses = self.notice and event == controls.OK and not self.seen
        if event in (controls.MINUS, controls.PLUS) and self.screen.picker and not self.notice:
            self._picked = True
        elif event != controls.TAP:
            self.notice = ""
            self.dirty = True
        if not dismisses:
            self.screen.key(event)

    def _chores(self) -> None:
        """What needn't be looked at in every step."""
        self._chores_at = self.now + _CHORES_MS
        self._watch("no-sensor", self.motion.missing)
        self._watch("no-screen", self.display.missing)
        self._watch("no-radio-off", not self.radio.on)
        self._watch("not-saving", not self.saving())
        if self.notice and self.now >= self._notice_until:
            self.notice = ""
            self.dirty = True
        if self.display.needs_picture(self.now):
            self.dirty = True
        self.power.step()
        self.phones.watch()

    def _watch(self, fault: str, present: bool) -> None:
        """Says so, once, when a part stops working."""
        if present == (fault in self._faults):
            return
        if present:
            self._faults.append(fault)
            self.warn(fault)
        else:
            self._faults.remove(fault)
            self.dirty = True

    def saving(self) -> bool:
        return self.referee.saving and self.settings.saving

    def show(self) -> None:
        shaking = self.controls.shaking and self.screen.rattles()
        if shaking and self.controls.rattled:
            self.controls.rattled = False
            self.cues.play(cues.RATTLE)
            self.dirty = True
        if self.cues.playing:
            self.cues.step(self.now)
        if self.dirty or self.phones.busy:
            self.phones.tell()
            self.littered = True
        if self.dirty or self._picked or shaking != self._drawn_shaking:
            self._draw(shaking)

    def _draw(self, shaking: bool) -> None:
        canvas, secret = self.display.canvas, bool(self.seen) and not shaking
        heap.let_litter()
        only_picker = not (self.dirty or shaking or self._drawn_shaking)
        self._picked, self.littered = False, True
        if not only_picker:
            canvas.clear()
        if only_picker:
            self.screen.redraw_picker(canvas)
        elif shaking:
            self.screen.draw_rattle(canvas)
        elif self.notice and not secret:
            canvas.frame()
            canvas.paragraph(self.notice, 32)
        else:
            self.screen.draw(canvas)
        # Sending only what differs would take a time that depends on the dice.
        whole = HIDDEN_PAGES if secret != self._drawn_secret else 0
        self.dirty = not self.display.show(self.now, whole, bool(self.seen) or self.power.dim)
        self._drawn_secret, self._drawn_shaking = secret, shaking
        if self._new_screen:
            self._new_screen = False
            self.controls.forget(self.now)

    def _rest(self) -> None:
        """Slow work comes after the picture, and only when nobody waits."""
        if not self._alarm.ringing:
            # While the box changes hands it ignores its buttons, so nobody feels an erase.
            # It would stretch a note, so it waits for silence for as long as it can.
            deaf_for = self.controls.deaf_until - self.now
            unnoticed = deaf_for > _TIDY_MS and (not self.cues.playing or deaf_for < _LAST_CHANCE_MS)
            if unnoticed or self.littered:
                chip.feed_watchdog()
            if unnoticed and self.referee.tidy():
                self.littered = True
            elif self.littered:
                self.littered = False
                self._stir()
                heap.collect()
                heap.let_litter()
        period = _DIM_STEP_MS if self.power.dim and not self.cues.playing else _STEP_MS
        self._alarm.wait(period - time.ticks_ms() % period)  # type: ignore[operator]

    def _stir(self) -> None:
        if self.radio.on:
            pool.stir(time.ticks_us() ^ self.motion.noise())  # type: ignore[operator]

    # What screens and phones ask for.

    def speak(self, language: str) -> None:
        self.settings.set_language(language)
        self.say = Words(language).say
        self.dirty = True

    def name(self, game: "Table", seat: int) -> str:
        name, canvas = game.names[seat].strip(), self.display.canvas
        if name and canvas.font.has(name):
            return canvas.clip(name, _NAME_PIXELS)
        return telling.default_name(seat, game.bots[seat], self.say)

    def notify(self, text: str, ms: int = _NOTICE_MS) -> None:
        self.notice, self._notice_until, self.dirty = text, self.now + ms, True

    def warn(self, key: str) -> None:
        self.notify(self.say(key), _WARNING_MS)
        self.cues.play(cues.WARNING)

    def hide(self) -> None:
        """Ends a peek."""
        self.seen, self.dirty = b"", True

    def switch(self, action: "Callable[[], object]") -> None:
        """Closes the screen, and calls `action` to open another once nothing holds the old one's code."""
        self.open(Screen(self))
        self._switch = action

    def _finish_switch(self) -> None:
        while self._switch:
            action, self._switch = self._switch, None
            gc.collect()
            notice = self.notice
            action()
            self.notice = self.notice or notice

    def _load_game(self) -> None:
        """Its screens and bots then stay loaded, until a large screen outside the game needs their room."""
        game = self.referee.game
        if game:
            heap.keep_tidy()
            rare.unload_other_games(game.setup.game)
            if self.referee.shelved_mind:
                rare.wake_bots(self)
            module = "device.firmware.ui.games." + games.module_name(game.setup.game)
            self.turn = __import__(module, None, None, ("GameTurn",)).GameTurn(self, game)
            self.open()
        else:
            rare.show_home(self)

    def open(self, screen: "Screen | None" = None, quiet_ms: int = 0) -> None:
        """With no screen, goes back to the game."""
        self.hide()
        self.notice = ""
        screen = screen or self.free_cup or self.turn
        self._switch = None if screen else self._load_game
        self.screen = screen or Screen(self)
        if self.turn and self.screen is not self.turn:
            self.turn.leave()
        self._new_screen = True
        self.controls.guard(self.now, quiet_ms)

    def lock(self) -> None:
        if not self.screen.locks:
            self.open(rare.lock(self))
            self.power.locked()

    def ask(
        self,
        text: str,
        yes: "Callable[[], object]",
        headline: str = "",
        no: "Callable[[], object] | None" = None,
    ) -> None:
        self.open(Question(self, text, yes, headline, no))

    def play(self, move: bytes, marks: int = 0) -> None:
        """Makes a move, or raises Refused."""
        if self.free_cup:
            raise Refused("busy")
        if self.referee.game and not self.turn:
            self.switch(self._load_game)
            self._finish_switch()
        turn, do = self.turn, move[0]
        if not turn:
            raise Refused("stale")
        if do in moves.REVEALS and self.now < self.lift_from:
            raise Refused("just-corrected")
        game = turn.game
        seat = game.turn
        self.power.used()
        seen = self.referee.submit(move, marks)
        if do == moves.CORRECT:
            self.lift_from = self.now + _CORRECTION_MS
        # New dice are drawn whole, even over old ones.
        self._drawn_secret = self._drawn_secret and not seen
        self.open(None, controls.GUARD_MS if game.turn != seat or not game.under_way() else 0)
        self.seen = seen
        self.cues.play(cues.of_move(do, game))
        turn.moved(do)
