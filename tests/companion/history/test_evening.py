from datetime import datetime

import pytest

from companion.history import evening, periods
from tests.companion.history.kit import SHORT, game

THREE = ("Anna", "Ben", "Cleo")
BOX = b"box--1"


def at(day, hour, month=6):
    return int(datetime(2025, month, day, hour).timestamp())


def standings(history, moment=None):
    tonight = history.evening(moment or history.clock())
    lines = [(line.name, line.games, line.wins, line.losses) for line in tonight.lines]
    return lines, [line.name for line in tonight.payers]


def test_an_evening_adds_up_all_kinds_of_game_and_runs_past_midnight(history):
    history.add(game(SHORT, id=b"last"), at(13, 5))
    history.add(game("0 leave, 1 leave", THREE, b"mia."), at(13, 21))
    history.add(game("1 take-life, 2 give-life, stop", THREE, b"hand", "common-hand"), at(13, 23))
    history.add(game("1 leave, 2 leave", THREE, b"dice", "liars-dice"), at(14, 2))
    history.add(game("0 roll", THREE, b"open"), at(14, 3))
    history.add(game(SHORT, id=b"next"), at(14, 7))
    expected = [("Cleo", 3, 2, 0), ("Anna", 3, 1, 1), ("Ben", 3, 0, 2)], ["Ben"]
    assert standings(history, at(13, 20)) == standings(history, at(14, 4)) == expected


def test_of_those_who_lost_as_often_the_one_with_fewer_wins_pays(history):
    history.keep(game("0 leave, 1 leave", THREE))
    history.keep(game("2 leave, 0 leave", THREE, b"next"))
    assert standings(history)[1] == ["Anna"]
    history.keep(game("1 leave, 2 leave", THREE, b"more"))
    assert sorted(standings(history)[1]) == list(THREE)


def test_nobody_pays_for_a_game_that_everyone_lost_and_nobody_buys_for_bots(history):
    history.keep(game("stop"))
    assert standings(history)[1] == []
    history.delete_game(1)
    history.keep(game("0 leave", ("Anna", ""), b"bots", bots=b"\0\1"))
    assert standings(history) == ([("", 1, 1, 0), ("Anna", 1, 0, 1)], [])


def test_default_names_and_namesakes_are_told_apart_by_their_seats(history):
    for number in (1, 2):
        history.keep(game("0 leave, 1 leave, 2 leave", ("", "", "Max", "Max"), number.to_bytes(4)))
    lines = history.evening(history.clock()).lines
    assert [(line.seat, line.games, line.wins) for line in lines] == [
        (3, 2, 2),
        (1, 2, 0),
        (2, 2, 0),
        (0, 2, 0),
    ]


@pytest.mark.parametrize(("missed", "counted"), [(2, 2), (evening.MOST_GUESSED + 1, 0)])
def test_a_few_games_from_before_the_phone_joined_count_and_the_user_has_the_last_word(
    history, missed, counted
):
    history.keep(game(), BOX, 100)
    history.keep(game(SHORT), BOX, 100)
    for number in range(missed):
        history.keep(game(SHORT, id=bytes([2 + number] * 4)), BOX, 1 + number, live=False)
    tonight = history.evening(history.clock())
    assert (tonight.unsure, tonight.unsure_counted, len(tonight.games)) == (missed, counted, counted + 1)
    history.count_unsure(tonight.period, 1)
    assert [entry.number for entry in history.evening(history.clock()).games] == [1, 1 + missed]


def test_the_boxs_last_game_may_be_of_another_evening_too(history):
    history.keep(game(SHORT), BOX, 1)
    assert history.evening(history.clock()).unsure == 1


def test_new_years_eve_belongs_to_the_old_year():
    small_hours = datetime(2026, 1, 1, 3).timestamp()
    assert periods.year(small_hours) == periods.year(at(1, 12))
    assert periods.month(small_hours) == periods.month(at(1, 12, month=12))
    assert periods.month(small_hours).until == periods.year(small_hours).until > small_hours
