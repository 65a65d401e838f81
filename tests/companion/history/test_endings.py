"""Games that are stopped, or end with the first one out."""

import pytest

from companion.history import exporting, importing
from tests.companion.history.kit import everything, finish, game, go_on, totals, watch

THREE = ("Anna", "Ben", "Cleo")
ANNA_LOSES = "0 roll, 0 claim 54, 1 lift 31, "
BEN_LOSES = "0 roll, 0 claim 54, 1 lift 66, "
FIRST_OUT = {"lives": 1, "ends": "first-out"}


def ending(history):
    [entry] = history.games()
    return entry.finished, entry.winner, entry.payers


def games_and_wins(history):
    return [(totals(history)[name].games, totals(history)[name].wins) for name in THREE]


@pytest.mark.parametrize(
    ("script", "rules", "winner", "payers"),
    [
        (ANNA_LOSES + BEN_LOSES + "stop", None, 2, (0, 1)),
        (ANNA_LOSES + "0 roll, 0 claim 42, stop", None, None, (0,)),
        ("stop", None, None, (0, 1, 2)),
        (BEN_LOSES, FIRST_OUT, None, (1,)),
        ("2 give-life, " + BEN_LOSES, FIRST_OUT, 2, (1,)),
    ],
)
def test_either_ending_is_a_finished_game(opened, tmp_path, script, rules, winner, payers):
    history, record = opened(), game(script, THREE, rules=rules)
    watch(history, record)
    copy = opened(tmp_path / "copy.sqlite")
    finish(importing.import_file(copy, finish(exporting.export_all(history)).content))
    for each in (history, copy):
        assert everything(each) == [record.packed]
        assert ending(each) == (True, winner, payers)
        assert games_and_wins(each) == [(1, int(seat == winner)) for seat in range(3)]
        assert all(each.form(player) == [THREE.index(player.name) == winner] for player in each.players())


@pytest.mark.parametrize(
    ("script", "rules", "rounds_left"), [(ANNA_LOSES + "stop", None, 1), (ANNA_LOSES, FIRST_OUT, 0)]
)
def test_a_voided_ending_no_longer_counts(history, script, rules, rounds_left):
    record = game(script, THREE, rules=rules)
    watch(history, record)
    history.keep(go_on(record, "void"))
    assert ending(history) == (False, None, ())
    assert games_and_wins(history) == [(0, 0)] * 3
    assert history.games()[0].rounds == totals(history)["Anna"].caught == rounds_left
