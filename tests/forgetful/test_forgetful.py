"""A short evening of each game. `python -m tests.forgetful` plays a thousand rounds of each."""

import pytest

from tests.forgetful.evenings import TABLES, play


@pytest.mark.parametrize("game", TABLES)
@pytest.mark.seeds(2, long=9)
async def test_every_round_ends_with_the_right_loser_and_no_unmarked_look(game, seed, long):
    rounds = 100 if long else 10
    counts = await play(game, seed, rounds)
    assert counts["rounds"] + counts["void rounds"] == rounds
    assert counts["settled by the table"]
