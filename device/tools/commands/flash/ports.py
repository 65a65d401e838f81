"""Finds the board's serial port, and says what to do when it won't open."""

import argparse
import errno

import serial
from serial.tools import list_ports

from device.problem import Problem

# The makers of the USB bridges on ESP32 boards: WCH, Silicon Labs, FTDI and Espressif.
_BRIDGES = (0x1A86, 0x10C4, 0x0403, 0x303A)


def add_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", help="such as /dev/ttyUSB0 or COM3 (default: the one board plugged in)")


def find(given: str | None) -> str:
    if given:
        return given
    plugged = sorted(port for port in list_ports.comports() if port.vid)
    # Anything else may be a printer or a modem, and is never written to unasked.
    boards = [port for port in plugged if port.vid in _BRIDGES]
    if len(boards) == 1:
        return boards[0].device
    choices = "".join(f"\n  --port {port.device}  ({port.description})" for port in boards or plugged)
    if boards:
        raise Problem(f"Several boards are plugged in. Unplug the others, or name one:{choices}")
    raise Problem(
        "No board found. Plug it in with a USB data cable (many only charge). If it is in, "
        "install the driver of its USB chip (CH340 or CP210x)."
        + (f" Or name it, if it is one of these:{choices}" if plugged else "")
    )


def why_closed(port: str) -> Problem:
    """mpremote drops the cause of a port that won't open, so this tries once more."""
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
