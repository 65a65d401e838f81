"""Loads the modules that are packed into the one file /firmware.

In LittleFS's folders, finding a module takes four searches, and several times as long as loading it.
This module alone is a file of its own, /loader.mpy. `import` finds the joined modules here. The build has
every other import call `load_module`.
"""

import io
import struct
import sys
from binascii import crc32

import vfs

from device.firmware import pack_layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, BinaryIO

_PACK = "/firmware"
_MOUNTED_AT = "/code"
_NO_SUCH_FILE = 2
_BUFFER_SIZE = 11  # the request with which `import` asks a stream how much to read at a time
_PIECE_BYTES = 100
_FILE = (0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0)
# All that isn't joined is imported as this one module, as a module's name and path are never freed.
_SELDOM = "/seldom.mpy"

modules: "dict[str, Any]" = {}  # those that `load_module` has loaded, by name
_wanted = ""  # the pack's entry that is being loaded


class _Module(io.IOBase):
    """The pack from where it stands. Closing this leaves the pack open."""

    def __init__(self, pack: "BinaryIO") -> None:
        self.readinto = pack.readinto

    def ioctl(self, request: int, argument: int) -> int:
        return _PIECE_BYTES if request == _BUFFER_SIZE else 0


class _Pack:
    """As much of a file system as `import` needs."""

    def __init__(self) -> None:
        self._file: BinaryIO = open(_PACK, "rb")
        (count,) = struct.unpack(pack_layout.COUNT, self._file.read(pack_layout.COUNT_BYTES))
        self._keys = self._file.read(count * pack_layout.KEY_BYTES)
        self._starts = self._file.read(count * pack_layout.START_BYTES)

    def _start(self, entry: str) -> int:
        at = self._keys.find(struct.pack(pack_layout.KEY, crc32(entry.encode())))
        if at < 0 or at % pack_layout.KEY_BYTES:
            raise OSError(_NO_SUCH_FILE)
        place = at // pack_layout.KEY_BYTES * pack_layout.START_BYTES
        return struct.unpack_from(pack_layout.START, self._starts, place)[0] * pack_layout.START_STEP

    def mount(self, readonly: bool, make: bool) -> None:
        pass

    def umount(self) -> None:
        self._file.close()

    def stat(self, path: str) -> tuple:
        if not _wanted:
            self._start(path)
        elif path != _SELDOM:  # `import` asks for a folder and for source first
            raise OSError(_NO_SUCH_FILE)
        return _FILE

    def open(self, path: str, mode: str) -> object:
        """A compiled module says itself where it ends."""
        global _wanted
        path, _wanted = _wanted or path, ""
        self._file.seek(self._start(path))
        return _Module(self._file)


def mount() -> None:
    """Once more after the flash has been mounted anew."""
    if sys.path == [_MOUNTED_AT]:
        vfs.umount(_MOUNTED_AT)
    vfs.mount(_Pack(), _MOUNTED_AT)
    sys.path[:] = [_MOUNTED_AT]


def _load(entry: str) -> "Any":
    global _wanted
    sys.modules.pop("seldom", None)  # another, which is loading this one
    _wanted = entry
    try:
        return __import__("seldom")
    except OSError as error:
        raise ImportError(entry) if error.errno == _NO_SUCH_FILE else error
    finally:
        _wanted = ""
        sys.modules.pop("seldom", None)


def load_module(name: str) -> "Any":
    if name not in modules:
        modules[name] = _load(name)
    return modules[name]


def load_function(key: "int | str") -> "Any":
    """The build calls this wherever a function that is marked `seldom` was mentioned."""
    return _load(":%s" % key).function


def load_method(owner: object, name: str) -> "Any":
    """The `__getattr__` of a class with methods that are marked `seldom`."""
    try:
        method = load_function(name)
    except ImportError:
        raise AttributeError(name)
    return lambda *arguments, **options: method(owner, *arguments, **options)


def reserve_names() -> None:
    """Names are never freed, so those of every screen come at once, while they can lie together."""
    _load("names")
