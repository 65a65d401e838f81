"""Dimming, sleep, waking, and a box in a bag."""

import random

import pytest

from device.firmware.board.boards import BOARDS
from device.simulator import motion
from device.simulator.board.oled import DARK
from device.simulator.harness import Screen
from device.simulator.parts import Parts
from shared_rules import moves
from tests.support.boxes import new_table


@pytest.fixture
async def facing(table):
    await table.start(hood=True)
    await table.roll(3, 4)
    await table.claim(54)
    return table


@pytest.fixture
async def asleep(facing):
    await facing.hands.choose("settings", "sleep")
    await facing.box.until(lambda: facing.box.state == "asleep")
    return facing


async def test_an_idle_box_dims_then_sleeps_and_a_shake_wakes_it_without_rolling(table):
    await table.start()
    before, erases = table.inside.packed(), table.box.flash.erases
    await table.box.run(31_000)
    assert table.inside.is_dim()
    await table.box.run(575_000)
    assert (table.box.state, table.box.frame(), table.box.flash.erases) == ("asleep", DARK, erases)
    assert (table.link.problem.why, table.restarts) == ("asleep", 0)
    await table.box.shake(2500, then=1000)
    assert (table.inside.screen(), table.inside.packed()) == (Screen.LOCK, before)
    await table.hands.unlock()
    await table.roll(1, 2)
    await table.in_step()
    assert table.played() == ["roll"]


@pytest.mark.parametrize("by", ["ok", "hood"])
async def test_waking_and_unlocking_are_no_move(asleep, by):
    if by == "ok":
        asleep.box.press("ok")
    else:
        asleep.box.open_hood()
    await asleep.box.run(4000)
    await asleep.hands.unlock()
    await asleep.box.run(2000)
    assert (asleep.inside.screen(), asleep.played(), asleep.inside.cup()) == (
        Screen.GAME,
        ["roll", "claim"],
        b"\3\4",
    )


async def test_a_move_from_a_phone_unlocks_it(asleep):
    await asleep.box.tap("ok", then=1000)
    await asleep.in_step()
    await asleep.send(moves.LIFT, 1)
    assert asleep.inside.screen() == Screen.GAME


async def test_waking_with_minus_and_plus_held_does_not_stop_for_the_installer(asleep):
    asleep.box.press("minus", "plus", "ok")
    await asleep.box.run(2000)
    assert asleep.box.state == "running"


async def test_a_box_in_a_bag_stops_waking_by_motion(table):
    await table.box.run(602_000)
    for _ in range(3):
        await table.box.move(motion.shake(900, hz=3), 1000)
        assert table.box.state == "running"
        await table.box.run(47_000)
    await table.box.move(motion.shake(900, hz=3), 1000)
    assert table.box.state == "asleep"


@pytest.mark.seeds(2, long=20)
async def test_nothing_that_leans_on_it_in_a_bag_makes_a_move(asleep, seed):
    box, source = asleep.box, random.Random(seed)
    for _ in range(60):
        box.open_hood() if source.random() < 0.3 else box.close_hood()
        if source.random() < 0.2:
            box.start_moving(motion.shake())
        buttons = source.sample(["minus", "plus", "ok", "peek"], source.choice([1, 1, 2]))
        await box.tap(*buttons, ms=source.choice([450, 900, 2000]), then=source.choice([50, 500, 3000]))
    await box.until(lambda: box.state == "asleep", 50_000)
    assert len(box.chip.wakes) > 1, "the presses kept it awake"
    await asleep.reboot()
    assert asleep.played() == ["roll", "claim"]


@pytest.mark.parametrize("button", ["minus", "plus", "ok", "peek"])
async def test_a_button_that_stays_down_sends_it_to_sleep_for_good(facing, button):
    facing.box.press(button)
    await facing.box.run(70_000)
    assert facing.box.state == "asleep"
    await facing.box.run(100_000)
    assert (facing.box.state, facing.restarts) == ("asleep", 0)


async def test_presses_that_lead_to_nothing_keep_it_awake_for_a_quarter_of_an_hour_at_most(facing):
    await facing.put_last_phone_away()
    began = facing.box.ms
    while facing.box.state == "running" and facing.box.ms < began + 1_000_000:
        await facing.box.tap("plus", then=20_000)
    assert 900_000 < facing.box.ms - began < 930_000


@pytest.mark.parametrize("board", BOARDS)
async def test_it_sleeps_lightly_for_twelve_hours_and_then_deeply(board):
    async with new_table(parts=Parts(board=board)) as table:
        box = table.box
        await table.hands.start("mia", 2)
        await table.roll(3, 4)
        for hours, boots in ((11.9, 0), (12.1, 1)):
            await table.hands.choose("settings", "sleep")
            await box.until(lambda: box.state == "asleep")
            box.air.skip(hours * 3_600_000)
            assert (box.state, box.frame(), box.chip.sleeps_lightly) == ("asleep", DARK, not boots)
            await box.tap("ok", then=1500)
            assert (table.inside.screen(), table.restarts) == (Screen.LOCK, boots)
            await table.hands.unlock()
            assert (table.inside.screen(), table.inside.cup()) == (Screen.GAME, b"\3\4")
        table.check_health()
