"""The live game's record, in memory and on the flash.

On the flash it is the first `committed` bytes of /data/games/SERIAL, then the `pending` bytes in the
head file. The head also holds the cup, so a move and its dice are saved in one step. The log only ever
gets bytes that the head has already, so a power cut while it grows loses nothing. Earlier games go to
the archive.
"""

import os
import struct
from binascii import crc32

from device.firmware.board import flash
from device.firmware.storage import archive, files
from device.firmware.storage.ages import Ages
from shared_rules import crc_repair, record

_HEAD = "<IIIB"  # serial, committed, their CRC-32, length of the cup; then the cup and the pending bytes
_HEAD_BYTES = 13
_ROOM = files.ROOM - _HEAD_BYTES
_NEW = "/data/games/new"  # beside the file that it replaces, as a rename between folders can lose it
_TURN_BYTES = 20  # about the most that one turn adds
_SAVES_TO_A_BLOCK = 14  # it takes about 25, and the next quiet moment may be some way off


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
        self.ages = Ages()
        self._archive_is_due = False
        self._saves = 0  # since the head's folder last had a block erased
        self.head_name = _find_head()
        self._head = files.Slot(self.head_name)
        self.forget()

    def forget(self) -> None:
        """That there is a live game."""
        self.serial = self.committed = self.check = 0
        self.cup = self.pending = b""
        self.record = bytearray()  # each game has its own, so a phone can read the last one to its end
        self.damaged_at: int | None = None  # how much was left of the record, if this boot found it damaged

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
        self.record = bytearray((self._read_log() if self.committed else b"") + self.pending)
        return True

    def _read_log(self) -> bytes:
        """With one damaged byte put right."""
        log = files.read(archive.OWN_FILE % self.serial)
        # A log that has run ahead shows that LittleFS has fallen back on an older head.
        if not self.committed <= len(log) <= self.committed + len(self.pending):
            raise ValueError
        sound = crc_repair.repaired(log[: self.committed], self.check)
        if not log.startswith(sound):
            with open(archive.OWN_FILE % self.serial, "r+b") as file:
                file.write(sound)
        return sound

    def begin(self, start: bytes, played: bool) -> None:
        """Starts a new game. `played` says whether the one before is worth keeping. Raises OSError."""
        old = self.serial
        try:
            self._flush()
        finally:
            self.forget()
            self.serial = (old or archive.newest()) + 1
            self.ages.note_play(self.serial)
            self.pending, self.record = start, bytearray(start)
            self._archive_is_due = True
        self._flush()
        self.save_head()
        if old and not played:
            os.remove(archive.OWN_FILE % old)

    def take_over(self, packed: bytes, serial: int) -> None:
        """It becomes the live game's record, with no dice in the cup. The head follows with the next save."""
        files.make_folders(archive.GAMES)
        with open(_NEW, "wb") as file:
            file.write(packed)
        self.forget()
        os.rename(_NEW, archive.OWN_FILE % serial)
        self.serial, self.committed, self.check = serial, len(packed), crc32(packed)
        self.record = bytearray(packed)

    def append(self, made: list[bytes], cup: bytes) -> None:
        """Saves moves in one step, or raises OSError. They are then saved with a later move."""
        entry = b"".join([record.entry(move) for move in made])
        try:
            if len(self.pending) + len(entry) + len(cup) > _ROOM:
                self._flush()
        finally:
            self.record.extend(entry)
            self.pending += entry
            self.cup = cup
        self.save_head()

    def maintain(self) -> bool:
        """One piece of slow work, for a moment when nobody waits. False if there was none. Raises OSError."""
        between_rounds = not (self.cup and self.cup[0])  # its first die
        if self.pending and (between_rounds or len(self.pending) + len(self.cup) + _TURN_BYTES > _ROOM):
            # So a head that is lost takes only the round under way with it.
            self._flush()
        elif self._saves >= _SAVES_TO_A_BLOCK:
            # The save that fills the folder's block pays for an erase. Let it be one that nobody waits for.
            self.save_head()
        elif self._archive_is_due:
            self._archive_is_due = archive.maintain(self.serial)
        else:
            return False
        return True

    def save_head(self) -> None:
        erases = flash.erases
        head = struct.pack(_HEAD, self.serial, self.committed, self.check, len(self.cup))
        archive.making_room(self.serial, lambda: self._head.save(head + self.cup + self.pending))
        self._saves = self._saves + 1 if flash.erases == erases else 0

    def _flush(self) -> None:
        if self.pending:
            archive.making_room(self.serial, self._write_log)
            self.check = crc32(self.pending, self.check)
            self.committed += len(self.pending)
            self.pending = b""

    def _write_log(self) -> None:
        if not self.committed:
            files.make_folders(archive.GAMES)
        with open(archive.OWN_FILE % self.serial, "r+b" if self.committed else "wb") as log:
            log.seek(self.committed)
            log.write(self.pending)
