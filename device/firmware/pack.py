"""Lets `import` find the compiled modules in the one file /firmware. This module alone is a file of its own.

As files in LittleFS's folders they would take over twice as long to boot, and the room of 300 games.
The pack has a line with the length of its index, then that, and then the modules. The index is JSON, by path:
a module's start and end, or null for a folder.
"""

import builtins
import io
import json
import sys

import vfs

_PACK = "/firmware"
_MOUNTED_AT = "/code"
_NO_SUCH_FILE = 2
_FILE = (0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0)
_FOLDER = (0x4000, 0, 0, 0, 0, 0, 0, 0, 0, 0)

_usual_import = __import__


class _Pack:
    """As much of a file system as `import` needs."""

    def __init__(self) -> None:
        self._file = open(_PACK, "rb")
        self._places = json.loads(self._file.read(int(self._file.readline())))
        self._modules_at = self._file.tell()

    def mount(self, readonly: bool, make: bool) -> None:
        pass

    def stat(self, path: str) -> tuple:
        if path in self._places:
            return _FILE if self._places[path] else _FOLDER
        raise OSError(_NO_SUCH_FILE)

    def open(self, path: str, mode: str) -> io.BytesIO:
        start, end = self._places[path]
        self._file.seek(self._modules_at + start)
        return io.BytesIO(self._file.read(end - start))


def _import(name: str, scope: object = None, _: object = None, wanted: tuple = (), level: int = 0) -> object:
    """MicroPython's own seeks each part of the name among all names, even for a module that it has loaded."""
    if wanted and name in sys.modules:
        return sys.modules[name]
    return _usual_import(name, scope, None, wanted, level)  # type: ignore[arg-type]


def mount() -> None:
    builtins.__import__ = _import  # type: ignore[assignment]
    vfs.mount(_Pack(), _MOUNTED_AT)
    sys.path[:] = [_MOUNTED_AT]
