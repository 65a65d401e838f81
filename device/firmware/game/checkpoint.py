"""The live game's state at one place in its record, so that waking replays only the moves after it.

It is a cache, and holds nothing hidden. One that is damaged, or from other firmware, is passed over.
The file is lines: a stamp, the game's state, an empty line, the bots' state, and a CRC-32 of them all.
"""

from binascii import crc32

from device.firmware.heap import open_file
from shared_rules import snapshot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from device.firmware.game.referee import Referee
    from device.firmware.storage.journal import Journal
    from shared_rules.table import Table

VERSION = 1
_PATH = "/data/checkpoint"
_LONGEST_LINE = 1500


def _stamp(journal: "Journal", place: int) -> str:
    """It ties the state to this very record, and to the code that read it."""
    with open_file("/assets/build") as file:
        return "%d %d %d %s %s" % (
            VERSION,
            place,
            journal.serial,
            journal.crc(journal.serial, place),
            file.read().decode(),
        )


def _lines(journal: "Journal", game: "Table", bots: object) -> "Iterator[str]":
    yield _stamp(journal, journal.length(journal.serial))
    yield from snapshot.lines(game, game.FIELDS)
    yield ""
    if bots:
        yield from snapshot.lines(bots)


def save(referee: "Referee", game: "Table") -> None:
    referee.checkpoint_count = game.count
    crc = 0
    try:
        with open_file(_PATH, "wb") as file:
            for line in _lines(referee.journal, game, referee.bots):
                raw = line.encode() + b"\n"
                crc = crc32(raw, crc)
                file.write(raw)
            file.write(b"%d" % crc)
    except (OSError, MemoryError):
        pass  # the game is safe without it, and only wakes more slowly


def restore(journal: "Journal", game: object, bots: object) -> int:
    """Brings a game that has just begun up to the checkpoint. Returns its place in the record, or 0."""
    try:
        lines = _read()
        place = int(lines[0].split()[1])
        if lines[0] != _stamp(journal, place):
            return 0
    except (OSError, ValueError, IndexError):
        return 0
    gap = lines.index("")
    snapshot.restore(game, lines[1:gap])
    snapshot.restore(bots, lines[gap + 1 :])
    return place


def _read() -> "list[str]":
    """Nothing, if it is damaged."""
    lines, crc = [], 0
    with open_file(_PATH) as file:
        while (raw := file.readline(_LONGEST_LINE)).endswith(b"\n"):
            crc = crc32(raw, crc)
            lines.append(raw[:-1].decode())
    return lines if raw == b"%d" % crc else []
