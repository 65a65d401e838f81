"""Waking from a checkpoint gives the very game that a replay of every move would."""

import random

import pytest

from device.simulator.box import VirtualBox
from device.tools.bench.long_game import Endless
from device.tools.bench.rig import Rig
from shared_rules import games
from tests.device.firmware.kit import Table, small_flash
from tests.device.firmware.test_flash_faults import spoil

CHECKPOINT = "/data/checkpoint"
STATE = """[
    sorted((name, repr(getattr(value, "__dict__", value) if name != "result" or not value else
                       sorted(value.__dict__.items())))
           for name, value in thing.__dict__.items() if name not in ("setup", "rules", "read"))
    for thing in (start.box.referee.game, start.box.referee.mind)
]"""


async def played(game, moves=100):
    async with Rig(VirtualBox(small_flash())) as rig:
        await rig.set_up()
        endless = Endless(rig, game, bots=True, names=["Søren", '"Q"\\', "", "李"])
        await endless.start()
        await endless.until(moves)
        return rig.box.flash.copy()


async def woken(folder, flash):
    """The state, and how many of its moves came from a checkpoint."""
    async with Table(folder, flash.copy()) as table:
        assert not table.notice()
        table.healthy()
        return table.box.evaluate(STATE), table.inside("referee.checkpoint_count")


@pytest.mark.parametrize("game", games.GAMES)
async def test_the_game_and_its_bots_are_the_same_with_and_without_it(tmp_path, game):
    flash = await played(game)
    state, skipped = await woken(tmp_path, flash)
    assert skipped >= 40
    flash.remove(CHECKPOINT)
    assert await woken(tmp_path, flash) == (state, 0)


async def test_one_that_is_damaged_or_from_other_firmware_or_another_game_is_passed_over(tmp_path, long):
    flash = await played("liars-dice")
    state, _ = await woken(tmp_path, flash)
    good, source = flash.read(CHECKPOINT), random.Random(0)
    others = (await played("mia", 50)).read(CHECKPOINT)
    for bad in [others, b"", *(spoil(source, good) for _ in range(200 if long else 10))]:
        flash.write(CHECKPOINT, bad)
        assert await woken(tmp_path, flash) == (state, 0)
    flash.write(CHECKPOINT, good)
    flash.write("/assets/build", "12345678")
    assert await woken(tmp_path, flash) == (state, 0)
