"""Games are listed in the order played, in whatever order they arrive."""

from itertools import permutations

import pytest

from companion.history import exporting, importing
from tests.companion.history.kit import NOON, SHORT, finish, game, start_of, watch

BOX = b"box--1"


def numbered(number):
    return game(SHORT, id=number.to_bytes(4))


def listed(history):
    return [int.from_bytes(entry.setup.id) for entry in history.games(99)]


@pytest.mark.parametrize("seconds_later", [0, 1, 3600])
@pytest.mark.parametrize("arrival", list(permutations((2, 3, 5))))
def test_missed_games_fall_into_place(opened, tmp_path, arrival, seconds_later):
    history, copy = opened(), opened(tmp_path / "copy.sqlite")
    history.keep(numbered(1), BOX, 1)
    history.clock.now += seconds_later
    history.keep(numbered(6), BOX, 6)
    for number in arrival:
        history.keep(numbered(number), BOX, number, live=False)
    history.keep(numbered(7), BOX, 7)
    finish(importing.import_file(copy, finish(exporting.export_all(history)).content))
    assert listed(history) == listed(copy) == [7, 6, 5, 3, 2, 1]
    assert [entry.number for entry in history.games(player=history.players()[0])] == [
        entry.number for entry in history.games()
    ]


def test_a_clock_that_is_set_back_keeps_the_order(history):
    history.keep(numbered(1), BOX, 1)
    history.clock.now -= 600
    history.keep(numbered(2), BOX, 2)
    assert listed(history) == [2, 1]


def test_a_wiped_box_counts_from_the_start(history):
    history.keep(numbered(40), BOX, 40)
    history.note_caught_up(BOX, 39)
    assert (history.caught_up_to(BOX), history.caught_up_to(b"box--2")) == (39, 0)
    history.clock.now += 3600
    history.keep(numbered(42), BOX, 2)
    history.keep(numbered(41), BOX, 1, live=False)
    assert (listed(history), history.caught_up_to(BOX)) == ([42, 41, 40], 0)
    assert history.newest_on(BOX).packed == numbered(42).packed


def test_a_game_that_goes_on_a_week_later_is_that_evenings(history):
    history.keep(start_of(game(SHORT), 3))
    history.clock.now += 7 * 86400
    watch(history, game(SHORT))
    assert history.games()[0].date == history.players()[0].date == NOON + 7 * 86400


def test_a_game_that_ended_after_the_phone_had_gone_home_stays_that_evenings(history):
    history.keep(start_of(game(SHORT), 3))
    history.clock.now += 7 * 86400
    history.keep(game(SHORT), age=None)
    assert (history.games()[0].date, history.games()[0].finished) == (NOON, True)


def test_dropped_games_are_remembered_until_that_is_read(opened):
    for count in (3, 4):
        opened().note_dropped(count)
    history = opened()
    assert history.dropped() == 7
    history.forget_dropped()
    assert history.dropped() == 0
