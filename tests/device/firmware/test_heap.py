"""No order of screens and requests runs out of heap."""

import asyncio
import random
from contextlib import suppress

import pytest

from device.tools.bench.heap import LONG_NAMES, WIDEST_RULES
from shared_rules import games
from shared_rules.game_setup import Setup
from shared_rules.refusal import Refused
from tests.device.firmware.kit import Table
from tests.device.firmware.test_checkpoint import STATE

MARGIN_KB = 4


@pytest.mark.seeds(3, long=60)
async def test_the_largest_tables_with_screens_and_requests_in_any_order(tmp_path, seed):
    source = random.Random(seed)
    async with Table(tmp_path, seed=seed, heap_kb=200 - MARGIN_KB) as table:
        box, hands = table.box, table.hands
        for _ in range(3):
            await table.phone()

        async def request(call):
            asking = asyncio.ensure_future(call)
            await box.run(2000)
            if not asking.done():
                await box.tap(source.choice(["ok", "plus"]), then=400)
            with suppress(Refused):
                await box.air.complete(asking, 60_000)

        async def new_game():
            game = source.choice(["liars-dice", *games.GAMES])
            people = source.choice([1, 3])
            setup = Setup(game, LONG_NAMES, WIDEST_RULES[game], 0, bytes(people) + b"\3" * (10 - people))
            await request(source.choice(table.handsets).link.start(setup))

        async def buttons():
            for _ in range(4):
                await box.tap(source.choice(["ok", "ok", "plus", "minus", "peek"]))

        doings = [
            new_game,
            buttons,
            lambda: box.shake(then=3000),
            lambda: hands.menu(source.choice([-5, -4, -3, -2])),
            lambda: hands.menu(-1, source.choice([0, 1, -3, -3])),
            lambda: request(table.link.free_cup(source.choice([0, 6]))),
            lambda: request(table.link.language(source.choice(["de", "da"]))),
        ]
        await new_game()
        for _ in range(70):
            await source.choice(doings)()
            table.healthy()


async def test_rare_screens_leave_nothing_loaded(table):
    await table.start()
    resident = set(table.box.evaluate("list(sys.modules)"))
    for pages in (["scores"], ["settings", "self-test"], ["new-game"]):
        await table.choose(*pages)
        await table.box.tap("minus", "plus")
        table.inside("open()")
        await table.box.run(20)
    await table.box.air.complete(table.link.free_cup(2))
    table.inside("lock()")
    await table.box.air.complete(table.link.free_cup(0))
    await table.box.run(20)
    folders = {"device.firmware.ui.play"}
    assert set(table.box.evaluate("list(sys.modules)")) - folders == resident


async def test_the_bots_remember_all_that_they_did_before_they_made_room(table):
    await table.start(bots=[0, 3, 3])
    people = table.players()
    while not table.game.result:
        await people.act()
    await table.box.tap("minus", "plus")
    before = table.box.evaluate(STATE)
    await table.choose("settings", "self-test")
    assert table.inside("referee.mind") is None
    table.inside("open()")
    await table.box.run(20)
    assert table.box.evaluate(STATE) == before


async def test_the_part_of_the_bots_that_decides_gives_way_to_a_page_and_a_request(table):
    def deciding():
        return [name for name in table.box.evaluate("list(sys.modules)") if name.endswith("deciding")]

    async def until_a_bot_has_moved_and_a_person_is_to():
        while not deciding() or table.game.bots[table.game.turn]:
            await people.act()

    await table.start(bots=[0, 3, 3])
    people = table.players()
    await until_a_bot_has_moved_and_a_person_is_to()
    await table.box.air.complete(table.link.language("en"))
    assert not deciding()
    await until_a_bot_has_moved_and_a_person_is_to()
    await table.choose("scores")
    assert not deciding()
    assert table.inside("referee.mind is not None")
