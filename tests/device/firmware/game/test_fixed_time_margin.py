"""Work on hidden dice fits half of its fixed time, so a chip twice as slow as modelled tells nothing."""

import re

import pytest

from device.simulator.harness import PERSON, SHARP
from device.simulator.parts import Parts
from shared_rules import games
from tests.support import faults
from tests.support.boxes import new_table
from tests.support.planting import planted


@pytest.mark.slow
@pytest.mark.parametrize("game", games.GAMES)
async def test_the_work_takes_under_half(game):
    flash = planted(faults.reports_work_in_fixed_time)
    async with new_table(flash, Parts(), metered=True) as table:
        await table.phone()
        await table.start(game, 4, bots=[PERSON, PERSON, PERSON, SHARP], hood=True)
        players = table.players()
        while len(table.on_phone.moves) < 30:
            await players.act()
    found = [
        (int(spent), int(slot)) for spent, slot in re.findall(r"time: (\d+) of (\d+)", table.box.console)
    ]
    assert len(found) > 10
    assert [(spent, slot) for spent, slot in found if 2 * spent > slot] == []
