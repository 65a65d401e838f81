"""A backup: a zip of the box's `board` and all under data/, byte for byte, with the format's version.

The firmware opens what any release stored, so a backup needs no converting.
"""

import json
import re
import zipfile
import zlib
from pathlib import Path, PurePosixPath
from typing import BinaryIO

from device.problem import Problem
from device.tools.commands.flash.builds import BOARD_FILE

VERSION = 1
DATA = "data/"
_ABOUT = "bluffbox-backup.json"
_MOST_BYTES = 32 * 1024 * 1024  # more than any board's flash
_DATA_PATH = re.compile(r"data(/(?!\.\.?(/|$))[^/\0]{1,255})+")
_UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, TypeError, ValueError)


def write(file: BinaryIO, files: dict[str, bytes]) -> None:
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(_ABOUT, json.dumps({"version": VERSION}))
        for path, content in sorted(files.items()):
            archive.writestr(path, content)


def read(path: Path) -> dict[str, bytes]:
    """By path on the flash."""
    try:
        with zipfile.ZipFile(path) as archive:
            return _unpack(archive, path)
    except OSError as error:
        raise Problem(f"{path} can't be read ({error.strerror}). Nothing was changed.") from error
    except _UNREADABLE:
        raise Problem(
            f"{path} is damaged, or wasn't made by `bluffbox backup`. Nothing was changed."
        ) from None


def _unpack(archive: zipfile.ZipFile, path: Path) -> dict[str, bytes]:
    if sum(entry.file_size for entry in archive.infolist()) > _MOST_BYTES:
        raise ValueError
    if json.loads(archive.read(_ABOUT))["version"] > VERSION:
        raise Problem(f"{path} was made by a later Bluffbox. Update this one first. Nothing was changed.")
    names = [name for name in archive.namelist() if name != _ABOUT and not name.endswith("/")]
    if not all(name == BOARD_FILE or _DATA_PATH.fullmatch(name) for name in names):
        raise ValueError
    folders = {str(folder) for name in names for folder in PurePosixPath(name).parents}
    if folders.intersection(names):
        raise ValueError
    files = {name: archive.read(name) for name in names}
    if not data_in(files):
        raise ValueError
    return files


def data_in(files: dict[str, bytes]) -> dict[str, bytes]:
    return {path: content for path, content in files.items() if path.startswith(DATA)}
