"""The board's flash: a LittleFS image in a host file, which behaves as NOR flash and can be made to fail."""

import errno
import json
import os
import random
import shutil
import subprocess
import tempfile
import weakref
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from device.simulator import micropython

SIZE = 2 * 1024 * 1024
BLOCK = 4096
# Modelled on the typical figures of the 25Q32 family on ESP32 modules.
ERASE_US = 45_000
PROGRAM_US = 30
PROGRAM_US_PER_BYTE = 2.5


class PowerCut(Exception):
    """The power went in the middle of a flash operation."""


class Operation(NamedTuple):
    offset: int
    data: bytes | None  # None erases the block


class _Cut(NamedTuple):
    operation: int
    torn: bool


class _Recording(NamedTuple):
    start: "Flash"
    operations: list[Operation]


def _hex(data: bytes | str) -> str:
    return (data.encode() if isinstance(data, str) else data).hex()


class Flash:
    """`path` keeps the image between runs. Without one it lives in a temporary file."""

    def __init__(self, path: Path | None = None, size: int = SIZE) -> None:
        if path is None:
            descriptor, name = tempfile.mkstemp(prefix="bluffbox-", suffix=".flash")
            os.close(descriptor)
            path = Path(name)
            weakref.finalize(self, path.unlink, missing_ok=True)
        self.path = Path(path)
        if not self.path.exists() or not self.path.stat().st_size:
            self.path.write_bytes(b"\xff" * size)
        self.reads = self.writes = self.erases = 0
        self.in_use = False
        self.failing = False  # every write and erase answers EIO
        self._cut: _Cut | None = None
        self._fails = range(0)
        self._recording: _Recording | None = None

    # Files, seen from the host

    def install(self, files: Mapping[str, bytes | str]) -> "Flash":
        """Writes files by their paths. Stale ones go from the folders named; other files are kept."""
        self._change("install", {"/" + path.lstrip("/"): _hex(data) for path, data in files.items()})
        return self

    def files(self) -> dict[str, int]:
        """Every file's path and size."""
        return dict(sorted(self._job("files").items()))

    def read(self, path: str) -> bytes:
        return bytes.fromhex(self._job("read", path))

    def write(self, path: str, data: bytes | str) -> None:
        self._change("write", "/" + path.lstrip("/"), _hex(data))

    def remove(self, path: str) -> None:
        self._change("remove", path)

    def fill(self, leave: int = 0) -> None:
        """Takes up all but `leave` bytes with files named /filler*."""
        self._change("fill", "/filler", leave)

    def copy(self, path: Path | None = None) -> "Flash":
        twin = Flash(path, size=0)
        shutil.copyfile(self.path, twin.path)
        return twin

    def _change(self, job: str, *arguments: object) -> None:
        if self.in_use:
            raise RuntimeError("the firmware has this flash mounted: cut the power first")
        with self.path.open("rb") as image:
            if not image.read(2 * BLOCK).strip(b"\xff"):
                self._job("format")
        self._job(job, *arguments)

    def _job(self, job: str, *arguments: object) -> Any:
        tool = subprocess.run(
            [micropython.find(), "-X", "heapsize=32M", "-m", "flash_tool", self.path],
            env={"MICROPYPATH": str(micropython.standins())},
            input=json.dumps([job, arguments]).encode(),
            stdout=subprocess.PIPE,
            check=True,
        )
        code, answer = json.loads(tool.stdout)
        if code:
            raise OSError(code, f"{os.strerror(code)} ({job} in {self.path})")
        return answer

    # Faults

    @property
    def operations(self) -> int:
        """How many writes and erases the firmware has made."""
        return self.writes + self.erases

    def cut_at(self, n: int, torn: bool = False) -> None:
        """Cuts the power at the nth write or erase from now (0 is the next), before it or part-way."""
        self._cut = _Cut(self.operations + n, torn)

    def fail_at(self, n: int, count: int = 1) -> None:
        self._fails = range(self.operations + n, self.operations + n + count)

    def record(self) -> None:
        """Starts keeping every operation, for `cuts`."""
        self._recording = _Recording(self.copy(), [])

    def cuts(self, torn: bool = False) -> Iterator[tuple[int, "Flash"]]:
        """For each operation since `record`, its number and the flash that a cut there would have left.

        So a game is played once, and each cut costs only a boot.
        """
        if self._recording is None:
            raise RuntimeError("call record() before the operations to be cut")
        start, operations = self._recording
        image = start.copy()
        for n, operation in enumerate(list(operations)):
            left = image.copy()
            if torn:
                left._apply(operation, random.Random(n))
            yield n, left
            image._apply(operation)

    # The chip

    def perform(self, operation: Operation) -> tuple[int, int]:
        """Returns the block device's result and the microseconds taken."""
        n = self.operations
        if operation.data is None:
            self.erases += 1
            cost = ERASE_US
        else:
            self.writes += 1
            cost = PROGRAM_US + int(PROGRAM_US_PER_BYTE * len(operation.data))
        if self._cut and self._cut.operation == n:
            torn, self._cut = self._cut.torn, None
            if torn:
                self._apply(operation, random.Random(n))
            raise PowerCut
        if self.failing or n in self._fails:
            return -errno.EIO, cost
        self._apply(operation)
        if self._recording:
            self._recording.operations.append(operation)
        return 0, cost

    def _apply(self, operation: Operation, tear: random.Random | None = None) -> None:
        offset, data = operation
        length = BLOCK if data is None else len(data)
        with self.path.open("r+b", buffering=0) as image:
            old = int.from_bytes(os.pread(image.fileno(), length, offset), "little")
            everything = (1 << 8 * length) - 1
            if data is None:
                # A torn erase has raised some of the bits, all over the block.
                new = old | (tear.getrandbits(8 * length) if tear else everything)
            else:
                wanted = int.from_bytes(data, "little")
                if tear:
                    wanted |= everything << tear.randrange(1, 8 * length)
                new = old & wanted  # programming only clears bits
            os.pwrite(image.fileno(), new.to_bytes(length, "little"), offset)
