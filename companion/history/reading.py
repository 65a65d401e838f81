"""Queries. Each is a walk of bounded length along an index, whatever the size of the history."""

from collections.abc import Callable
from dataclasses import dataclass, field
from sqlite3 import Connection
from typing import Any, TypeVar

from shared_rules import game_setup, games, record
from shared_rules.game_setup import Setup
from shared_rules.record import unpack_setup
from shared_rules.refusal import Refused

from . import names, schema
from .database import Damaged
from .rounds import Tally

T = TypeVar("T")

ALL_OF_IT = 1 << 30  # the stored size of a deleted game: more than any record has
_END = (1 << 62, 0)  # a date and number that come after every row


@dataclass(frozen=True)
class Entry:
    """A game as the list shows it. `setup` includes those who joined later."""

    number: int
    date: int
    setup: Setup = field(compare=False)
    rounds: int
    winner: int | None


@dataclass(frozen=True)
class Player:
    number: int
    date: int  # of their latest game
    name: str
    by_game: dict[str, Tally]

    @property
    def total(self) -> Tally:
        return sum(self.by_game.values(), Tally())


def stored(read: Callable[..., T], *values: Any) -> T:
    """Read what we once wrote. It was sound then, so a refusal now means damage."""
    try:
        return read(*values)
    except (Refused, TypeError, ValueError) as error:
        raise Damaged from error


def stored_size(db: Connection, game_id: bytes) -> int:
    if db.execute("SELECT 1 FROM deleted WHERE id = ?", (game_id,)).fetchone():
        return ALL_OF_IT
    row = db.execute(
        "SELECT size FROM games WHERE id = ? ORDER BY number DESC LIMIT 1", (game_id,)
    ).fetchone()
    return stored(int, row[0]) if row else 0


def last_table(db: Connection) -> Setup | None:
    row = db.execute("SELECT setup FROM last_table WHERE only = 1").fetchone()
    return stored(unpack_setup, row[0]) if row else None


def entries(db: Connection, count: int, after: Entry | None, player: Player | None) -> list[Entry]:
    edge = (after.date, after.number) if after else _END
    columns = "number, games.date, packed, rounds, winner"
    if player:
        rows = db.execute(
            f"""SELECT {columns} FROM parts JOIN games ON number = game
            WHERE player = ? AND (parts.date, game) < (?, ?) ORDER BY parts.date DESC, game DESC LIMIT ?""",
            (player.number, *edge, count),
        )
    else:
        rows = db.execute(
            f"""SELECT {columns} FROM games
            WHERE moves > 0 AND (date, number) < (?, ?) ORDER BY date DESC, number DESC LIMIT ?""",
            (*edge, count),
        )
    return [stored(_entry, *row) for row in rows.fetchall()]


def whole(db: Connection, number: int) -> record.Record | None:
    row = db.execute("SELECT packed FROM games WHERE number = ?", (number,)).fetchone()
    return stored(record.unpack, row[0]) if row else None


def players(db: Connection, count: int, after: Player | None) -> list[Player]:
    rows = db.execute(
        """SELECT number, date, name FROM players
        WHERE (date, number) < (?, ?) ORDER BY date DESC, number DESC LIMIT ?""",
        (*((after.date, after.number) if after else _END), count),
    )
    return [stored(_player, db, *row) for row in rows.fetchall()]


def player(db: Connection, number: int) -> Player | None:
    row = db.execute("SELECT number, date, name FROM players WHERE number = ?", (number,)).fetchone()
    return stored(_player, db, *row) if row else None


def form(db: Connection, player: Player, count: int) -> list[bool]:
    rows = db.execute(
        "SELECT games, wins FROM parts WHERE player = ? ORDER BY date DESC, game DESC LIMIT ?",
        (player.number, 2 * count),
    )
    return [bool(wins) for finished, wins in rows.fetchall() if finished][:count][::-1]


def _entry(number: int, date: int, packed: bytes, rounds: int, winner: int | None) -> Entry:
    setup = names.seated(packed)
    if winner not in (None, *range(len(setup.names))) or not 0 <= date <= schema.LAST_DATE:
        raise Damaged
    return Entry(number, date, setup, int(rounds), winner)


def _player(db: Connection, number: int, date: int, name: str) -> Player:
    rows = db.execute(f"SELECT kind, {', '.join(schema.COUNTS)} FROM totals WHERE player = ?", (number,))
    found = {kind: Tally(*map(int, counts)) for kind, *counts in rows.fetchall()}
    by_game = {kind: found[kind] for kind in games.GAMES if found.get(kind, Tally()) != Tally()}
    return Player(number, int(date), game_setup.read_name(str.encode(name)), by_game)
