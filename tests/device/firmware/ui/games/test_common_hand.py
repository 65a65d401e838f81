"""Common Hand at the buttons."""

import pytest

from device.simulator.harness.reading import hollow_in
from shared_rules import moves


async def believe(table, claim=200, dice=(1, 2, 2, 5, 6)):
    await table.start("common-hand", 2, hood=True)
    await table.roll(*dice)
    await table.claim(claim)
    await table.hands.believe()


@pytest.fixture
async def believed(table):
    """Ben is still holding PEEK."""
    await believe(table)
    return table


async def let_go(table):
    table.box.release("peek")
    await table.box.run(100)


async def test_believing_marks_the_useless_dice_and_only_marked_ones_change(believed):
    assert believed.hands.dice_shown() == b"\1\2\2\5\6"
    assert hollow_in(believed.box.picture()) == {0, 3, 4}
    await let_go(believed)
    await believed.roll(2, 3, 3)
    assert await believed.hands.peek() == b"\2\2\2\3\3"
    assert believed.on_phone.moves[-2] == moves.make(moves.REROLL, 1, 3)


async def test_the_dice_go_dark_as_soon_as_peek_is_let_go(believed):
    await let_go(believed)
    assert believed.hands.dice_shown() == b""


async def test_the_claim_to_beat_is_in_view_with_the_dice_lit_and_dark(table):
    pictures = set()
    for claim in (200, 400):
        await believe(table, claim)
        pictures.add(table.box.frame())
        await let_go(table)
        pictures.add(table.box.frame())
    assert len(pictures) == 4


async def test_a_shake_with_nothing_marked_rolls_nothing_and_keeps_the_turn(table):
    await believe(table, dice=(2, 3, 4, 5, 6))
    await let_go(table)
    await table.roll(1, 1, 1, 1, 1)
    assert (await table.hands.peek(), table.game.turn) == (b"\2\3\4\5\6", 1)


async def test_once_marking_has_begun_the_dice_stay_lit_for_a_while_without_peek(believed):
    await believed.hands.step(1)
    await let_go(believed)
    for button in ("ok", "plus", "ok"):
        await believed.box.tap(button)
    assert hollow_in(believed.box.picture()) == {1, 3, 4}
    await believed.box.run(4200)
    assert believed.hands.dice_shown() == b""
    await believed.roll(6, 6, 6)
    assert believed.inside.cup() == b"\1\2\6\6\6"


async def test_a_shake_without_a_look_rerolls_all_and_one_undo_takes_it_back(table):
    await table.start("common-hand", 2)
    await table.roll(1, 2, 2, 5, 6)
    await table.hands.peek()
    await table.roll(3, 3, 3, 3, 3)
    assert (table.inside.cup(), table.game.turn) == (b"\3" * 5, 1)
    await table.hands.choose(moves.TAKE_BACK)
    assert (table.inside.cup(), table.game.turn) == (b"\1\2\2\5\6", 0)


async def test_keeping_all_is_no_move(believed):
    await let_go(believed)
    await believed.claim(300)
    assert believed.played() == ["roll", "claim", "believe", "claim"]


async def test_a_claim_said_after_keeping_all_is_shown_to_the_next_lifter(believed):
    await let_go(believed)
    await believed.hands.lift()
    assert believed.played()[-3:] == ["believe", "speak", "show"]


async def test_a_reroll_is_taken_back_unseen(believed):
    await believed.hands.mark(0)
    await let_go(believed)
    await believed.roll(6)
    await believed.hands.choose(moves.TAKE_BACK)
    assert believed.inside.cup() == b"\1\2\2\5\6"
