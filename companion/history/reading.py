"""Queries. Each is a walk of bounded length along an index, whatever the size of the history."""

from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, field, fields
from itertools import islice
from sqlite3 import Connection
from typing import Any, TypeVar

from shared_rules import game_setup, games, record
from shared_rules.game_setup import Setup
from shared_rules.record import unpack_setup
from shared_rules.refusal import Illegal, Malformed, Unavailable

from . import checksums, packed, schema, seat_bits
from .checksums import Damaged
from .dating import Known
from .rounds import Tally

T = TypeVar("T")

ALL_OF_IT = 1 << 30  # the stored size of a deleted game: more than any record has
_END = (1 << 62, 0)  # a date and number that come after every row
_GAMES_FOR_EACH_FINISHED = 2  # how far back to look, among games that may be unfinished
_TALLY_COLUMNS = ", ".join(count.name for count in fields(Tally))


@dataclass(frozen=True)
class Entry:
    """A game as the list shows it. `setup` includes those who joined later."""

    number: int
    date: int
    setup: Setup = field(compare=False)
    rounds: int
    finished: bool
    winner: int | None  # a finished game may have none
    payers: tuple[int, ...]
    known: Known  # of its date


@dataclass(frozen=True)
class Player:
    number: int
    date: int  # of their latest game
    name: str
    by_game: dict[str, Tally]
    aliases: tuple[str, ...] = ()  # names that were merged into theirs

    @property
    def total(self) -> Tally:
        return sum(self.by_game.values(), Tally())


def stored(read: Callable[..., T], *values: Any) -> T:
    """Read what was once written. It was sound then, so a refusal now means damage or a newer release."""
    try:
        return read(*values)
    except (Illegal, Malformed) as refused:
        if refused.why in record.FROM_A_NEWER_RELEASE:
            raise Unavailable("history-newer-game") from refused
        raise Damaged from refused
    except (TypeError, ValueError) as error:
        raise Damaged from error


def stored_size(db: Connection, game_id: bytes) -> int:
    if db.execute("SELECT 1 FROM deleted WHERE id = ?", (game_id,)).fetchone():
        return ALL_OF_IT
    checksums.check(db, "games", "id = ?", game_id)
    row = db.execute(
        "SELECT size FROM games WHERE id = ? ORDER BY number DESC LIMIT 1", (game_id,)
    ).fetchone()
    return stored(int, row[0]) if row else 0


def number_of(db: Connection, game_id: bytes) -> int:
    """Of the newest game with this id, or 0."""
    (number,) = db.execute("SELECT max(number) FROM games WHERE id = ?", (game_id,)).fetchone()
    return number or 0


def last_table(db: Connection) -> Setup | None:
    checksums.check(db, "last_table", "only = 1")
    row = db.execute("SELECT setup FROM last_table WHERE only = 1").fetchone()
    return stored(unpack_setup, row[0]) if row else None


def entries(
    db: Connection,
    count: int,
    after: Entry | None,
    player: Player | None,
    left_out: Callable[[Unavailable], None],
) -> list[Entry]:
    """`left_out` hears of each game that only a newer release can read."""
    edge = (after.date, after.number) if after else _END
    if player:
        rows = db.execute(
            "SELECT game FROM parts WHERE player = ? AND (date, game) < (?, ?) ORDER BY date DESC, game DESC",
            (player.number, *edge),
        )
    else:
        rows = db.execute(
            """SELECT number FROM games
            WHERE moves > 0 AND (date, number) < (?, ?) ORDER BY date DESC, number DESC""",
            edge,
        )

    def readable() -> Iterator[Entry]:
        for (number,) in rows:
            try:
                if not (found := entry(db, number)):
                    raise Damaged
                yield found
            except Unavailable as too_new:
                left_out(too_new)

    with closing(rows):
        return list(islice(readable(), count))


def packed_record(db: Connection, number: int) -> bytes:
    """Empty if there is no such game. It checks the rest of the game's row too."""
    checksums.check(db, "games", "number = ?", number)
    row = db.execute("SELECT packed, checksum FROM games WHERE number = ?", (number,)).fetchone()
    return checksums.sound_record(*row) if row else b""


def entry(db: Connection, number: int) -> Entry | None:
    if not (raw := packed_record(db, number)):
        return None
    query = "SELECT date, rounds, finished, winner, payers, guessed FROM games WHERE number = ?"
    date, rounds, finished, winner, payer_bits, known = db.execute(query, (number,)).fetchone()
    setup, payers = stored(packed.seated, raw), tuple(stored(seat_bits.unpack, payer_bits))
    # A file that was damaged before it had checksums got them as it was.
    seats = range(len(setup.names))
    if winner not in (None, *seats) or not all(payer in seats for payer in payers):
        raise Damaged
    date, known = stored(read_date, date), stored(Known, known)
    return Entry(number, date, setup, stored(int, rounds), bool(finished), winner, payers, known)


def whole(db: Connection, number: int) -> record.Record | None:
    raw = packed_record(db, number)
    return stored(record.unpack, raw) if raw else None


def with_stored_names(db: Connection, game: record.Record) -> record.Record | None:
    """None unless it is stored to its last move, and under other names."""
    query = "SELECT number FROM games WHERE number = ? AND moves = ? AND packed != ?"
    row = db.execute(query, (number_of(db, game.setup.id), len(game.moves), bytes(game.packed))).fetchone()
    return whole(db, row[0]) if row else None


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


def never_met(db: Connection, player: Player, count: int) -> list[Player]:
    rows = db.execute(
        """SELECT number, date, name FROM players WHERE number NOT IN
        (SELECT b.player FROM parts AS a JOIN parts AS b USING (game) WHERE a.player = ?)
        ORDER BY date DESC, number DESC LIMIT ?""",
        (player.number, count),
    )
    return [stored(_player, db, *row) for row in rows.fetchall()]


def player_number(db: Connection, key: str) -> int | None:
    """Of whoever has this name, or had it before a merger."""
    row = db.execute(
        "SELECT number FROM players WHERE key = ?1 UNION ALL SELECT player FROM aliases WHERE key = ?1",
        (key,),
    ).fetchone()
    return stored(int, row[0]) if row else None


def color(db: Connection, key: str) -> int | None:
    number = player_number(db, key)
    checksums.check(db, "players", "number = ?", number)
    row = db.execute("SELECT color FROM players WHERE number = ?", (number,)).fetchone()
    return stored(int, row[0]) % game_setup.MAX_PLAYERS if row else None


def form(db: Connection, player: Player, count: int) -> list[bool]:
    rows = db.execute(
        "SELECT game, games, wins FROM parts WHERE player = ? ORDER BY date DESC, game DESC LIMIT ?",
        (player.number, _GAMES_FOR_EACH_FINISHED * count),
    ).fetchall()
    for game, _, _ in rows:
        checksums.check(db, "parts", "game = ?", game)
    newest_first = [bool(wins) for _, finished, wins in rows if finished]
    return list(reversed(newest_first[:count]))


def _player(db: Connection, number: int, date: int, name: str) -> Player:
    checksums.check(db, "players", "number = ?", number)
    checksums.check(db, "totals", "player = ?", number)
    checksums.check(db, "aliases")
    rows = db.execute(f"SELECT kind, {_TALLY_COLUMNS} FROM totals WHERE player = ?", (number,))
    found = {game: Tally(*map(int, counts)) for game, *counts in rows.fetchall()}
    by_game = {game: found[game] for game in games.GAMES if found.get(game, Tally()) != Tally()}
    others = db.execute("SELECT name FROM aliases WHERE player = ? ORDER BY key", (number,))
    aliases = tuple(read_name(alias) for (alias,) in others.fetchall())
    return Player(number, int(date), read_name(name), by_game, aliases)


def name_of(db: Connection, player: int) -> str | None:
    checksums.check(db, "players", "number = ?", player)
    row = db.execute("SELECT name FROM players WHERE number = ?", (player,)).fetchone()
    return stored(read_name, row[0]) if row else None


def read_date(date: int) -> int:
    if not 0 <= date <= schema.LAST_DATE:
        raise Damaged
    return int(date)


def read_name(name: str) -> str:
    return game_setup.read_name(str.encode(name))
