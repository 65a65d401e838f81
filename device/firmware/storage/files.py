"""Small files that are replaced whole: a version, a length, the content and a CRC-32."""

import os
import struct
from binascii import crc32

from device.firmware.heap import open_file
from shared_rules.marks import seldom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

VERSION = 1
_CONTENT_AT = 2
_CRC_BYTES = 4
_SEAL_BYTES = _CONTENT_AT + _CRC_BYTES
_LONGEST = 255 + _SEAL_BYTES
_NO_SUCH_FILE = 2  # errno
# However it is mounted, LittleFS keeps 128 bytes inside its folder, where a write seldom costs an erase.
ROOM = 128 - _SEAL_BYTES


@seldom
def make_folder(path: str) -> None:
    try:
        os.stat(path)
    except OSError:
        os.mkdir(path)


def _seal(content: bytes) -> bytes:
    sealed = bytes((VERSION, len(content))) + content
    return sealed + struct.pack("<I", crc32(sealed))


class Slot:
    """A file that stays open between saves, as finding it takes longer than writing it."""

    def __init__(self, name: str) -> None:
        self._path = "/data/" + name
        self._file: BinaryIO | None = None

    def save(self, content: bytes) -> None:
        """All or nothing, whenever the power goes. Raises OSError."""
        if not self._file:
            try:
                self._file = open_file(self._path, "r+b")
            except OSError:
                self._create(content)
                return
        try:
            # One write over the old bytes is one commit, where write-and-rename takes three.
            self._file.seek(0)
            self._file.write(_seal(content))
            self._file.flush()
        except OSError:
            self.close()  # after an error, LittleFS would drop every later write without a word
            raise

    @seldom
    def _create(self, content: bytes) -> None:
        folder = self._path.rpartition("/")[0]
        make_folder("/data")
        make_folder(folder)
        with open_file(folder + "/new", "wb") as file:
            file.write(_seal(content))
        os.rename(folder + "/new", self._path)

    def close(self) -> None:
        file, self._file = self._file, None
        if file:
            file.close()


@seldom
def save(name: str, content: bytes) -> None:
    slot = Slot(name)
    slot.save(content)
    slot.close()


@seldom
def load(name: str) -> "bytes | None":
    """None if there is no such file. Raises ValueError if it is damaged or from a later version."""
    try:
        with open_file("/data/" + name) as file:
            sealed = file.read(_LONGEST)
    except OSError as error:
        if error.errno == _NO_SUCH_FILE:
            return None
        raise ValueError(name)
    if len(sealed) < _SEAL_BYTES:
        raise ValueError(name)
    length = sealed[1]
    content = sealed[_CONTENT_AT : _CONTENT_AT + length]
    # A longer file was once saved here, if anything follows.
    if sealed[: length + _SEAL_BYTES] != _seal(content):
        raise ValueError(name)
    return content


@seldom
def remove(name: str) -> None:
    try:
        os.remove("/data/" + name)
    except OSError:
        pass


@seldom
def set_aside(name: str) -> None:
    """Keeps a file that can't be read from being overwritten."""
    try:
        os.rename("/data/" + name, "/data/" + name + ".bad")
    except OSError:
        pass
