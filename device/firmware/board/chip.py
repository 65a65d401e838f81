"""The ESP32 itself: watchdog, clock speed, resets and deep sleep."""

import esp32
import machine
from machine import Pin

from device.firmware.board import pins

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Notes left in RTC memory for the next boot. Repeats of a letter count how often in a row.
INSTALLER = b"installer"
CRASHED = b"!"
UNUSED = b"z"  # it was woken, and nobody played

_NO_PULL: "Any" = None

_watchdog: "machine.WDT | None" = None


def start_watchdog(timeout_ms: int) -> None:
    """Nothing but a reset stops it. Starting it again changes its time-out."""
    global _watchdog
    _watchdog = machine.WDT(timeout=timeout_ms)


def feed_watchdog() -> None:
    if _watchdog:
        _watchdog.feed()


def box_id() -> bytes:
    """The chip's address, backwards: every ESP32's begins alike, and the box is named by the first two."""
    return bytes(reversed(machine.unique_id()[:6]))


def read_note() -> bytes:
    if machine.reset_cause() == machine.PWRON_RESET:
        return b""
    return bytes(machine.RTC().memory() or b"")


def leave_note(note: bytes) -> None:
    machine.RTC().memory(note)


def woken() -> bool:
    return machine.reset_cause() == machine.DEEPSLEEP_RESET


def hurry(fast: bool) -> None:
    """80 MHz is the least that Bluetooth works at."""
    machine.freq(160_000_000 if fast else 80_000_000)


def restart() -> None:
    machine.reset()


def sleep(hood_wakes: bool, motion_wakes: bool, hood_needs_pull_up: bool) -> None:
    """Until OK is pressed, or the hood or motion wakes it. It then boots afresh.

    Waking goes by level, so a pin that is at its level already would wake it at once.
    """
    wakers = []
    if hood_wakes and not Pin(pins.HOOD).value():
        wakers.append(Pin(pins.HOOD))
    if motion_wakes and not Pin(pins.MOTION, Pin.IN, Pin.PULL_DOWN).value():
        wakers.append(Pin(pins.MOTION))
    esp32.wake_on_ext1(wakers, esp32.WAKEUP_ANY_HIGH)

    # If something leans on OK, it is the end of that which wakes the box.
    ok = Pin(pins.OK)
    esp32.wake_on_ext0(ok, esp32.WAKEUP_ALL_LOW if ok.value() else esp32.WAKEUP_ANY_HIGH)

    # These pins' pull-ups would stay on, and each feeds 70 µA into a low level. OK has a resistor of its own.
    for pin in (pins.OK, pins.MINUS, pins.PLUS):
        Pin(pin, Pin.IN, _NO_PULL)
    if not (hood_wakes and hood_needs_pull_up):
        Pin(pins.HOOD, Pin.IN, _NO_PULL)
    machine.deepsleep()
