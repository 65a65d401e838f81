"""Whole evenings by touch, through the real link, radio stack and firmware."""

import random

import pytest

from tests.support.app_at_table import open_app

# isort: split
from companion.app import Companion
from companion.link import State
from companion.screens.kit import motion
from companion.screens.pages.reveal.playback import ToldRow
from companion.screens.pages.reveal.view import RevealView
from device.simulator.box import VirtualBox
from device.simulator.harness import Harness, new_flash
from shared_rules import moves

STEP_MS = 100


@pytest.fixture
async def table():
    async with Harness(VirtualBox(new_flash(), seed=3)) as table:
        yield table


@pytest.fixture
async def app(table, tmp_path):
    async with open_app(table, tmp_path) as app:
        yield app


async def start(app, *taps):
    await app.tap(*taps, "start")
    assert app.rig.page == "TablePage"
    await app.box.run(4000)  # the roll-off is shown


async def name(app, seat, text):
    await app.tap(f"player-{seat}")
    await app.rig.type(text)
    await app.tap("done")


async def test_first_launch_to_first_roll_takes_one_tap(app):
    await start(app)
    await app.move(app.box.shake())
    assert app.link.record.moves == [moves.make(moves.ROLL, app.game.turn)]
    assert app.rig.taps == 1


async def test_a_returning_table_takes_one_tap_even_on_another_box(table, tmp_path):
    async with open_app(table, tmp_path) as app:
        await name(app, 0, "Søren")
        await name(app, 1, "Ju\u0308rgen")
        await start(app, "preset-meyer", "add-bot", "who-starts", "starts-0")
        await app.move(table.box.shake())
        first = app.link.record.setup
    async with Harness() as other, open_app(other, tmp_path) as app:
        await app.tap("start")
        again = app.link.record.setup
        assert app.rig.taps == 1
    assert again.names == ["Søren", "Jürgen", "", ""]
    assert (again.rules, again.bots) == (first.rules, first.bots)


async def test_a_whole_game_of_mia_and_a_rematch_after_relaunching(table, tmp_path):
    chance, seen = random.Random(5), None
    async with open_app(table, tmp_path) as app:
        await name(app, 0, '[b]"Bo"')
        await start(app, "house-rules", *["lives-less"] * 4, "done")
        # Two lives each, so the game outlasts these rounds, which need no luck.
        for claim, answer in ((21, "give-up"), (31, "lift")):
            await app.move(table.box.shake())
            await app.claim(claim)
            await app.end_round(answer)
        while not app.game.over:
            game = app.game
            if game.can(moves.GIVE_UP):
                await app.end_round("give-up")
            elif game.standing and chance.random() < 0.5:
                await app.end_round("lift")
                assert game.result.found == seen
            else:
                await app.move(table.box.shake())
                seen = game.score(await app.move(app.hands.peek()))
                legal = list(game.claims())
                await app.claim(seen if seen in legal else chance.choice([legal[0], legal[-1]]))
        assert app.rig.page == "GameOverPage"
        names, played = app.game.names, {moves.kind_of(move) for move in app.link.record.moves}
        assert (names[app.game.winner] or f"Player {app.game.winner + 1}") in app.rig.texts()
        assert played == {moves.ROLL, moves.LOOK, moves.CLAIM, moves.LIFT, moves.GIVE_UP}
    async with open_app(table, tmp_path) as app:
        await app.tap("rematch")
        await table.box.run(4000)
        await app.move(table.box.shake())
        assert (app.game.names, app.game.lives, app.rig.taps) == (names, [2, 2, 2], 1)


async def test_a_whole_game_of_liars_dice_down_to_the_sum(app):
    await start(app, "game-liars-dice", "house-rules", *["dice-less"] * 3, "exact", "done")
    rounds = summed = 0
    while not app.game.over:
        game, rounds, summed = app.game, rounds + 1, summed + app.game.summing
        app.table.load_dice(*[2] * sum(game.hands()))  # so the highest bid never holds
        await app.move(app.box.shake())
        await app.move(app.rig.tap("more", "ready"))
        await app.claim(list(game.claims())[1])
        # Whoever has most dice is made to bid too high, so that two end up with one each.
        richest = max(game.playing(), key=game.lives.__getitem__)
        await app.rig.tap("more", "said", f"said-{richest}")
        await app.claim(list(game.claims(moves.SAID))[-1])
        result = await app.end_round("exact" if rounds == 1 else "lift")
        assert (result.claimer, result.held) == (richest, False)
    assert summed == 1
    assert app.rig.page == "GameOverPage"


async def test_a_whole_game_of_common_hand(app):
    rules = ("house-rules", "chips-less", "claims-faces", "done")
    await start(app, "game-common-hand", *rules, "player-2", "remove")
    while not app.game.over:
        await app.move(app.box.shake())
        await app.move(app.hands.peek())
        await app.claim(250)
        await app.move(app.hands.believe())
        app.box.release("peek")
        assert moves.kind_of(app.link.record.moves[-1]) == moves.BELIEVE
        await app.claim(742)
        await app.end_round("lift")
    assert app.rig.page == "GameOverPage"
    assert sum(app.game.lives) + app.game.pot == 4


async def test_slips_are_mended_and_the_table_outranks_the_box(app):
    rig = app.rig
    await start(app, "who-starts", "starts-0")
    await app.move(app.box.shake())
    await app.move(rig.tap("take-back"))
    assert app.game.rolls == 0
    await app.move(app.box.shake())
    await app.claim(65)
    await rig.tap("more", "correct")
    await app.claim(66)
    await rig.hold("lift")
    await app.quiet()
    assert rig.phone.stage.notice.text == rig.phone.stage.say("no-just-corrected")
    await app.box.run(2000)
    result = await app.end_round("lift")
    assert (result.corrected, result.claim) == (65, 66)

    await app.move(rig.tap("menu", "business", "void", "confirm"))
    await app.move(rig.tap("seat-1", "take-life"))
    await app.move(rig.tap("seat-2", "give-life"))
    await rig.tap("menu", "business", "join")
    await rig.type("Åse")
    await app.move(rig.tap("done"))
    await app.move(rig.tap("seat-3", "reseat", "after-0"))
    await app.move(rig.tap("seat-1", "sit-out"))
    await app.move(rig.tap("seat-1", "sit-in"))
    await app.move(rig.tap("seat-2", "leave", "confirm"))
    assert (app.game.lives, app.game.order, app.game.names[3]) == ([6, 5, 0, 5], [0, 3, 1, 2], "Åse")


async def test_a_game_of_mia_said_aloud_with_a_wrong_verdict_overruled(app):
    await start(app, "house-rules", *["lives-less"] * 5, "done", "who-starts", "starts-0")
    await app.move(app.box.shake())
    await app.move(app.hands.peek())
    await app.move(app.tap("more", "speak"))
    await app.move(app.box.shake())
    seen = await app.move(app.hands.peek())
    assert await app.show() == bytes(sorted(seen))
    await app.move(app.tap("verdict-2"))
    await app.move(app.tap("overrule", "verdict-1"))
    assert (app.game.lives, app.game.result.overruled) == ([1, 0, 1], True)
    await app.move(app.tap("take-back"))
    assert (app.rig.page, app.game.lives) == ("TablePage", [1, 1, 0])

    await app.box.run(4000)
    await app.move(app.box.shake())
    await app.claim(54)
    await app.move(app.tap("more", "wave-off"))
    await app.box.run(2000)
    await app.show()
    await app.move(app.tap("verdict-0"))
    await app.move(app.tap("overrule", "verdict-1"))
    app.rig.phone.settle()
    assert (app.rig.page, app.game.winner) == ("GameOverPage", 0)


async def test_perudo_in_the_middle_of_the_table_with_a_restart_a_new_name_and_a_leaver(app):
    await start(app, "game-liars-dice", "preset-perudo", "who-starts", "starts-0")
    await app.tap("middle")
    await app.move(app.box.shake())
    await app.move(app.hands.peek())
    await app.move(app.tap_and_agree("more", "restart", "confirm"))
    await app.box.run(4000)
    await app.move(app.box.shake())
    await app.move(app.tap("more", "ready"))
    await app.claim(44)
    await app.tap("seat-0", "rename")
    await app.rig.type("Åse")
    await app.move(app.tap("done"))
    await app.move(app.tap("seat-2", "leave", "confirm"))
    assert {"Åse says", "restarted 1×"} <= set(app.rig.texts())
    assert len(await app.show()) == 15
    await app.move(app.tap("verdict-1"))
    await app.tap("go-on")
    app.agree()
    assert app.game.lives == [5, 4, 0]


@pytest.mark.parametrize(("game", "players"), [("mia", 3), ("liars-dice", 6)])
async def test_box_and_phone_give_the_verdict_at_the_same_moment(app, game, players):
    await app.table.start(game, players)
    await app.box.run(4000)
    await app.move(app.box.shake())
    if app.game.can(moves.READY):
        await app.move(app.tap("more", "ready"))
    await app.claim(54)
    await app.hands.pause()
    await app.rig.hold("lift")
    await app.box.until(lambda: app.game.result)
    dice_ms = app.game.result.dice_ms()
    [reveal], verdict_ms = app.rig.widgets(RevealView), {}
    for ms in range(0, 2 * dice_ms, STEP_MS):
        if app.table.inside.verdict_has_come():
            verdict_ms.setdefault("box", ms)
        if reveal.verdict.opacity:
            verdict_ms.setdefault("phone", ms)
        await app.box.run(STEP_MS)
        motion.advance(STEP_MS / 1000)
    assert verdict_ms == pytest.approx({"box": dice_ms, "phone": dice_ms}, abs=2 * STEP_MS)


async def test_a_spoken_round_is_played_back_with_the_dice_that_the_box_threw(app):
    await start(app, "house-rules", "tell-all", "done", "who-starts", "starts-0")
    for dice in ((3, 1), (5, 5)):
        app.table.load_dice(*dice)
        await app.move(app.box.shake())
        await app.move(app.hands.peek())
    await app.show()
    await app.move(app.tap("verdict-2"))
    app.rig.phone.settle()
    assert [(row.turn.seat, row.dice.faces) for row in app.rig.widgets(ToldRow)] == [(0, [3, 1]), (1, [5, 5])]


async def test_the_app_catches_up_after_a_pause(app):
    companion = Companion(app.rig.phone)
    await start(app)
    assert companion.on_pause()
    await app.box.run(500)
    assert "away" in app.rig.offers()
    await app.box.shake()
    await app.hands.pause()
    await app.box.tap("plus", then=120)
    await app.box.tap("ok")
    assert app.game.count == 0
    companion.on_resume()
    await app.quiet()
    assert app.game.standing == 31
    app.agree()
    assert "lift" in app.rig.offers()


async def test_replacing_a_game_waits_for_the_box(app):
    await start(app)
    await app.move(app.box.shake())
    await app.rig.tap("menu", "new-game", "game-liars-dice", "start")
    await app.box.until(lambda: app.link.status.asking)
    assert app.rig.phone.stage.say("asking") in app.rig.texts()
    await app.hands.pause()
    await app.box.tap("ok")
    await app.quiet()
    assert (app.rig.page, app.link.record.setup.game) == ("TablePage", "liars-dice")


async def test_the_free_cup(app):
    await app.tap("game-free-cup", "cup-4", "start")
    await app.hands.pause()
    await app.box.shake()
    seen = await app.hands.peek()
    await app.hands.lift()
    await app.box.until(lambda: app.link.status.shown)
    assert (app.rig.page, bytes(sorted(app.link.status.shown))) == ("FreeCupPage", seen)
    await app.tap("put-away")
    await app.box.until(lambda: app.rig.page == "SetupPage")
    await app.tap("game-free-cup", "start")
    await app.box.until(lambda: app.rig.page == "FreeCupPage")
    await start(app, "menu", "new-game")


async def test_one_person_against_bots_is_offered_moves_only_in_turn(app):
    bots = ("player-1", "level-1", "done", "player-2", "level-3", "done")
    await start(app, *bots, "who-starts", "starts-0")
    await app.move(app.box.shake())
    await app.claim(31)
    assert not {"lift", "claim-65"} & app.rig.offers()
    await app.box.until(lambda: app.game.turn == 0 or app.game.result, 60_000)
    app.agree()
    assert "lift" in app.rig.offers() if app.game.standing else app.rig.page == "RevealPage"


async def test_the_box_speaks_the_phones_language(table, tmp_path):
    english = table.box.frame()
    async with open_app(table, tmp_path, "da") as app:
        await table.box.run(500)
        danish = table.box.frame()
        await app.tap("menu", "settings", "language-en")
        await table.box.run(500)
        assert table.box.frame() == english != danish


async def test_bluetooth_going_off_is_explained_and_mends_itself(app):
    rig, radio = app.rig, app.link.phone
    await start(app)
    radio.bluetooth = False
    radio.drop()
    await app.box.until(lambda: app.link.state is State.NO_BLUETOOTH)
    assert "Bluetooth is off" in rig.texts()
    radio.bluetooth = True
    await app.box.until(lambda: app.link.state is State.CONNECTED, 30_000)
    assert "away" not in rig.offers()


async def test_a_game_is_stopped_mid_round_goes_on_and_ends_with_the_first_out(app):
    await start(app, "house-rules", *["lives-less"] * 5, "ends-first-out", "done")
    await app.move(app.box.shake())
    await app.move(app.tap_and_agree("menu", "stop", "confirm"))
    assert {"Everyone", "pays!"} <= set(app.rig.texts())
    await app.box.run(4000)
    await app.move(app.tap("menu", "business", "void", "confirm"))
    assert (app.rig.page, app.rig.history.games()[0].finished) == ("TablePage", False)
    await app.box.run(4000)
    await app.move(app.box.shake())
    await app.claim(66)
    result = await app.end_round("lift")
    assert {f"Player {result.seat + 1}", "pays!"} <= set(app.rig.texts())
    [entry] = app.rig.history.games()
    assert (entry.finished, entry.winner, entry.payers) == (True, None, (result.seat,))
