"""Sleep. A light one keeps the heap and ends at once. A deep one draws far less, and ends with a boot."""

import esp32
import machine
from machine import Pin

from device.firmware.board.parts import Parts

_LIGHT_SLEEP_MS = 12 * 3_600_000


def prepare(parts: Parts, hood_wakes: bool, motion_wakes: bool) -> None:
    """OK always wakes. Waking goes by level, so a pin that is at its level already is left out."""
    board, wakers = parts.board, []
    motion = Pin(board.motion, Pin.IN, Pin.PULL_DOWN)
    if hood_wakes and not parts.hood.value():
        wakers.append(Pin(board.hood))
    if motion_wakes and not motion.value():
        wakers.append(motion)
    esp32.wake_on_ext1(wakers, esp32.WAKEUP_ANY_HIGH)

    # If something leans on OK, it is the end of that which wakes the box.
    ok = Pin(board.ok)
    esp32.wake_on_ext0(ok, esp32.WAKEUP_ALL_LOW if ok.value() else esp32.WAKEUP_ANY_HIGH)

    parts.buttons.stop()
    # A battery build's hall switch drives its pin both ways. A box on USB may have a reed switch.
    if board.has_hood and (board.has_battery() or not hood_wakes):
        Pin(board.hood, Pin.IN, None)  # type: ignore[arg-type]  # the stub lacks "no pull"


def lightly(parts: Parts) -> bool:
    """False if nothing woke it in twelve hours."""
    machine.lightsleep(_LIGHT_SLEEP_MS)
    if machine.wake_reason() == machine.TIMER_WAKE:
        return False
    if parts.board.has_hood:
        Pin(parts.board.hood, Pin.IN, Pin.PULL_UP)
    parts.sound.start()
    parts.buttons.start()
    return True


def deeply() -> None:
    machine.deepsleep()
