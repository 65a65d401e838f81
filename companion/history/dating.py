"""The box has no clock, so a game's date is the phone's. The list is in order of date, then of arrival."""

from sqlite3 import Connection

from . import parts

_PAUSE = 6 * 3600  # seconds, after which a game that goes on belongs to a new evening
_MOST_SET_BACK = 3600  # a clock that jumps back further was wrong before


def for_live_game(db: Connection, now: int) -> int:
    """Now, unless a clock that was set back would put it before the game that came before it."""
    (latest,) = db.execute(
        "SELECT max(date) FROM games WHERE moves > 0 AND date <= ?", (now + _MOST_SET_BACK,)
    ).fetchone()
    return max(now, latest or now)


def for_missed_game(db: Connection, later: int | None, now: int) -> int:
    """A second before the game that was played after it, and after all that came before that."""
    if not later:
        return for_live_game(db, now)
    (date,) = db.execute("SELECT date FROM games WHERE number = ?", (later,)).fetchone()
    same_second = "SELECT 1 FROM games WHERE moves > 0 AND date = ? AND number < ?"
    if not db.execute(same_second, (date, later)).fetchone():
        return int(date) - 1
    _make_room(db, date, later)
    return int(date)


def follow_play(db: Connection, number: int, date: int, now: int) -> None:
    """For a live game that has grown. One that was set up or broken off last week is tonight's."""
    if now - date > _PAUSE:
        move(db, number, now)


def move(db: Connection, number: int, date: int) -> None:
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
        move(db, other, other_date + 1)
