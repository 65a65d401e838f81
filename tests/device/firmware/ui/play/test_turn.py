"""A turn, played as Mia, and the slips that people make in one."""

import pytest

from device.simulator import motion
from device.simulator.harness import PERSON, STEADY, Screen
from shared_rules import moves
from shared_rules.refusal import Refused
from tests.support import faults
from tests.support.boxes import new_table
from tests.support.planting import planted


async def test_the_lowest_raise_is_entered_with_two_presses(facing):
    await facing.roll(6, 6)
    assert await facing.hands.peek() == b"\6\6"
    await facing.box.tap("plus")
    await facing.box.tap("ok")
    assert (facing.game.standing, facing.game.turn) == (61, 2)


async def test_peek_shows_nothing_to_a_player_who_has_not_rolled(facing):
    assert await facing.hands.peek() == b""
    assert facing.played() == ["roll", "look", "claim"]


async def test_more_shaking_before_a_look_is_the_same_roll(table):
    await table.start()
    await table.roll(1, 5)
    await table.box.shake(then=750)
    assert await table.hands.peek() == b"\1\5"
    assert table.played() == ["roll", "look"]


@pytest.mark.parametrize(
    "gesture", [motion.pass_on(), motion.bump(), motion.slam()], ids=["pass", "bump", "slam"]
)
async def test_handling_the_box_is_no_roll(facing, gesture):
    await facing.box.move(gesture)
    assert facing.played()[-1] == "claim"


async def test_a_thumb_that_lands_on_peek_as_the_shake_ends_gets_its_look(table):
    await table.start()
    await table.box.shake(then=50)
    table.box.press("peek")
    await table.box.run(400)
    assert table.hands.dice_shown() == table.inside.cup()


async def test_buttons_gripped_through_a_shake_do_nothing(table):
    await table.start()
    table.box.start_moving(motion.shake(1500))
    await table.box.run(900)
    table.box.press("peek", "ok")
    await table.box.run(1300)
    table.box.release()
    await table.box.run(200)
    assert table.played() == ["roll"]


async def test_a_peek_times_out_and_needs_a_new_press(table):
    await table.start()
    await table.roll(2, 5)
    table.box.press("peek")
    await table.box.run(7000)
    assert table.hands.dice_shown() == b"\2\5"
    await table.box.run(1500)
    assert table.hands.dice_shown() == b""
    assert table.played() == ["roll", "look"]


async def test_a_claim_from_a_phone_ends_the_peek(table):
    await table.start()
    await table.roll(2, 5)
    table.box.press("peek")
    await table.box.run(200)
    await table.send(moves.CLAIM, 0, 52)
    assert table.hands.dice_shown() == b""


async def test_the_picker_comes_only_when_asked_for_and_wraps(table):
    await table.start()
    await table.roll(2, 5)
    assert not table.inside.picker_is_up()
    await table.hands.step(-2)
    await table.box.tap("ok")
    assert table.game.standing == 21


async def test_the_picker_comes_unasked_when_a_bot_is_next_but_not_before_the_peek(table):
    await table.start(bots=[PERSON, STEADY, PERSON])
    await table.roll(2, 5)
    assert not table.inside.picker_is_up()
    await table.hands.peek()
    await table.box.tap("ok")
    assert table.game.standing == 31


async def test_the_picker_repeats_when_held(table):
    await table.start()
    await table.roll(2, 5)
    await table.hands.step(-2)
    await table.box.tap("plus", ms=1100)
    await table.box.tap("ok")
    assert table.game.standing == 51


@pytest.mark.parametrize("dialling", [False, True])
async def test_opening_the_menu_with_one_thumb_first_leaves_the_picker_alone(table, dialling):
    await table.start()
    await table.roll(2, 5)
    await table.hands.step(int(dialling))
    table.box.press("plus")
    await table.box.run(100)
    await table.hands.open_menu()
    assert table.inside.screen() == Screen.MENU
    await table.box.tap("peek")
    await table.hands.confirm()
    assert (table.game.standing, table.game.turn) == ((31, 1) if dialling else (0, 0))


async def test_the_first_look_needs_no_answer_however_long_it_has_been(table):
    await table.start()
    await table.roll(2, 5)
    await table.box.run(25_000)
    await table.reboot()
    assert await table.hands.peek() == b"\2\5"


async def test_a_new_box_takes_the_first_raise_of_its_hood_for_a_lift(table):
    await table.start()
    await table.roll(2, 5)
    table.box.open_hood()
    await table.box.run(2000)
    assert (table.game.shown, table.inside.hood_sensor_is_on()) == (b"\2\5", True)


async def test_a_hood_that_was_turned_off_stays_off(table):
    await table.start()
    table.switch_hood_sensor(False)
    await table.roll(2, 5)
    table.box.open_hood()
    await table.box.run(2000)
    assert (table.played(), table.inside.hood_sensor_is_on()) == (["roll"], False)


async def test_an_accidental_shake_is_taken_back_to_the_dice_before_it(facing):
    await facing.roll(6, 6)
    await facing.hands.choose(moves.TAKE_BACK)
    await facing.hands.lift()
    assert facing.game.result.dice == b"\3\4"
    assert facing.game.lives == [5, 6, 6]


async def test_a_look_makes_the_shake_final(facing):
    await facing.roll(6, 6)
    await facing.hands.peek()
    await facing.hands.open_menu()
    assert not {moves.TAKE_BACK, moves.ROLL, moves.LIFT, moves.CORRECT} & set(facing.inside.menu_rows())


async def test_a_correction_keeps_the_turn_and_holds_off_a_lift(facing):
    await facing.hands.choose(moves.CORRECT)
    await facing.hands.pick(43, moves.CORRECT)
    assert (facing.game.standing, facing.game.turn) == (43, 1)
    with pytest.raises(Refused, match="just-corrected"):
        await facing.send(moves.LIFT, 1)
    await facing.box.run(2000)
    await facing.send(moves.LIFT, 1)
    assert (facing.game.result.corrected, facing.game.lives) == (54, [6, 5, 6])


async def test_a_slow_press_of_ok_keeps_the_dialled_claim_and_lifts_nothing(table):
    await table.start()
    await table.roll(3, 4)
    await table.hands.step(9)
    await table.box.tap("ok", ms=700)
    await table.box.tap("ok", then=2000)
    assert (table.played()[-1], table.game.standing) == ("claim", 54)


async def test_a_lift_shows_the_last_shakes_dice_though_nobody_looked(facing):
    await facing.roll(6, 6)
    await facing.hands.lift()
    assert (facing.game.shown, facing.game.claimer) == (b"\6\6", 1)


async def test_hammering_ok_at_the_last_reveal_starts_no_rematch(table):
    await table.start(players=2, lives=1)
    await table.roll(3, 1)
    await table.claim(54)
    await table.send(moves.LIFT, 1)
    for _ in range(5):
        await table.box.tap("ok")
    assert table.game.winner == 1


async def test_a_bot_leaves_time_to_correct_a_claim(table):
    await table.start(bots=[PERSON, STEADY, STEADY])
    await table.roll(3, 1)
    await table.claim(54)
    await table.box.run(1500)
    await table.hands.choose(moves.CORRECT)
    await table.box.run(5000)
    await table.hands.pick(41, moves.CORRECT)
    assert table.played()[-1] == "correct"


async def test_a_release_that_bounces_after_a_slow_step_is_no_second_press():
    async with new_table(planted(faults.draws_slowly)) as table:
        await table.start()
        await table.roll(3, 4)
        for lag in range(60):
            await table.box.tap("peek", ms=150 + lag / 3, then=200)
        assert table.played().count("look") == 60


async def test_a_second_look_asks_by_name_unless_the_finger_slipped(table):
    await table.start()
    await table.roll(3, 4)
    await table.hands.peek()
    assert await table.hands.peek() == b"\3\4"
    await table.hands.admit()
    assert await table.hands.peek() == b"\3\4"
    assert table.on_phone.game.marks() == [("looked", 0, 3)]

    await table.hands.admit()
    await table.box.run(5200)
    assert await table.hands.peek() == b"", "an answer doesn't last"


async def test_nothing_secret_is_drawn_with_the_hood_up(table):
    await table.start(hood=True)
    table.box.open_hood()
    await table.roll(3, 4)
    assert await table.hands.peek() == b""
    assert table.inside.notice() == "Lower the hood first."
    table.box.close_hood()
    await table.box.run(100)
    table.box.press("peek")
    await table.box.run(200)
    assert table.hands.dice_shown() == b"\3\4"
    table.box.open_hood()
    await table.box.run(100)
    assert table.hands.dice_shown() == b""
