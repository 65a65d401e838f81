from datetime import datetime

import pytest

from companion.history import periods
from companion.history.dating import Known
from device.simulator.harness import Harness
from shared_rules import moves
from tests.companion.history.kit import SHORT, game, go_on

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


def numbered(number):
    return game(SHORT, id=number.to_bytes(4))


def connect(history, first, *ages):
    """As the link does it: the live game, which is the last, and then the missed ones in their order."""
    *missed, live = enumerate(ages, first)
    for number, age in (live, *missed):
        history.keep(numbered(number), BOX, number, number == live[0], age)


def numbers(entries):
    return [int.from_bytes(entry.setup.id) for entry in entries]


def tonights(history):
    return numbers(history.evening(history.clock()).games)


@pytest.fixture
def late(history):
    history.clock.now = at(13, 22)
    return history


def test_tonight_holds_the_games_that_the_box_played_tonight_however_many(late):
    connect(late, 1, None, None, 24 * 60, *range(150, 0, -10))
    assert tonights(late) == list(range(18, 3, -1))
    assert numbers(late.games(99)) == list(range(18, 0, -1))
    assert numbers(late.games(99, player=late.players()[0])) == list(range(18, 0, -1))
    assert [(entry.date, entry.known) for entry in late.games(99)[-4:-2]] == [
        (at(13, 22) - 150 * 60, Known.TIME),
        (at(12, 22), Known.TIME),
    ]


def test_games_from_before_the_box_was_switched_on_belong_to_no_evening(late):
    connect(late, 1, None, None)
    assert (tonights(late), late.played_tonight(), late.latest_evening()) == ([], False, None)
    assert {entry.known for entry in late.games()} == {Known.NOTHING}


def test_a_power_cut_costs_no_game_that_came_after_one_of_tonights(late):
    connect(late, 1, 0)
    late.clock.now += 3600
    connect(late, 2, None, None, 5)
    assert tonights(late) == [4, 3, 2, 1]


def test_the_order_of_play_outranks_an_age_that_has_drifted(late):
    connect(late, 1, 30)
    connect(late, 2, 32, 0, 1)
    assert numbers(late.games()) == [4, 3, 2, 1]


@pytest.mark.parametrize("seen_last_week", [False, True])
@pytest.mark.parametrize(
    ("script", "counts"), [("stop", False), ("0 rename Ann, stop", False), ("0 roll, stop", True)]
)
def test_last_weeks_game_is_tonights_only_if_it_is_rolled_in(late, seen_last_week, script, counts):
    record = game("0 roll, 0 claim 54, 1 lift 31")
    if seen_last_week:
        late.keep(record, BOX, 1)
    late.clock.now += 7 * 86400
    late.keep(record, BOX, 1, age=None)
    late.keep(go_on(record, script), BOX, 1)
    assert late.played_tonight() == counts


async def sleep_for_eleven_hours(table):
    await table.hands.choose("settings", "sleep")
    await table.box.until(lambda: table.box.state == "asleep")
    table.box.air.skip(11 * 3_600_000)
    await table.box.tap("ok", then=1500)
    await table.hands.unlock()


@pytest.mark.parametrize(
    ("pause", "known"), [(Harness.reboot, Known.NOTHING), (sleep_for_eleven_hours, Known.TIME)]
)
async def test_the_firmware_tells_tonights_games_from_those_before_a_pause(history, pause, known):
    history.clock.now = at(13, 16)

    async def lose(table, seat):
        await table.start("mia", 3, lives=2)
        await table.send(moves.TAKE_LIFE, seat)
        await table.send(moves.STOP)

    async with Harness() as table:
        await lose(table, 0)
        await lose(table, 0)
        await table.put_phones_away()
        await pause(table)
        await lose(table, 1)
        await lose(table, 1)
        await table.put_phones_away()
        await table.phone(history)
        await table.box.until(lambda: len(history.games()) == 4)
    assert standings(history) == ([("Anna", 2, 0, 0), ("Cara", 2, 0, 0), ("Ben", 2, 0, 2)], ["Ben"])
    assert history.games()[-1].known == known


def test_new_years_eve_belongs_to_the_old_year():
    small_hours = datetime(2026, 1, 1, 3).timestamp()
    assert periods.year(small_hours) == periods.year(at(1, 12))
    assert periods.month(small_hours) == periods.month(at(1, 12, month=12))
    assert periods.month(small_hours).until == periods.year(small_hours).until > small_hours
