"""Which box a game came from, and how far this history has followed each box."""

from sqlite3 import Connection

from shared_rules.record import Record

from . import checksums, reading
from .reading import stored


def place(db: Connection, game: int, box: bytes, serial: int, live: bool) -> None:
    """Note the number that a stored game has on its box."""
    known = db.execute("SELECT box, serial FROM games WHERE number = ?", (game,)).fetchone()
    if not box or known == (box, serial):
        return
    later = "SELECT 1 FROM games WHERE box = ? AND serial >= ? AND moves > 0"
    if live and (db.execute(later, (box, serial)).fetchone() or caught_up_to(db, box) > serial):
        # The box has been wiped, and counts from the start again.
        db.execute("UPDATE games SET box = NULL WHERE box = ?", (box,))
        note_caught_up(db, box, 0)
    db.execute("UPDATE games SET box = ?, serial = ? WHERE number = ?", (box, serial, game))


def newest(db: Connection, box: bytes) -> Record | None:
    query = "SELECT number FROM games WHERE box = ? ORDER BY serial DESC, number DESC LIMIT 1"
    row = db.execute(query, (box,)).fetchone()
    return reading.whole(db, row[0]) if row else None


def caught_up_to(db: Connection, box: bytes) -> int:
    checksums.check(db, "boxes", "id = ?", box)
    row = db.execute("SELECT caught_up FROM boxes WHERE id = ?", (box,)).fetchone()
    return stored(int, row[0]) if row else 0


def note_caught_up(db: Connection, box: bytes, serial: int) -> None:
    db.execute("INSERT OR REPLACE INTO boxes (id, caught_up) VALUES (?, ?)", (box, serial))


def dropped(db: Connection) -> int:
    checksums.check(db, "dropped")
    (count,) = db.execute("SELECT total(games) FROM dropped").fetchone()
    return int(count)


def note_dropped(db: Connection, count: int) -> None:
    db.execute("INSERT INTO dropped (games) VALUES (?)", (count,))


def forget_dropped(db: Connection) -> None:
    db.execute("DELETE FROM dropped")
