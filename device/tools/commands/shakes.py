"""`bluffbox shakes`: runs the firmware's shake detector over motion recordings."""

import argparse
import csv
import io
import math
import re
import sys
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from pathlib import Path
from statistics import fmean, median

from device.firmware.ui.input.shake import Shake
from device.problem import Problem

COLUMNS = ("ms", "x", "y", "z")
SENSITIVITIES = ("hard", "normal", "gentle")
STEP_MS = 10
RANGE_MG = 8000  # the box's sensor clips here
MOST_BYTES = 20_000_000
MOST_MS = 3_600_000
_SHORTEST_STEP_MS = 0.2
_LONGEST_STEP_MS = 70  # with fewer samples a shake can pass unseen between them
_LEAST_GRAVITY_MG = 300
_MOST_GRAVITY_MG = 3500  # a hand that swings in an arc adds a steady pull
_GRAVITY_MG = 1000
_REST_SAMPLES = 1000 // STEP_MS  # a second
_SAMPLES_TO_FIND_REST = 50
_USUAL_SENSITIVITY = SENSITIVITIES.index("normal")
# A step or a gravity beyond these is taken to be in another unit.
_LEAST_STEP_IN_US, _LEAST_STEP_IN_NS = 500, 500_000
_MOST_GRAVITY_IN_G, _MOST_GRAVITY_IN_METRES = 5, 60
_LARGEST_NUMBER = 1e20  # room for a date in nanoseconds
_MOST_LINES_TO_THE_HEADER = 20
_QUOTED_LETTERS = 20
_MARKED = re.compile(r"\d[,.'’\s]\d")
_POINTED_THOUSANDS = re.compile(r"\d{1,3}\.\d{3}")
_STARTS_AS_A_NUMBER = re.compile(r"\s*[-+−(]?[.,]?\d")

Row = tuple[float, ...]


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="+",
        metavar="FILE",
        help="CSV with the header ms,x,y,z: milliseconds, and thousandths of g with gravity included",
    )
    parser.add_argument(
        "--sensitivity",
        choices=SENSITIVITIES,
        default="normal",
        help="how hard a shake has to be (default: normal, as on a new box)",
    )


def run(args: argparse.Namespace) -> int:
    failed = False
    for name in args.files:
        try:
            print(name, count(read(Path(name)), SENSITIVITIES.index(args.sensitivity)))
        except Problem as problem:  # one bad file doesn't cost the counts of the others
            print(f"bluffbox: {name}: {problem}", file=sys.stderr)
            failed = True
    return int(failed)


def count(rows: Sequence[Row], sensitivity: int = _USUAL_SENSITIVITY) -> int:
    """The rolls that a box makes of this motion, with a second's rest before and after it."""
    samples = list(_resampled(rows))
    shake = Shake(sensitivity)
    before = [_at_rest(samples[:_SAMPLES_TO_FIND_REST])] * _REST_SAMPLES
    after = [_at_rest(samples[-_SAMPLES_TO_FIND_REST:])] * _REST_SAMPLES
    for sample in before + samples + after:
        shake.feed(*map(round, sample))
    return shake.shakes


def _resampled(rows: Sequence[Row]) -> Iterator[Row]:
    now, first = 0, rows[0][0]
    for (start, *old), (end, *new) in pairwise((ms - first, *rest) for ms, *rest in rows):
        while start < end and now <= end:
            share = (now - start) / (end - start)
            between = (before + (after - before) * share for before, after in zip(old, new, strict=True))
            yield tuple(max(-RANGE_MG, min(RANGE_MG, mg)) for mg in between)
            now += STEP_MS


def _at_rest(samples: Sequence[Row]) -> Row:
    """Gravity alone. A recording may be cut in mid-swing, but a hand's pushes and pulls cancel out."""
    total = [sum(axis) for axis in zip(*samples, strict=True)]
    size = math.hypot(*total)
    return tuple(_GRAVITY_MG * (part / size) for part in total) if size else (0, 0, _GRAVITY_MG)


def read(path: Path) -> list[Row]:
    """Other units and thousands marks are refused: they would pass for a box that was never shaken."""
    lines = dict(_cells(_text(path)))
    first = min(lines, default=0)
    if lines and not any(map(_STARTS_AS_A_NUMBER.match, lines[first])):
        del lines[first]  # a logger's row of units
    rows: list[Row] = []
    for line, cells in lines.items():
        row = tuple(_number(cell, line, name) for name, cell in zip(COLUMNS, cells, strict=True))
        if rows and row[0] < rows[-1][0]:
            raise Problem(f"line {line}: {_why_earlier(cells[0], rows[-1][0])}")
        rows.append(row)
    if len(rows) < 2:
        raise Problem("there are fewer than two samples. Record for longer.")
    _check_points(lines, rows)
    _check_time([row[0] for row in rows])
    _check_gravity([row[1:] for row in rows])
    return rows


def _why_earlier(cell: str, before: float) -> str:
    quoted = cell.strip()[:_QUOTED_LETTERS]
    if (
        _POINTED_THOUSANDS.fullmatch(quoted)
        and before.is_integer()
        and int(quoted.replace(".", "")) >= before
    ):
        return f"the point in {quoted} marks thousands. Save numbers without it."
    return f"the time goes backwards, to {quoted}. Put the rows in order of ms."


def _check_points(lines: dict[int, list[str]], rows: Sequence[Row]) -> None:
    """1.024 means 1024 if only such numbers have a point, among whole ones in the hundreds."""
    values = [
        (line, cell, abs(value))
        for (line, cells), row in zip(lines.items(), rows, strict=True)
        for cell, value in zip(cells[1:], row[1:], strict=True)
    ]
    pointed = [(line, cell, size) for line, cell, size in values if "." in cell]
    in_hundreds = 100 <= max(size for _, _, size in values) < 1000
    if pointed and in_hundreds and all(1 <= size < 100 for _, _, size in pointed):
        line, cell, _ = pointed[0]
        raise Problem(
            f"line {line}: the point in {cell[:_QUOTED_LETTERS]} may mark thousands. Save numbers without it."
        )


def _check_time(times: Sequence[float]) -> None:
    span = times[-1] - times[0]
    if span < _SHORTEST_STEP_MS * (len(times) - 1):
        raise Problem(
            f"{len(times)} samples take only {span:g} ms, so the time may be in seconds. "
            "Give it in milliseconds, without thousands marks."
        )
    step = median(later - earlier for earlier, later in pairwise(times) if later > earlier)
    if step >= _LEAST_STEP_IN_US:
        unit = "microseconds" if step < _LEAST_STEP_IN_NS else "nanoseconds"
        raise Problem(f"samples are {step:.0f} apart, so the time may be in {unit}. Give it in milliseconds.")
    if step > _LONGEST_STEP_MS:
        raise Problem(
            f"samples are {step:.0f} ms apart, too far to show a shake. Record 25 a second or more."
        )
    if span > MOST_MS:
        raise Problem("it lasts more than an hour. Split it into shorter recordings.")


def _check_gravity(samples: Sequence[Row]) -> None:
    advice = "Give x, y and z in thousandths of g with gravity included: about 1000 at rest."
    usual = median(math.hypot(*sample) for sample in samples)
    if usual < _LEAST_GRAVITY_MG:
        unit = _likely_unit(usual)
        raise Problem(f"the acceleration is about {usual:.3g}: in {unit}, or without gravity. {advice}")
    steady = math.hypot(*map(fmean, zip(*samples, strict=True)))
    if steady > _MOST_GRAVITY_MG:
        raise Problem(f"gravity is about {steady:.0f}: in a sensor's counts, or another unit. {advice}")


def _likely_unit(gravity: float) -> str:
    if gravity < _MOST_GRAVITY_IN_G:
        return "g"
    return "m/s2" if gravity < _MOST_GRAVITY_IN_METRES else "a sensor's counts"


def _text(path: Path) -> str:
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            text = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise Problem(f"can't read it ({error.strerror}). Give the path of a CSV file.") from error
    if len(text) > MOST_BYTES:
        raise Problem(f"it is over {MOST_BYTES // 1_000_000} MB. Split it into shorter recordings.")
    return text


def _cells(text: str) -> Iterator[tuple[int, list[str]]]:
    """Line numbers and the four cells. A spreadsheet may have added a title, columns or another separator."""
    lines = io.StringIO(text)
    header_line, separator, names = _header(lines)
    table = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    try:
        for cells in table:
            line = header_line + table.line_num
            if "".join(cells[len(names) :]).strip():
                raise Problem(
                    f"line {line} has more values than the header. "
                    "Write numbers without thousands marks or decimal commas."
                )
            if "".join(cells).strip():
                named = dict(zip(names, cells, strict=False))
                yield line, [named.get(name, "") for name in COLUMNS]
    except csv.Error as error:
        raise Problem(f"line {header_line + table.line_num} is not CSV ({error}). Mend it.") from error


def _header(lines: Iterator[str]) -> tuple[int, str, list[str]]:
    for line, text in enumerate(islice(lines, _MOST_LINES_TO_THE_HEADER), 1):
        for separator in ",;\t":
            # An unnamed last column would swallow the 024 of 1,024.
            cells = text.rstrip().rstrip(separator).split(separator)
            names = [cell.strip().strip('"').strip().lower() for cell in cells]
            if all(names.count(name) == 1 for name in COLUMNS):
                return line, separator, names
    raise Problem(
        "it has no header with the four columns. Save it as UTF-8 CSV with the first line ms,x,y,z."
    )


def _number(cell: str, line: int, name: str) -> float:
    try:
        value = float(cell.replace("\N{MINUS SIGN}", "-"))
    except ValueError:
        value = math.nan
    if abs(value) < _LARGEST_NUMBER:
        return value
    cause = ", with a thousands mark or a decimal comma" if math.isnan(value) and _MARKED.search(cell) else ""
    quoted = cell[:_QUOTED_LETTERS]
    raise Problem(f"line {line}: {name} is {quoted!r}{cause}. Write a plain number, such as -1024 or 12.5.")
