"""Games that end before one player is left, at the box's own buttons."""

from device.simulator.harness import Screen
from shared_rules import moves


async def stop(table):
    await table.hands.choose("business", moves.STOP)
    assert table.inside.screen() is Screen.QUESTION


async def test_stopping_asks_first_and_can_be_voided(table):
    await table.start(lives=3)
    await table.send(moves.TAKE_LIFE, 1)
    await table.roll(3, 4)
    await stop(table)
    await table.box.tap("plus", then=400)
    assert (table.game.over, table.inside.cup()) == (False, b"\3\4")

    await stop(table)
    await table.box.tap("ok", then=1000)
    assert (table.game.over, table.game.winner, table.game.payers) == (True, None, [1])
    assert table.inside.cup() == b"", "the round's dice are thrown away unseen"
    await table.in_step()

    await table.hands.choose("business", moves.VOID)
    await table.box.tap("ok", then=1000)
    assert (table.game.over, table.game.lives) == (False, [3, 2, 3])


async def test_the_first_one_out_ends_it_and_a_rematch_keeps_the_rule(table):
    await table.start(lives=1, ends="first-out")
    await table.roll(3, 1)
    await table.claim(66)
    await table.hands.lift()
    await table.reboot()
    assert (table.game.over, table.game.payers) == (True, [0])
    await table.box.run(4000)
    await table.box.tap("ok", then=1500)
    assert (table.game.count, table.game.rules["ends"], table.game.lives) == (0, "first-out", [1, 1, 1])
