"""Common Hand at the buttons."""

import pytest

from shared_rules import moves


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
