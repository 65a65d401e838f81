"""Lets `import` find the modules that are packed into the one file /firmware.

In LittleFS's folders, finding a module takes four searches, and several times as long as loading it.
This module alone is a file of its own, /loader.mpy.

The pack begins with the number of its entries (2 bytes), the CRC-32 of each one's path (4 bytes), and then
where each begins (2 bytes, in steps of 4). A folder begins at 0.
"""

import io
import struct
import sys
from binascii import crc32

import vfs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, BinaryIO

_PACK = "/firmware"
_MOUNTED_AT = "/code"
_COUNT_BYTES = 2
_KEY_BYTES = 4
_START_BYTES = 2
_START_STEP = 4
_NO_SUCH_FILE = 2
_BUFFER_SIZE = 11  # the request with which `import` asks a stream how much to read at a time
_PIECE_BYTES = 100
_FOLDER = (0x4000, 0, 0, 0, 0, 0, 0, 0, 0, 0)
_FILE = (0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0)
# Every function that is marked `seldom` is imported as this one module, as a module's name is never freed.
_SELDOM = "/seldom.mpy"

_wanted = ""  # the path of the one that is being loaded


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
        (count,) = struct.unpack("<H", self._file.read(_COUNT_BYTES))
        self._keys = self._file.read(count * _KEY_BYTES)
        self._starts = self._file.read(count * _START_BYTES)

    def _start(self, path: str) -> int:
        at = self._keys.find(struct.pack("<I", crc32(path.encode())))
        if at < 0 or at % _KEY_BYTES:
            raise OSError(_NO_SUCH_FILE)
        return struct.unpack_from("<H", self._starts, at // _KEY_BYTES * _START_BYTES)[0] * _START_STEP

    def mount(self, readonly: bool, make: bool) -> None:
        pass

    def umount(self) -> None:
        self._file.close()

    def stat(self, path: str) -> tuple:
        if not _wanted:
            return _FILE if self._start(path) else _FOLDER
        if path != _SELDOM:  # `import` asks for a folder and for source first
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


def load_function(key: "int | str") -> "Any":
    """The build calls this wherever a function that is marked `seldom` was mentioned."""
    global _wanted
    _wanted = "/seldom/%s" % key
    try:
        return __import__("seldom").function
    finally:
        _wanted = ""
        sys.modules.pop("seldom", None)


def load_method(owner: object, name: str) -> "Any":
    """The `__getattr__` of a class with methods that are marked `seldom`."""
    try:
        method = load_function(name)
    except OSError as error:
        raise AttributeError(name) if error.errno == _NO_SUCH_FILE else error
    return lambda *arguments, **options: method(owner, *arguments, **options)


def reserve_names() -> None:
    """Names are never freed, so those of every screen come at once, while they can lie together."""
    load_function("names")
