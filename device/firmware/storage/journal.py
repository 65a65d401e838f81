"""The live game on the flash.

Its record is the first `committed` bytes of /data/games/SERIAL, then the `pending` bytes in the
head file. The head also holds the cup, so a move and its dice are saved in one step. The log only ever
gets bytes that the head has already, so a power cut while it grows loses nothing. Earlier games go to
the archive.
"""

import os
import struct
from binascii import crc32

from device.firmware.board import flash
from device.firmware.heap import open_file
from device.firmware.storage import archive, files
from shared_rules import mending, record
from shared_rules.marks import seldom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

_HEAD = "<IIIB"  # serial, committed, their CRC-32, length of the cup; then the cup and the pending bytes
_HEAD_BYTES = 13
_ROOM = files.ROOM - _HEAD_BYTES
_PIECE_BYTES = 512
_TURN_BYTES = 20  # about the most that one turn adds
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
        self.damaged_at: int | None = None  # how much was left of the record, if this boot found it damaged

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
        if self.committed:
            self._verify_log()
        self.verified = True
        return True

    @seldom
    def _verify_log(self) -> None:
        """Puts one damaged byte right."""
        crc = self.crc(self.serial, self.committed)
        # A log that has run ahead shows that LittleFS has fallen back on an older head.
        if crc is None or self._open(self.serial).seek(0, files.FROM_THE_END) > self.length(self.serial):
            raise ValueError
        if crc != self.check:
            place, bits = mending.find_damage(crc ^ self.check, self.committed)
            right = bytes((self.read(self.serial, place, 1)[0] ^ bits,))
            self.close_log()
            with open_file(archive.OWN_FILE % self.serial, "r+b") as log:
                log.seek(place)
                log.write(right)

    @seldom
    def length(self, serial: int) -> int:
        if serial == self.serial:
            return self.committed + len(self.pending)
        return self._open(serial).seek(0, files.FROM_THE_END)

    def _open(self, serial: int) -> "BinaryIO":
        """Records are read in small pieces, and finding a file takes longer than reading one."""
        if not self._log or serial != self._log_serial:
            self.close_log()
            self._log = open_file(archive.OWN_FILE % serial)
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
    def begin(self, start: bytes, played: bool) -> None:
        """Starts a new game. `played` says whether the one before is worth keeping. Raises OSError."""
        old = self.serial
        try:
            self._spill()
        finally:
            self.serial = (old or archive.Archive().newest()) + 1
            self.committed = self.check = 0
            self.cup, self.pending = b"", start
            self._untidy = self.verified = True
            self.damaged_at = None
        self._spill()
        self.save_head()
        if old and not played:
            os.remove(archive.OWN_FILE % old)

    @seldom
    def take_over(self, path: str, serial: int, length: int, crc: int) -> None:
        """That file becomes the live game's, with no dice in the cup. The head follows with the next save."""
        self.forget()
        os.rename(path, archive.OWN_FILE % serial)
        self.serial, self.committed, self.check = serial, length, crc
        self.verified = True

    def append(self, move: bytes, cup: bytes) -> None:
        """Raises OSError if it couldn't be saved. It is then kept in memory, and saved with a later move."""
        entry = record.entry(move)
        try:
            if len(self.pending) + len(entry) + len(cup) > _ROOM:
                self._spill()
        finally:
            self.pending += entry
            self.cup = cup
        self.save_head()

    def tidy(self) -> bool:
        """One piece of slow work, for a moment when nobody waits. False if there was none. Raises OSError."""
        self.close_log()
        between_rounds = not (self.cup and self.cup[0])  # its first die
        if self.pending and (between_rounds or len(self.pending) + len(self.cup) + _TURN_BYTES > _ROOM):
            # So a head that is lost takes only the round under way with it.
            self._spill()
        elif self._saves >= _SAVES_TO_A_BLOCK:
            # The save that fills the folder's block pays for an erase. Let it be one that nobody waits for.
            self.save_head()
        elif self._untidy:
            self._untidy = archive.Archive().tidy(self.serial)
        else:
            return False
        return True

    def save_head(self) -> None:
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
            files.make_folder(archive.GAMES)
        while True:
            try:
                with open_file(archive.OWN_FILE % self.serial, "r+b" if self.committed else "wb") as log:
                    log.seek(self.committed)
                    log.write(self.pending)
                break
            except OSError as error:
                # The live game comes before every old one.
                if error.errno != files.NO_SPACE or not archive.Archive().drop_oldest(self.serial):
                    raise
        self.check = crc32(self.pending, self.check)
        self.committed += len(self.pending)
        self.pending = b""
