"""Liar's Dice at the buttons."""

import pytest

from device.simulator.harness import PERSON, STEADY
from shared_rules import moves


@pytest.fixture
async def dealt(table):
    await table.start("liars-dice", lives=2, hood=True, exact=True)
    await table.roll(1, 2, 3, 4, 5, 6)
    return table


async def test_the_look_round_shows_each_seat_its_own_hand(dealt):
    assert await dealt.hands.look_round() == {0: b"\1\2", 1: b"\3\4", 2: b"\5\6"}
    assert dealt.played()[-1] == "ready"


async def test_the_box_goes_round_when_a_bot_starts_too(table):
    await table.start("liars-dice", bots=[STEADY, PERSON, PERSON])
    await table.box.run(2500)
    assert list(await table.hands.look_round()) == [1, 2]


async def test_after_a_look_peek_shows_nothing_until_someone_says_who_they_are(dealt):
    await dealt.box.run(25_000)
    assert await dealt.hands.peek() == b"\1\2"
    await dealt.box.run(1100)
    for _ in range(3):
        assert await dealt.hands.peek() == b""
    await dealt.box.tap("ok")
    assert await dealt.hands.peek() == b"\3\4"


async def test_a_second_press_of_ok_skips_nobody(dealt):
    await dealt.hands.peek()
    for _ in range(2):
        await dealt.box.tap("ok")
    assert await dealt.hands.peek() == b"\3\4"


async def test_a_restart_in_a_hand_over_shows_the_next_player_nothing(dealt):
    await dealt.hands.peek()
    await dealt.box.tap("ok")
    await dealt.reboot()
    assert await dealt.hands.peek() == b""
    await dealt.box.tap("ok")
    assert await dealt.hands.peek() == b"\3\4"


async def test_after_a_bid_nobody_sees_the_next_players_hand_unasked(dealt):
    await dealt.send(moves.CLAIM, 0, 66)
    assert await dealt.hands.peek() == b""
    await dealt.box.tap("plus")
    assert await dealt.hands.peek() == b"\3\4"


async def test_a_reveal_goes_on_after_its_pages_were_turned(dealt):
    await dealt.send(moves.CLAIM, 0, 66)
    await dealt.send(moves.LIFT, 1)
    await dealt.hands.step(1)
    assert not dealt.inside.reveal_is_over()
    await dealt.box.run(7000)
    assert dealt.inside.reveal_is_over()


async def test_looking_again_is_loud_and_marked_for_whoever_has_the_box_next(dealt):
    await dealt.hands.look_round()
    honest = dealt.box.frame()
    assert await dealt.hands.look_as(2) == b"\5\6"
    assert dealt.on_phone.game.again and dealt.box.frame() != honest


async def test_the_face_picker_leads_back_to_the_count(dealt):
    await dealt.hands.choose(moves.READY)
    for button in ("plus", "plus", "ok", "minus", "minus", "ok", "plus", "ok", "plus", "ok"):
        await dealt.box.tap(button)
    assert dealt.game.standing == 32


async def test_a_table_that_bids_aloud_sees_the_dice_and_names_the_loser(dealt):
    await dealt.hands.look_round()
    await dealt.hands.lift()
    assert dealt.game.shown == b"\1\2\0\3\4\0\5\6"
    await dealt.hands.name_the_loser(2)
    assert dealt.game.lives == [2, 2, 1]


async def test_a_spoken_exact_call_gives_a_die_back(table):
    await table.start("liars-dice", lives=2, hood=True, exact=True)
    await table.send(moves.TAKE_LIFE, 1)
    await table.roll(1, 2, 3, 4, 5)
    await table.hands.lift()
    await table.hands.name_the_loser(1, cost=-1)
    assert table.game.lives == [2, 2, 2]


async def test_a_stale_bid_is_waved_off_in_the_drumroll(dealt):
    await dealt.send(moves.CLAIM, 0, 22)
    dealt.box.open_hood()
    await dealt.box.run(600)
    await dealt.box.tap("plus", then=2000)
    assert (dealt.played()[-1], dealt.game.lives) == ("show", [2, 2, 2])


async def test_a_bid_made_aloud_can_be_entered_for_any_seat(dealt):
    await dealt.hands.choose(moves.SAID, 1)
    await dealt.hands.pick(24, moves.SAID)
    await dealt.hands.pause()
    await dealt.hands.lift()
    result = dealt.game.result
    assert (result.claimer, result.caller, result.found, dealt.game.lives) == (1, 2, 24, [2, 2, 1])


async def test_exact_is_in_the_menu(dealt):
    await dealt.send(moves.CLAIM, 0, 33)
    await dealt.hands.choose(moves.EXACT)
    await dealt.box.run(1800)
    assert dealt.game.lives == [2, 1, 2]
