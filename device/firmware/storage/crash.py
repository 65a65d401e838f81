"""The note that a crash leaves for a bug report."""

import io
import sys

from device.firmware.storage import files


def _place(line: str) -> str:
    """`  File "unit3", line 12, in zip` becomes `box:12`."""
    _, module, _, number = line.replace(",", "").split()[:4]
    module, line_number = _before_joining(module.strip('"'), int(number))
    return "%s:%d" % (module.replace("device.firmware.", ""), line_number)


def _before_joining(unit: str, line_number: int) -> "tuple[str, int]":
    """The build joins small modules into units, renames the others, and lists where each one went."""
    found = unit, line_number
    with open("/assets/units") as pieces:
        for piece in pieces:
            its_unit, lines_before, module = piece.split()
            if its_unit == unit and int(lines_before) < line_number:
                found = module, line_number - int(lines_before)
    return found


def keep(error: Exception) -> None:
    """Only where it happened and its kind: an error's own message could quote dice."""
    trace = io.StringIO()
    sys.print_exception(error, trace)
    lines = trace.getvalue().split("\n")
    places = [_place(line) for line in lines if line.startswith('  File "')]
    note = type(error).__name__ + " at " + " ".join(places[-4:])
    print("Crashed:", note)
    files.save("crash", note.encode()[:120])
