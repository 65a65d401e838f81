"""Liar's Dice, Common Hand, the free cup and the table's business, at the buttons."""

import pytest

from device.simulator.harness import Screen
from shared_rules import moves
from shared_rules.refusal import Refused


@pytest.fixture
async def dealt(table):
    await table.start("liars-dice", lives=2, hood=True, exact=True)
    await table.roll(1, 2, 3, 4, 5, 6)
    return table


async def test_the_look_round_shows_each_seat_its_own_hand(dealt):
    assert await dealt.hands.look_round() == {0: b"\1\2", 1: b"\3\4", 2: b"\5\6"}
    assert dealt.played()[-1] == "ready"


async def test_peek_is_dead_until_another_button_says_who_has_the_box(dealt):
    assert await dealt.hands.peek() == b"", "whoever shook may not be the starter"
    await dealt.box.tap("plus")
    await dealt.hands.peek()
    await dealt.box.tap("ok")
    await dealt.hands.pause()
    await dealt.box.tap("ok")
    assert await dealt.hands.peek() == b""
    await dealt.box.tap("plus")
    assert await dealt.hands.peek() == b"\3\4"


async def test_a_restart_in_a_hand_over_shows_the_next_player_nothing(dealt):
    await dealt.box.tap("plus")
    await dealt.hands.peek()
    await dealt.box.tap("ok")
    await dealt.reboot()
    assert await dealt.hands.peek() == b""


async def test_pressing_plus_does_not_get_round_the_question_of_who_has_the_box(dealt):
    await dealt.hands.choose(moves.READY)
    await dealt.box.tap("plus")
    assert await dealt.hands.peek() == b"\1\2"
    await dealt.box.run(10_000)
    await dealt.box.tap("plus")
    assert await dealt.hands.peek() == b""


async def test_the_corrector_of_a_bid_does_not_see_the_next_players_hand(dealt):
    await dealt.send(moves.CLAIM, 0, 33)
    await dealt.box.tap("plus")
    await dealt.hands.choose(moves.CORRECT)
    await dealt.hands.pick(23, moves.CORRECT)
    assert await dealt.hands.peek() == b""


async def test_a_player_facing_the_top_bid_still_sees_their_hand(dealt):
    await dealt.send(moves.CLAIM, 0, 66)
    await dealt.box.tap("plus")
    assert await dealt.hands.peek() == b"\3\4"


async def test_a_reveal_goes_on_after_its_pages_were_turned(dealt):
    await dealt.send(moves.CLAIM, 0, 66)
    await dealt.send(moves.LIFT, 1)
    await dealt.hands.step(2)
    assert not dealt.inside.reveal_is_over()
    await dealt.box.run(7000)
    assert dealt.inside.reveal_is_over()


async def test_looking_again_out_of_turn_is_loud(dealt):
    await dealt.hands.choose(moves.READY)
    await dealt.hands.choose(moves.HAND_OVER, 2)
    assert await dealt.hands.peek() == b"\5\6"
    assert dealt.on_phone.game.again


async def test_the_face_picker_leads_back_to_the_count(dealt):
    await dealt.hands.choose(moves.READY)
    for button in ("plus", "plus", "ok", "minus", "ok", "plus", "ok", "plus", "ok"):
        await dealt.box.tap(button)
    assert dealt.game.standing == 32


async def test_a_table_that_bids_aloud_enters_only_the_challenged_bid(dealt):
    await dealt.hands.look_round()
    dealt.box.open_hood()
    await dealt.box.run(400)
    await dealt.hands.choose(1)
    await dealt.hands.pick(24, moves.SAID)
    await dealt.box.run(1300)
    result = dealt.game.result
    assert (result.claimer, result.caller, result.found, dealt.game.lives) == (1, 2, 24, [2, 2, 1])


async def test_exact_is_in_the_menu(dealt):
    await dealt.send(moves.CLAIM, 0, 33)
    await dealt.hands.choose(moves.EXACT)
    await dealt.box.run(1200)
    assert dealt.game.lives == [2, 1, 2]


@pytest.fixture
async def believed(table):
    await table.start("common-hand", 2)
    await table.roll(1, 2, 2, 5, 6)
    await table.claim(200)
    await table.box.tap("ok")
    return table


async def test_believing_lights_the_dice_and_only_marked_ones_change(believed):
    assert believed.hands.dice_shown() == b"\1\2\2\5\6"
    await believed.hands.mark(0, 3, 4)
    await believed.roll(2, 3, 3)
    assert believed.hands.dice_shown() == b""
    assert await believed.hands.peek() == b"\2\2\2\3\3"
    assert believed.on_phone.moves[-2] == moves.make(moves.REROLL, 1, 3)


async def test_a_shake_with_nothing_marked_rolls_nothing(believed):
    await believed.box.shake()
    assert (believed.inside.cup(), believed.played()[-1]) == (b"\1\2\2\5\6", "believe")


async def test_keeping_all_is_no_move_and_can_be_thought_over(believed):
    await believed.hands.mark()
    assert believed.hands.dice_shown() == b""
    await believed.hands.choose(moves.REROLL)
    await believed.box.tap("ok")
    await believed.claim(300)
    assert believed.played() == ["roll", "claim", "believe", "claim"]


async def test_a_reroll_is_taken_back_unseen(believed):
    await believed.hands.mark(0)
    await believed.roll(6)
    await believed.hands.choose(moves.TAKE_BACK)
    assert believed.inside.cup() == b"\1\2\2\5\6"


async def test_the_free_cup_hides_shows_and_survives_a_restart(table):
    await table.phone()
    await table.hands.bring_out_free_cup(5)
    await table.roll(6, 1, 4, 4, 2)
    assert await table.hands.peek() == b"\1\2\4\4\6"
    assert (table.link.status.rolls, table.link.status.looks, table.link.status.shown) == (1, 1, b"")
    await table.reboot()
    await table.hands.lift()
    await table.box.until(lambda: table.link.status.shown, 30_000)
    assert bytes(table.link.status.shown) == b"\1\2\4\4\6"
    assert table.inside.packed() == b""


async def test_the_live_game_waits_under_the_free_cup(table):
    await table.start()
    await table.roll(3, 4)
    await table.free_cup(2)
    with pytest.raises(Refused, match="busy"):
        await table.send(moves.GIVE_LIFE)
    await table.hands.pause()
    await table.roll(6, 6)
    await table.hands.choose("put-away")
    await table.hands.pause()
    assert await table.hands.peek() == b"", "the box may have changed hands"
    await table.box.tap("ok", then=400)
    assert await table.hands.peek() == b"\3\4"


async def test_the_tables_business_is_all_in_the_menu(table):
    await table.start(lives=2)
    for choices in (
        (moves.GIVE_LIFE, 1),
        (moves.TAKE_LIFE, 0),
        (moves.JOIN,),
        (moves.SIT_OUT, 2),
        (moves.RESEAT, 0, 3),
        (moves.LEAVE, 1),
    ):
        await table.hands.choose("business", *choices)
        await table.hands.pause()
    assert table.game.lives == [1, 3, 2, 1], "leaving asks first"
    await table.box.tap("ok")
    await table.hands.pause()
    assert (table.game.lives, table.game.order, table.game.away) == ([1, 0, 2, 1], [1, 2, 3, 0], [2])


async def test_a_rematch_is_never_for_bots_alone(table):
    await table.start(lives=1, bots=[0, 2, 2])
    await table.send(moves.LEAVE)
    await table.box.until(lambda: table.on_phone.game.over, 120_000)
    await table.box.run(8000)
    await table.box.tap("ok")
    assert (table.game.winner, table.game.bots) == (None, [0, 2, 2])


async def test_the_final_round_can_be_voided(table):
    await table.start(players=2, lives=1)
    await table.players().finish()
    await table.hands.choose("business", moves.VOID)
    await table.box.tap("ok")
    assert (table.game.winner, table.game.lives) == (None, [1, 1])


async def test_setting_up_another_game_can_be_backed_out_of(dealt):
    before = dealt.inside.packed()
    await dealt.hands.choose("new-game")
    await dealt.box.tap("ok", then=400)
    await dealt.box.shake(then=750)
    await dealt.box.tap("peek")
    assert (dealt.inside.screen(), dealt.inside.packed()) == (Screen.GAME, before)
