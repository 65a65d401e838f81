"""Waking from a checkpoint gives the very game that a replay of every move would."""

import random

import pytest

from device.tools.bench.long_game import Endless
from shared_rules import games
from tests.support.boxes import new_table, spoil

CHECKPOINT = "/data/checkpoint"


async def played(game, moves=100):
    async with new_table() as table:
        await table.set_up()
        endless = Endless(table, game, bots=True, names=["Søren", '"Q"\\', "", "李"])
        await endless.start()
        await endless.until(moves)
        return table.box.flash.copy()


async def woken(flash):
    """The state, and how many of its moves came from a checkpoint."""
    async with new_table(flash.copy()) as table:
        assert not table.inside.notice()
        table.check_health()
        return table.inside.all_state(), table.inside.moves_from_the_checkpoint()


@pytest.mark.parametrize("game", games.GAMES)
async def test_the_game_and_its_bots_are_the_same_with_and_without_it(game):
    flash = await played(game)
    state, skipped = await woken(flash)
    assert skipped >= 40
    flash.remove(CHECKPOINT)
    assert await woken(flash) == (state, 0)


async def test_one_that_is_damaged_or_from_other_firmware_or_another_game_is_passed_over(long):
    flash = await played("liars-dice")
    state, _ = await woken(flash)
    good, source = flash.read(CHECKPOINT), random.Random(0)
    others = (await played("mia")).read(CHECKPOINT)
    for bad in [others, b"", *(spoil(source, good) for _ in range(200 if long else 10))]:
        flash.write(CHECKPOINT, bad)
        assert await woken(flash) == (state, 0)
    flash.write(CHECKPOINT, good)
    flash.write("/assets/build", "12345678")
    assert await woken(flash) == (state, 0)
