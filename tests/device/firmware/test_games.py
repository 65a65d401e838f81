"""Whole games through the full stack. At the chip's speed, they are in test_chip_time.py."""

import pytest

from device.simulator.harness import EASY, PERSON, SHARP, STEADY
from device.simulator.parts import DRAWER, Parts
from shared_rules import games
from tests.support.boxes import new_table

LONG_NAMES = [f"{letter * 23}{seat}!" for seat, letter in enumerate("ÄÖÜßÆØÅéñç")]


@pytest.mark.parametrize("players", [2, 3, 10])
@pytest.mark.parametrize("game", games.GAMES)
async def test_box_and_phones_agree_after_every_move(table, game, players):
    for _ in range(3 if players == 10 else 1):
        await table.phone()
    await table.start(game, LONG_NAMES[:players], lives=1 if players == 10 else 2, hood=players == 3)
    people = table.players(players)
    while not table.on_phone.game.over:
        await people.act()
        await table.in_step()
        game = table.on_phone.game
        if game.under_way() and len(game.hands()) > 1:
            assert b"".join(people.seen[seat] for seat in sorted(people.seen)) in (b"", table.inside.cup())
    assert table.restarts == 0


@pytest.mark.parametrize("preset", games.presets(), ids=lambda preset: preset[0])
async def test_each_preset_plays_with_no_phone(table, preset):
    name, game, rules = preset
    await table.hands.start(name, 2)
    setup = table.inside.record().setup
    assert (setup.game, setup.names) == (game, ["", ""])
    assert dict(rules).items() <= setup.rules.items()
    await table.players(games.presets().index(preset)).finish()

    await table.box.run(12_000)
    await table.box.tap("ok")
    rematch = table.inside.record()
    assert not rematch.moves
    assert rematch.setup.rules == setup.rules
    assert rematch.setup.id != setup.id


@pytest.mark.parametrize("game", games.GAMES)
async def test_one_person_finishes_against_nine_bots(table, game):
    await table.start(game, LONG_NAMES, lives=1, bots=[PERSON, EASY, STEADY] + [SHARP] * 7)
    await table.players().finish()
    await table.in_step()


async def test_two_people_and_a_bot_share_the_box_in_liars_dice(table):
    await table.start("liars-dice", 3, lives=2, bots=[PERSON, STEADY, PERSON])
    await table.players().finish()
    assert {"hand-over", "ready"} <= set(table.played())


async def test_one_person_gets_two_bots_from_the_box_alone(table):
    await table.hands.start("mia", 1)
    assert table.game.bots == [PERSON, STEADY, STEADY]


@pytest.mark.parametrize("parts", [DRAWER, Parts("mpu6500", "sh1106", hood=False, battery=False)])
async def test_a_box_from_the_drawer_plays(parts):
    async with new_table(parts=parts) as table:
        await table.start(players=2, lives=2)
        await table.players().finish()
        assert table.link.status.battery is None
        table.check_health()
