"""The full stack with Python's instructions charged to the clock. The times themselves are a benchmark's."""

import pytest

from device.simulator.harness import PERSON, SHARP
from device.simulator.parts import Parts
from shared_rules import games
from tests.support.boxes import new_table


@pytest.mark.parametrize("board", ["feather-s3", "firebeetle"])
@pytest.mark.parametrize("game", games.GAMES)
async def test_a_whole_game_with_people_a_bot_and_a_phone(game, board, long):
    async with new_table(parts=Parts(board=board), metered=True) as table:
        await table.phone(android=True)
        seats = [PERSON, PERSON, PERSON, PERSON, PERSON, SHARP] if long else [PERSON, PERSON, SHARP]
        await table.start(game, len(seats), lives=None if long else 1, bots=seats, hood=True)
        await table.players().finish()
        await table.in_step()
        assert table.box.chip.instructions > 100_000_000
        assert table.restarts == 0
        table.check_health()


async def test_idle_steps_leave_no_garbage(table):
    await table.start()
    await table.roll(3, 4)
    await table.box.until(lambda: table.box.ms > 21_000, 30_000)  # well away from a reading of the battery
    first, second = table.inside.heap_with_garbage(), table.inside.heap_with_garbage()
    taken_by_asking = second - first
    await table.box.run(1500)
    assert table.inside.heap_with_garbage() - second == taken_by_asking
