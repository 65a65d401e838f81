"""The cup keeps the dice behind each claim, and gives them up with the reveal."""

import pytest

from device.simulator.harness import PERSON, SHARP
from shared_rules import moves, reveal
from tests.support.boxes import new_table

SHOW = moves.make(moves.SHOW)


def told(table):
    return [(turn.seat, turn.found) for turn in reveal.of(table.game).told()]


async def test_it_tells_the_dice_as_they_were_claimed_through_blind_rolls_passes_and_undos(table):
    await table.start(hood=True, tell_all=True, blind_roll=True, **{"pass": True})
    await table.roll(3, 1)
    await table.hands.peek()
    await table.roll(4, 1)  # blind
    await table.box.run(3000)
    await table.roll(5, 1)
    await table.hands.peek()
    await table.roll(6, 6)  # a stray one
    await table.hands.choose("take-back")
    await table.send(moves.CLAIM, 1, 54)
    await table.send(moves.RESTART)
    await table.send(moves.TAKE_BACK)
    await table.send(moves.CLAIM, 2, 61)
    await table.hands.lift()
    assert told(table) == [(0, 41), (1, 51), (2, 51)]
    await table.in_step()


async def test_giving_up_shows_the_dice_and_cannot_be_undone(table):
    await table.start(tell_all=True)
    await table.roll(3, 1)
    await table.send(moves.CLAIM, 0, 21)
    await table.send(moves.GIVE_UP, 1)
    assert told(table) == [(0, 31)]
    await table.hands.open_menu()
    assert "take-back" not in table.inside.menu_rows()


@pytest.mark.parametrize("torn", [False, True])
async def test_a_long_rounds_hands_survive_a_power_cut_at_any_write(torn, long):
    turns = 23
    async with new_table() as table:
        await table.start("common-hand", 2, tell_all=True)
        await table.put_phones_away()
        inside, hands = table.inside, []
        for turn in range(turns):
            if turn == (0 if long else turns - 2):
                table.box.flash.record()
            inside.play(moves.make(moves.REROLL_UNSEEN if turn else moves.ROLL, turn % 2))
            hands.append(inside.cup())
            inside.play(moves.make(moves.SPEAK, turn % 2))
        inside.play(SHOW)
        assert table.game.told == hands[-21:]
    checked = 0
    for _, left in table.box.flash.cuts(torn):
        async with new_table(left) as after:
            game = after.game
            if not game.under_way():
                continue
            if game.has_the_cup():
                after.inside.play(moves.make(moves.SPEAK, game.turn))
            if not game.shown:
                after.inside.play(SHOW)
            assert after.game.told == hands[: after.game.claims_made][-21:]
            checked += 1
    assert checked > 4


async def test_bots_play_the_same_with_it_and_without():
    played = []
    for tell_all in (False, True):
        async with new_table() as table:
            await table.start(bots=[SHARP, SHARP, PERSON], tell_all=tell_all)
            await table.send(moves.SIT_OUT, 2)
            table.box.random.script(bytes(range(7, 250)) * 4)
            for _ in range(30):
                table.inside.hurry_the_bot()
            played.append(table.inside.record().moves)
    plain, with_it = played
    assert len(with_it) > len(plain)
    assert [move for move in with_it if moves.kind_of(move) != moves.TELL] == plain
