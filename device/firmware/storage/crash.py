"""The note that a crash leaves for a bug report."""

import io
import sys

from device.firmware.storage import files

_PLACES_KEPT = 4


def _place(line: str) -> str:
    """`  File "device.firmware.box", line 12, in run` becomes `box:12`."""
    _, module, _, number = line.replace(",", "").split()[:4]
    return module.strip('"').replace("device.firmware.", "") + ":" + number


def keep(error: Exception) -> None:
    """Only where it happened and its kind: an error's own message could quote dice."""
    trace = io.StringIO()
    sys.print_exception(error, trace)
    lines = trace.getvalue().split("\n")
    places = [_place(line) for line in lines if line.startswith('  File "')]
    note = type(error).__name__ + " at " + " ".join(places[-_PLACES_KEPT:])
    print("Crashed:", note)
    files.save("crash", note.encode()[: files.ROOM])
