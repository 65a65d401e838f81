"""Where the dice come from."""

import pytest

from device.simulator import micropython
from device.simulator.harness import PERSON, SHARP
from shared_rules import moves
from tests.support.boxes import new_table


def test_every_byte_makes_a_die_without_bias():
    script = """
from device.firmware.game import cup, pool
left = list(range(256)) + [0]
pool.draw = lambda count: bytes(left.pop(0) for _ in range(count))
class RadioThatIsOn:
    on = True
dice = list(cup.throw(RadioThatIsOn, 253))
print([dice[:-1].count(face) for face in range(8)], left)
"""
    assert micropython.run(script).strip() == "[0, 42, 42, 42, 42, 42, 42, 0] []"


async def test_a_generator_that_has_no_noise_at_the_moment_of_the_roll_still_gives_fresh_dice():
    cups = set()
    for seed in range(3):
        async with new_table(seed=seed) as table:
            await table.hands.start("liars-dice", 4)
            table.box.random.stuck = True
            await table.box.shake()
            cups.add(table.inside.cup())
    assert len(cups) == 3
    assert all(len(set(cup)) > 3 for cup in cups)


async def test_with_no_noise_ever_the_players_timing_makes_the_dice():
    cups = set()
    for shake_ms in (700, 900, 1100):
        table = new_table()
        table.box.random.stuck = True
        async with table:
            await table.hands.start("liars-dice", 4)
            await table.box.shake(shake_ms)
            cups.add(table.inside.cup())
    assert len(cups) == 3


async def test_no_roll_happens_with_the_radio_off(table):
    await table.hands.start("mia", 2)
    table.inside.stop_the_radio()
    await table.box.shake()
    assert table.played() == []
    assert "without the radio" in table.inside.notice()


@pytest.mark.parametrize("people", [1, 2])
async def test_a_bot_is_reminded_of_believed_dice_only_if_it_passed_them_on(table, people):
    inside = table.inside
    await table.start("common-hand", people + 1, bots=[SHARP] + [PERSON] * people)
    inside.play(moves.make(moves.ROLL, 0))
    inside.play(moves.make(moves.CLAIM, 0, 100))
    for seat in range(1, people + 1):
        believed = inside.cup()
        inside.play(moves.make(moves.BELIEVE, seat))
        inside.evaluate(f"start.box.referee.submit({moves.make(moves.REROLL, seat, 5)!r}, 0b11111)")
        inside.play(moves.make(moves.CLAIM, seat, 100 + 100 * seat))
    inside.evaluate("setattr(start.box.referee.bots, 'decide', lambda *given: given[1:])")
    hand, _, reminded = inside.evaluate("start.box.referee.ask_bot(start.box.referee.game)")
    assert (hand, reminded) == (b"", believed if people == 1 else b"")
