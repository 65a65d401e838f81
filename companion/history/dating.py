"""A game's date. The list is in order of date, then of arrival.

The box has no clock, but it knows the age of each game since its boot. An older game is put just before the
next one, and belongs to an evening only if the game before it does too.
"""

from enum import IntEnum
from sqlite3 import Connection
from typing import NamedTuple

from . import checksums, parts, periods

_PAUSE = 6 * 3600  # seconds, after which a game that goes on belongs to a new evening
_MOST_SET_BACK = 3600  # a clock that jumps back further was wrong before


class Known(IntEnum):
    """What is known of a date. The column `guessed` holds it."""

    TIME = 0
    EVENING = 1
    NOTHING = 2  # the date only keeps the game's place in the list


class Date(NamedTuple):
    when: int
    known: Known = Known.TIME


def for_box_game(db: Connection, box: bytes, serial: int, live: bool, played: int | None, now: int) -> Date:
    """Of a game that is not stored yet. `played` is what the box says, if it knows."""
    later = None if live else _neighbour(db, "serial > ? ORDER BY serial", box, serial)
    earlier = _neighbour(db, f"serial < ? AND guessed != {Known.NOTHING:d} ORDER BY serial DESC", box, serial)
    if played is None:
        when = _latest(db, later, now)
        return Date(when, _known_after(earlier, when))
    # The box counts whole minutes, and its ticks drift in its sleep, so the order of play has the last word.
    when = max(played, earlier.date) if earlier else played
    if when >= (later.date if later else now):
        when = _latest(db, later, now)
    _pull_back(db, box, serial, Date(when, _known_after(earlier, when)))
    return Date(when)


def follow_play(db: Connection, number: int, played: int) -> None:
    """For a game that has been rolled in again. One that was set up or broken off last week is tonight's."""
    date, known = db.execute("SELECT date, guessed FROM games WHERE number = ?", (number,)).fetchone()
    if known != Known.TIME or played - date > _PAUSE:
        db.execute("UPDATE games SET guessed = ? WHERE number = ?", (Known.TIME, number))
        _move(db, number, played)


class _Neighbour(NamedTuple):
    number: int
    date: int


def _neighbour(db: Connection, which: str, box: bytes, serial: int) -> _Neighbour | None:
    query = f"SELECT number, date FROM games WHERE box = ? AND {which} LIMIT 1"
    row = db.execute(query, (box, serial)).fetchone()
    if not row:
        return None
    checksums.check(db, "games", "number = ?", row[0])
    return _Neighbour(*row)


def _known_after(earlier: _Neighbour | None, when: int) -> Known:
    """Of a game that was played after that one, and by then."""
    return Known.EVENING if earlier and earlier.date in periods.evening(when) else Known.NOTHING


def _latest(db: Connection, later: _Neighbour | None, now: int) -> int:
    """A second before the game that was played after it, and after all that came before that."""
    if not later:
        # Now, unless a clock that was set back would put it before the game that came before it.
        query = "SELECT max(date) FROM games WHERE moves > 0 AND date <= ?"
        (latest,) = db.execute(query, (now + _MOST_SET_BACK,)).fetchone()
        return max(now, latest or now)
    same_second = "SELECT 1 FROM games WHERE moves > 0 AND date = ? AND number < ?"
    if not db.execute(same_second, (later.date, later.number)).fetchone():
        return later.date - 1
    _make_room(db, later.date, later.number)
    return later.date


def _pull_back(db: Connection, box: bytes, serial: int, date: Date) -> None:
    """The box's earlier games with no time of their own, which may have been put after this one."""
    those = f"+box = ? AND serial < ? AND guessed != {Known.TIME:d} AND moves > 0 AND date > ?"
    values = (box, serial, date.when)
    in_those = f"game IN (SELECT number FROM games WHERE {those})"
    players = db.execute(f"SELECT DISTINCT player FROM parts WHERE {in_those}", values).fetchall()
    db.execute(f"UPDATE parts SET date = ? WHERE {in_those}", (date.when, *values))
    db.execute(f"UPDATE games SET date = ?, guessed = ? WHERE {those}", (*date, *values))
    parts.review(db, [player for (player,) in players])


def _move(db: Connection, number: int, date: int) -> None:
    db.execute("UPDATE games SET date = ? WHERE number = ?", (date, number))
    db.execute("UPDATE parts SET date = ? WHERE game = ?", (date, number))
    parts.review(db, parts.players_in(db, number))


def _make_room(db: Connection, date: int, number: int) -> None:
    """Put this game a second later, with all that it would then run into."""
    moved = [(number, date)]
    following = """SELECT number, date FROM games
        WHERE moves > 0 AND (date, number) > (?, ?) ORDER BY date, number"""
    for other, other_date in db.execute(following, (date, number)).fetchall():
        if other_date > moved[-1][1] + 1:
            break
        moved.append((other, other_date))
    for other, other_date in moved:
        _move(db, other, other_date + 1)
