"""The battery, and parts that are missing or fail."""

import pytest

from device.simulator.board.oled import DARK
from device.simulator.parts import Parts
from shared_rules import moves
from tests.support.boxes import new_table


@pytest.fixture(params=["feather-s3", "firebeetle"])
async def on_battery(request):
    async with new_table(parts=Parts(board=request.param)) as table:
        yield table
        table.check_health()


@pytest.mark.parametrize("parts", [Parts(board="firebeetle", calibrated=False), Parts(battery=False)])
async def test_a_battery_that_cannot_be_read_does_not_stop_the_box(parts):
    async with new_table(parts=parts) as table:
        await table.start()
        await table.roll(3, 4)
        assert (table.played(), table.link.status.battery, table.restarts) == (["roll"], None, 0)


async def test_a_low_battery_warns_and_a_flat_one_stops_cleanly(on_battery):
    table = on_battery
    await table.start()
    await table.roll(3, 4)
    assert 60 <= table.link.status.battery <= 80
    table.box.volts = 3.5
    await table.box.until(lambda: table.link.status.low_battery, 11_000)
    assert "battery is low" in table.inside.notice()
    table.box.volts = 3.3
    await table.box.until(lambda: table.box.state == "asleep", 20_000)
    assert (table.link.problem.why, table.box.frame()) == ("flat", DARK)
    assert not table.box.chip.sleeps_lightly
    table.box.volts = 4.1
    await table.box.tap("ok", then=3000)
    assert table.inside.cup() == b"\3\4"


async def test_a_box_with_no_accelerometer_says_so_and_rolls_from_the_menu():
    async with new_table(parts=Parts(accelerometer=None, hood=False)) as table:
        await table.box.run(1500)
        assert "No motion sensor" in table.inside.notice()
        await table.box.tap("ok")  # to the notice
        await table.hands.choose_preset("mia")
        for _ in ("people", "bots", "lives", "start"):
            await table.box.tap("ok")
        await table.hands.pause()
        await table.hands.choose(moves.ROLL)
        assert await table.hands.peek() == table.inside.cup() != b""


@pytest.mark.parametrize("part", ["display", "accelerometer"])
async def test_a_part_that_drops_out_and_returns_is_taken_up_again(table, part):
    await table.start()
    table.box.bus.unplug(part)
    await table.send(moves.GIVE_LIFE)
    await table.box.run(3000)
    assert table.inside.notice()
    table.box.bus.plug(part)
    await table.box.run(6000)
    await table.roll(3, 4)
    assert await table.hands.peek() == b"\3\4"


@pytest.mark.parametrize("display_status", [True, False])
@pytest.mark.parametrize("display", ["ssd1306", "sh1106"])
async def test_a_screen_that_loses_power_for_a_moment_comes_back(display, display_status):
    async with new_table(parts=Parts(display=display, display_status=display_status)) as table:
        before, frames = table.box.frame(), table.box.keep_frames()
        table.box.bus.unplug("display")
        table.box.bus.plug("display")
        await table.box.run(600 if display_status else 4200)
        assert table.box.frame() == before
        assert {frame.data for frame in frames if frame.whole} == {before, DARK}


@pytest.mark.parametrize("accelerometer", ["lis3dh", "mpu6050"])
async def test_an_accelerometer_that_loses_power_for_a_moment_comes_back(accelerometer):
    async with new_table(parts=Parts(accelerometer)) as table:
        await table.hands.start("mia", 2)
        table.box.bus.unplug("accelerometer")
        table.box.bus.plug("accelerometer")
        await table.box.run(800)
        await table.roll(3, 4)
        assert (table.inside.cup(), table.inside.notice()) == (b"\3\4", "")
