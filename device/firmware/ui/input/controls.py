"""Turns buttons, hood and motion into what the player meant. One press does one thing."""

from device.firmware.board.buttons import ALL, ENDS_A_HOLD, HOLD_MS, MINUS_AND_PLUS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from device.firmware.board.buttons import Buttons
    from device.firmware.ui.input.motion import Motion

# The first four are also the buttons' places in a set of them.
MINUS = 0
PLUS = 1
OK = 2
PEEK = 3
MENU = 4  # minus and plus together
TAP = 5  # minus or plus was let go, and it wasn't the menu
SHAKE = 6
LIFT = 7
LEAN = 8  # a button has been down for longer than any player holds one
FIRST_LIFT = 9  # a hood that the box doesn't know of was down, and has been raised

STEPS = (MINUS, PLUS)
_BUTTONS = 4
GUARD_MS = 700  # after the turn or the screen changes under a hand
SHORT_GUARD_MS = 300  # against a bounce of the thumb
_LEAN_MS = 20_000
_FIRST_REPEAT_MS = 400
_SLOW_REPEAT_MS = 160
_QUICK_REPEAT_MS = 80
_QUICKENS_AFTER_MS = 1200
_EAGER_MS = 300  # a thumb lands on PEEK this long before the box knows that a shake is over
_SHAKING_ON_MS = 3000  # a shake that begins so soon after the last may be the same roll
_HOOD_RESTS_MS = 300  # down for this long before it can lift
_HOOD_RISES_MS = 160  # and then up for this long, in a box that isn't swinging


def direction(step: int) -> int:
    return 1 if step == PLUS else -1


class Controls:
    def __init__(self, buttons: "Buttons", hood_open: "Callable[[], int]", motion: "Motion") -> None:
        self._buttons = buttons
        self.hood_open = hood_open
        self.motion = motion
        self._events: list[int] = []
        self._down = self._spent = buttons.down  # a spent button does nothing until it is let go
        self._pressed_at = [0] * _BUTTONS
        self._repeat_at = self._lean_at = self.deaf_until = 0
        self._ok_waits = False  # to see whether it becomes a lift
        self.hood_up = self._hood_reads_up = self._hood_armed = False
        self.hood_was_down = False  # with no sensor it never is
        self._hood_since = self._swung_at = 0
        self.shaking = self._was_shaking = False
        self.shakes_on = False  # this shake began soon after the last
        self._same_shake_until = -1
        self.rattled = False  # a swing of a shake, just now
        self.swings = self._shakes = 0
        self._shake_ended_at: int | None = None  # for one step

    def guard(self, now: int, quiet_ms: int) -> None:
        """Whatever is under way is not meant for the new screen, nor what starts in the next moment."""
        self._spent = self._down
        self._ok_waits = False
        self._events.clear()
        if quiet_ms:
            self.deaf_until = now + quiet_ms
            self.shaking = False

    def forget(self, now: int) -> None:
        """A new screen's picture is up. What was pressed before that was not meant for it."""
        changes = self._buttons.changes
        while changes:
            self._take(now, changes.pop(0))
        self._spent = self._down

    def is_down(self, button: int) -> bool:
        return bool(self._buttons.down >> button & 1)

    def any_down(self) -> bool:
        return self._buttons.down != 0

    def feels_shakes(self) -> bool:
        return not self.motion.missing

    def read(self, now: int, hood_fitted: bool, liftable: bool) -> list[int]:
        """What happened since the last call. The caller empties the list."""
        if self._shake_ended_at is not None:
            self._let_eager_thumb_peek(now, self._shake_ended_at)
        if not self._buttons.changes:  # the samples can wait for a press's answer
            self.motion.read(now)
        shake = self.motion.shake
        if shake.swings != self.swings or shake.shaking or self._was_shaking:
            self._feel(now)
        # A shake comes first, and its roll spends the buttons that are down.
        if (self._buttons.active or self._buttons.changes) and not self._events:
            self._press(now, liftable and not hood_fitted)
        self._watch_hood(now, hood_fitted)
        return self._events

    def _feel(self, now: int) -> None:
        shake = self.motion.shake
        swung = shake.swings != self.swings
        ended = shake.shakes > self._shakes
        if swung:
            self._swung_at = now
        if (shake.shaking or ended) and not self._was_shaking:
            self.shaking = now >= self.deaf_until
            self.shakes_on = now <= self._same_shake_until
        if ended or (swung and shake.is_in_full_swing()):
            self._same_shake_until = now + _SHAKING_ON_MS
        if ended and self.shaking:
            self._events.append(SHAKE)
            self._shake_ended_at = now
        self.shaking = self.shaking and shake.shaking
        self.rattled = swung and self.shaking
        self.swings = shake.swings
        self._shakes = shake.shakes
        self._was_shaking = shake.shaking

    def _let_eager_thumb_peek(self, now: int, ended_at: int) -> None:
        self._shake_ended_at = None
        eager = self._down >> PEEK & 1 and ended_at - self._pressed_at[PEEK] < _EAGER_MS
        if eager and now >= self.deaf_until:
            self._events.append(PEEK)

    def _watch_hood(self, now: int, fitted: bool) -> None:
        up = self.hood_open() == 1
        self.hood_up = up and fitted
        if up != self._hood_reads_up:
            self._hood_reads_up = up
            self._hood_since = now
        if self._was_shaking:
            self._hood_armed = False
        elif not up:
            self._hood_armed = now - self._hood_since >= _HOOD_RESTS_MS
            self.hood_was_down = True
        elif self._hood_armed and now - max(self._hood_since, self._swung_at) >= _HOOD_RISES_MS:
            self._hood_armed = False
            self._events.append(LIFT if fitted else FIRST_LIFT)

    def _take(self, now: int, change: int) -> None:
        pressed = change & ALL & ~self._down
        self._down = change & ALL
        for button in range(_BUTTONS):
            if pressed >> button & 1:
                self._pressed_at[button] = now
                self._lean_at = now + _LEAN_MS

    def _press(self, now: int, hold_lifts: bool) -> None:
        """One change a step, so that each meets the screen as the last one left it."""
        buttons, was = self._buttons, self._down
        buttons.settle()
        change = buttons.changes.pop(0) if buttons.changes else was
        self._take(now, change)
        # Two thumbs that land within one step are a chord from the start.
        if buttons.changes and buttons.changes[0] & MINUS_AND_PLUS == MINUS_AND_PLUS:
            self._take(now, buttons.changes.pop(0))
        down = self._down
        if self._was_shaking or now < self.deaf_until:
            self._spent |= down | was
        if down & MINUS_AND_PLUS == MINUS_AND_PLUS and not self._spent & MINUS_AND_PLUS:
            self._chord(was)
        for button in range(_BUTTONS):
            bit = 1 << button
            if self._spent & bit:
                continue
            if down & was & bit:
                self._still_down(now, button)
            elif down & bit:
                self._pressed(now, button, hold_lifts)
            elif was & bit:
                self._let_go(button, bool(change & ENDS_A_HOLD))
        self._spent &= down
        if down and self._lean_at and now >= self._lean_at:
            self._lean_at = 0
            self._events.append(LEAN)

    def _chord(self, was: int) -> None:
        if was & MINUS_AND_PLUS:
            # This undoes the step of the one that landed first.
            self._events.append(PLUS if was & 1 << MINUS else MINUS)
        self._events.append(MENU)
        self._spent |= MINUS_AND_PLUS

    def _pressed(self, now: int, button: int, hold_lifts: bool) -> None:
        self._repeat_at = now + _FIRST_REPEAT_MS
        if button == OK:
            self._ok_waits = hold_lifts
        if button != OK or not hold_lifts:
            self._events.append(button)

    def _still_down(self, now: int, button: int) -> None:
        held_for = now - self._pressed_at[button]
        if button in STEPS and now >= self._repeat_at:
            self._repeat_at = now + (_SLOW_REPEAT_MS if held_for < _QUICKENS_AFTER_MS else _QUICK_REPEAT_MS)
            self._events.append(button)
        elif button == OK and self._ok_waits and held_for >= HOLD_MS:
            self._ok_waits = False
            self._events.append(LIFT)

    def _let_go(self, button: int, was_a_hold: bool) -> None:
        if button in STEPS:
            self._events.append(TAP)
        # A hold that came and went in a slow step was a lift called off, and no OK.
        elif button == OK and self._ok_waits and not was_a_hold:
            self._events.append(OK)
