"""The ESP32 itself: watchdog, clock speed and resets."""

import machine

# Notes left in RTC memory for the next boot. Repeats of a letter count how often in a row.
INSTALLER = b"installer"
CRASHED = b"!"
UNUSED = b"z"  # it was woken, and nobody played

_watchdog: machine.WDT | None = None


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


def set_speed(mhz: int) -> None:
    machine.freq(mhz * 1_000_000)


def restart() -> None:
    machine.reset()
