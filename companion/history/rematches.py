"""The box remembers its table, so a rematch brings back names that have since been changed here."""

from collections.abc import Sequence
from sqlite3 import Connection

from shared_rules.table import Table

from . import names, reading

_GAME_BEFORE = """SELECT number, next_table FROM games WHERE box = ? AND serial < ?
    ORDER BY serial DESC, number DESC LIMIT 1"""


def note_table(db: Connection, number: int, game: Table) -> None:
    """`game` has the names as they are on the box."""
    table = _fingerprint(game.rematch().names)
    db.execute("UPDATE games SET next_table = ? WHERE number = ?", (table, number))


def carried_names(db: Connection, box: bytes, serial: int, seated: Sequence[str]) -> list[str]:
    """The names of a new game's seats, if it is a rematch with somebody who was renamed. Otherwise none."""
    unknown = {name for name in seated if _is_unknown(db, name)}
    before = db.execute(_GAME_BEFORE, (box, serial)).fetchone() if unknown else None
    if not before or before[1] != _fingerprint(seated) or not (record := reading.whole(db, before[0])):
        return []
    known = record.game.rematch().names
    if len(known) != len(seated):
        return []
    pairs = zip(seated, known, strict=True)
    return [new if old in unknown and names.regular(new) else old for old, new in pairs]


def _is_unknown(db: Connection, name: str) -> bool:
    """Default names are not, as anybody may sit behind one."""
    key = names.regular(name)
    return bool(key) and reading.player_number(db, key) is None


def _fingerprint(seated: Sequence[str]) -> bytes:
    return names.fingerprint("\n".join(seated))
