"""Fetches npm packages into the user's cache, with the user's own npm and its settings."""

import subprocess
import sys
import tarfile
import tempfile
from contextlib import suppress
from pathlib import Path
from shutil import which

from device.problem import Problem
from device.simulator import conda


def fetch(name: str, version: str) -> Path:
    """The folder that holds the package's files, without the packages that it depends on."""
    folder = conda.cache() / f"npm-{name.lstrip('@').replace('/', '-')}-{version}"
    if not folder.exists():
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            with tarfile.open(_download(f"{name}@{version}", Path(scratch))) as archive:
                archive.extractall(scratch, filter="data")
            with suppress(OSError):  # another process was quicker
                Path(scratch, "package").rename(folder)
    return folder


def _download(package: str, scratch: Path) -> Path:
    npm = which("npm")
    if not npm:
        raise Problem(f"The site needs {package}, which npm fetches: install Node.js and try again.")
    print(f"Fetching {package} with npm (first run only)...", file=sys.stderr, flush=True)
    packed = subprocess.run([npm, "pack", "--ignore-scripts", package], cwd=scratch, capture_output=True)
    if packed.returncode:
        raise Problem(
            f"npm couldn't fetch {package}: check the network, or see why with `npm view {package}`."
        )
    (archive,) = scratch.glob("*.tgz")
    return archive
