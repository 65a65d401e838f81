"""Liar's Dice at the buttons."""

import pytest

from shared_rules import moves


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
