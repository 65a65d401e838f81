"""What only Mia has on the box: the blind roll, the pass and giving up."""

import pytest

from shared_rules import moves


@pytest.fixture
async def shaken_twice(table):
    await table.start(blind_roll=True, hood=True)
    await table.roll(3, 1)
    await table.hands.peek()
    await table.roll(2, 1)
    await table.box.run(3000)
    return table


async def test_a_peek_takes_away_the_picker_for_a_blind_roll(table, shaken_twice):
    await table.box.tap("plus", then=120)
    assert table.inside.picker_is_up()
    await table.hands.peek()
    assert not table.inside.picker_is_up()
    await table.claim(54)
    assert (table.game.claimer, table.game.standing) == (1, 54)


async def test_a_second_shake_is_the_next_players_if_a_peek_follows(shaken_twice):
    assert (await shaken_twice.hands.peek(), shaken_twice.game.turn) == (b"\1\2", 1)
    assert shaken_twice.played() == ["roll", "look", "speak", "roll", "look"]


async def test_it_was_blind_if_a_lift_follows(shaken_twice):
    await shaken_twice.hands.lift()
    game = shaken_twice.game
    assert (game.shown, game.turn, game.marks()) == (b"\1\2", 1, [("blind", 0, 0)])


async def test_or_another_shake(shaken_twice):
    await shaken_twice.roll(6, 6)
    assert (await shaken_twice.hands.peek(), shaken_twice.game.turn) == (b"\6\6", 1)


async def test_or_a_claim(shaken_twice):
    await shaken_twice.hands.enter(54)
    game = shaken_twice.game
    assert (game.claimer, game.standing, game.turn, game.rolls) == (0, 54, 1, 0)


async def test_a_pass_is_entered_from_the_menu(table):
    await table.start(**{"pass": True})
    await table.roll(3, 1)
    await table.claim(54)
    await table.hands.choose("pass")
    await table.hands.pick(61)
    assert (table.game.turn, table.game.was_a_pass()) == (2, True)


async def test_giving_up_to_a_spoken_mia_costs_the_next_player(table):
    await table.start()
    await table.roll(3, 1)
    await table.hands.peek()
    await table.hands.choose(moves.GIVE_UP)
    await table.box.tap("ok")
    assert table.game.lives == [6, 5, 6]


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
