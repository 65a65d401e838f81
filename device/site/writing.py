"""Puts built files into a folder."""

import shutil
from collections.abc import Iterable
from pathlib import Path

from device.problem import Problem


def write(what: str, folder: Path, files: dict[str, bytes], earlier: Iterable[Path]) -> None:
    """`earlier` are the folders of a former build, which go first."""
    try:
        for old in earlier:
            if old.exists():
                shutil.rmtree(old)
        for path, content in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(content)
    except OSError as error:
        raise Problem(f"Can't write {what} into {folder} ({error.strerror}).") from error
