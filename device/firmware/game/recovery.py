"""A live game that is damaged past mending: back to its last sound move, from the flash or from a phone.

The sound part is written to a new file, which one rename makes the game's own, and the head comes last. So
after a power cut the next boot finds the same moves, and does this again. The dice are lost, and a round that
was under way is restarted.
"""

import os
from binascii import crc32

from device.firmware.board import chip
from device.firmware.game import resume
from device.firmware.heap import open_file
from device.firmware.storage import archive, files
from shared_rules import moves
from shared_rules.refusal import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.game.referee import Referee
    from device.firmware.game.resume import Read

_NEW = "/data/games/new"  # beside the file that it replaces, as a rename between folders can lose it
_PIECE_BYTES = 256


def recover(referee: "Referee", crashes: int) -> None:
    """From what is left on the flash. If that is nothing, or it crashes the box, the game is set aside."""
    journal = referee.journal
    if crashes < resume.CRASH_LOOP and _salvage(referee):
        journal.damaged_at = journal.length(journal.serial)
        return
    files.set_aside(journal.head_name)
    journal.forget()
    referee.clear()
    if crashes < resume.CRASH_LOOP:
        journal.damaged_at = 0


def _salvage(referee: "Referee") -> bool:
    """The journal holds the head if that could be read, and else the newest file is the live game's."""
    journal = referee.journal
    journal.close_log()
    kept = [serial for serial in files.numbers_in(archive.GAMES) if serial >= journal.serial]
    if not kept:
        return False
    serial = journal.serial if journal.serial in kept else kept[-1]
    path = archive.OWN_FILE % serial
    try:
        size = os.stat(path)[6]
        follows_on = serial == journal.serial and size >= journal.committed
        tail = journal.pending[size - journal.committed :] if follows_on else b""
        _take_up(referee, _reader(path, size, tail), serial, 0)
    except (OSError, ValueError, Refused):
        return False
    return True


def restore(referee: "Referee", length: int) -> bool:
    """From the record that a phone has offered. If that isn't a legal game, the live one stays as it was."""
    journal = referee.journal
    try:
        serial = journal.serial or archive.Archive().newest() + 1
        _take_up(referee, _reader(archive.OFFERED, length, b""), serial, length)
    except (OSError, ValueError, Refused):
        referee.clear()
        if not resume.resume(referee, 0):
            recover(referee, 0)
        return False
    finally:
        files.remove(archive.OFFERED_NAME)
    return True


def _reader(path: str, size: int, tail: bytes) -> "Read":
    """Of so many bytes of a file, and then the tail. An open file's cache would lie in the game's way."""

    def read(place: int, count: int) -> bytes:
        if place >= size:
            return tail[place - size : place - size + count]
        with open_file(path) as file:
            file.seek(place)
            return file.read(min(count, size - place))

    return read


def _take_up(referee: "Referee", read: "Read", serial: int, least: int) -> None:
    """Makes as much of the record as is legal the live game, if that is `least` bytes or more."""
    referee.clear()
    game, place = resume.seat(referee, read)
    length = resume.play_on(referee, game, read, place)
    if length < least:
        raise ValueError
    referee.journal.take_over(_NEW, serial, length, _copy(read, length))
    if game.under_way():
        referee.submit(moves.make(moves.RESTART))
    else:
        referee.journal.save_head()


def _copy(read: "Read", length: int) -> int:
    """Returns the CRC-32."""
    files.make_folder("/data")
    files.make_folder(archive.GAMES)
    crc = 0
    with open_file(_NEW, "wb") as file:
        place = 0
        while piece := read(place, min(_PIECE_BYTES, length - place)):
            chip.feed_watchdog()
            file.write(piece)
            crc = crc32(piece, crc)
            place += len(piece)
    return crc
