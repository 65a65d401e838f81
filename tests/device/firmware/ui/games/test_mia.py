"""What only Mia has on the box: the blind roll, the pass and giving up."""

from device.simulator.harness import Screen


async def second_shake(table):
    await table.start(blind_roll=True)
    await table.roll(3, 1)
    await table.hands.peek()
    await table.roll(2, 1)
    assert (table.inside.screen(), table.inside.cup()) == (Screen.WHOSE_SHAKE, b"\1\3")


async def test_a_second_shake_is_the_next_players_for_someone_who_just_peeks(table):
    await second_shake(table)
    assert (await table.hands.peek(), table.game.turn) == (b"\1\2", 1)


async def test_the_blind_roll_is_chosen_and_nobody_sees_it(table):
    await second_shake(table)
    await table.box.tap("plus")
    await table.box.tap("ok", then=400)
    assert (table.inside.cup(), await table.hands.peek()) == (b"\1\2", b"")
    await table.box.run(4000)
    await table.box.shake()
    assert table.played()[-2:] == ["speak", "roll"]


async def test_a_pass_is_asked_about(table):
    await table.start(**{"pass": True})
    await table.roll(3, 1)
    await table.claim(54)
    await table.box.tap("ok")
    assert table.game.turn == 1
    await table.box.tap("ok")
    assert (table.game.turn, table.game.was_a_pass()) == (2, True)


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
