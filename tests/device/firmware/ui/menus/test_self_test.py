"""The self-test."""

import re

import pytest

from device.simulator.harness import Screen
from device.simulator.harness.hands import SELF_TEST_ENDED, SELF_TEST_PRESSES
from device.simulator.parts import Parts
from tests.support.boxes import new_table


async def test_the_self_test_finds_the_hood_and_prints_a_report(table):
    await table.hands.find_hood()
    report = dict(line.split(": ") for line in table.box.console.splitlines() if ": " in line)
    assert {report[part] for part in ("minus", "plus", "ok", "peek", "screen", "hood", "shake", "sound")} == {
        "ok"
    }
    assert (report["sensor"], report["radio"], report["dice"].split()[-1]) == ("LIS3DH", "ok", "ok")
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
