"""Stops whatever the board is running, and talks to its MicroPython through mpremote."""

import contextlib
import io
import re
import struct
import time
from collections.abc import Iterator

from mpremote.transport import TransportError, TransportExecError
from mpremote.transport_serial import SerialTransport

from device.problem import Problem
from device.tools.commands.flash import chip, ports

# A box answers Ctrl-C by restarting, and a second one too soon would leave its watchdog running.
KNOCK_SECONDS = 1.5
ANSWER_SECONDS = 10.0

# What mpremote raises when bytes go missing.
_LOST = (TransportError, OSError, struct.error, SyntaxError, UnicodeError)

_ABOUT = """
import sys
def about(python):
    try:
        import bluetooth
    except ImportError:
        bluetooth = None
    return (python.name, sys.platform, getattr(python, '_machine', ''), tuple(python.version[:2]),
            getattr(python, '_mpy', 0) & 255, bool(bluetooth))
"""
# The box may have left itself a note to stop at the next boot.
_RESTART = "import machine\nmachine.RTC().memory(b'')\nmachine.reset()"


class Board:
    def __init__(self, link: SerialTransport) -> None:
        self.link = link
        link.exec(_ABOUT)
        about = link.eval("about(sys.implementation)")
        self.python, self.platform, self.machine, self.version, self.bytecode, self.bluetooth = about
        self.runs_psram_image = "SPIRAM" in self.machine


@contextlib.contextmanager
def connect(port: str) -> Iterator[Board | None]:
    """The ESP32 at its prompt, or None if no MicroPython answers. It is restarted afterwards."""
    try:
        link = SerialTransport(port)
    except (TransportError, ValueError):
        raise ports.why_closed(port) from None
    board = None
    try:
        if _stop(link) and (found := Board(link)).python == "micropython":
            if found.platform != "esp32" or re.search(r"ESP32-?[CHPS]\d", found.machine):
                raise chip.wrong(found.machine or found.platform)
            board = found
        yield board
    except BrokenPipeError:
        raise  # our own output, not the cable
    except _LOST as error:
        raise _explained(error) from error
    finally:
        with contextlib.suppress(*_LOST):
            if board and _knock(link, soft_reset=False):
                link.exec_raw_no_follow(_RESTART)
        with contextlib.suppress(OSError), link.serial:
            link.close()


def _explained(error: Exception) -> Problem:
    # mpremote turns some of the board's own errors into an OSError, like those of the cable.
    for cause in (error, error.__context__):
        if isinstance(cause, TransportExecError):
            return Problem(
                f"The board failed ({cause.error_output.strip().splitlines()[-1]}). Try again. "
                "If it fails again, `bluffbox flash --erase` starts afresh."
            )
    return Problem("The board stopped answering. Check the cable and run the same command again.")


def _stop(link: SerialTransport) -> bool:
    if any(_knock(link) for _ in range(2)):
        return True
    # A sleeping box hears nothing. RTS without DTR presses its reset button.
    with contextlib.suppress(OSError):
        link.serial.dtr = False
    with contextlib.suppress(OSError):
        link.serial.rts = True
        time.sleep(0.1)
        link.serial.rts = False
    return any(_knock(link) for _ in range(4))


def _knock(link: SerialTransport, soft_reset: bool = True) -> bool:
    """The soft reset also closes any file that an interrupted run left open, lest it be flushed later."""
    link.serial.timeout = 0.05
    try:
        with contextlib.redirect_stdout(io.StringIO()):  # mpremote prints whatever it got instead
            link.enter_raw_repl(soft_reset, KNOCK_SECONDS)
    except TransportError:
        return False
    link.serial.timeout = ANSWER_SECONDS
    return True
