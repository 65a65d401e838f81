"""What each step of a round costs six people, in presses. docs/budgets.md gives these counts.

Each button counts, so the menu's − and + are two. Starting the same table again is in menus/test_home.py.
"""

import pytest

from device.firmware.ui.kit.font import BIG
from device.simulator.harness.reading import reads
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


async def test_at_another_cost_in_four(table):
    await lifted(table, "mia")
    presses, cost = presses_on(table.box), 3 - table.game.usual_cost(0, table.game.shown)
    await table.hands.name_the_loser(0, cost)
    assert (table.game.lives[0], len(presses)) == (6 - cost, 4)


@pytest.mark.parametrize("preset", ["maexchen", "meyer"])
async def test_a_blind_roll_and_a_turn_with_no_look_take_no_press(table, preset):
    await start(table, preset)
    presses = presses_on(table.box)
    await table.roll(1, 3)
    await table.hands.peek()
    for dice in ((6, 6), (1, 4)):
        await table.roll(*dice)
        await table.box.run(3000)
    await table.hands.lift()
    assert (table.game.shown, presses) == (b"\1\4", ["peek"])


async def test_a_usual_turn_of_common_hand_takes_one_press_beside_its_peeks(table):
    await start(table, "common-hand")
    await table.roll(1, 2, 2, 5, 6)
    await table.hands.peek()
    await table.box.run(1100)
    presses = presses_on(table.box)
    table.box.press("peek")
    await table.box.run(300)
    await table.box.tap("ok", then=300)
    table.box.release()
    await table.roll(2, 3, 3)
    assert (await table.hands.peek(), table.game.turn) == (b"\2\2\2\3\3", 1)
    assert presses == ["peek", "ok", "peek"]


@pytest.mark.parametrize("entered", [False, True])
async def test_perudos_totals_come_within_two_seconds_of_the_lift(table, entered):
    await start(table, "perudo")
    await table.roll(*[1, 2, 3, 4, 4] * len(SEATS))
    if entered:
        await table.send(moves.CLAIM, 0, bids.make(8, 4))
    table.box.open_hood()
    await table.box.run(2000)
    assert reads(table.box.picture(), "18", BIG) and reads(table.box.picture(), "6 wild ones counted in")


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
