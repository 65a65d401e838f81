"""One evening across all kinds of game: who won, who lost, and who buys the round."""

from collections.abc import Container, Hashable, Sequence
from dataclasses import dataclass
from sqlite3 import Connection

from shared_rules.reveal import Told
from shared_rules.table import Table

from . import bluffs, names, reading
from .dating import Known
from .periods import Period
from .reading import Entry, stored
from .rounds import Story

_FINISHED = "FROM games WHERE moves > 0 AND finished AND date >= ? AND date < ?"
_OF_AN_EVENING = f"{_FINISHED} AND guessed != {Known.NOTHING:d}"


@dataclass
class Attendee:
    """Somebody with a default name is known by their seat."""

    name: str
    seat: int
    bot: int
    games: int = 0
    wins: int = 0
    losses: int = 0


@dataclass(frozen=True)
class Evening:
    period: Period
    games: list[Entry]  # the finished ones, newest first
    lines: list[Attendee]  # the best first

    @property
    def payers(self) -> list[Attendee]:
        """Of the people, those who lost most, and of those the ones who won least. Nobody buys for bots."""
        people = [line for line in self.lines if not line.bot]
        worst = max(((line.losses, -line.wins) for line in people), default=None)
        payers = [line for line in people if line.losses and (line.losses, -line.wins) == worst]
        return payers if len(people) > 1 else []


def read(db: Connection, period: Period) -> Evening:
    rows = db.execute(f"SELECT number {_OF_AN_EVENING} ORDER BY date, number", (period.since, period.until))
    games = [entry for (number,) in rows.fetchall() if (entry := reading.entry(db, number))]
    lines: dict[Hashable, Attendee] = {}
    for entry in games:
        _count(lines, entry, _losers(entry, _places(db, entry.number)), _regulars(db, entry.number))
    ranked = sorted(lines.values(), key=lambda line: (-line.wins, line.losses, -line.games))
    return Evening(period, games[::-1], ranked)


def boldest_bluff(db: Connection, period: Period) -> tuple[Table, Told] | None:
    """With its game. The first keeps the title against an equal."""
    query = f"SELECT number {_OF_AN_EVENING} AND boldness ORDER BY boldness DESC, date, number LIMIT 1"
    row = db.execute(query, (period.since, period.until)).fetchone()
    if not row or not (record := reading.whole(db, row[0])):
        return None
    bluff = bluffs.boldest(record.game, Story.of(record).results())
    return (record.game, bluff.turn) if bluff else None


def latest(db: Connection, until: int) -> int | None:
    """The date of the last finished game that belongs to an evening."""
    row = db.execute(f"SELECT date {_OF_AN_EVENING} ORDER BY date DESC LIMIT 1", (0, until)).fetchone()
    return stored(reading.read_date, row[0]) if row else None


def finished(db: Connection, period: Period, *, last: bool) -> int | None:
    """The date of the period's first finished game, or of its last."""
    query = f"SELECT date {_FINISHED} ORDER BY date {'DESC' if last else 'ASC'} LIMIT 1"
    row = db.execute(query, (period.since, period.until)).fetchone()
    return stored(reading.read_date, row[0]) if row else None


def _places(db: Connection, number: int) -> Sequence[int]:
    (places,) = db.execute("SELECT places FROM games WHERE number = ?", (number,)).fetchone()
    if places is None and (record := reading.whole(db, number)):
        return Story.of(record).places()
    return stored(bytes, places)


def _losers(entry: Entry, places: Sequence[int]) -> list[int]:
    """Those who pay, or else the first one out. Where that is everybody, it is nobody."""
    losers = list(entry.payers) or [seat for seat, place in enumerate(places) if place == max(places)]
    return losers if len(losers) < len(entry.setup.names) else []


def _count(
    lines: dict[Hashable, Attendee], entry: Entry, losers: Sequence[int], regulars: Container[str]
) -> None:
    setup, counted = entry.setup, set()
    for seat, (name, bot) in enumerate(zip(setup.names, setup.bots, strict=True)):
        key = names.regular(name, bot)
        who = key if key in regulars else (key, seat, bool(bot))
        line = lines.setdefault(who, Attendee(name, seat, bot))
        line.name = name
        line.games += who not in counted
        line.wins += seat == entry.winner
        line.losses += seat in losers
        counted.add(who)


def _regulars(db: Connection, number: int) -> set[str]:
    rows = db.execute("SELECT key FROM parts JOIN players ON number = player WHERE game = ?", (number,))
    return {key for (key,) in rows}
