"""The regulars' league for a period, and their records against each other.

A game is a duel between each two regulars in it, won by whoever finished ahead. openskill rates those by
Bradley and Terry's model, so a rating means the same at any size of table. The change is then shared among
a player's duels, so that a game of ten weighs as much as a game of two.
"""

import json
from dataclasses import astuple, dataclass, field
from functools import cache
from itertools import permutations
from sqlite3 import Connection
from typing import Any, NamedTuple

from . import checksums, reading, regulars
from .checksums import Damaged
from .periods import Period
from .progress import Progress
from .reading import stored

START = 1000
_FIRST_DOUBT = 100
_LUCK = 123  # this gives the scale of chess: whoever is 100 ahead finishes ahead in about 64 games of 100
_DRIFT = 1  # the doubt that each game adds, as people change
_LEFT_OPEN = 10  # the latest games may yet change, so they are rated anew each time
_RATED_IN_A_FRAME = 40  # games
_AHEAD, _LEVEL, _BEHIND = range(3)
_WORTH = {_AHEAD: 1, _LEVEL: 0.5, _BEHIND: 0}
_AFTER = """FROM games WHERE moves > 0 AND finished AND (date, number) > (:date, :game)
    AND date < :until AND EXISTS (SELECT 1 FROM parts WHERE game = number AND :kind IN ('', kind))"""
_WITHOUT_PLACES = "SELECT number FROM games WHERE places IS NULL AND finished AND date >= ? AND date < ?"
_OF_A_SCOPE = "since = ? AND until = ? AND kind = ?"


class Scope(NamedTuple):
    period: Period
    kind: str = ""  # a game's name, or "" for all


@dataclass
class Standing:
    rating: float = START
    doubt: float = _FIRST_DOUBT
    games: int = 0
    wins: int = 0
    outlasted: float = 0  # each game's share of rivals, added up. Finishing level is half
    # By the rival's number, as JSON spells it: the games ahead, level and behind.
    duels: dict[str, list[int]] = field(default_factory=dict)


class Row(NamedTuple):
    place: int  # from 1; equal ratings share one
    player: int
    name: str
    rating: int
    games: int
    wins: int
    outlasted: float  # the share of their rivals, which is what a rating is made of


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


def is_behind(db: Connection, scope: Scope) -> bool:
    """Whether `work_out` should come before `table` and `duels`."""
    if db.execute(_WITHOUT_PLACES, astuple(scope.period)).fetchone():
        return True
    query = f"SELECT date, game FROM ratings WHERE {_OF_A_SCOPE}"
    date, game = db.execute(query, _key(scope)).fetchone() or (scope.period.since, 0)
    return len(_games_after(db, scope, _Rated(date, game, {}), _RATED_IN_A_FRAME)) == _RATED_IN_A_FRAME


def work_out(db: Connection, scope: Scope, progress: Progress) -> None:
    """Rate all but the latest games, and keep the result."""
    of_version_1 = db.execute(_WITHOUT_PLACES, astuple(scope.period)).fetchall()
    progress.total = 2 * len(of_version_1)  # they have to be rated too
    for (number,) in of_version_1:
        regulars.recount(db, number)
        progress.done += 1
    rated = _load(db, scope)
    waiting = _games_after(db, scope, rated)[:-_LEFT_OPEN]
    progress.total = progress.done + len(waiting)
    for each in waiting:
        rated = _rate(db, rated, [each])
        progress.done += 1
    text = json.dumps({player: list(vars(each).values()) for player, each in rated.standings.items()})
    db.execute(
        """INSERT OR REPLACE INTO ratings (since, until, kind, date, game, standings)
        VALUES (?, ?, ?, ?, ?, ?)""",
        (*_key(scope), rated.date, rated.game, text),
    )


def table(db: Connection, scope: Scope, count: int) -> list[Row]:
    """The first `count` rows."""
    standings = _standings(db, scope)
    best_first = sorted(standings.items(), key=lambda each: (-round(each[1].rating), -each[1].games))
    rows: list[Row] = []
    for place, (player, standing) in enumerate(best_first[:count], 1):
        rating, outlasted = round(standing.rating), standing.outlasted / standing.games
        shared = rows[-1].place if rows and rows[-1].rating == rating else place
        rows.append(Row(shared, player, _name(db, player), rating, standing.games, standing.wins, outlasted))
    return rows


def duels(db: Connection, player: int, scope: Scope, count: int) -> list[Duels]:
    """With the rivals whom they met most."""
    met = _standings(db, scope).get(player, Standing()).duels
    rivals = sorted(met, key=lambda rival: (-sum(met[rival]), int(rival)))
    return [Duels(_name(db, int(rival)), *met[rival]) for rival in rivals[:count]]


def _standings(db: Connection, scope: Scope) -> dict[int, Standing]:
    rated = _load(db, scope)
    return _rate(db, rated, _games_after(db, scope, rated)).standings


def _name(db: Connection, player: int) -> str:
    if not (name := reading.name_of(db, player)):
        raise Damaged
    return name


def _key(scope: Scope) -> tuple[int, int, str]:
    return scope.period.since, scope.period.until, scope.kind


def _load(db: Connection, scope: Scope) -> _Rated:
    checksums.check(db, "ratings", _OF_A_SCOPE, *_key(scope))
    row = db.execute(f"SELECT date, game, standings FROM ratings WHERE {_OF_A_SCOPE}", _key(scope)).fetchone()
    date, game, text = row or (scope.period.since, 0, "{}")
    return _Rated(date, game, {int(player): Standing(*each) for player, each in json.loads(text).items()})


def _games_after(db: Connection, scope: Scope, rated: _Rated, limit: int = -1) -> list[tuple[int, int]]:
    values = {"date": rated.date, "game": rated.game, "until": scope.period.until, "kind": scope.kind}
    return db.execute(f"SELECT date, number {_AFTER} ORDER BY date, number LIMIT {limit}", values).fetchall()


def _rate(db: Connection, rated: _Rated, games: list[tuple[int, int]]) -> _Rated:
    date, game, standings = rated
    for date, game in games:  # noqa: B007
        checksums.check(db, "parts", "game = ?", game)
        seats = db.execute("SELECT player, place, wins FROM parts WHERE game = ? ORDER BY place", (game,))
        stored(rate_game, standings, seats.fetchall())
    return _Rated(date, game, standings)


@cache
def _model() -> Any:
    # Imported here, as it would slow every start of the app.
    from openskill.models import BradleyTerryFull

    return BradleyTerryFull(mu=START, sigma=_FIRST_DOUBT, beta=_LUCK, tau=_DRIFT)


def rate_game(standings: dict[int, Standing], seats: list[tuple[int, int, int]]) -> None:
    """Each seat is a player, how many finished ahead of them, and whether they won."""
    rivals = len(seats) - 1
    if rivals < 1:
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
    for (player, place, _), (rival, rivals_place, _) in permutations(seats, 2):
        outcome = _LEVEL if place == rivals_place else _AHEAD if place < rivals_place else _BEHIND
        standings[player].duels.setdefault(str(rival), [0, 0, 0])[outcome] += 1
        standings[player].outlasted += _WORTH[outcome] / rivals
