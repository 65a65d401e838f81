"""Setting up a game by touch."""

import pytest

from shared_rules import games
from shared_rules.game_setup import ROLL_OFF, Setup
from shared_rules.record import pack_setup


async def started(rig):
    await rig.tap("start")
    return next(command[1] for command in reversed(rig.link.sent) if command[0] == "start")


@pytest.mark.parametrize(("preset", "game", "rules"), games.presets())
async def test_each_preset(rig, preset, game, rules):
    rig.link.connect()
    await rig.tap("preset-meyer", "game-common-hand", f"game-{game}")
    if preset != game:
        await rig.tap(f"preset-{preset}")
    assert pack_setup(await started(rig)) == pack_setup(Setup(game, [""] * 3, dict(rules)))


@pytest.mark.parametrize("game", games.GAMES)
async def test_every_option_can_be_changed(rig, game):
    rig.link.connect()
    await rig.tap(f"game-{game}", "house-rules")
    wanted = {}
    for _, option, default, values in games.load(game).all_options():
        if isinstance(default, bool):
            key, wanted[option] = option, not default
        elif isinstance(default, str):
            key, wanted[option] = f"{option}-{values[-1]}", values[-1]
        else:
            key, wanted[option] = (f"{option}-less", default - 1) if default > 1 else (f"{option}-more", 2)
        await rig.tap(key)
    await rig.tap("done")
    assert (await started(rig)).rules == wanted


async def test_names_seats_bots_and_who_starts(rig):
    rig.link.connect()
    await rig.tap("player-0")
    assert rig.phone.typing
    await rig.type("  [b]Bo 😀 ")
    await rig.tap("done", "who-starts", "starts-0", "player-0", "later", "later", "earlier", "done")
    assert not rig.phone.typing
    await rig.tap("add-bot", "player-0", "level-3", "done", "player-2", "level-1", "back")
    setup = await started(rig)
    assert (setup.names, list(setup.bots), setup.starts) == (["", "[b]Bo 😀", "", ""], [3, 0, 1, 2], 1)
    assert "[b]Bo 😀" in rig.texts()


async def test_a_table_seats_two_to_ten(rig):
    rig.link.connect()
    await rig.tap("who-starts", "starts-2", "player-2", "remove", "player-1")
    assert "remove" not in rig.offers()
    await rig.tap("done", *["add"] * 8)
    assert not {"add", "add-bot"} & rig.offers()
    setup = await started(rig)
    assert (len(setup.names), setup.starts) == (10, ROLL_OFF)


@pytest.mark.parametrize(("typed", "told"), [("ø", "48 bytes"), ("\x7f", "one line")])
async def test_a_name_that_the_box_would_refuse_is_refused_as_it_is_typed(rig, typed, told):
    rig.link.connect()
    await rig.tap("player-0")
    await rig.type("ø" * 23 + "a")
    await rig.type(typed)
    assert told in rig.phone.stage.notice.text
    await rig.tap("done")
    assert (await started(rig)).names[0] == "ø" * 23 + "a"


async def test_a_regular_is_offered_for_a_seat(rig):
    rig.link.begin("mia", ["Anna", "Ben"], script="0 roll")
    rig.link.begin("mia", ["Anna", "Cleo"], script="0 roll")
    await rig.tap("menu", "new-game", "add", "player-2")
    assert {name for name in rig.offers() if name.startswith("regular-")} == {"regular-Ben"}
    await rig.tap("regular-Ben", "done")
    assert (await started(rig)).names == ["Anna", "Cleo", "Ben"]


async def test_a_half_typed_name_outlasts_a_lost_link_and_turning_the_phone(rig):
    rig.link.connect()
    await rig.tap("player-1")
    await rig.type("An")
    rig.link.pause()
    rig.resize("sideways")
    rig.link.connect()
    await rig.tap("done")
    assert (await started(rig)).names == ["", "An", ""]
