"""A step that takes seconds: nothing is lost, taken for missing, or lands on the wrong screen."""

import pytest

from companion.link import State
from device.simulator.harness import Screen
from device.simulator.parts import Parts
from shared_rules import moves
from tests.support.boxes import new_table

STALL_MS = 2000
# Where it falls in the step that a press begins: in reading, in saving, in sounding, in drawing.
PLACES = range(0, 24, 3)


async def tap(box, *buttons, ms=80):
    """Without waiting for the box, as `box.tap` would."""
    box.press(*buttons)
    await box.air.run(ms)
    box.release()
    await box.air.run(100)


@pytest.fixture
async def rolled(table):
    await table.start()
    await table.roll(3, 4)
    await table.hands.peek()
    return table


async def test_presses_in_a_stall_count_in_their_order(rolled):
    rolled.box.stall(STALL_MS)
    await rolled.box.air.run(30)
    for button in ("plus", "plus", "plus", "minus", "plus", "plus", "ok", "plus", "ok"):
        await tap(rolled.box, button)
    await rolled.box.run(STALL_MS)
    assert (rolled.played()[2:], rolled.game.standing, rolled.inside.screen()) == (["claim"], 42, Screen.GAME)


async def test_a_press_that_no_handler_saw_in_time_still_counts(rolled):
    await rolled.box.tap("plus")
    rolled.box.stall(STALL_MS, blocking=True)
    await rolled.box.air.run(30)
    await tap(rolled.box, "plus")
    await rolled.box.run(STALL_MS)
    await rolled.box.tap("ok")
    assert rolled.game.standing == 32


async def test_a_hold_of_ok_within_a_stall_is_no_press_of_it(rolled):
    rolled.box.stall(STALL_MS)
    await rolled.box.air.run(30)
    await tap(rolled.box, "ok", ms=900)
    await rolled.box.run(STALL_MS)
    assert rolled.played() == ["roll", "look"]


@pytest.mark.parametrize("blocking", [False, True])
@pytest.mark.parametrize("place", PLACES)
async def test_an_impatient_second_press_is_not_the_next_players(table, place, blocking):
    await table.start("common-hand", hood=True)
    await table.roll(1, 2, 3, 4, 4)
    await table.box.tap("plus")
    table.box.stall(STALL_MS, place, blocking)
    for _ in range(6):
        await tap(table.box, "ok")
    await table.box.run(STALL_MS)
    assert table.played() == ["roll", "claim"]


@pytest.mark.parametrize("place", range(4))
async def test_nor_does_it_answer_a_question_that_is_not_up_yet(rolled, place):
    await rolled.hands.open_menu()
    await rolled.hands.point_at("new-game")
    rolled.box.stall(STALL_MS, place)
    for _ in range(3):
        await tap(rolled.box, "ok")
    await rolled.box.run(STALL_MS)
    assert rolled.inside.screen() == Screen.QUESTION


async def test_a_notice_is_still_there_to_be_read_after_a_stall(rolled):
    rolled.inside.notify("Read me")
    rolled.box.stall(STALL_MS)
    await rolled.box.run(STALL_MS + 2000)
    assert rolled.inside.notice() == "Read me"


@pytest.mark.parametrize("accelerometer", ["lis3dh", "mpu6050", "mpu6500"])
async def test_the_accelerometer_is_not_taken_for_missing(accelerometer):
    async with new_table(parts=Parts(accelerometer)) as table:
        await table.hands.start("mia", 2)
        sensor = table.inside.accelerometer_driver()
        for _ in range(3):
            table.box.stall(STALL_MS)
            await table.box.run(STALL_MS + 50)
            assert (table.inside.notice(), table.inside.accelerometer_driver()) == ("", sensor)
        await table.box.shake()
        assert table.played() == ["roll"]


async def test_three_phones_that_arrive_together_are_not_hurried_out_by_the_boxs_own_slowness(table):
    await table.phone()
    await table.put_last_phone_away()
    for _ in range(3):
        table.new_phone()
    await table.box.until(lambda: len(table.box.radio.connections) == 3)
    links = dict(table.box.radio.connections)
    for _ in range(3):
        table.box.stall(STALL_MS)
        await table.box.run(STALL_MS)
    await table.box.until(lambda: all(each.state is State.CONNECTED for each in table.handsets))
    assert table.box.radio.connections == links


@pytest.mark.parametrize("place", PLACES)
async def test_a_phones_move_in_a_stall_is_made_once(table, place):
    await table.start()
    table.box.stall(STALL_MS, place)
    await table.send(moves.GIVE_LIFE, 1)
    await table.in_step()
    assert table.game.lives == [6, 7, 6]
