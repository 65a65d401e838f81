"""Small files that are replaced whole: a version, a length, the content and a CRC-32."""

import os
import struct
from binascii import crc32

from device.firmware.heap import open_file

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

VERSION = 1
# However it is mounted, LittleFS keeps 128 bytes inside its folder, where a write seldom costs an erase.
ROOM = 128 - 6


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


def save(name: str, content: bytes) -> None:
    slot = Slot(name)
    slot.save(content)
    slot.close()


def load(name: str) -> "bytes | None":
    """None if there is no such file. Raises ValueError if it is damaged or from a later version."""
    try:
        with open_file("/data/" + name) as file:
            sealed = file.read(261)
    except OSError as error:
        if error.errno == 2:
            return None
        raise ValueError(name)
    end = 2 + sealed[1] if len(sealed) > 1 else 0
    if not end or sealed[0] != VERSION or sealed[end : end + 4] != struct.pack("<I", crc32(sealed[:end])):
        raise ValueError(name)
    return sealed[2:end]


def set_aside(name: str) -> None:
    """Keeps a file that can't be read from being overwritten."""
    try:
        os.rename("/data/" + name, "/data/" + name + ".bad")
    except OSError:
        pass
