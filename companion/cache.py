"""Keeps what is slow to make from the project's own files, as Python keeps its bytecode."""

import hashlib
import marshal
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

_FOLDER = "__pycache__"

Made = TypeVar("Made")


def cached(module_file: str, sources: Iterable[Path], make: Callable[[], Made]) -> Made:
    """What `make` gives, which must be plain data that depends only on the `sources`: files or folders.

    It is kept beside the module's bytecode. If it can't be, it is made each time.
    """
    module, sources = Path(module_file), list(sources)
    file = module.parent / _FOLDER / f"{module.stem}.made"
    fingerprint = _fingerprint(sources)
    with suppress(OSError):
        kept = file.read_bytes()
        content = kept[hashlib.sha256().digest_size :]
        if kept.startswith(_check(fingerprint, content)):
            made: Made = marshal.loads(content)
            return made
    made = make()
    if _fingerprint(sources) == fingerprint:  # nobody has saved a file meanwhile
        content = marshal.dumps(made)  # type: ignore[arg-type]
        with suppress(OSError):
            file.parent.mkdir(exist_ok=True)
            file.write_bytes(_check(fingerprint, content) + content)
    return made


def _fingerprint(sources: list[Path]) -> bytes:
    digest = hashlib.sha256(sys.version.encode())
    for source in sources:
        for file in [source, *sorted(source.rglob("*"))]:
            if file.is_file() and _FOLDER not in file.parts:
                digest.update(bytes(file) + hashlib.sha256(file.read_bytes()).digest())
    return digest.digest()


def _check(fingerprint: bytes, content: bytes) -> bytes:
    """It matches only if the sources are as they were and the content is whole, so a write needs no lock."""
    return hashlib.sha256(fingerprint + content).digest()
