"""The live game's state at one place in its record, so that waking replays only the moves after it.

It is a cache, and holds nothing hidden. One that is damaged, or from other firmware, is passed over.
The file is four lines: a stamp, the game's state, the bots' state, and a CRC-32 of those three.
"""

from binascii import crc32

from device.firmware.game.referee import Referee
from device.firmware.storage import files
from device.firmware.storage.journal import Journal
from shared_rules import snapshot

VERSION = 2
_PATH = "/data/checkpoint"


def _stamp(journal: Journal, place: int) -> bytes:
    """It ties the state to this very record, and to the code that read it."""
    numbers = b"%d %d %d %d " % (VERSION, place, journal.serial, crc32(journal.record[:place]))
    return numbers + files.read("/assets/build")


def save(referee: Referee) -> None:
    assert referee.game
    referee.checkpoint_count = referee.game.count
    try:
        stamp = _stamp(referee.journal, len(referee.journal.record))
        content = b"\n".join((stamp, snapshot.of(referee.game), snapshot.of(referee.bots)))
        with open(_PATH, "wb") as file:
            file.write(content + b"\n%d" % crc32(content))
    except OSError:
        pass  # the game is safe without it, and only wakes more slowly


def restore(referee: Referee) -> int:
    """Brings a game that has just begun up to the checkpoint. Returns its place in the record, or 0."""
    try:
        content, _, crc = files.read(_PATH).rpartition(b"\n")
        stamp, game, bots = content.split(b"\n")
        place = int(stamp.split()[1])
        if crc != b"%d" % crc32(content) or stamp != _stamp(referee.journal, place):
            return 0
    except (OSError, ValueError, IndexError):
        return 0
    snapshot.restore(referee.game, game)
    snapshot.restore(referee.bots, bots)
    return place
