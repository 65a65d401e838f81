"""In place of the ESP32. A browser has no watchdog and one speed, and loading the page is a power-on."""

INSTALLER = b"installer"
CRASHED = b"!"
UNUSED = b"z"

_note = b""


def start_watchdog(timeout_ms: int) -> None:
    pass


def feed_watchdog() -> None:
    pass


def set_speed(mhz: int) -> None:
    pass


def read_note() -> bytes:
    return _note


def leave_note(note: bytes) -> None:
    global _note
    _note = note


def woken() -> bool:
    """Never as by a bag, so the box needn't lock itself."""
    return False
