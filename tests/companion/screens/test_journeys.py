"""Whole evenings by touch, through the real link, radio stack and firmware."""

import random

import pytest

from tests.companion.screens.pub import open_app

# isort: split
from companion.app import Companion
from companion.link import State
from device.simulator.box import VirtualBox
from device.simulator.harness.handset import new_flash
from shared_rules import moves


@pytest.fixture
async def box():
    with VirtualBox(new_flash(), seed=3) as box:
        await box.run(1000)
        yield box


@pytest.fixture
async def pub(box, tmp_path):
    async with open_app(box, tmp_path) as pub:
        yield pub


async def start(pub, *taps):
    await pub.tap(*taps, "start")
    assert pub.rig.page == "TablePage"
    await pub.box.run(4000)  # the roll-off is shown


async def name(pub, seat, text):
    await pub.tap(f"player-{seat}")
    await pub.rig.type(text)
    await pub.tap("done")


async def test_first_launch_to_first_roll_takes_one_tap(pub):
    await start(pub)
    await pub.move(pub.box.shake())
    assert pub.link.record.moves == [moves.make(moves.ROLL, pub.game.turn)]
    assert pub.rig.taps == 1


async def test_a_returning_table_takes_one_tap_even_on_another_box(box, tmp_path):
    async with open_app(box, tmp_path) as pub:
        await name(pub, 0, "Søren")
        await name(pub, 1, "Ju\u0308rgen")
        await start(pub, "preset-meyer", "add-bot", "who-starts", "starts-0")
        await pub.move(box.shake())
        first = pub.link.record.setup
    (tmp_path / "keys.json").unlink()
    with VirtualBox(new_flash()) as other:
        async with open_app(other, tmp_path) as pub:
            await pub.tap("start")
            again = pub.link.record.setup
            assert pub.rig.taps == 1
    assert again.names == ["Søren", "Jürgen", "", ""]
    assert (again.rules, again.bots) == (first.rules, first.bots)


async def test_a_whole_game_of_mia_and_a_rematch_after_relaunching(box, tmp_path):
    chance, seen = random.Random(5), None
    async with open_app(box, tmp_path) as pub:
        await name(pub, 0, '[b]"Bo"')
        await start(pub, "house-rules", *["lives-less"] * 4, "done")
        while pub.game.winner is None:
            game = pub.game
            if game.can(moves.GIVE_UP):
                await pub.end_round("give-up")
            elif game.standing and chance.random() < 0.5:
                await pub.end_round("lift")
                assert game.result.found == seen
            else:
                await pub.move(box.shake())
                seen = game.score(await pub.move(pub.hands.peek()))
                legal = list(game.claims())
                await pub.claim(seen if seen in legal else chance.choice([legal[0], legal[-1]]))
        assert pub.rig.page == "GameOverPage"
        names, played = pub.game.names, {move[0] for move in pub.link.record.moves}
        assert (names[pub.game.winner] or f"Player {pub.game.winner + 1}") in pub.rig.texts()
        assert played == {moves.ROLL, moves.LOOK, moves.CLAIM, moves.LIFT, moves.GIVE_UP}
    async with open_app(box, tmp_path) as pub:
        await pub.tap("rematch")
        await box.run(4000)
        await pub.move(box.shake())
        assert (pub.game.names, pub.game.lives, pub.rig.taps) == (names, [2, 2, 2], 1)


async def test_a_whole_game_of_liars_dice_down_to_the_sum(pub):
    await start(pub, "game-liars-dice", "house-rules", *["dice-less"] * 3, "exact", "done")
    rounds = summed = 0
    while pub.game.winner is None:
        game, rounds, summed = pub.game, rounds + 1, summed + pub.game.summing
        await pub.move(pub.box.shake())
        await pub.move(pub.rig.tap("more", "ready"))
        await pub.claim(list(game.claims())[1])
        # Whoever has most dice is made to bid too high, so that two end up with one each.
        richest = max(game.playing(), key=game.lives.__getitem__)
        await pub.rig.tap("more", "said", f"said-{richest}")
        await pub.claim(list(game.claims(moves.SAID))[-1])
        result = await pub.end_round("exact" if rounds == 1 else "lift")
        assert result.claimer == richest
    assert summed == 1
    assert pub.rig.page == "GameOverPage"


@pytest.mark.parametrize(("claims", "bids"), [("ranks", (200, 700)), ("faces", (250, 742))])
async def test_a_whole_game_of_common_hand(pub, claims, bids):
    rules = ("house-rules", "chips-less", f"claims-{claims}", "done")
    await start(pub, "game-common-hand", *rules, "player-2", "remove")
    while pub.game.winner is None:
        await pub.move(pub.box.shake())
        await pub.move(pub.hands.peek())
        await pub.claim(bids[0])
        await pub.move(pub.box.tap("ok"))
        assert pub.link.record.moves[-1][0] == moves.BELIEVE
        await pub.claim(bids[1])
        await pub.end_round("lift")
    assert pub.rig.page == "GameOverPage"
    assert sum(pub.game.lives) + pub.game.pot == 4


async def test_slips_are_mended_and_the_table_outranks_the_box(pub):
    rig = pub.rig
    await start(pub, "who-starts", "starts-0")
    await pub.move(pub.box.shake())
    await pub.move(rig.tap("take-back"))
    assert pub.game.rolls == 0
    await pub.move(pub.box.shake())
    await pub.claim(65)
    await rig.tap("correct")
    await pub.claim(66)
    await rig.hold("lift")
    await pub.quiet()
    assert rig.phone.stage.notice.text == rig.phone.stage.say("no-just-corrected")
    await pub.box.run(2000)
    result = await pub.end_round("lift")
    assert (result.corrected, result.claim) == (65, 66)

    await pub.move(rig.tap("menu", "business", "void", "confirm"))
    await pub.move(rig.tap("seat-1", "take-life"))
    await pub.move(rig.tap("seat-2", "give-life"))
    await rig.tap("menu", "business", "join")
    await rig.type("Åse")
    await pub.move(rig.tap("add"))
    await pub.move(rig.tap("seat-3", "reseat", "after-0"))
    await pub.move(rig.tap("seat-1", "sit-out"))
    await pub.move(rig.tap("seat-1", "sit-in"))
    await pub.move(rig.tap("seat-2", "leave", "confirm"))
    assert (pub.game.lives, pub.game.order, pub.game.names[3]) == ([6, 5, 0, 5], [0, 3, 1, 2], "Åse")


async def test_the_app_catches_up_after_a_pause(pub):
    app = Companion(pub.rig.phone)
    await start(pub)
    assert app.on_pause()
    await pub.box.run(500)
    assert "away" in pub.rig.offers()
    await pub.box.shake()
    await pub.box.tap("ok")
    assert pub.game.count == 0
    app.on_resume()
    await pub.quiet()
    assert pub.game.standing == 31
    pub.agree()
    assert "lift" in pub.rig.offers()


async def test_replacing_a_game_waits_for_the_box(pub):
    await start(pub)
    await pub.move(pub.box.shake())
    await pub.rig.tap("menu", "new-game", "game-liars-dice", "start")
    await pub.box.until(lambda: pub.link.status.asking)
    assert pub.rig.phone.stage.say("asking") in pub.rig.texts()
    await pub.hands.pause()
    await pub.box.tap("ok")
    await pub.quiet()
    assert (pub.rig.page, pub.link.record.setup.game) == ("TablePage", "liars-dice")


async def test_the_free_cup(pub):
    await pub.tap("game-free-cup", "cup-4", "start")
    await pub.hands.pause()
    await pub.box.shake()
    seen = await pub.hands.peek()
    await pub.hands.lift()
    await pub.box.until(lambda: pub.link.status.shown)
    assert (pub.rig.page, bytes(sorted(pub.link.status.shown))) == ("FreeCupPage", seen)
    await pub.tap("put-away")
    await pub.box.until(lambda: pub.rig.page == "SetupPage")
    await pub.tap("game-free-cup", "start")
    await pub.box.until(lambda: pub.rig.page == "FreeCupPage")
    await start(pub, "menu", "new-game")


async def test_one_person_against_bots_is_offered_moves_only_in_turn(pub):
    bots = ("player-1", "level-1", "done", "player-2", "level-3", "done")
    await start(pub, *bots, "who-starts", "starts-0")
    await pub.move(pub.box.shake())
    await pub.claim(31)
    assert not {"lift", "claim-65"} & pub.rig.offers()
    await pub.box.until(lambda: pub.game.turn == 0 or pub.game.result, 60_000)
    pub.agree()
    assert "lift" in pub.rig.offers() if pub.game.standing else pub.rig.page == "RevealPage"


async def test_the_box_speaks_the_phones_language(box, tmp_path):
    english = box.frame()
    async with open_app(box, tmp_path, "da") as pub:
        await box.run(500)
        danish = box.frame()
        await pub.tap("menu", "settings", "language-en")
        await box.run(500)
        assert box.frame() == english != danish


async def test_bluetooth_going_off_is_explained_and_mends_itself(pub):
    rig, radio = pub.rig, pub.handset.radio
    await start(pub)
    radio.bluetooth = False
    radio.drop()
    await pub.box.until(lambda: pub.link.state is State.NO_BLUETOOTH)
    assert "Bluetooth is off" in rig.texts()
    radio.bluetooth = True
    await pub.box.until(lambda: pub.link.state is State.CONNECTED, 30_000)
    assert "away" not in rig.offers()
