"""Small files that are replaced whole: a version, a length, the content and a CRC-32."""

import os
import struct
from binascii import crc32

from shared_rules import crc_repair

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

VERSION = 1
_CONTENT_AT = 2
_CRC_BYTES = 4
_FRAME_BYTES = _CONTENT_AT + _CRC_BYTES
_LONGEST = 255 + _FRAME_BYTES
_LONGEST_NUMBER = 9  # digits
_NO_SUCH_FILE = 2  # errno
NO_SPACE = 28
FROM_THE_END = 2  # for a seek
# However it is mounted, LittleFS keeps 128 bytes inside its folder, where a write seldom costs an erase.
ROOM = 128 - _FRAME_BYTES


def make_folders(path: str) -> None:
    try:
        os.stat(path)
    except OSError:
        if parent := path.rpartition("/")[0]:
            make_folders(parent)
        os.mkdir(path)


def read(path: str) -> bytes:
    with open(path, "rb") as file:
        size = file.seek(0, FROM_THE_END)
        file.seek(0)
        return file.read(size)  # with no size, MicroPython would read 256 bytes at a time


def numbers_in(folder: str) -> list[int]:
    """Of the files that are named by a number, in order."""
    try:
        names = os.listdir(folder)
    except OSError:
        return []
    return sorted(int(name) for name in names if name.isdigit() and len(name) <= _LONGEST_NUMBER)


def open_to_change(path: str) -> "BinaryIO":
    """It is made if it is missing, and never emptied."""
    try:
        return open(path, "r+b")
    except OSError as error:
        if error.errno != _NO_SUCH_FILE:
            raise
    return open(path, "wb")


def _frame(content: bytes) -> bytes:
    framed = bytes((VERSION, len(content))) + content
    return framed + struct.pack("<I", crc32(framed))


class Slot:
    """A file that stays open between saves, as finding it takes longer than writing it."""

    def __init__(self, name: str) -> None:
        self._path = "/data/" + name
        self._file: BinaryIO | None = None

    def save(self, content: bytes) -> None:
        """All or nothing, whenever the power goes. Raises OSError."""
        if not self._file:
            try:
                self._file = open(self._path, "r+b")
            except OSError:
                self._create(content)
                return
        try:
            # One write over the old bytes is one commit, where write-and-rename takes three.
            self._file.seek(0)
            self._file.write(_frame(content))
            self._file.flush()
        except OSError:
            self.close()  # after an error, LittleFS would drop every later write without a word
            raise

    def _create(self, content: bytes) -> None:
        folder = self._path.rpartition("/")[0]
        make_folders(folder)
        with open(folder + "/new", "wb") as file:
            file.write(_frame(content))
        os.rename(folder + "/new", self._path)

    def close(self) -> None:
        file, self._file = self._file, None
        if file:
            file.close()


def save(name: str, content: bytes) -> None:
    slot = Slot(name)
    slot.save(content)
    slot.close()


def load(name: str) -> bytes | None:
    """None if there is no such file. Raises ValueError if it is beyond repair or from a later version."""
    try:
        with open("/data/" + name, "rb") as file:
            framed = file.read(_LONGEST)
    except OSError as error:
        if error.errno == _NO_SUCH_FILE:
            return None
        raise ValueError(name)
    if len(framed) < _FRAME_BYTES:
        raise ValueError(name)
    length = framed[1]
    content = framed[_CONTENT_AT : _CONTENT_AT + length]
    # A longer file was once saved here, if anything follows.
    if framed[: length + _FRAME_BYTES] != _frame(content):
        content = _repaired_content(framed)
        try:
            save(name, content)
        except OSError:
            pass  # it is repaired again at the next boot
    return content


def _repaired_content(framed: bytes) -> bytes:
    """Of a file with one damaged byte. Raises ValueError."""
    for length in range(len(framed) - _FRAME_BYTES + 1):
        # That byte may be the length.
        content = framed[_CONTENT_AT : _CONTENT_AT + length]
        if framed[_CONTENT_AT : length + _FRAME_BYTES] == _frame(content)[_CONTENT_AT:]:
            return content
    whole = crc_repair.repaired(framed[: framed[1] + _FRAME_BYTES], crc_repair.RESIDUE)
    content = whole[_CONTENT_AT:-_CRC_BYTES]
    if whole != _frame(content):
        raise ValueError
    return content


def remove(name: str) -> None:
    try:
        os.remove("/data/" + name)
    except OSError:
        pass


def set_aside(name: str) -> None:
    """Keeps a file that can't be read from being overwritten."""
    try:
        os.rename("/data/" + name, "/data/" + name + ".bad")
    except OSError:
        pass
