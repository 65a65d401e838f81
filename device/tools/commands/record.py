"""`bluffbox record`: a real box's motion, as its own sensor driver reads it, into a file."""

import argparse
import contextlib
import re
from pathlib import Path
from typing import TextIO

from tqdm import tqdm

from device.problem import Problem
from device.tools.commands import shakes
from device.tools.commands.flash import ports, repl

MOST_SECONDS = 3600

_FIND = """
import time
def find():
    try:
        import pack
        pack.mount()
        from device.firmware.board import sensor
        from device.firmware.board.parts import Parts
        parts = Parts()
    except (AttributeError, ImportError, OSError, ValueError):
        return 'no firmware'
    global chip
    chip = sensor.find(parts.i2c)
    return chip and chip.NAME
def stream(left):
    quiet = 0
    try:
        chip.start()
        while left > 0 and quiet < 50:
            time.sleep_ms(20)
            count = chip.drain(print)
            left -= count
            quiet = 0 if count else quiet + 1
    except OSError:
        pass
"""


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a new CSV file, with the columns ms,x,y,z")
    parser.add_argument("--seconds", type=float, default=10, help="how long to record (default: 10)")
    ports.add_argument(parser)
    parser.epilog = "Ctrl-C stops early and keeps the file. `bluffbox shakes FILE` counts its rolls."


def run(args: argparse.Namespace) -> None:
    if not 0.1 <= args.seconds <= MOST_SECONDS:
        raise Problem(f"Give --seconds from 0.1 to {MOST_SECONDS}.")
    port = ports.find(args.port)
    try:
        file = args.file.open("x", encoding="ascii", newline="", buffering=1)
    except OSError as error:
        raise Problem(f"{args.file} can't be made ({error.strerror}). Choose another name.") from error
    recording = _Recording(file, round(args.seconds * 1000 / shakes.STEP_MS))
    try:
        _record(port, recording)
    finally:
        with contextlib.suppress(OSError):  # a failed write has been reported
            file.close()
        if recording.rows:
            print(f"{args.file}: {recording.seconds():g} s. Rolls in it: {recording.rolls()}.")
        else:
            args.file.unlink()


class _Recording:
    """Writes samples as they come, so that whatever stops the recording, they are kept."""

    def __init__(self, file: TextIO, wanted: int) -> None:
        self.wanted = wanted
        self.count = 0
        self.rows: list[shakes.Row] = []
        self._file = file
        self._line = b""

    def take(self, received: bytes) -> None:
        *lines, self._line = (self._line + received).split(b"\n")
        for line in lines[: self.wanted - self.count]:
            # The time is the sensor's own. A garbled line leaves a gap in it.
            if re.fullmatch(rb"(-?\d{1,4} ){2}-?\d{1,4}\r*", line):
                self._keep((self.count * shakes.STEP_MS, *map(int, line.split())))
            self.count += 1

    def _keep(self, row: tuple[int, ...]) -> None:
        try:
            for cells in [row] if self.rows else [shakes.COLUMNS, row]:
                self._file.write(",".join(map(str, cells)) + "\n")
        except OSError as error:
            raise Problem(f"The file can't be written ({error.strerror}). Choose another place.") from error
        self.rows.append(row)

    def seconds(self) -> float:
        return self.count * shakes.STEP_MS / 1000

    def rolls(self) -> int:
        return shakes.count(self.rows)


def _record(port: ports.Port, recording: _Recording) -> None:
    with repl.connect(port) as prompt:
        if not prompt:
            raise Problem(
                f"No box answers on {port.name}. Press its reset button, or run `bluffbox flash` first."
            )
        prompt.link.exec(_FIND)
        sensor = prompt.link.eval("find()")
        if sensor == "no firmware":
            raise Problem("The board has no Bluffbox firmware, or an older one. Run `bluffbox flash` first.")
        if not sensor:
            raise Problem("The box finds no accelerometer. Check its power and its SDA and SCL wires.")
        with tqdm(desc=f"Move the box now ({sensor})", total=recording.wanted, unit=" samples") as bar:

            def take(received: bytes) -> None:
                recording.take(received)
                bar.update(recording.count - bar.n)

            try:
                prompt.link.exec(f"stream({recording.wanted})", take)
            except KeyboardInterrupt:
                return
    if recording.count < recording.wanted:
        raise Problem("The accelerometer stopped answering. Check that shaking hasn't loosened a wire.")
