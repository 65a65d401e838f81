"""The firmware for a browser: the very build that a board gets, with the page's own board in it."""

import gzip
import json
from pathlib import Path

from device.tools import bundle

_HERE = Path(__file__).parent
# What the modules in each folder are imported as. Those in board/ replace the firmware's of the same name.
_PACKAGES = {"board": "device.firmware.board.", "runtime": ""}


def packed() -> bytes:
    """As page/python.js reads it."""
    ours = {
        package + source.stem: source.read_text(encoding="utf-8")
        for folder, package in _PACKAGES.items()
        for source in sorted((_HERE / folder).glob("*.py"))
    }
    files = bundle.files_from(bundle.sources() | ours)
    lengths = json.dumps({f"/{path}": len(content) for path, content in files.items()})
    return gzip.compress(lengths.encode() + b"\n" + b"".join(files.values()), mtime=0)
