"""Crashes, hangs and resets, and stopping for the installer."""

import ast
import re

import pytest

from device.simulator.board import rare_names
from device.simulator.board.oled import DARK
from device.simulator.harness import Screen
from tests.support import faults
from tests.support.boxes import new_table
from tests.support.planting import find, planted, sources_with


def place_of_the_last_raise(fault):
    """As a crash note should give it."""
    sources = sources_with(fault)
    module, _ = find(fault.target, sources)
    line = max(node.lineno for node in ast.walk(ast.parse(sources[module])) if isinstance(node, ast.Raise))
    return f"{module.removeprefix('device.firmware.')}:{line}"


async def test_a_crash_blanks_the_screen_keeps_a_note_without_dice_and_resumes():
    async with new_table(planted(faults.crashes_at_a_pickers_step)) as table:
        await table.start()
        await table.roll(3, 4)
        await table.box.tap("plus")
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
        await table.box.tap("plus")
        table.box.press("peek")
        await table.box.run(200)
        assert table.hands.dice_shown() == b"\3\4"
        table.box.trace.clear()
        table.box.press("plus")
        await table.box.air.until(lambda: table.restarts == 1)
        assert table.box.frame() == DARK
        kinds = [(event.kind, event.detail) for event in table.box.trace]
        assert kinds.index(("buzz", 0)) < kinds.index(("power", "booting"))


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
