"""Finds the board's serial port, follows it as it changes, and says what to do when it won't open."""

import argparse
import errno
import os
import time

import serial
from serial.tools import list_ports

from device.problem import Problem

_ESPRESSIF = 0x303A
# The makers of our boards' USB chips: WCH, Silicon Labs, FTDI, Espressif and Adafruit.
_MAKERS = (0x1A86, 0x10C4, 0x0403, _ESPRESSIF, 0x239A)
# The USB product ids of an S3's own port.
BOOTLOADER, MICROPYTHON = 0x1001, 0x4001

APPEAR_SECONDS = 10.0
SETTLE_SECONDS = 0.5  # a port is listed before it can be opened, and for a moment after it has gone


class Port:
    """A USB bridge's port stays. An S3's own goes at each reset, and may come back under another name."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.native: int | None = None  # which of the S3's own ports it is, or is about to be
        self._others = set()
        for port in list_ports.comports():
            if os.path.realpath(port.device) != os.path.realpath(name):
                self._others.add(port.device)
            elif port.vid == _ESPRESSIF and port.pid in (BOOTLOADER, MICROPYTHON):
                self.native = port.pid

    def wait(self) -> bool:
        """Until the port is there, and `name` is its name. False if it doesn't come."""
        if not self.native:
            return True
        deadline = time.monotonic() + APPEAR_SECONDS
        while time.monotonic() < deadline:
            time.sleep(SETTLE_SECONDS)
            for port in list_ports.comports():
                if (port.vid, port.pid) == (_ESPRESSIF, self.native) and port.device not in self._others:
                    self.name = port.device
                    time.sleep(SETTLE_SECONDS)
                    return True
        return False


def add_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", help="such as /dev/ttyUSB0 or COM3 (default: the one board plugged in)")


def find(given: str | None) -> Port:
    if given:
        return Port(given)
    plugged = sorted(port for port in list_ports.comports() if port.vid)
    # Anything else may be a printer or a modem, and is never written to unasked.
    boards = [port for port in plugged if port.vid in _MAKERS]
    if len(boards) == 1:
        return Port(boards[0].device)
    choices = "".join(f"\n  --port {port.device}  ({port.description})" for port in boards or plugged)
    if boards:
        raise Problem(f"Several boards are plugged in. Unplug the others, or name one:{choices}")
    raise Problem(
        "No board found. Plug it in with a USB data cable (many only charge), and wake a box with OK or "
        "its reset button. If that doesn't help, install the driver of its USB chip (CH340 or CP210x)."
        + (f" Or name it, if it is one of these:{choices}" if plugged else "")
    )


def why_closed(port: str) -> Problem | None:
    """None if it does open. mpremote and esptool drop the cause, so this tries once more."""
    try:
        serial.Serial(port, exclusive=True).close()
    except OSError as error:
        # On Windows a port in use is "denied", and pyserial gives only the text.
        if error.errno in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in str(error):
            return Problem(
                f"{port} is busy. Close what is using it (Thonny, a serial monitor) and try again."
            )
        if error.errno in (errno.EACCES, errno.EPERM):
            return Problem(
                f"You have no permission to use {port}. Run `sudo usermod -aG dialout $USER` "
                "(on Arch the group is uucp), then log out and in again."
            )
        return Problem(f"There is no board on {port}. Check the cable and the name, or leave --port out.")
    return None
