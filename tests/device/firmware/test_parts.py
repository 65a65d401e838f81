"""The battery, crashes, and parts that are missing or fail."""

import ast
import re

import pytest

from device.simulator import micropython
from device.simulator.board import rare_names
from device.simulator.board.oled import DARK
from device.simulator.harness import Screen
from device.simulator.harness.hands import SELF_TEST_ENDED, SELF_TEST_PRESSES
from device.simulator.parts import Parts
from shared_rules import moves
from tests.support import faults
from tests.support.boxes import new_table
from tests.support.planting import find, planted, sources_with


def place_of_the_last_raise(fault):
    """As a crash note should give it."""
    sources = sources_with(fault)
    module, _ = find(fault.target, sources)
    line = max(node.lineno for node in ast.walk(ast.parse(sources[module])) if isinstance(node, ast.Raise))
    return f"{module.removeprefix('device.firmware.')}:{line}"


async def test_a_low_battery_warns_and_a_flat_one_stops_cleanly(table):
    await table.start()
    await table.roll(3, 4)
    assert 60 <= table.link.status.battery <= 80
    table.box.volts = 3.5
    await table.box.until(lambda: table.link.status.low_battery, 11_000)
    assert "battery is low" in table.inside.notice()
    table.box.volts = 3.3
    await table.box.until(lambda: table.box.state == "asleep", 20_000)
    assert (table.link.problem.why, table.box.frame()) == ("flat", DARK)
    table.box.volts = 4.1
    await table.box.tap("ok", then=3000)
    assert table.inside.cup() == b"\3\4"


async def test_a_box_with_no_accelerometer_says_so_and_rolls_from_the_menu():
    async with new_table(parts=Parts(accelerometer=None, hood=False)) as table:
        await table.box.run(1500)
        assert "No motion sensor" in table.inside.notice()
        await table.box.tap("ok")  # to the notice
        await table.hands.choose_preset("mia")
        for _ in ("people", "bots"):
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


async def test_a_crash_blanks_the_screen_keeps_a_note_without_dice_and_resumes():
    async with new_table(planted(faults.crashes_at_a_pickers_step)) as table:
        await table.start()
        await table.roll(3, 4)
        table.box.press("peek")
        await table.box.run(200)
        table.box.press("plus")
        await table.box.until(lambda: table.restarts == 1)
        table.box.release()
        assert table.hands.dice_shown() == b""
        await table.box.run(1000)
        assert "had to restart" in table.inside.notice()
        assert (table.played(), table.inside.cup()) == (["roll", "look"], b"\3\4")
        place = place_of_the_last_raise(faults.crashes_at_a_pickers_step)
        assert re.fullmatch(rf"Crashed: ValueError at( [\w.]+:\d+)+ {place}", table.box.console.strip())
        assert place.encode() in table.box.flash.read("/data/crash")


async def test_a_game_that_crashes_every_boot_is_set_aside():
    async with new_table(planted(faults.crashes_in_a_game_with_a_move)) as table:
        await table.hands.start("mia", 2)
        await table.box.shake(then=6000)
        assert (table.inside.screen(), table.restarts) == (Screen.HOME, 3)
        assert "/data/live/head.bad" in table.box.flash.files()


@pytest.mark.parametrize(
    "fault",
    [faults.crashes_slowly_in_a_game_with_a_move, faults.hangs_in_a_game_with_a_move],
    ids=["slow", "hang"],
)
async def test_a_crash_loop_is_counted_however_slow_the_boot_and_when_the_watchdog_ends_it(fault):
    async with new_table(planted(fault)) as table:
        await table.hands.start("mia", 2)
        await table.box.shake(then=40_000)
        assert (table.inside.screen(), table.restarts) == (Screen.HOME, 3)


async def test_crashes_with_play_in_between_are_no_loop(table):
    await table.start()
    await table.roll(3, 4)
    for _ in range(4):
        await table.box.run(16_000)
        table.box.chip.reset(rare_names.WDT_RESET)
    await table.box.run(600)
    assert (table.inside.screen(), table.inside.cup()) == (Screen.GAME, b"\3\4")


async def test_a_boot_that_takes_longer_than_the_loops_watchdog_allows_is_not_bitten(table):
    await table.start()
    table.box.reset()
    await table.box.air.run(1)
    table.box.stall(12_000, after_calls=100)
    await table.box.run(14_000)
    assert (table.inside.screen(), table.restarts) == (Screen.GAME, 1)


async def test_a_full_heap_in_a_peek_still_blanks_the_screen_and_stops_the_motor():
    async with new_table(planted(faults.buzzes_and_fills_the_heap_at_a_pickers_step), trace=True) as table:
        await table.hands.start("mia", 2)
        await table.roll(3, 4)
        table.box.press("peek")
        await table.box.run(200)
        assert table.hands.dice_shown() == b"\3\4"
        table.box.trace.clear()
        table.box.press("plus")
        await table.box.air.until(lambda: table.restarts == 1)
        assert table.box.frame() == DARK
        kinds = [(event.kind, event.detail) for event in table.box.trace]
        assert kinds.index(("buzz", 0)) < kinds.index(("power", "booting"))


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


async def test_the_watchdog_ends_a_hang():
    async with new_table(planted(faults.hangs_after_a_look)) as table:
        await table.hands.start("mia", 2)
        await table.roll(3, 4)
        await table.box.tap("peek", then=10_000)
        assert (table.played(), table.inside.cup()) == (["roll", "look"], b"\3\4")


async def test_a_reset_in_a_peek_blanks_the_panel_and_asks_before_the_next(table):
    await table.start()
    await table.roll(3, 4)
    table.box.press("peek")
    await table.box.run(200)
    table.box.reset()
    await table.box.air.run(360)
    assert table.hands.dice_shown() == b""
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
    assert (table.box.state, table.box.frame(), table.restarts) == ("repl", DARK, 1)


async def test_the_self_test_finds_the_hood_and_prints_a_report(table):
    await table.hands.find_hood()
    report = dict(line.split(": ") for line in table.box.console.splitlines() if ": " in line)
    assert {report[part] for part in ("minus", "plus", "ok", "peek", "screen", "hood", "shake", "sound")} == {
        "ok"
    }
    assert (report["sensor"], report["radio"], report["dice"].split()[-1]) == ("LIS3DH", "ok", "ok")
    assert report["free heap"].endswith("KB")
    assert report["boot"].endswith("ms")
    await table.reboot()
    assert table.inside.hood_sensor_is_on()


@pytest.mark.parametrize("answered", range(8))
@pytest.mark.parametrize("first", ["minus", "plus"])
async def test_the_self_test_can_be_left_at_any_step(table, answered, first):
    await table.hands.choose("self-test")
    for button in (*SELF_TEST_PRESSES, "ok", "ok")[:answered]:
        await table.box.tap(button)
    table.box.press(first)
    await table.box.run(60)
    await table.hands.open_menu()
    assert table.inside.screen() == Screen.HOME


@pytest.mark.parametrize("skipped", [False, True])
async def test_an_unanswered_step_leaves_the_hood_sensor_on(table, skipped):
    await table.hands.find_hood()
    table.box.chip.console.clear()
    await table.hands.choose("self-test")
    for button in (*SELF_TEST_PRESSES, "ok") if skipped else ():
        await table.box.tap(button)
    await table.box.until(lambda: SELF_TEST_ENDED in table.box.console, 120_000)
    assert "hood: not found" in table.box.console
    assert table.inside.hood_sensor_is_on()


async def test_the_self_test_names_dead_parts_and_loaded_dice():
    async with new_table(parts=Parts(accelerometer=None, hood=False)) as table:
        await table.hands.choose("self-test")
        table.box.random.script(bytes(400))
        await table.box.until(lambda: SELF_TEST_ENDED in table.box.console, 120_000)
        for line in ("peek: FAILED", "hood: not found", "shake: FAILED", "sensor: FAILED"):
            assert line in table.box.console
        assert re.search(r"^dice: .* FAILED$", table.box.console, re.MULTILINE)


def test_every_byte_makes_a_die_without_bias():
    script = """
from device.firmware.game import cup, pool
left = list(range(256)) + [0]
pool.draw = lambda count: bytes(left.pop(0) for _ in range(count))
class RadioThatIsOn:
    on = True
dice = list(cup.throw(RadioThatIsOn, 253))
print([dice[:-1].count(face) for face in range(8)], left)
"""
    assert micropython.run(script).strip() == "[0, 42, 42, 42, 42, 42, 42, 0] []"


async def test_a_generator_that_has_no_noise_at_the_moment_of_the_roll_still_gives_fresh_dice():
    cups = set()
    for seed in range(3):
        async with new_table(seed=seed) as table:
            await table.hands.start("liars-dice", 4)
            table.box.random.stuck = True
            await table.box.shake()
            cups.add(table.inside.cup())
    assert len(cups) == 3
    assert all(len(set(cup)) > 3 for cup in cups)


async def test_with_no_noise_ever_the_players_timing_makes_the_dice():
    cups = set()
    for shake_ms in (700, 900, 1100):
        table = new_table()
        table.box.random.stuck = True
        async with table:
            await table.hands.start("liars-dice", 4)
            await table.box.shake(shake_ms)
            cups.add(table.inside.cup())
    assert len(cups) == 3


async def test_no_roll_happens_with_the_radio_off(table):
    await table.hands.start("mia", 2)
    table.inside.stop_the_radio()
    await table.box.shake()
    assert table.played() == []
    assert "without the radio" in table.inside.notice()
