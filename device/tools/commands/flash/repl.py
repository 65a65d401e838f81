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
from device.tools.commands.flash import builds, image, ports

# A box answers Ctrl-C by restarting, and a second one too soon would leave its watchdog running.
KNOCK_SECONDS = 1.5
ANSWER_SECONDS = 10.0
_KNOCKS = 4
_MALLOC_CAP_SPIRAM = 1 << 10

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
_FORGET_NOTE = "import machine\nmachine.RTC().memory(b'')\n"


class Prompt:
    """A board's MicroPython, waiting for commands."""

    def __init__(self, link: SerialTransport) -> None:
        self.link = link
        link.exec(_ABOUT)
        about = link.eval("about(sys.implementation)")
        self.python, self.platform, self.machine, self.version, self.bytecode, self.bluetooth = about
        model = re.search(r"ESP32-?([CHPS]\d)", self.machine)
        self.chip = f"ESP32-{model[1]}" if model else "ESP32"
        self.drives_psram = image.psram_driven_by(self.chip, self.machine)

    def psram(self) -> str | None:
        """The kind that is in use. An image also starts on a board that lacks the kind that it drives."""
        self.link.exec("import esp32")
        if not self.link.eval(f"esp32.idf_heap_info({_MALLOC_CAP_SPIRAM})"):
            return None
        return self.drives_psram or builds.QUAD


@contextlib.contextmanager
def connect(port: ports.Port, then: str = "machine.reset()") -> Iterator[Prompt | None]:
    """None if no MicroPython answers. `then` is the last thing that it runs."""
    link = _stop_native(port) if port.native else _stop_bridged(port)
    prompt = None
    try:
        if link and (found := Prompt(link)).python == "micropython":
            if found.platform != "esp32" or found.chip not in builds.CHIPS:
                raise builds.wrong_chip(found.machine or found.platform)
            prompt = found
        yield prompt
    except BrokenPipeError:
        raise  # our own output, not the cable
    except _LOST as error:
        raise _explained(error) from error
    finally:
        with contextlib.suppress(*_LOST):
            if prompt and _knock(prompt.link, soft_reset=False):
                prompt.link.exec_raw_no_follow(_FORGET_NOTE + then)
        if link:
            _close(link)


def _explained(error: Exception) -> Problem:
    # mpremote turns some of the board's own errors into an OSError, like those of the cable.
    for cause in (error, error.__context__):
        if isinstance(cause, TransportExecError):
            return Problem(
                f"The board failed ({cause.error_output.strip().splitlines()[-1]}). Try again. "
                "If it fails again, `bluffbox flash --erase` starts afresh."
            )
    return Problem("The board stopped answering. Check the cable and run the same command again.")


def _stop_bridged(port: ports.Port) -> SerialTransport | None:
    link = _open(port)
    if not link:
        raise ports.why_closed(port.name) or Problem(f"{port.name} didn't open. Try again.")
    if _knock(link) or _knock(link):
        return link
    # A sleeping box hears nothing. RTS without DTR presses its reset button.
    with contextlib.suppress(OSError):
        link.serial.dtr = False
    with contextlib.suppress(OSError):
        link.serial.rts = True
        time.sleep(0.1)
        link.serial.rts = False
    if any(_knock(link) for _ in range(_KNOCKS)):
        return link
    _close(link)
    return None


def _stop_native(port: ports.Port) -> SerialTransport | None:
    """The box's restart takes the port away, so each knock opens it anew. No line resets a sleeping one."""
    for _ in range(_KNOCKS):
        if port.native == ports.BOOTLOADER or not port.wait():
            return None
        if link := _open(port):
            if _knock(link):
                return link
            _close(link)
    raise ports.why_closed(port.name) or Problem(
        "The box doesn't answer. Press OK to wake it, or its reset button, and run this again. If that "
        "doesn't help, hold the board's BOOT button while you press its reset button, and run this again."
    )


def _open(port: ports.Port) -> SerialTransport | None:
    try:
        link = SerialTransport(port.name)
        link.serial.write_timeout = ANSWER_SECONDS  # a sleeping S3 takes no bytes
    except (TransportError, OSError, ValueError):
        return None
    return link


def _close(link: SerialTransport) -> None:
    with contextlib.suppress(OSError), contextlib.closing(link.serial):
        link.close()


def _knock(link: SerialTransport, soft_reset: bool = True) -> bool:
    """The soft reset also closes any file that an interrupted run left open, lest it be flushed later."""
    try:
        link.serial.timeout = 0.05
        with contextlib.redirect_stdout(io.StringIO()):  # mpremote prints whatever it got instead
            link.enter_raw_repl(soft_reset, KNOCK_SECONDS)
        link.serial.timeout = ANSWER_SECONDS
    except (TransportError, OSError):
        return False
    return True
