"""What tell-all adds to the figures."""

from dataclasses import replace

import pytest

from companion.history import periods
from companion.history.rounds import Story
from tests.companion.history.kit import NOON, SHORT, TOLD, game, totals, watch

RULES = {"lives": 1, "tell-all": True}
TONIGHT = periods.evening(NOON)


def told(script=TOLD, **more):
    return game(script, **{"rules": RULES} | more)


def bluffing(history):
    return {name: (each.claims, each.bluffs, each.got_through) for name, each in totals(history).items()}


def boldest(history):
    table, turn = history.boldest_bluff(TONIGHT)
    return table.names[turn.seat], table.claim_to_json(turn.claim), list(turn.dice)


def test_entered_claims_count_and_spoken_ones_do_not_though_the_hands_come_after_the_end(history):
    watch(history, told())
    assert bluffing(history) == {"Anna": (2, 1, 1), "Ben": (1, 1, 0)}


def test_no_other_figure_changes():
    plain = Story.of(game(TOLD.rpartition(",")[0], rules={"lives": 1})).tallies()
    assert [replace(each, claims=0, bluffs=0, got_through=0) for each in Story.of(told()).tallies()] == plain


def test_other_games_add_nothing_and_a_deleted_game_takes_its_bluffs_along(history):
    history.add(game(SHORT, id=b"else"), NOON)
    history.add(told(), NOON)
    assert bluffing(history) == {"Anna": (2, 1, 1), "Ben": (1, 1, 0)}
    history.delete_game(2)
    assert (bluffing(history), history.boldest_bluff(TONIGHT)) == (
        {"Anna": (0, 0, 0), "Ben": (0, 0, 0)},
        None,
    )


@pytest.mark.parametrize(
    ("script", "annas"),
    [
        ("0 roll, 0 claim 21, 1 give-up, tell 31", (1, 1, 1)),
        ("0 roll, 0 claim 54, 1 roll, 1 speak, show 66, tell 31/66, 0 verdict 1", (1, 1, 1)),
        ("0 roll, 0 claim 54, 1 lift 31, tell 31, 1 verdict 1", (1, 1, 0)),
        ("0 roll, 0 claim 54, 1 wave-off, show 31, tell 31, 0 verdict 1", (0, 0, 0)),
        ("0 roll, 0 claim 54, 1 lift 31, tell 31, void", (0, 0, 0)),
    ],
)
def test_a_round_counts_as_it_came_to_stand(history, script, annas):
    watch(history, told(script))
    assert bluffing(history)["Anna"] == annas


def test_the_boldest_bluff_is_the_one_furthest_from_the_truth_that_a_person_got_through_tonight(history):
    history.add(told("0 roll, 0 claim 21, 1 give-up, tell 31", id=b"past"), NOON - 86400)
    history.add(told("0 roll, 0 claim 21, 1 lift 31, tell 31", id=b"seen"), NOON)
    history.add(told("0 roll, 0 claim 21, 1 give-up, tell 31", id=b"bots", bots=b"\1\0"), NOON)
    history.add(told("0 roll, 0 claim 21, 1 give-up, tell 66", id=b"near", names=("Cleo", "Dan")), NOON)
    assert boldest(history) == ("Cleo", 21, [6, 6])
    history.add(told(), NOON)
    assert boldest(history) == ("Anna", 65, [3, 1])
