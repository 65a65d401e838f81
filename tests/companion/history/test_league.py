import math
import random
import shutil

import pytest

from companion.history import league, periods
from companion.history.league import START, Scope, Standing
from tests.companion.history.kit import NOON, game, go_on
from tests.companion.history.test_migration import VERSION_1

ALWAYS = Scope(periods.ALL_TIME)
FOUR = ("Anna", "Ben", "Cleo", "Dan")


def ended(names, number, kind="mia"):
    """They go out in the order given."""
    script = ", ".join(f"{seat} leave" for seat in range(len(names) - 1))
    return game(script, names, number.to_bytes(4), kind)


def worked_out(history, scope=ALWAYS):
    history.work_out(scope)
    return history.league(scope)


def test_the_league_follows_the_order_of_going_out(history):
    history.add(ended(FOUR, 1))
    rows = [(row.place, row.name, row.rating, row.games, row.wins) for row in worked_out(history)]
    # The first duel is worth 100² / √(2 · 100² + 2 · 123²) / 2 = 22.3 points, shared among three rivals.
    assert rows == [
        (1, "Dan", 1022, 1, 1),
        (2, "Cleo", 1007, 1, 0),
        (3, "Ben", 993, 1, 0),
        (4, "Anna", 978, 1, 0),
    ]


def test_a_game_weighs_the_same_at_any_table_and_only_regulars_count(history):
    history.add(ended(("Anna", "Ben"), 1))
    history.add(ended((*"CDEFGHIJK", "Lou"), 2))
    history.add(ended(("", "Guest", "Max"), 3))
    history.add(game("0 roll", ("Nina", "Otto"), b"open"))
    rows = worked_out(history)
    assert {(row.place, row.name, row.rating) for row in rows[:2]} == {(1, "Ben", 1022), (1, "Lou", 1022)}
    assert len(rows) == 12


@pytest.mark.parametrize("seats", [2, 5, 10])
def test_the_same_skill_earns_the_same_rating_at_any_table(seats):
    """One player outlasts each other one in two games of three, which on the scale of chess is 120 ahead."""
    chance, leads, standings = random.Random(seats), [], {}
    for _ in range(2500):
        gone_after = [chance.expovariate(1 if player else 0.5) for player in range(seats)]
        order = sorted(range(seats), key=gone_after.__getitem__, reverse=True)
        league.rate_game(standings, [(player, place, not place) for place, player in enumerate(order)])
        ratings = [standings[player].rating for player in range(seats)]
        leads.append(ratings[0] - sum(ratings[1:]) / (seats - 1))
    assert sum(leads[500:]) / len(leads[500:]) == pytest.approx(400 * math.log10(2), abs=20)
    assert sum(ratings) / seats == pytest.approx(START, abs=5)


def test_a_row_shows_why_somebody_who_never_wins_stands_above_a_winner(history):
    """Cleo is always second. Anna wins one game in three, and is first out in the others."""
    for number in range(9):
        order = ("Anna", "Ben", "Cleo", "Dan") if number % 3 else ("Dan", "Ben", "Cleo", "Anna")
        history.add(ended(order, 1 + number))
    rows = {row.name: row for row in worked_out(history)}
    assert rows["Cleo"].place < rows["Anna"].place
    assert (rows["Cleo"].wins, rows["Anna"].wins) == (0, 3)
    assert (rows["Cleo"].outlasted, rows["Anna"].outlasted) == pytest.approx((2 / 3, 1 / 3))


def test_level_players_stay_level():
    standings = {}
    league.rate_game(standings, [(1, 0, 1), (2, 1, 0), (3, 1, 0)])
    assert standings[2].rating == standings[3].rating != Standing().rating
    assert standings[2].outlasted == 0.25


def test_a_league_is_for_a_period_and_a_game(history):
    history.add(ended(("Anna", "Ben"), 1), NOON - 400 * 86400)
    history.add(ended(("Ben", "Anna"), 2), NOON - 40 * 86400)
    history.add(ended(("Anna", "Cleo"), 3, "liars-dice"), NOON)

    def names(*scope):
        return [row.name for row in worked_out(history, Scope(*scope))]

    assert names(periods.month(NOON)) == ["Cleo", "Anna"]
    assert names(periods.year(NOON), "mia") == ["Anna", "Ben"]
    assert names(periods.year(NOON - 400 * 86400)) == ["Ben", "Anna"]
    assert names(periods.year(NOON), "common-hand") == []


def test_head_to_head_counts_who_lasted_longer(history):
    history.add(ended(FOUR, 1))
    history.add(ended(("Cleo", "Ben", "Anna"), 2, "liars-dice"))
    history.add(game("0 take-life, stop", ("Anna", "Ben", "Cleo"), b"tied"))
    ben = history.player_named("Ben").number
    assert history.duels(ben, ALWAYS) == [("Anna", 2, 0, 1), ("Cleo", 1, 1, 1), ("Dan", 0, 0, 1)]
    assert history.duels(ben, Scope(periods.ALL_TIME, "liars-dice")) == [("Anna", 0, 0, 1), ("Cleo", 1, 0, 0)]


def reopened(history):
    record = go_on(ended(FOUR, 5), "void")
    history.keep(record)


CHANGES = {
    "a new game": lambda history: history.keep(ended(FOUR, 999)),
    "an old game": lambda history: history.add(ended(FOUR, 999), NOON - 86400 * 99),
    "a deleted game": lambda history: history.delete_game(7),
    "a deleted player": lambda history: history.delete_player(2),
    "a merger": lambda history: history.merge(
        history.player_named("Eve").number, history.player_named("Dan").number
    ),
    "a named seat": lambda history: history.name_seat(9, 0, "Fay"),
    "an undone ending": reopened,
}


@pytest.mark.parametrize("change", CHANGES)
def test_ratings_that_were_kept_give_what_rating_afresh_does(history, change):
    chance = random.Random(1)
    for number in range(1, 100):
        names = FOUR if number == 5 else chance.sample([*FOUR[:3], chance.choice(["Dan", "Eve"])], 4)
        history.add(ended(names, number), NOON - 3600 * (100 - number))
    before = history.league(ALWAYS)
    assert history.league_is_behind(ALWAYS) and worked_out(history) == before
    assert not history.league_is_behind(ALWAYS)
    CHANGES[change](history)
    after = worked_out(history)
    history.database.connection.execute("DELETE FROM ratings")
    assert after == history.league(ALWAYS) != before


def test_games_of_version_1_join_the_league(opened, path):
    shutil.copy(VERSION_1, path)
    history = opened()
    before = history.players()
    assert [(row.name, row.rating) for row in worked_out(history)] == [("Jürgen", 1022), ("Anna", 978)]
    assert history.players() == before
    untouched = opened(shutil.copy(VERSION_1, path.with_stem("old")))
    assert untouched.evening(NOON).lines == history.evening(NOON).lines != []
