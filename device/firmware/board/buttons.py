"""The four buttons, without their bounce. Changes queue up in order, so a slow step loses none."""

import time

from machine import Pin

from device.firmware.board.alarm import Alarm
from device.firmware.board.boards import Board

# A set of buttons is a number with a bit for each: minus, plus, OK and PEEK, from the lowest.
ALL = 0b1111
MINUS_AND_PLUS = 0b0011
ENDS_A_HOLD = 0b10000  # in a change: the button that was let go had been down for HOLD_MS
HOLD_MS = 500
_BOUNCE_MS = 30
_MOST_CHANGES = 32


class Buttons:
    def __init__(self, board: Board, alarm: Alarm) -> None:
        self._alarm = alarm
        numbers = (board.minus, board.plus, board.ok, board.peek)
        self._pins = [Pin(pin) for pin in numbers]
        self._glitching = [pin in board.chip.glitching_pins for pin in numbers]
        # OK must not float while it waits to wake the box.
        self._pulled_up_asleep = (
            None if "ok" in board.keys_with_resistors else self._pins[numbers.index(board.ok)]
        )
        self.changes: list[int] = []  # the buttons that were down after each; the reader takes them off
        self.start()

    def start(self) -> None:
        for pin in self._pins:
            pin.init(Pin.IN, Pin.PULL_UP)
        self._changed_at = [time.ticks_ms()] * len(self._pins)
        self.down = sum(1 << button for button, pin in enumerate(self._pins) if not pin.value())
        self.active = self.down  # down, or let go and perhaps still bouncing
        self.changes[:] = [self.down]
        for pin in self._pins:
            pin.irq(self._edge, Pin.IRQ_FALLING | Pin.IRQ_RISING)

    def stop(self) -> None:
        """For a sleep, in which each pull-up would feed 70 µA into a held button."""
        for pin in self._pins:
            pin.irq(None)
            if pin is not self._pulled_up_asleep:
                pin.init(Pin.IN, None)  # type: ignore[arg-type]  # the stub lacks "no pull"

    def _edge(self, pin: Pin) -> None:
        button = self._pins.index(pin)
        if self.active >> button & 1 or self._glitching[button]:
            self._follow(button)
        else:
            # It is a press even if the level is back: this handler may have had to wait.
            self._change(button, True, 0)

    def settle(self) -> None:
        """Catches a change whose edge was taken for a bounce. Call it often while any is active."""
        for button in range(len(self._pins)):
            if self.active >> button & 1 and self._follow(button) and not self.down >> button & 1:
                self.active &= ~(1 << button)

    def _follow(self, button: int) -> bool:
        """Takes up the button's level, once it has had time to settle. True if that was nothing new."""
        age = time.ticks_diff(time.ticks_ms(), self._changed_at[button])
        if age <= _BOUNCE_MS:
            return False
        pressed = not self._pins[button].value()
        if pressed == bool(self.down >> button & 1):
            return True
        self._change(button, pressed, ENDS_A_HOLD if age >= HOLD_MS and not pressed else 0)
        return False

    def _change(self, button: int, pressed: bool, flags: int) -> None:
        bit = 1 << button
        self.down = self.down | bit if pressed else self.down & ~bit
        self.active |= bit
        self._changed_at[button] = time.ticks_ms()
        if len(self.changes) == _MOST_CHANGES:
            self.changes.pop()
        self.changes.append(self.down | flags)
        self._alarm.ringing = True
