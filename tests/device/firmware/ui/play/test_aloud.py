"""A table that says its claims, played as Mia."""

import pytest

from device.simulator import motion
from device.simulator.harness import PERSON, STEADY, Screen
from shared_rules import moves
from shared_rules.refusal import Refused


@pytest.fixture
async def looked(table):
    """Anna has rolled 43 and looked."""
    await table.start(hood=True)
    await table.roll(3, 4)
    await table.hands.peek()
    return table


async def test_the_next_shake_is_the_next_players_and_one_undo_takes_both_back(looked):
    await looked.roll(5, 5)
    assert (looked.played(), looked.game.turn) == (["roll", "look", "speak", "roll"], 1)
    await looked.hands.choose(moves.TAKE_BACK)
    assert (looked.game.turn, looked.inside.cup()) == (0, b"\3\4")


async def test_the_next_player_can_peek_as_soon_as_their_shake_ends(looked):
    looked.load_dice(5, 5)
    await looked.box.shake(then=50)
    looked.box.press("peek")
    await looked.box.run(500)
    assert looked.hands.dice_shown() == b"\5\5"


async def test_the_next_lift_shows_the_dice_and_the_table_says_who_loses(looked):
    await looked.hands.lift()
    assert (looked.game.shown, looked.game.lives) == (b"\3\4", [6, 6, 6])
    await looked.box.tap("ok")
    assert looked.game.shown, "OK alone names nobody"
    await looked.box.tap("minus")
    await looked.box.tap("ok")
    assert (looked.game.lives, looked.game.turn) == ([5, 6, 6], 0)


async def test_a_lift_that_is_called_off_leaves_the_turn_alone(looked):
    looked.box.open_hood()
    await looked.box.run(600)
    looked.box.close_hood()
    await looked.box.run(2000)
    assert looked.played() == ["roll", "look"]


@pytest.mark.parametrize(("cost", "lives"), [(2, 4), (1, 5)])
async def test_a_real_mia_costs_two_unless_the_table_says_one(table, cost, lives):
    await table.start(hood=True)
    await table.roll(1, 2)
    await table.hands.peek()
    await table.hands.lift()
    await table.hands.name_the_loser(1, cost)
    assert table.game.lives == [6, lives, 6]


async def test_neither_peek_nor_a_shake_settles_open_dice_and_the_menu_has_no_way_round_them(looked):
    await looked.hands.lift()
    for button in ("plus", "peek", "peek", "ok"):
        await looked.box.tap(button)
    await looked.box.shake()
    assert (looked.played()[-1], looked.inside.notice()) == ("show", "First say who loses.")
    await looked.hands.open_menu()
    assert "restart" not in looked.inside.menu_rows()
    await looked.hands.choose("business")
    assert moves.STOP not in looked.inside.menu_rows()


async def test_a_claim_made_without_looking_ends_the_turn_too(looked):
    await looked.roll(4, 1)
    await looked.box.run(3000)
    await looked.roll(6, 6)
    assert (await looked.hands.peek(), looked.game.turn) == (b"\6\6", 2)


async def test_whoever_receives_the_box_at_once_sees_nothing_and_ok_enters_nothing(looked):
    await looked.box.move(motion.pass_on(), then=0)
    assert await looked.hands.peek() == b""
    assert looked.inside.screen() is Screen.WHO_LOOKS
    for button in ("peek", "ok"):
        await looked.box.tap(button)
    assert looked.played() == ["roll", "look"]


async def test_a_rename_changes_no_turn_and_its_undo_no_dice(table):
    await table.start()
    await table.roll(3, 1)
    await table.move(moves.RENAME, 2, b"Carla")
    await table.box.shake()
    await table.move(moves.RENAME, 0, b"Ann")
    await table.move(moves.TAKE_BACK, 0)
    assert (await table.hands.peek(), table.game.turn) == (b"\1\3", 0)


async def test_the_verdict_is_still_awaited_after_a_power_cut(looked):
    await looked.hands.lift()
    await looked.reboot()
    await looked.hands.name_the_loser(2)
    assert looked.game.lives == [6, 6, 5]


async def test_a_verdict_is_undone_and_overruled(looked):
    await looked.hands.lift()
    await looked.hands.name_the_loser(2)
    await looked.hands.pause()
    await looked.hands.choose(moves.TAKE_BACK)
    await looked.hands.pause()
    await looked.hands.name_the_loser(1)
    await looked.hands.pause()
    await looked.hands.choose(moves.VERDICT)
    await looked.hands.name_the_loser(0)
    assert (looked.game.lives, looked.game.result.overruled) == ([5, 6, 6], True)


async def test_a_claim_that_was_dialled_and_not_entered_counts_as_spoken(looked):
    await looked.hands.step(2)
    await looked.roll(5, 5)
    assert (looked.game.spoken(), looked.game.turn, looked.inside.cup()) == (True, 1, b"\5\5")


async def test_a_claim_for_a_bot_is_asked_for(table):
    await table.start(bots=[PERSON, STEADY, PERSON])
    await table.roll(3, 4)
    await table.hands.peek()
    await table.roll(5, 5)
    assert (table.inside.picker_is_up(), table.inside.cup()) == (True, b"\3\4")
    assert table.inside.notice() == "Bots need every claim entered."


async def test_a_press_in_the_drumroll_waves_the_claim_off(facing):
    facing.box.open_hood()
    await facing.box.run(900)
    await facing.box.tap("plus", then=1500)
    assert (facing.played()[-2:], facing.game.lives) == (["wave-off", "show"], [6, 6, 6])


@pytest.mark.parametrize("late", [moves.make(moves.CORRECT, 0, 43), moves.make(moves.TAKE_BACK, 0)])
@pytest.mark.parametrize("lifts", [False, True])
async def test_a_claim_is_final_once_the_next_player_has_begun(facing, late, lifts):
    if lifts:
        facing.box.open_hood()
    else:
        facing.box.start_moving(motion.shake(2000))
    await facing.box.run(900)
    with pytest.raises(Refused, match="claim-final"):
        await facing.ask(facing.link.move(late))


async def test_giving_up_is_undone_with_the_dice_as_they_lay(looked):
    await looked.send(moves.SPEAK, 0)
    await looked.send(moves.GIVE_UP, 1)
    await looked.reboot()
    await looked.hands.choose(moves.TAKE_BACK)
    assert (looked.game.lives, looked.inside.cup()) == ([6, 6, 6], b"\3\4")


async def test_a_shake_closes_a_menu_that_was_left_open(looked):
    await looked.hands.open_menu()
    await looked.roll(5, 5)
    assert (looked.game.turn, looked.inside.screen()) == (1, Screen.GAME)


async def test_a_restart_and_a_second_look_are_marked_for_the_next_holder(table):
    pictures = set()
    for restarts, looks in ((0, 1), (1, 1), (0, 2)):
        await table.start()
        for _ in range(restarts):
            await table.roll(1, 3)
            await table.hands.choose(moves.RESTART)
            await table.hands.confirm()
            await table.hands.pause()
        await table.roll(3, 4)
        for _ in range(looks):
            await table.hands.peek()
        pictures.add(table.box.frame())
        await table.roll(5, 5)
        pictures.add(table.box.frame())
    assert len(pictures) == 6


async def test_holding_minus_and_plus_shows_everyones_lives_until_they_are_let_go(facing):
    game = facing.box.frame()
    await facing.hands.choose("scores")
    scores = facing.box.frame()
    await facing.box.tap("peek")
    facing.box.press("minus", "plus")
    await facing.box.run(700)
    assert facing.box.frame() == scores
    facing.box.release()
    await facing.box.run(200)
    assert facing.box.frame() == game
