"""The regulars' league for a period, and their records against each other.

A game is a duel between each two regulars in it, won by whoever finished ahead. openskill rates those by
Bradley and Terry's model, so a rating means the same at any size of table. The change is then shared among
a player's duels, so that a game of ten weighs as much as a game of two.
"""

import json
from dataclasses import astuple, dataclass
from functools import cache
from sqlite3 import Connection
from typing import Any, NamedTuple

from . import reading, regulars
from .periods import Period
from .reading import stored

START = 1000
_FIRST_DOUBT = 100
_LUCK = 123  # this gives the scale of chess: whoever is 100 ahead finishes ahead in about 64 games of 100
_DRIFT = 1  # the doubt that each game adds, as people change
_RATED_AT_ONCE = 250  # games; a few frames' work
_REPLAYED_AT_ONCE = 5
_LEFT_OPEN = 30  # the latest games may yet change, so they are rated anew each time
_AFTER = """FROM games WHERE moves > 0 AND finished AND (date, number) > (:date, :game)
    AND date < :until AND EXISTS (SELECT 1 FROM parts WHERE game = number AND :kind IN ('', kind))"""
_WITHOUT_PLACES = "FROM games WHERE places IS NULL AND finished AND date >= ? AND date < ?"


class Scope(NamedTuple):
    period: Period
    kind: str = ""  # a game's name, or "" for all


@dataclass
class Standing:
    rating: float = START
    doubt: float = _FIRST_DOUBT
    games: int = 0
    wins: int = 0


class Row(NamedTuple):
    place: int  # from 1; equal ratings share one
    player: int
    name: str
    rating: int
    games: int
    wins: int


class Duels(NamedTuple):
    """Of the games with one rival, in how many a player finished ahead, level and behind."""

    rival: str
    ahead: int
    level: int
    behind: int


class _Rated(NamedTuple):
    """A league as it stood after one of its games."""

    date: int
    game: int
    standings: dict[int, Standing]


def find_places(db: Connection, period: Period) -> int:
    """Work out a few of the games of version 1, and say how many were left to do."""
    dates = (period.since, period.until)
    (left,) = db.execute(f"SELECT count(*) {_WITHOUT_PLACES}", dates).fetchone()
    some = db.execute(f"SELECT number {_WITHOUT_PLACES} LIMIT {_REPLAYED_AT_ONCE}", dates)
    for (number,) in some.fetchall():
        regulars.recount(db, number)
    return int(left)


def rate_ahead(db: Connection, scope: Scope) -> int:
    """Rate some games and keep the result. Says about how many were left to do, or 0 if too few to matter."""
    rated = _load(db, scope)
    waiting = _games_after(db, scope, rated, _RATED_AT_ONCE + _LEFT_OPEN)
    if len(waiting) < 2 * _LEFT_OPEN:
        return 0
    date, game, standings = _rate(db, rated, waiting[:-_LEFT_OPEN])
    text = json.dumps({player: list(vars(standing).values()) for player, standing in standings.items()})
    row = (*astuple(scope.period), scope.kind, date, game, text)
    db.execute("INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?)", row)
    dates = (rated.date, scope.period.until)
    (left,) = db.execute(
        "SELECT count(*) FROM games WHERE moves > 0 AND date >= ? AND date < ?", dates
    ).fetchone()
    return int(left)


def table(db: Connection, scope: Scope, count: int) -> list[Row]:
    """The first `count` rows. It is quick once `rate_ahead` has nothing left to do."""
    rated = _load(db, scope)
    standings = _rate(db, rated, _games_after(db, scope, rated, limit=-1)).standings
    best_first = sorted(standings.items(), key=lambda each: (-round(each[1].rating), -each[1].games))
    rows: list[Row] = []
    for place, (player, standing) in enumerate(best_first[:count], 1):
        rating = round(standing.rating)
        shared = rows[-1].place if rows and rows[-1].rating == rating else place
        rows.append(Row(shared, player, _name(db, player), rating, standing.games, standing.wins))
    return rows


def duels(db: Connection, player: int, scope: Scope, count: int) -> list[Duels]:
    """With the rivals whom they met most."""
    rows = db.execute(
        """SELECT b.player, sum(a.place < b.place), sum(a.place = b.place), sum(a.place > b.place)
        FROM parts AS a JOIN parts AS b ON b.game = a.game AND b.player != a.player
        WHERE a.player = ? AND a.date >= ? AND a.date < ? AND ? IN ('', a.kind) AND a.games
        GROUP BY b.player ORDER BY count(*) DESC, b.player LIMIT ?""",
        (player, *astuple(scope.period), scope.kind, count),
    )
    return [Duels(_name(db, rival), *counts) for rival, *counts in rows.fetchall()]


def _name(db: Connection, player: int) -> str:
    row = db.execute("SELECT name FROM players WHERE number = ?", (player,)).fetchone()
    return stored(lambda: reading.read_name(row[0]))


def _load(db: Connection, scope: Scope) -> _Rated:
    query = "SELECT date, game, standings FROM ratings WHERE since = ? AND until = ? AND kind = ?"
    row = db.execute(query, (*astuple(scope.period), scope.kind)).fetchone()
    return stored(_read_rated, *row) if row else _Rated(scope.period.since, 0, {})


def _read_rated(date: int, game: int, text: str) -> _Rated:
    standings = {
        int(player): Standing(float(rating), float(doubt), int(games), int(wins))
        for player, (rating, doubt, games, wins) in dict(json.loads(text)).items()
    }
    return _Rated(date, game, standings)


def _games_after(db: Connection, scope: Scope, rated: _Rated, limit: int) -> list[tuple[int, int]]:
    values = {"date": rated.date, "game": rated.game, "until": scope.period.until, "kind": scope.kind}
    return db.execute(f"SELECT date, number {_AFTER} ORDER BY date, number LIMIT {limit}", values).fetchall()


def _rate(db: Connection, rated: _Rated, games: list[tuple[int, int]]) -> _Rated:
    date, game, standings = rated
    for date, game in games:  # noqa: B007
        seats = db.execute("SELECT player, place, wins FROM parts WHERE game = ? ORDER BY place", (game,))
        rate_game(standings, seats.fetchall())
    return _Rated(date, game, standings)


@cache
def _model() -> Any:
    # Imported here, as it would slow every start of the app.
    from openskill.models import BradleyTerryFull

    return BradleyTerryFull(mu=START, sigma=_FIRST_DOUBT, beta=_LUCK, tau=_DRIFT)


def rate_game(standings: dict[int, Standing], seats: list[tuple[int, int, int]]) -> None:
    """Each seat is a player, how many finished ahead of them, and whether they won."""
    rivals = len(seats) - 1
    if not rivals:
        return
    model = _model()
    players, places, wins = zip(*seats, strict=True)
    before = [standings.setdefault(player, Standing()) for player in players]
    teams = [[model.rating(standing.rating, standing.doubt)] for standing in before]
    ranks = [float(place + 1) for place in places]
    for standing, (after,), won in zip(before, model.rate(teams, ranks), wins, strict=True):
        standing.rating += (after.mu - standing.rating) / rivals
        standing.doubt += (after.sigma - standing.doubt) / rivals
        standing.games += 1
        standing.wins += won
