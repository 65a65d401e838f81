"""Finds the MicroPython that runs the firmware, and fetches it on the first run."""

import functools
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import mpy_cross

from device.problem import Problem
from device.simulator import conda

VERSION = "1.29"
_ROOT = Path(__file__).parents[2]
_STANDINS = Path(__file__).parent / "board" / "standins"
_PROBE = "import sys, framebuf, vfs; vfs.VfsLfs2; print('%d.%d' % sys.implementation.version[:2])"


@functools.cache
def find() -> Path:
    """A MicroPython 1.29 with LittleFS and framebuf: from PATH, the user's cache or conda-forge."""
    if sys.platform == "win32":
        raise Problem("The virtual box needs Linux or macOS: on Windows, run it inside WSL.")
    on_path = shutil.which("micropython")
    if on_path and _fits(Path(on_path)):
        return Path(on_path)

    otherwise = f"put a MicroPython {VERSION} on your PATH"
    with conda.locked(f"micropython-{VERSION}") as prefix:
        program = prefix / "bin" / "micropython"
        if not _fits(program):
            conda.fetch(f"MicroPython {VERSION}", [f"micropython {VERSION}.*"], prefix, otherwise=otherwise)
            if not _fits(program):
                raise Problem(f"{program} doesn't run here: {otherwise}.")
    return program


def _fits(program: Path) -> bool:
    try:
        probe = subprocess.run(
            [program, "-c", _PROBE], stdin=subprocess.DEVNULL, capture_output=True, timeout=30
        )
    except (OSError, subprocess.TimeoutExpired):
        return False
    return probe.stdout.strip() == VERSION.encode()


@functools.cache
def standins() -> Path:
    """The folder of compiled stand-ins. Compiling them would slow every boot."""
    sources = sorted(_STANDINS.glob("*.py"))
    digest = hashlib.sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()
    folder = conda.cache() / f"standins-{VERSION}-{digest[:16]}"
    if not folder.exists():
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            built = Path(scratch, "built")
            built.mkdir()
            for source in sources:
                target = built / f"{source.stem}.mpy"
                if mpy_cross.run("-O3", "-s", source.name, "-o", str(target), str(source)).wait():
                    raise RuntimeError(f"mpy-cross refused {source}")
            try:
                os.rename(built, folder)
            except OSError:
                if not folder.exists():  # otherwise another run got there first
                    raise
    return folder


def run(script: str, *, heap_kb: int = 8192, path: Path = _ROOT, stdin: bytes = b"") -> str:
    """What a script prints under plain MicroPython, with no board. It imports from `path`."""
    done = subprocess.run(
        [find(), "-X", f"heapsize={heap_kb}K", "-c", script],
        env={"MICROPYPATH": f"{path}:.frozen"},
        cwd=path,
        input=stdin,
        capture_output=True,
    )
    if done.returncode:
        raise RuntimeError(
            f"MicroPython failed:\n{(done.stdout[-2000:] + done.stderr).decode(errors='replace')}"
        )
    return done.stdout.decode()
