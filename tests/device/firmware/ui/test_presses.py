"""What each step of a round costs six people, in presses. docs/how-to-play.md gives these counts.

Each button counts, so the menu's − and + are two. Starting the same table again is in menus/test_home.py.
"""

import pytest

from shared_rules import games, moves
from shared_rules.games.liars_dice import bids
from tests.support.boxes import presses_on

SEATS = range(6)
RULES = {name: (game, rules) for name, game, rules in games.presets()}


async def start(table, preset):
    game, rules = RULES[preset]
    await table.start(game, len(SEATS), hood=True, **rules)


async def lifted(table, preset):
    await start(table, preset)
    await table.box.shake()
    await table.hands.peek()
    await table.hands.lift()
    await table.hands.pause()


@pytest.mark.parametrize("preset", ["mia", "maexchen", "meyer"])
async def test_a_turn_of_mia_said_aloud_takes_only_the_shake_and_the_peek(table, preset):
    await start(table, preset)
    presses = presses_on(table.box)
    for seat in SEATS:
        await table.roll(1 + seat, 6)
        assert await table.hands.peek() == bytes((1 + seat, 6))
        assert table.game.turn == seat
    assert presses == ["peek"] * len(SEATS)


@pytest.mark.parametrize("preset", ["mia", "common-hand"])
@pytest.mark.parametrize("loser", [0, 1])
async def test_a_spoken_claim_is_settled_in_two(table, preset, loser):
    await lifted(table, preset)
    presses = presses_on(table.box)
    await table.hands.name_the_loser(loser, table.game.usual_cost(loser, table.game.shown))
    assert (table.game.result.seat, len(presses)) == (loser, 2)


async def most_presses(table, prepare, act):
    """Over all the seats."""
    presses, most = presses_on(table.box), 0
    for seat in SEATS:
        await prepare()
        presses.clear()
        await act(seat)
        most = max(most, len(presses))
    return most


async def test_a_spoken_call_in_perudo_shows_the_dice_first_and_is_settled_in_four(table):
    async def settle(seat):
        assert table.game.shown
        await table.hands.name_the_loser(seat)
        assert table.game.lives[seat] == 4

    assert await most_presses(table, lambda: lifted(table, "perudo"), settle) == 4


async def test_a_round_is_overruled_in_seven(table):
    async def settle_wrongly():
        await lifted(table, "common-hand")
        await table.send(moves.VERDICT, 0, 1)

    async def overrule(seat):
        await table.hands.choose(moves.VERDICT)
        await table.hands.name_the_loser(seat)
        assert (table.game.lives[seat], sum(table.game.lives), table.game.result.overruled) == (2, 17, True)

    assert await most_presses(table, settle_wrongly, overrule) == 7


async def test_perudos_look_round_takes_eleven_an_opening_bid_six_and_another_look_five(table):
    await start(table, "perudo")
    await table.box.shake()
    presses = presses_on(table.box)
    seen = await table.hands.look_round()
    assert (len(seen), len(presses)) == (len(SEATS), 11)

    presses.clear()
    await table.claim(bids.make(8, 4))
    assert (table.game.standing, len(presses)) == (bids.make(8, 4), 6)

    async def look_again(seat):
        assert await table.hands.look_as(seat) == seen[seat]

    assert await most_presses(table, table.hands.pause, look_again) == 5


async def test_everyones_lives_come_up_by_themselves_between_rounds(table):
    await lifted(table, "mia")
    await table.send(moves.VERDICT, 0, 1)
    await table.box.run(5000)
    above_the_hint = (0, 0, 128, 54)
    unasked = table.box.picture().crop(above_the_hint)
    await table.hands.choose("scores")
    assert table.box.picture().crop(above_the_hint) == unasked
