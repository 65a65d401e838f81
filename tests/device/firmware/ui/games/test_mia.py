"""What only Mia has on the box: the blind roll and giving up."""

from device.simulator.harness import Screen
from shared_rules import moves


async def test_a_claim_forgotten_after_a_blind_roll_is_asked_for(table):
    await table.start(blind_roll=True)
    await table.roll(3, 1)
    await table.hands.choose(moves.ROLL)
    await table.box.run(4000)
    await table.box.shake()
    assert table.inside.screen() == Screen.ASK_CLAIM


async def test_a_second_shake_offers_the_blind_roll_and_nobody_sees_it(table):
    await table.start(blind_roll=True)
    await table.roll(3, 1)
    await table.hands.peek()
    await table.roll(2, 1)
    await table.box.tap("ok")
    assert (table.inside.cup(), await table.hands.peek()) == (b"\1\2", b"")


async def test_giving_up_against_mia_asks_first_and_shows_no_dice(facing):
    await facing.roll(6, 6)
    await facing.claim(21)
    await facing.box.shake(then=750)
    assert facing.inside.notice() == "Nothing beats that claim."
    await facing.box.run(2600)
    await facing.box.tap("ok")
    assert facing.game.lives == [6, 6, 6]
    await facing.box.tap("ok")
    assert (facing.game.lives, facing.game.result.dice, facing.inside.cup()) == ([6, 6, 5], b"", b"")
