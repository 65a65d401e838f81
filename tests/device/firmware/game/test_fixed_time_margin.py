"""Work on hidden dice fits half of its fixed time, so a chip twice as slow as modelled tells nothing."""

import re

import pytest

from device.simulator.harness import PERSON, SHARP
from device.simulator.parts import Parts
from shared_rules import games, wire
from tests.support import faults
from tests.support.boxes import new_table
from tests.support.planting import planted

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("board", ["feather-s3", "firebeetle"])]


def metered_table(board):
    flash = planted(faults.reports_work_in_fixed_time, board=board)
    return new_table(flash, Parts(board=board), metered=True)


def fixed_times(table):
    """The work in each, and its length, in microseconds."""
    return [(int(work), int(us)) for work, us in re.findall(r"time: (\d+) of (\d+)", table.box.console)]


def over_half(times):
    return [(work, us) for work, us in times if 2 * work > us]


@pytest.mark.parametrize("game", games.GAMES)
async def test_a_games_work_takes_under_half(game, board):
    async with metered_table(board) as table:
        await table.phone()
        await table.start(game, 4, bots=[PERSON, PERSON, PERSON, SHARP], hood=True)
        players = table.players()
        while len(table.on_phone.moves) < 30:
            await players.act()
    assert len(fixed_times(table)) > 10
    assert over_half(fixed_times(table)) == []


async def test_so_does_the_free_cups(board):
    async with metered_table(board) as table:
        await table.phone()
        await table.free_cup(wire.MOST_FREE_DICE)
        await table.hands.pause()
        for _ in range(3):
            await table.hands.shake()
            await table.hands.peek()
    assert len(fixed_times(table)) >= 6
    assert over_half(fixed_times(table)) == []
