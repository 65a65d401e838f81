"""Common Hand at the buttons."""

import pytest

from device.simulator.harness import Screen
from shared_rules import moves


async def believe(table, claim=200):
    await table.start("common-hand", 2, hood=True)
    await table.roll(1, 2, 2, 5, 6)
    await table.claim(claim)
    table.box.press("peek")
    await table.box.run(200)


@pytest.fixture
async def believed(table):
    """Ben is still holding PEEK."""
    await believe(table)
    return table


async def let_go(table):
    table.box.release("peek")
    await table.box.run(100)


async def test_believing_lights_the_dice_and_only_marked_ones_change(believed):
    assert believed.hands.dice_shown() == b"\1\2\2\5\6"
    await believed.hands.mark(0, 3, 4)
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


async def test_a_shake_with_nothing_marked_rolls_nothing_unless_all_are_asked_for(believed):
    await let_go(believed)
    await believed.roll(6, 6, 6, 6, 6)
    assert (believed.inside.screen(), believed.inside.cup()) == (Screen.WHOSE_SHAKE, b"\1\2\2\5\6")
    await believed.box.tap("plus")
    await believed.box.tap("ok")
    assert believed.inside.cup() == b"\6\6\6\6\6"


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
