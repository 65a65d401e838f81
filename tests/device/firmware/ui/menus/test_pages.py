"""The table's business, a rematch and a new game, at the buttons."""

import asyncio

import pytest

from device.simulator.harness import PERSON, STEADY, Screen
from shared_rules import moves
from shared_rules.refusal import Refused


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


@pytest.fixture
async def real_mia(table):
    """Of four, Anna has rolled a real Mia and claimed it."""
    await table.start(players=4)
    await table.roll(2, 1)
    await table.hands.peek()
    await table.send(moves.CLAIM, 0, 21)
    return table


async def ask_for(table, *rows):
    await table.hands.choose("business", *rows)
    await table.box.run(2000)


async def test_comings_and_goings_wait_for_the_rounds_end_and_leave_its_dice_alone(real_mia):
    table = real_mia
    for rows in ((moves.LEAVE, 3), (moves.JOIN,), (moves.SIT_OUT, 2), (moves.RESEAT, 0, 1)):
        await ask_for(table, *rows, "when-later")
    assert (table.inside.cup(), table.game.standing, table.game.lives) == (b"\1\2", 21, [6] * 4)
    await table.send(moves.LIFT, 1)
    game = table.game
    assert (game.lives, game.order, game.away) == ([6, 4, 6, 0, 4], [1, 0, 2, 3, 4], [2])


async def test_what_has_been_asked_for_is_not_offered_again(real_mia):
    await ask_for(real_mia, moves.LEAVE, 3, "when-later")
    await real_mia.hands.choose("business", moves.LEAVE)
    assert real_mia.inside.menu_rows() == [0, 1, 2]


@pytest.mark.parametrize("kind", [moves.LEAVE, moves.SIT_OUT])
async def test_what_will_not_wait_restarts_the_round_and_marks_it(real_mia, kind):
    await ask_for(real_mia, kind, 3, "when-now")
    game = real_mia.game
    assert (game.playing(), game.under_way(), game.restarts) == ([0, 1, 2], False, 1)


@pytest.mark.parametrize("kind", [moves.RESTART, moves.STOP, moves.LEAVE])
async def test_a_phone_discards_a_seen_round_only_after_a_press_on_the_box(real_mia, kind):
    table = real_mia
    asked = asyncio.ensure_future(table.link.move(moves.make(kind, 3)))
    await table.box.run(2000)
    assert table.link.status.asking
    await table.box.tap("minus", then=400)
    with pytest.raises(Refused, match="declined"):
        await table.ask(asked)
    assert (table.inside.cup(), table.game.standing) == (b"\1\2", 21)

    await table.send(kind, 3)
    assert (table.played()[-1], table.game.under_way()) == (moves.name(kind), False)


async def test_a_phone_needs_no_press_for_unseen_dice_or_for_what_waits(table):
    await table.start()
    await table.roll(2, 1)
    await table.ask(table.link.move(moves.make(moves.RESTART)))
    await table.hands.pause()
    await table.roll(2, 1)
    await table.hands.peek()
    await table.ask(table.link.move(moves.make(moves.LATER, 0, moves.make(moves.LEAVE, 2))))
    assert table.played() == ["roll", "restart", "roll", "look", "later"]


async def test_a_rematch_is_never_for_bots_alone(table):
    await table.start(lives=1, bots=[PERSON, STEADY, STEADY])
    await table.send(moves.LEAVE)
    await table.box.until(lambda: table.on_phone.game.over, 120_000)
    await table.box.run(8000)
    await table.box.tap("ok")
    assert (table.game.winner, table.game.bots) == (None, [PERSON, STEADY, STEADY])


async def test_the_final_round_can_be_voided(table):
    await table.start(players=2, lives=1)
    await table.players().finish()
    await table.hands.choose("business", moves.VOID)
    await table.box.tap("ok")
    assert (table.game.winner, table.game.lives) == (None, [1, 1])


async def test_setting_up_another_game_can_be_backed_out_of(table):
    await table.start("liars-dice", lives=2, hood=True)
    await table.roll(1, 2, 3, 4, 5, 6)
    before = table.inside.packed()
    await table.hands.choose("new-game")
    await table.box.tap("ok", then=400)
    await table.box.shake(then=750)
    await table.box.tap("peek")
    assert (table.inside.screen(), table.inside.packed()) == (Screen.GAME, before)
