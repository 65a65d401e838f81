"""Fingerprints of the sources and of what was generated from them, so that a stale file is noticed."""

import json
from hashlib import sha256
from pathlib import Path

_VERSION = 1
_FILES = (
    "enclosure/*.scad",
    "enclosure/*.json",
    "enclosure/*/*.stl",
    "wiring/*",
    "pictures/*",
    "make.py",
    "card*",
)


def _fingerprints(folder: Path) -> dict[str, str]:
    # Git on Windows may change the line ends.
    return {
        path.relative_to(folder).as_posix(): sha256(path.read_bytes().replace(b"\r\n", b"\n")).hexdigest()[
            :16
        ]
        for pattern in _FILES
        for path in sorted(folder.glob(pattern))
        if not path.name.startswith(".")
    }


def write(folder: Path) -> None:
    stamps = {"version": _VERSION, "files": _fingerprints(folder)}
    (folder / "stamps.json").write_text(json.dumps(stamps, indent=1) + "\n")


def stale(folder: Path) -> list[str]:
    """The files that were changed, added or removed since everything was last generated."""
    then, now = json.loads((folder / "stamps.json").read_bytes())["files"], _fingerprints(folder)
    return sorted(name for name in then | now if then.get(name) != now.get(name))
