"""Whole games through the full stack. At the chip's speed, they are in test_chip_time.py."""

import pytest

from device.simulator.parts import DRAWER, Parts
from shared_rules import games
from tests.device.firmware.kit import Table

LONG_NAMES = [f"{letter * 23}{seat}!" for seat, letter in enumerate("ÄÖÜßÆØÅéñç")]


@pytest.mark.parametrize("players", [2, 3, 10])
@pytest.mark.parametrize("game", games.GAMES)
async def test_box_and_phones_agree_after_every_move(table, game, players):
    for _ in range(3 if players == 10 else 1):
        await table.phone()
    await table.start(game, players, lives=1 if players == 10 else 2, hood=players == 3, names=LONG_NAMES)
    people = table.players(players)
    while table.link.record.game.winner is None:
        await people.act()
        await table.in_step()
        game = table.link.record.game
        if game.under_way() and game.OWN_HANDS:
            assert b"".join(people.seen[seat] for seat in sorted(people.seen)) in (b"", table.cup())
    assert len(table.box.chip.resets) == 1


@pytest.mark.parametrize("preset", range(len(games.presets())))
async def test_each_preset_plays_with_no_phone(table, preset):
    await table.hands.start(preset, 2)
    _, game, rules = games.presets()[preset]
    setup = table.record().setup
    assert (setup.game, setup.names) == (game, ["", ""])
    assert dict(rules).items() <= setup.rules.items()
    await table.players(preset).finish()

    await table.box.run(12_000)
    await table.box.tap("ok")
    rematch = table.record()
    assert not rematch.moves
    assert rematch.setup.rules == setup.rules
    assert rematch.setup.id != setup.id


@pytest.mark.parametrize("game", games.GAMES)
async def test_one_person_finishes_against_nine_bots(table, game):
    await table.start(game, 10, lives=1, bots=[0, 1, 2, 3, 3, 3, 3, 3, 3, 3], names=LONG_NAMES)
    await table.players().finish()
    await table.in_step()


async def test_two_people_and_a_bot_share_the_box_in_liars_dice(table):
    await table.start("liars-dice", 3, lives=2, bots=[0, 2, 0])
    await table.players().finish()
    assert {"hand-over", "ready"} <= set(table.told())


async def test_one_person_gets_two_bots_from_the_box_alone(table):
    await table.hands.start(0, 1)
    assert table.game.bots == [0, 2, 2]


@pytest.mark.parametrize("parts", [DRAWER, Parts("mpu6500", "sh1106", hood=False, battery=False)])
async def test_a_box_from_the_drawer_plays(tmp_path, parts):
    async with Table(tmp_path, parts=parts) as table:
        await table.start(players=2, lives=2)
        await table.players().finish()
        assert table.link.status.battery is None
        table.healthy()


async def test_an_evening_of_every_game_fits_the_heap(table):
    await table.hands.find_hood()
    for game in [*games.GAMES, *games.GAMES]:
        await table.start(game, 10, bots=[0] + [3] * 9, names=LONG_NAMES)
        await table.choose("settings", "language")
        await table.box.tap("peek")
    loaded = table.box.evaluate("[name for name in sys.modules if 'mia' in name or 'liars' in name]")
    assert loaded == []
    assert len(table.box.chip.resets) == 1
