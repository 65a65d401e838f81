"""The full stack with Python's instructions charged to the clock. The times themselves are a benchmark's."""

import pytest

from shared_rules import games
from tests.device.firmware.kit import Table


@pytest.mark.parametrize("game", games.GAMES)
async def test_a_whole_game_with_people_a_bot_and_a_phone(tmp_path, game, long):
    async with Table(tmp_path, metered=True) as table:
        await table.phone(android=True)
        seats = [0, 0, 0, 0, 0, 3] if long else [0, 0, 3]
        await table.start(game, len(seats), lives=None if long else 1, bots=seats, hood=True)
        await table.players().finish()
        await table.in_step()
        assert table.box.chip.instructions > 100_000_000
        assert len(table.box.chip.resets) == 1
        table.healthy()


async def test_idle_steps_leave_no_garbage(table):
    await table.start()
    await table.roll(3, 4)
    await table.box.until(lambda: table.box.ms > 21_000, 30_000)  # well away from a reading of the battery
    table.box.evaluate("globals().update(gc=__import__('gc'))")
    taken = [table.box.evaluate("gc.mem_alloc()") for _ in range(2)]
    await table.box.run(1500)
    assert table.box.evaluate("gc.mem_alloc()") - taken[1] == taken[1] - taken[0], (
        "more than evaluating takes"
    )
