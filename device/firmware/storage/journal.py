"""The games on the flash.

A game's record is the first `committed` bytes of /data/games/SERIAL, then the `pending` bytes in the
head file. The head also holds the cup, so a move and its dice are saved in one step. The log only ever
gets bytes that the head has already, so a power cut while it grows loses nothing.
"""

import os
import struct
from binascii import crc32

from device.firmware.board import flash
from device.firmware.heap import open_file
from device.firmware.storage import files
from shared_rules import record
from shared_rules.marks import seldom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

_HEAD = "<IIIB"  # serial, committed, their CRC-32, length of the cup; then the cup and the pending bytes
_HEAD_BYTES = 13
_ROOM = files.ROOM - _HEAD_BYTES
_FOLDER = "/data/games"
KEPT = 10
_FROM_THE_END = 2
_PIECE_BYTES = 512
_LONGEST_SERIAL = 9  # digits
_TURN_BYTES = 20  # about the most that one turn adds
_FULL_CUP_BYTES = 51
_SAVES_TO_A_BLOCK = 14  # it takes about 25, and the next quiet moment may be some way off


@seldom
def _find_head() -> str:
    """It has a folder to itself, as every file beside it would add 15 ms to the erase that it often causes.

    Version 1 of the flash has it among the other files.
    """
    try:
        head = files.load("head")
        if head is not None:
            # Not by renaming: LittleFS can lose a file that moves between folders as the power goes.
            files.save("live/head", head)
            os.remove("/data/head")
    except (OSError, ValueError):
        return "head"
    return "live/head"


def _path(serial: int) -> str:
    return "%s/%d" % (_FOLDER, serial)


class Journal:
    def __init__(self) -> None:
        self._untidy = False
        self._saves = 0  # since the head's folder last had a block erased
        self.head_name = _find_head()
        self._head = files.Slot(self.head_name)
        self._log: BinaryIO | None = None  # the one last read
        self._log_serial = 0
        self.forget()

    @seldom
    def forget(self) -> None:
        """That there is a live game."""
        self.close_log()
        self.serial = self.committed = self.check = 0
        self.cup = self.pending = b""
        self.verified = False  # that `check` is what the live game's file comes to

    @seldom
    def load(self) -> bool:
        """False if there is no live game. Raises ValueError or OSError if it is damaged."""
        head = files.load(self.head_name)
        if head is None:
            return False
        if len(head) < _HEAD_BYTES:
            raise ValueError
        self.serial, self.committed, self.check, cup_bytes = struct.unpack_from(_HEAD, head)
        self.cup = head[_HEAD_BYTES : _HEAD_BYTES + cup_bytes]
        self.pending = head[_HEAD_BYTES + cup_bytes :]
        if self.crc(self.serial, self.committed) != self.check:
            raise ValueError
        self.verified = True
        return True

    @seldom
    def length(self, serial: int) -> int:
        if serial == self.serial:
            return self.committed + len(self.pending)
        return self._open(serial).seek(0, _FROM_THE_END)

    def _open(self, serial: int) -> "BinaryIO":
        """Records are read in small pieces, and finding a file takes longer than reading one."""
        if not self._log or serial != self._log_serial:
            self.close_log()
            self._log = open_file(_path(serial))
            self._log_serial = serial
        return self._log

    def close_log(self) -> None:
        if self._log:
            self._log.close()
            self._log = None

    def read(self, serial: int, place: int, size: int) -> bytes:
        """Up to `size` bytes of a game's record."""
        if serial == self.serial:
            if place >= self.committed:
                place -= self.committed
                return self.pending[place : place + size]
            size = min(size, self.committed - place)
        log = self._open(serial)
        log.seek(place)
        return log.read(size)

    @seldom
    def crc(self, serial: int, length: int) -> "int | None":
        """Of the start of a record, or None if it is shorter than that."""
        crc = place = 0
        if serial == self.serial and length >= self.committed and self.verified:
            crc, place = self.check, self.committed
        while place < length:
            part = self.read(serial, place, min(_PIECE_BYTES, length - place))
            if not part:
                return None
            crc = crc32(part, crc)
            place += len(part)
        return crc

    @seldom
    def _serials(self) -> "list[int]":
        try:
            names = os.listdir(_FOLDER)
        except OSError:
            return []
        return sorted(int(name) for name in names if name.isdigit() and len(name) <= _LONGEST_SERIAL)

    @seldom
    def kept(self) -> "list[int]":
        """The serials of the earlier games and the live one, oldest first."""
        if not self.serial:
            return self._serials()[-KEPT:]
        return [serial for serial in self._serials() if serial < self.serial][-KEPT:] + [self.serial]

    @seldom
    def begin(self, start: bytes, played: bool) -> None:
        """Starts a new game. `played` says whether the one before is worth keeping. Raises OSError."""
        old = self.serial
        try:
            self._spill()
        finally:
            self.serial = (old or max([0] + self._serials())) + 1
            self.committed = self.check = 0
            self.cup, self.pending = b"", start
            self._untidy = self.verified = True
        self._spill()
        self._save()
        if old and not played:
            os.remove(_path(old))

    def append(self, move: bytes, cup: bytes) -> None:
        """Raises OSError if it couldn't be saved. It is then kept in memory, and saved with a later move."""
        entry = record.entry(move)
        try:
            if len(self.pending) + len(entry) + len(cup) > _ROOM:
                self._spill()
        finally:
            self.pending += entry
            self.cup = cup
        self._save()

    def tidy(self) -> bool:
        """One piece of slow work, for a moment when nobody waits. False if there was none. Raises OSError."""
        self.close_log()
        cup_bytes = len(self.cup) if len(self.cup) > 1 else _FULL_CUP_BYTES  # an empty one is soon filled
        if self._untidy:
            self._delete_a_stale_game()
        elif len(self.pending) + cup_bytes + _TURN_BYTES > _ROOM:
            self._spill()
        elif self._saves >= _SAVES_TO_A_BLOCK:
            # The save that fills the folder's block pays for an erase. Let it be one that nobody waits for.
            self._save()
        else:
            return False
        return True

    @seldom
    def _delete_a_stale_game(self) -> None:
        keep = self.kept()
        stale = [serial for serial in self._serials() if serial not in keep]
        self._untidy = len(stale) > 1
        if stale:
            os.remove(_path(stale[0]))

    def _save(self) -> None:
        erases = flash.erases
        head = struct.pack(_HEAD, self.serial, self.committed, self.check, len(self.cup))
        self._head.save(head + self.cup + self.pending)
        self._saves = self._saves + 1 if flash.erases == erases else 0

    @seldom
    def _spill(self) -> None:
        if not self.pending:
            return
        self.close_log()
        if not self.committed:
            files.make_folder("/data")
            files.make_folder(_FOLDER)
        with open_file(_path(self.serial), "r+b" if self.committed else "wb") as log:
            log.seek(self.committed)
            log.write(self.pending)
        self.check = crc32(self.pending, self.check)
        self.committed += len(self.pending)
        self.pending = b""
