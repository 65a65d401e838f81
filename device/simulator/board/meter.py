"""What Python's work and flash reads would cost on the chip. docs/budgets.md gives the method.

Reads are counted in every simulation. Instructions are counted only under valgrind, which is slow.
"""

import functools
import re
import shutil
import sys
import tempfile
from pathlib import Path

from device.firmware.board.boards import Chip
from device.problem import Problem
from device.simulator import conda

READ_US = 80
READ_BYTES_A_MICROSECOND = 10  # for reads of more than 32 bytes

_TOTAL = re.compile(rb"^totals: (\d+)", re.MULTILINE)
_HOW = "install valgrind with your package manager, such as `sudo apt install valgrind`"


def work_us(chip: Chip, hz: int, instructions: int, reads: int = 0, long_read_bytes: int = 0) -> float:
    ms_for_a_million = chip.cycles / (hz / 1e6) + chip.miss_ms
    computing = instructions * ms_for_a_million / 1000
    return computing + reads * READ_US + long_read_bytes / READ_BYTES_A_MICROSECOND


@functools.cache
def valgrind() -> Path:
    """From PATH, the user's cache or conda-forge."""
    if on_path := shutil.which("valgrind"):
        return Path(on_path)
    if sys.platform != "linux":
        raise Problem("Counting instructions takes valgrind, which needs Linux: run this there.")
    with conda.locked("valgrind") as prefix:
        program = prefix / "bin" / "valgrind"
        if not program.exists():
            conda.fetch("valgrind", ["valgrind"], prefix, otherwise=_HOW)
    return program


class Meter:
    """Counts one process's instructions. Each call to the host is a write, before which callgrind reports."""

    def __init__(self) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="bluffbox-meter-")
        self._stem = Path(self._folder.name, "report")
        self._next_report = 1

    def command(self) -> list[str]:
        """What goes before the process's own command."""
        options = ["--tool=callgrind", "--dump-before=write", "--dump-line=no", "--vgdb=no"]
        files = [f"--callgrind-out-file={self._stem}", f"--log-file={self._stem}.log"]
        return [str(valgrind()), "-q", *options, *files]

    def take(self) -> int:
        """The instructions since the last time. The process must be waiting for the host."""
        instructions = 0
        while (report := self._stem.with_suffix(f".{self._next_report}")).exists():
            instructions += int(_TOTAL.findall(report.read_bytes())[-1])
            report.unlink()
            self._next_report += 1
        return instructions

    def close(self) -> None:
        self._folder.cleanup()
