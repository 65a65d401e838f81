"""The table's business, a rematch and a new game, at the buttons."""

from device.simulator.harness import PERSON, STEADY, Screen
from shared_rules import moves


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
