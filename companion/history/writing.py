"""Games in and out of the tables. Each change runs inside one transaction.

A game is known by its id, its rules and its moves, never by its names: those that are stored outrank any
that are offered later, so that no route undoes a deletion or a renaming, or counts a game twice.
"""

import copy
from collections.abc import Sequence
from dataclasses import dataclass
from sqlite3 import Connection
from typing import NamedTuple
from zlib import crc32

from shared_rules.game_setup import Setup
from shared_rules.record import Record, pack_setup
from shared_rules.table import Table

from . import boxes, checksums, dating, names, parts, rematches, seat_bits
from .dating import Date, Known
from .packed import Packed, holds_a_name, seated
from .reading import last_table, packed_record, stored
from .rounds import Story

_OPENING_MOVES = 1  # a game first seen this early was begun at this phone's table
_INSERT_GAME = """INSERT INTO games (id, date, guessed, moves, rounds, size, packed)
    VALUES (?, ?, ?, 0, 0, 0, x'')"""
_UPDATE_GAME = """UPDATE games SET moves = :moves, rounds = :rounds, finished = :finished, winner = :winner,
    payers = :payers WHERE number = :number"""


@dataclass(frozen=True)
class Origin:
    """How a record came."""

    now: int
    live: bool  # it is the box's present game
    box: bytes = b""
    serial: int = 0  # its number on that box
    imported: bool = False
    date: Date | None = None  # as its file or its box gives it


class _Row(NamedTuple):
    number: int
    moves: int
    finished: int
    packed: bytes


class _Offer(NamedTuple):
    raw: bytes
    story: Story
    origin: Origin

    def seat_names(self, kept: bytes) -> list[str]:
        """As they are in the record that is kept."""
        return self.story.game.names if kept == self.raw else seated(kept).names


def keep(db: Connection, record: Record, story: Story, origin: Origin) -> bool:
    """Whether the record had anything new."""
    offer = _Offer(bytes(record.packed), story, origin)
    query = "SELECT number, moves, finished FROM games WHERE id = ? ORDER BY number DESC"
    found = db.execute(query, (record.setup.id,)).fetchall()
    rows = [_Row(number, moves, finished, packed_record(db, number)) for number, moves, finished in found]
    # The usual case, a move in the live game, needs nothing taken apart.
    for row in rows:
        if origin.live and _only_adds_play(offer.raw, row.packed):
            _go_on(db, row, offer, offer.raw, row.moves)
            return True
    offered, forks = Packed(offer.raw), []
    for row in rows:
        have = stored(Packed, row.packed)
        if have.nameless.startswith(offered.nameless):
            _note(db, row.number, offer)
            return False
        if offered.nameless.startswith(have.nameless):
            _go_on(db, row, offer, _named(db, offered, have.names, origin), row.moves)
            return True
        # Two files that both have an end are two games.
        two_endings = origin.imported and row.finished and record.game.over
        if _same_table(have, offered) and not two_endings:
            forks.append((row, have))
    for row, have in forks:
        return _settle_fork(db, row, offer, _named(db, offered, have.setup.names, origin))
    return _add(db, offer, offered)


def _only_adds_play(raw: bytes, before: bytes) -> bool:
    return raw.startswith(before) and raw != before and not holds_a_name(raw[len(before) :])


def _same_table(one: Packed, other: Packed) -> bool:
    if one.nameless_setup() != other.nameless_setup():
        return False
    pairs = zip(one.setup.names, other.setup.names, strict=True)
    return any(first == second or not (first and second) for first, second in pairs)


def _settle_fork(db: Connection, row: _Row, offer: _Offer, kept: bytes) -> bool:
    """A damaged box fell back to an earlier move, and the table played on from there.

    The box knows which way was taken. A file doesn't, so the one that got further counts.
    """
    game = offer.story.game
    if offer.origin.imported and (game.over, game.count) <= (bool(row.finished), row.moves):
        return False
    db.execute("UPDATE games SET size = 0 WHERE number = ?", (row.number,))
    _go_on(db, row, offer, kept, unchanged_moves=0)
    return True


def _go_on(db: Connection, row: _Row, offer: _Offer, kept: bytes, unchanged_moves: int) -> None:
    _, story, origin = offer
    if origin.date and not origin.imported and story.rolled > row.moves:
        dating.follow_play(db, row.number, origin.date.when)
    _store(db, row.number, offer, kept)
    if unchanged_moves <= _OPENING_MOVES or story.settled > unchanged_moves:
        seat_names = offer.seat_names(kept)
        parts.write(db, row.number, story, seat_names)
        if origin.live:
            _remember_table(db, story.game, seat_names)


def _add(db: Connection, offer: _Offer, offered: Packed) -> bool:
    _, story, origin = offer
    grave = (offered.setup.id, offered.nameless_setup())
    if origin.imported:
        # Importing is asking for a game, so that does bring a deleted one back.
        db.execute("DELETE FROM deleted WHERE id = ? AND setup = ?", grave)
    elif db.execute("SELECT 1 FROM deleted WHERE id = ? AND setup = ?", grave).fetchone():
        return False
    number = db.execute(_INSERT_GAME, (offered.setup.id, *_date(db, origin))).lastrowid or 0
    carried = rematches.carried_names(db, origin.box, origin.serial, offered.setup.names)
    if carried:
        offered = Packed(offered.with_names(carried + offered.names[len(carried) :]))
    kept = _named(db, offered, [], origin, whole=story.game.over)
    _store(db, number, offer, kept)
    seat_names = offer.seat_names(kept)
    if story.game.count:
        parts.write(db, number, story, seat_names)
    # A game that arrives under way was begun without this phone, perhaps long ago.
    if (origin.live and not story.game.count) or not (origin.imported or last_table(db)):
        _remember_table(db, story.game, seat_names)
    return True


def _date(db: Connection, origin: Origin) -> Date:
    if origin.imported:
        return origin.date or Date(origin.now, Known.NOTHING)
    played = origin.date.when if origin.date else None
    return dating.for_box_game(db, origin.box, origin.serial, origin.live, played, origin.now)


def _named(db: Connection, offered: Packed, known: list[str], origin: Origin, whole: bool = False) -> bytes:
    """With the `known` names, and the further ones as this history has them. A `whole` game is past."""
    in_the_past = whole or not origin.live
    further = [
        "" if in_the_past and _was_deleted(db, name, origin.date) else name
        for name in offered.names[len(known) :]
    ]
    resolved = list(known)
    for name in further:
        resolved.append(_main_name(db, name, beside=resolved + further))
    return offered.with_names(resolved)


def _was_deleted(db: Connection, name: str, played: Date | None) -> bool:
    key, fingerprints = names.regular(name), names.fingerprints(name)
    checksums.check(db, "forgotten", "name IN (?, ?)", *fingerprints)
    (deleted,) = db.execute("SELECT max(date) FROM forgotten WHERE name IN (?, ?)", fingerprints).fetchone()
    if deleted is None:
        return False
    if played:
        return bool(played.when <= deleted)
    # With no date to go by, it is whoever has played under that name since.
    return not db.execute("SELECT 1 FROM players WHERE key = ?", (key,)).fetchone()


def _main_name(db: Connection, name: str, beside: Sequence[str]) -> str:
    """That of the regular that this name was merged into, unless they sit at the same table."""
    query = (
        "SELECT players.key, players.name FROM aliases JOIN players ON number = player WHERE aliases.key = ?"
    )
    for key, main_name in db.execute(query, (names.regular(name),)).fetchall():
        checksums.check(db, "aliases", "key = ?", names.regular(name))
        checksums.check(db, "players", "key = ?", key)
        if key not in map(names.regular, beside):
            return str(main_name)
    return name


def _store(db: Connection, number: int, offer: _Offer, kept: bytes) -> None:
    """With what the list shows of a game, so that it needn't replay it."""
    game = offer.story.game
    summary = {
        "moves": game.count,
        "rounds": len(offer.story.results()),
        "finished": game.over,
        "winner": game.winner,
        "payers": seat_bits.pack(game.payers),
    }
    db.execute(_UPDATE_GAME, {**summary, "number": number})
    set_record(db, number, kept)
    _note(db, number, offer)


def set_record(db: Connection, number: int, raw: bytes) -> None:
    db.execute("UPDATE games SET packed = ?, checksum = ? WHERE number = ?", (raw, crc32(raw), number))


def _note(db: Connection, number: int, offer: _Offer) -> None:
    """What the link asks: how much of the game is here, and where it is on its box."""
    raw, story, origin = offer
    # Only the box's own record tells how long that is. Without its names it is at least this long.
    size = len(Packed(raw).nameless if origin.imported else raw)
    boxes.place(db, number, origin.box, origin.serial, origin.live)
    if origin.box:
        rematches.note_table(db, number, story.game)
    db.execute("UPDATE games SET size = ?1 WHERE number = ?2 AND size < ?1", (size, number))


def delete_game(db: Connection, number: int) -> None:
    players = parts.players_in(db, number)
    if raw := packed_record(db, number):
        packed = stored(Packed, raw)
        write_tombstone(db, packed.setup.id, packed.nameless_setup())
    db.execute("DELETE FROM games WHERE number = ?", (number,))
    parts.review(db, players)


def write_tombstone(db: Connection, game_id: bytes, nameless_setup: bytes) -> None:
    """So that the box can't bring a deleted game back."""
    db.execute("INSERT OR IGNORE INTO deleted (id, setup) VALUES (?, ?)", (game_id, nameless_setup))


def _remember_table(db: Connection, game: Table, seat_names: Sequence[str]) -> None:
    """A quick game with default names must not cost the table the names that it has typed."""
    named = copy.copy(game)
    named.names = list(seat_names)
    table, before = named.rematch(), last_table(db)
    if _has_regulars(table) or not (before and _has_regulars(before)):
        set_table(db, table)


def _has_regulars(table: Setup) -> bool:
    return any(map(names.regular, table.names, table.bots))


def set_table(db: Connection, setup: Setup) -> None:
    db.execute("INSERT OR REPLACE INTO last_table (only, setup) VALUES (1, ?)", (pack_setup(setup),))
