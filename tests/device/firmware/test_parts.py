"""The battery, crashes, and parts that are missing or fail."""

import re

import pytest

from device.simulator import micropython
from device.simulator.board import rare_names
from device.simulator.parts import Parts
from device.tools import bundle
from shared_rules import moves
from tests.device.firmware.kit import Table, planted

DARK = bytes(1024)
STEP = "        self.screen.step()\n"


async def test_a_low_battery_warns_and_a_flat_one_stops_cleanly(table):
    await table.start()
    await table.roll(3, 4)
    assert 60 <= table.link.status.battery <= 80
    table.box.volts = 3.5
    await table.box.until(lambda: table.link.status.low_battery, 11_000)
    assert "battery is low" in table.notice()
    table.box.volts = 3.3
    await table.box.until(lambda: table.box.state == "asleep", 20_000)
    assert (table.link.problem.why, table.box.frame()) == ("flat", DARK)
    table.box.volts = 4.1
    await table.box.tap("ok", then=3000)
    assert table.cup() == b"\3\4"


async def test_a_box_with_no_accelerometer_says_so_and_rolls_from_the_menu(tmp_path):
    async with Table(tmp_path, parts=Parts(accelerometer=None, hood=False)) as table:
        await table.box.run(1500)
        assert "No motion sensor" in table.notice()
        await table.hands.choose(0, 0, 0, 0)
        await table.hands.pause()
        await table.choose(moves.ROLL)
        assert await table.hands.peek() == table.cup() != b""


@pytest.mark.parametrize("part", ["display", "accelerometer"])
async def test_a_part_that_drops_out_and_returns_is_taken_up_again(table, part):
    await table.start()
    table.box.bus.unplug(part)
    await table.send(moves.GIVE_LIFE)
    await table.box.run(3000)
    assert table.notice()
    table.box.bus.plug(part)
    await table.box.run(6000)
    await table.roll(3, 4)
    assert await table.hands.peek() == b"\3\4"


async def test_a_crash_blanks_the_screen_keeps_a_note_without_dice_and_resumes(tmp_path):
    good = STEP
    bad = good + "        if self.seen and self.controls.held(1):\n            raise ValueError(self.seen)\n"
    async with Table(tmp_path, planted("device.firmware.box", good, bad)) as table:
        await table.start()
        await table.roll(3, 4)
        table.box.press("peek")
        await table.box.run(200)
        table.box.press("plus")
        await table.box.until(lambda: len(table.box.chip.resets) == 2)
        table.box.release()
        assert table.shown() == b""
        await table.box.run(1000)
        assert "had to restart" in table.notice()
        assert (table.told(), table.cup()) == (["roll", "look"], b"\3\4")
        line = bundle.sources()["device.firmware.box"].splitlines().index(STEP.rstrip()) + 3
        assert re.fullmatch(
            rf"Crashed: ValueError at( (start|box):\d+)+ box:{line}", table.box.console.strip()
        )
        assert f"box:{line}".encode() in table.box.flash.read("/data/crash")


async def test_a_game_that_crashes_every_boot_is_set_aside(tmp_path):
    good = STEP
    bad = good + "        if self.turn and self.turn.game.count:\n            raise ValueError\n"
    async with Table(tmp_path, planted("device.firmware.box", good, bad)) as table:
        await table.hands.start(0, 2)
        await table.box.shake(then=6000)
        assert (table.screen(), len(table.box.chip.resets)) == ("Home", 4)
        assert "/data/live/head.bad" in table.box.flash.files()


@pytest.mark.parametrize(
    "fault",
    ["time.sleep_ms(6000)\n            raise ValueError", "time.sleep_ms(60_000)"],
    ids=["slow", "hang"],
)
async def test_a_crash_loop_is_counted_however_slow_the_boot_and_when_the_watchdog_ends_it(tmp_path, fault):
    bad = STEP + f"        if self.turn and self.turn.game.count:\n            {fault}\n"
    async with Table(tmp_path, planted("device.firmware.box", STEP, bad)) as table:
        await table.hands.start(0, 2)
        await table.box.shake(then=40_000)
        assert (table.screen(), len(table.box.chip.resets)) == ("Home", 4)


async def test_crashes_with_play_in_between_are_no_loop(table):
    await table.start()
    await table.roll(3, 4)
    for _ in range(4):
        await table.box.run(16_000)
        table.box.chip.reset(rare_names.WDT_RESET)
    await table.box.run(600)
    assert (table.screen(), table.cup()) == ("GameTurn", b"\3\4")


async def test_a_boot_that_takes_longer_than_the_loops_watchdog_allows_is_not_bitten(table):
    await table.start()
    table.box.reset()
    await table.box.air.run(1)
    table.box.stall(12_000, after_calls=100)
    await table.box.run(14_000)
    assert (table.screen(), len(table.box.chip.resets)) == ("GameTurn", 2)


async def test_a_full_heap_in_a_peek_still_blanks_the_screen_and_stops_the_motor(tmp_path):
    bad = STEP + (
        "        if self.seen and self.controls.held(1):\n"
        "            self.parts.motor.value(1)\n"
        "            self.parts.hog = None\n"
        "            while True:\n"
        "                self.parts.hog = (self.parts.hog,)\n"
    )
    async with Table(tmp_path, planted("device.firmware.box", STEP, bad), trace=True) as table:
        await table.hands.start(0, 2)
        await table.roll(3, 4)
        table.box.press("peek")
        await table.box.run(200)
        assert table.shown() == b"\3\4"
        table.box.trace.clear()
        table.box.press("plus")
        await table.box.air.until(lambda: len(table.box.chip.resets) == 2)
        assert table.box.frame() == DARK
        kinds = [event[1:] for event in table.box.trace]
        assert kinds.index(("buzz", 0)) < kinds.index(("power", "booting"))


@pytest.mark.parametrize("display_status", [True, False])
@pytest.mark.parametrize("display", ["ssd1306", "sh1106"])
async def test_a_screen_that_loses_power_for_a_moment_comes_back(tmp_path, display, display_status):
    async with Table(tmp_path, parts=Parts(display=display, display_status=display_status)) as table:
        before, frames = table.box.frame(), table.box.keep_frames()
        table.box.bus.unplug("display")
        table.box.bus.plug("display")
        await table.box.run(600 if display_status else 4200)
        assert table.box.frame() == before
        assert {frame.data for frame in frames if frame.whole} == {before, DARK}


@pytest.mark.parametrize("accelerometer", ["lis3dh", "mpu6050"])
async def test_an_accelerometer_that_loses_power_for_a_moment_comes_back(tmp_path, accelerometer):
    async with Table(tmp_path, parts=Parts(accelerometer)) as table:
        await table.hands.start(0, 2)
        table.box.bus.unplug("accelerometer")
        table.box.bus.plug("accelerometer")
        await table.box.run(800)
        await table.roll(3, 4)
        assert (table.cup(), table.notice()) == (b"\3\4", "")


async def test_the_watchdog_ends_a_hang(tmp_path):
    good = STEP
    bad = good + "        while self.seen:\n            time.sleep_ms(100)\n"
    async with Table(tmp_path, planted("device.firmware.box", good, bad)) as table:
        await table.hands.start(0, 2)
        await table.roll(3, 4)
        await table.box.tap("peek", then=10_000)
        assert (table.told(), table.cup()) == (["roll", "look"], b"\3\4")


async def test_a_reset_in_a_peek_blanks_the_panel_and_asks_before_the_next(table):
    await table.start()
    await table.roll(3, 4)
    table.box.press("peek")
    await table.box.run(200)
    table.box.reset()
    await table.box.air.run(360)
    assert table.shown() == b""
    table.box.release()
    await table.box.run(1000)
    assert await table.hands.peek() == b""


@pytest.mark.parametrize("way", ["ctrl-c", "buttons"])
async def test_the_installer_gets_a_prompt_with_no_watchdog(table, way):
    if way == "ctrl-c":
        table.box.ctrl_c()
    else:
        table.box.press("minus", "plus")
        table.box.reset()
    await table.box.run(20_000)
    assert (table.box.state, table.box.frame(), len(table.box.chip.resets)) == ("repl", DARK, 2)


async def test_the_self_test_finds_the_hood_and_prints_a_report(table):
    await table.hands.find_hood()
    report = dict(line.split(": ") for line in table.box.console.splitlines() if ": " in line)
    assert {report[part] for part in ("minus", "plus", "ok", "peek", "screen", "hood", "shake", "sound")} == {
        "ok"
    }
    assert (report["sensor"], report["radio"], report["dice"][-2:]) == ("LIS3DH", "ok", "ok")
    assert report["free heap"].endswith("KB")
    assert report["boot"].endswith("ms")
    await table.reboot()
    assert table.inside("settings.values[4]") == 1


@pytest.mark.parametrize("answered", range(8))
@pytest.mark.parametrize("first", ["minus", "plus"])
async def test_the_self_test_can_be_left_at_any_step(table, answered, first):
    await table.choose("self-test")
    for button in ("minus", "plus", "ok", "peek", "ok", "ok", "ok")[:answered]:
        await table.box.tap(button)
    table.box.press(first)
    await table.box.run(60)
    await table.box.tap("minus", "plus")
    assert table.screen() == "Home"


@pytest.mark.parametrize("skipped", [False, True])
async def test_an_unanswered_step_leaves_the_hood_sensor_on(table, skipped):
    await table.hands.find_hood()
    table.box.chip.console.clear()
    await table.choose("self-test")
    for button in ("minus", "plus", "ok", "peek", "ok", "ok") * skipped:
        await table.box.tap(button)
    await table.box.until(lambda: "--- end ---" in table.box.console, 120_000)
    assert "hood: not found" in table.box.console
    assert table.inside("settings.values[4]") == 1


async def test_the_self_test_names_dead_parts_and_loaded_dice(tmp_path):
    async with Table(tmp_path, parts=Parts(accelerometer=None, hood=False)) as table:
        await table.choose("self-test")
        table.box.random.script(bytes(400))
        await table.box.until(lambda: "--- end ---" in table.box.console, 120_000)
        for line in ("peek: FAILED", "hood: not found", "shake: FAILED", "sensor: FAILED"):
            assert line in table.box.console
        assert table.box.console.split("dice: ")[1].split()[2] == "FAILED"


def test_every_byte_makes_a_die_without_bias():
    script = """
from device.firmware.game import cup, pool
left = list(range(256)) + [0]
pool.draw = lambda count: bytes(left.pop(0) for _ in range(count))
class Radio:
    on = True
dice = list(cup.throw(Radio, 253))
print([dice[:-1].count(face) for face in range(8)], left)
"""
    assert micropython.run(script).strip() == "[0, 42, 42, 42, 42, 42, 42, 0] []"


async def test_a_generator_that_has_no_noise_at_the_moment_of_the_roll_still_gives_fresh_dice(tmp_path):
    cups = set()
    for seed in range(3):
        async with Table(tmp_path, seed=seed) as table:
            await table.hands.start(3, 4)
            table.box.random.stuck = True
            await table.box.shake()
            cups.add(table.cup())
    assert len(cups) == 3
    assert all(len(set(cup)) > 3 for cup in cups)


async def test_with_no_noise_ever_the_players_timing_makes_the_dice(tmp_path):
    cups = set()
    for shake_ms in (700, 900, 1100):
        table = Table(tmp_path)
        table.box.random.stuck = True
        async with table:
            await table.hands.start(3, 4)
            await table.box.shake(shake_ms)
            cups.add(table.cup())
    assert len(cups) == 3


async def test_no_roll_happens_with_the_radio_off(table):
    await table.hands.start(0, 2)
    table.inside("radio.stop()")
    await table.box.shake()
    assert table.told() == []
    assert "without the radio" in table.notice()
