"""Changes to the tables. Each runs inside one transaction."""

import copy
from collections.abc import Collection
from dataclasses import astuple, replace
from sqlite3 import Connection

from shared_rules.game_setup import Setup
from shared_rules.record import Record, pack_setup, split
from shared_rules.table import Table

from . import names, seat_bits
from .reading import last_table, stored
from .rounds import Story, Tally

_OPENING_MOVES = 1  # a game first seen this early was begun at this phone's table
_INSERT_GAME = """INSERT INTO games (id, date, moves, rounds, finished, winner, payers, size, packed)
    VALUES (:id, :date, :moves, :rounds, :finished, :winner, :payers, :size, :packed)"""
_UPDATE_GAME = """UPDATE games SET moves = :moves, rounds = :rounds, finished = :finished, winner = :winner,
    payers = :payers, size = :size, packed = :packed WHERE number = :number"""


def keep(db: Connection, record: Record, story: Story, date: int, *, imported: bool) -> bool:
    """Whether the record had anything new. No stored move is ever dropped.

    A record that goes on from a stored one replaces it, one that is the start of a stored one is
    old news, and any other is a game of its own even if the id is the same.
    """
    game_id, packed = record.setup.id, bytes(record.packed)
    rows = db.execute("SELECT number, date, moves, erased, packed FROM games WHERE id = ?", (game_id,))
    for number, first_seen, moves_before, erased_bits, before in rows.fetchall():
        erased = stored(seat_bits.unpack, erased_bits)
        offered = names.erased(packed, erased)
        if stored(bytes.startswith, before, offered):
            return False
        if offered.startswith(before):
            db.execute(_UPDATE_GAME, {**_summary(record, story), "packed": offered, "number": number})
            settled_anew = story.settled > moves_before
            if not moves_before or settled_anew:
                _write_parts(db, number, first_seen, story, erased)
            if not imported and (moves_before <= _OPENING_MOVES or settled_anew):
                _remember_table(db, record.game, erased)
            return True
    # Importing is asking for a game, so that does bring a deleted one back.
    grave = "SELECT 1 FROM deleted WHERE id = ? AND setup = ?"
    if not imported and db.execute(grave, (game_id, _nameless(packed))).fetchone():
        return False
    row = {**_summary(record, story), "packed": packed, "id": game_id, "date": date}
    number = db.execute(_INSERT_GAME, row).lastrowid or 0
    if record.moves:
        _write_parts(db, number, date, story, erased=())
    # A game that arrives whole was played without this phone, perhaps long ago.
    if not imported and (not record.moves or not last_table(db)):
        _remember_table(db, record.game, erased=())
    return True


def _summary(record: Record, story: Story) -> dict[str, object]:
    """What the list shows of a game, and what the link asks, so that neither has to replay it."""
    return {
        "moves": len(record.moves),
        "rounds": len(story.results()),
        "finished": record.game.over,
        "winner": record.game.winner,
        "payers": seat_bits.pack(record.game.payers),
        "size": len(record.packed),
    }


def delete_game(db: Connection, number: int) -> None:
    players = db.execute("SELECT player FROM parts WHERE game = ?", (number,)).fetchall()
    for game_id, packed in db.execute("SELECT id, packed FROM games WHERE number = ?", (number,)).fetchall():
        bury(db, game_id, stored(_nameless, packed))
    db.execute("DELETE FROM games WHERE number = ?", (number,))
    for (player,) in players:
        (date,) = db.execute("SELECT max(date) FROM parts WHERE player = ?", (player,)).fetchone()
        if date is None:
            db.execute("DELETE FROM players WHERE number = ?", (player,))
        else:
            db.execute("UPDATE players SET date = ? WHERE number = ?", (date, player))


def bury(db: Connection, game_id: bytes, nameless: bytes) -> None:
    db.execute("INSERT OR IGNORE INTO deleted VALUES (?, ?)", (game_id, nameless))


def delete_player(db: Connection, number: int) -> None:
    """Their games stay, for the others, with a default name on the seat."""
    for (key,) in db.execute("SELECT key FROM players WHERE number = ?", (number,)).fetchall():
        theirs = """SELECT number, packed FROM games
            WHERE moves = 0 OR number IN (SELECT game FROM parts WHERE player = ?)"""
        for game, packed in db.execute(theirs, (number,)).fetchall():
            seats = names.seats_of(key, stored(names.seated, packed))
            db.execute(
                "UPDATE games SET erased = erased | ?, packed = ? WHERE number = ?",
                (seat_bits.pack(seats), names.erased(packed, seats), game),
            )
        if table := last_table(db):
            _set_table(db, names.unnamed(table, names.seats_of(key, table)))
        db.execute("DELETE FROM players WHERE number = ?", (number,))


def _write_parts(db: Connection, number: int, date: int, story: Story, erased: Collection[int]) -> None:
    game = story.game
    parts: dict[str, tuple[str, Tally]] = {}
    for seat, tally in enumerate(story.tallies()):
        key = names.regular(game.names[seat], game.bots[seat])
        if key in parts:
            # Two seats of one name are one player in one game.
            _, other_seat = parts[key]
            tally = other_seat + replace(tally, games=0)
        if key and seat not in erased:
            parts[key] = (game.names[seat].strip(), tally)
    db.execute("DELETE FROM parts WHERE game = ?", (number,))
    for key, (name, tally) in parts.items():
        if not db.execute("SELECT 1 FROM players WHERE key = ?", (key,)).fetchone():
            db.execute("INSERT INTO players (key, name, date) VALUES (?, ?, ?)", (key, name, date))
        db.execute(
            "UPDATE players SET name = ?, date = ? WHERE key = ? AND date <= ?", (name, date, key, date)
        )
        db.execute(
            "INSERT INTO parts SELECT number, ?, ?, ?, ?, ?, ?, ?, ?, ? FROM players WHERE key = ?",
            (date, number, game.setup.game, *astuple(tally), key),
        )


def _remember_table(db: Connection, game: Table, erased: Collection[int]) -> None:
    unnamed = copy.copy(game)
    unnamed.names = names.blanked(game.names, erased)
    _set_table(db, unnamed.rematch())


def _set_table(db: Connection, setup: Setup) -> None:
    db.execute("INSERT OR REPLACE INTO last_table VALUES (1, ?)", (pack_setup(setup),))


def _nameless(packed: bytes) -> bytes:
    setup, _ = split(packed)
    return pack_setup(names.unnamed(setup, names.ALL_SEATS))
