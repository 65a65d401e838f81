"""The budgets that are counts. Those in time are left to `bluffbox bench`."""

from statistics import mean

import pytest

from device.simulator.box import VirtualBox
from device.simulator.harness import Harness, new_flash
from device.simulator.parts import REFERENCE
from device.tools.bench import heap, oled, play
from device.tools.bench.seating import TITLES


@pytest.fixture
async def table():
    async with Harness() as table:
        await table.set_up()
        yield table


async def test_a_peek_and_an_unchanged_one(table):
    assert 512 < await oled.peek(table) <= oled.FULL_FRAME
    assert await oled.nothing_changed(table) == 0


async def test_every_picker_step_in_the_language_with_the_longest_words(table):
    pickers = oled.Pickers(table)
    await pickers.visit("de")
    assert {kind: sent for kind, sent in pickers.worst.items() if not 0 < sent <= oled.PICKER_STEP} == {}


@pytest.mark.parametrize("name", TITLES)
async def test_packets_and_erases_for_a_move(name):
    game = await play.watch(name, phones=3, most_moves=40)
    assert [{told.packets for told in phone if play.ordinary(told)} for phone in game.told] == [{1}] * 3
    assert 0 < mean(game.erases) <= play.MEAN_ERASES
    assert max(game.erases) <= play.WORST_ERASES


async def test_an_idle_box_erases_nothing(table):
    assert await play.idle_erases(table, 60_000) == 0


async def test_no_quick_write_is_lost(table):
    assert await play.lost_writes(table, 100) == 0


async def test_every_game_and_menu_leaves_half_of_the_heap_free():
    lines = await heap.measure(lambda _: None, REFERENCE)
    assert [line.met for line in lines] == [True] * 2 * len(TITLES)


async def test_the_tour_notices_a_heap_that_is_too_small():
    async with Harness(VirtualBox(new_flash(), heap_kb=300)) as table:
        assert not await heap.Tour(table, lambda _: None).finishes()
