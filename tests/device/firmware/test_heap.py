"""No order of screens and requests runs out of heap."""

import asyncio
import random
from contextlib import suppress

import pytest

from device.simulator.box import HEAP_KB
from device.simulator.harness import PERSON, SHARP
from device.tools.bench.seating import LONG_NAMES, levels, widest_rules
from shared_rules import games
from shared_rules.game_setup import Setup
from shared_rules.refusal import Refused
from tests.support.boxes import new_table

MARGIN_KB = 4


@pytest.mark.seeds(3, long=60)
async def test_the_largest_tables_with_screens_and_requests_in_any_order(seed):
    source = random.Random(seed)
    async with new_table(seed=seed, heap_kb=HEAP_KB - MARGIN_KB) as table:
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
            setup = Setup(game, LONG_NAMES, widest_rules(game), 0, levels(people, len(LONG_NAMES) - people))
            await request(source.choice(table.handsets).start(setup))

        async def buttons():
            for _ in range(4):
                await box.tap(source.choice(["ok", "ok", "plus", "minus", "peek"]))

        async def change_a_setting():
            await hands.open_page("settings")
            await hands.choose_setting(source.choice(["pair-phone", "language", "self-test", "self-test"]))

        doings = [
            new_game,
            buttons,
            lambda: box.shake(then=3000),
            lambda: hands.open_page(source.choice(["scores", "rules", "business", "new-game"])),
            change_a_setting,
            lambda: request(table.link.free_cup(source.choice([0, 6]))),
            lambda: request(table.link.language(source.choice(["de", "da"]))),
        ]
        await new_game()
        for _ in range(70):
            await source.choice(doings)()
            table.check_health()


async def test_rare_screens_leave_nothing_loaded(table):
    await table.start()
    resident = table.inside.loaded_modules()
    for pages in (["scores"], ["settings", "self-test"], ["new-game"]):
        await table.hands.choose(*pages)
        await table.hands.open_menu()
        table.inside.back_to_the_game()
        await table.box.run(20)
    await table.ask(table.link.free_cup(2))
    table.inside.lock()
    await table.ask(table.link.free_cup(0))
    await table.box.run(20)
    assert table.inside.loaded_modules() == resident


async def test_the_bots_remember_all_that_they_did_before_they_made_room(table):
    await table.start(bots=[PERSON, SHARP, SHARP])
    people = table.players()
    while not table.game.result:
        await people.act()
    await table.hands.open_menu()
    before = table.inside.all_state()
    await table.hands.choose("settings", "self-test")
    assert not table.inside.bots_are_loaded()
    table.inside.back_to_the_game()
    await table.box.run(20)
    assert table.inside.all_state() == before


async def test_the_part_of_the_bots_that_decides_gives_way_to_a_page_and_a_request(table):
    def deciding():
        return [name for name in table.inside.loaded_modules() if name.endswith("deciding")]

    async def until_a_bot_has_moved_and_a_person_is_to():
        while not deciding() or table.game.bots[table.game.turn]:
            await people.act()

    await table.start(bots=[PERSON, SHARP, SHARP])
    people = table.players()
    await until_a_bot_has_moved_and_a_person_is_to()
    await table.ask(table.link.language("en"))
    assert not deciding()
    await until_a_bot_has_moved_and_a_person_is_to()
    await table.hands.choose("scores")
    assert not deciding()
    assert table.inside.bots_are_loaded()
