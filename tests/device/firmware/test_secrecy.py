"""The same inputs with other hidden dice: nothing but a peek may differ until a reveal."""

import random
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

import pytest

from device.firmware.board.boards import DEFAULT
from device.firmware.game import pool
from device.simulator.harness import PERSON, SHARP, STEADY, Screen
from device.simulator.parts import Parts
from shared_rules import moves, offers
from tests.support import faults
from tests.support.boxes import new_table, rightful_looker
from tests.support.planting import planted

BOTS_DRAW = 8
PERSON_AND_TWO_BOTS = [PERSON, SHARP, STEADY]
MIA_FIRST = 15  # a seed whose first roll is a Mia
# With instructions counted. Two runs with the very same dice differ too, by a little and by chance.
TOLERANCE_MS = 0.1
ROUNDING_MS = 0.005  # a fixed time is kept by a clock of whole microseconds
LAG_MS = 60  # a move reaches the phone so long after it shows on the box, or before its picture has gone
ATTEMPTS = 3
CHIPS = ["feather-s3", "firebeetle"]
TWICE_AS_SLOW = 2  # as modelled
GAMES = [
    ("mia", {}),
    ("mia", {"blind-roll": True, "pass": True, "tell-all": True}),
    ("liars-dice", {}),
    ("common-hand", {"claims": "faces", "tell-all": True}),
]


def load_dice(box, seed, own=0):
    """Every die from now on follows `seed`, after the first `own`. The bots' draws are always the same."""
    dice, same, draw, drawn = random.Random(seed), random.Random(0), box.random.draw, 0

    def loaded(count, evaluate):
        nonlocal drawn
        if count == BOTS_DRAW:
            box.random.script(same.randbytes(count))
        elif count != pool.STIR_BYTES and not box.random.scripted:
            box.random.script(bytes((same if drawn + at < own else dice).randrange(6) for at in range(count)))
            drawn += count
        return draw(count, evaluate)

    box.random.draw = loaded


async def shake(table, inputs):
    """How many dice a reroll takes is public, and it is the hand's useless ones. So that has its own test."""
    if not table.on_phone.game.can(moves.REROLL):
        await table.box.shake(then=700)


async def peek(table, inputs):
    table.box.press("peek")
    await table.box.run(150)
    await table.hands.step(inputs.choice([0, 1, -1]))
    table.box.release()
    await table.box.run(100)


async def press(button, table, inputs):
    await table.box.tap(button, then=inputs.choice([100, 800]))


def ends_it(game):
    """The kinds of move that make something about the dice public."""
    return (*moves.REVEALS, moves.REROLL, moves.VERDICT, *[moves.GIVE_UP] * game.tells_all())


async def use_the_menu(table, inputs):
    await table.hands.open_menu()
    if table.inside.screen() is not Screen.MENU:
        return
    harmless = [each.name for each in offers.offers(table.game) if each.kind not in ends_it(table.game)]
    if harmless:
        await table.hands.choose(inputs.choice(harmless))
    else:
        await table.box.tap("peek")


async def claim_on_the_phone(table, inputs):
    game = table.on_phone.game
    if game.can(moves.CLAIM) and not game.bots[game.turn]:
        await table.send(moves.CLAIM, game.turn, next(game.claims()))
    else:
        await wait(table, inputs)


async def mend_on_the_phone(table, inputs):
    game = table.on_phone.game
    undo = (moves.TAKE_BACK, moves.seat_of(game.undoable or b"\0\0"))
    mends = [undo, (moves.WAVE_OFF, game.turn), (moves.GIVE_UP, game.turn), (moves.RESTART, 0)]
    legal = [
        mend for mend in mends if game.can(*mend) and mend[0] not in ends_it(game) and not any(game.bots)
    ]
    if legal:
        await table.send(*inputs.choice(legal))


async def wait(table, inputs):
    await table.box.run(inputs.choice([300, 5000]))


# What a player might do, short of lifting. None of it depends on anything that the box shows.
FIDDLING = [
    *[shake] * 3,
    *[peek] * 3,
    *[partial(press, button) for button in ("ok", "ok", "ok", "plus", "minus")],
    use_the_menu,
    claim_on_the_phone,
    mend_on_the_phone,
    wait,
]


async def take_a_turn(table, inputs):
    for act in (shake, peek, claim_on_the_phone):
        await act(table, inputs)
    await table.box.run(20_000)


WITH_BOTS = {"bots": PERSON_AND_TWO_BOTS, "steps": 1, "acts": [take_a_turn]}


class Run(NamedTuple):
    trace: list
    pictures: list  # each with its time, and whether it was a rightful peek
    made: list  # each move with its time
    cups: set
    secret_until: float  # when a move made something about the dice public


async def watch(
    game,
    rules,
    dice,
    inputs,
    flash=None,
    bots=b"",
    steps=90,
    metered=False,
    board=DEFAULT,
    slowness=1,
    acts=FIDDLING,
):
    async with new_table(flash and flash.copy(), Parts(board=board), trace=True, metered=metered) as table:
        box = table.box
        box.chip.slowness = slowness
        await table.start(game, bots=bots, hood=True, **rules)
        load_dice(box, dice, own=table.game.hands()[0] if bots else 0)
        frames, pictures, made, cups = box.keep_frames(), [], [], set()
        table.link.listeners.append(lambda move: move and made.append((box.ms, move)))
        source = random.Random(inputs)
        for _ in range(steps):
            await source.choice(acts)(table, source)
            cups.add(table.inside.cup())
            if any(moves.kind_of(move) in ends_it(table.on_phone.game) for _, move in made):
                break
        record = table.on_phone
        for frame in frames:
            counts = {sum(at <= frame.ms + lag for at, _ in made) for lag in (-LAG_MS, 0, LAG_MS)}
            pictures.append(
                (frame.ms, frame.data, any(rightful_looker(record, count) is not None for count in counts))
            )
        table.check_health()
        # How long it spins is what makes up the difference, and can't be seen from outside.
        trace = [event for event in box.trace if event.kind != "spin"]
        endings = [at - LAG_MS for at, move in made if moves.kind_of(move) in ends_it(record.game)]
        return Run(trace, pictures, made, cups, min(endings, default=float("inf")))


def compare(one, other, until=float("inf")):
    assert one.cups != other.cups
    assert {"radio", "sound", "buzz", "i2c", "flash"} <= {event.kind for event in one.trace}
    public, other_public = (
        [*run.trace, *((ms, frame) for ms, frame, peek in run.pictures if not peek)] for run in (one, other)
    )
    public, other_public = ([each for each in seen if each[0] < until] for seen in (public, other_public))
    for (ms, *what), (other_ms, *other_what) in zip_longest(public, other_public, fillvalue=[-1]):
        assert what == other_what, ms
        assert abs(ms - other_ms) < ROUNDING_MS, (ms, what)


@pytest.mark.parametrize(("game", "rules"), GAMES)
async def test_other_dice_change_nothing_but_the_peeks(game, rules, long):
    made, peeked = set(), False
    for inputs in range(20 if long else 1):
        one, other = [await watch(game, rules, dice, inputs) for dice in (1, 2)]
        compare(one, other, until=one.secret_until)
        made |= {moves.kind_of(move) for _, move in one.made}
        peeked = peeked or one.pictures != other.pictures
    assert {moves.ROLL, moves.LOOK, moves.CLAIM, moves.RESTART} <= made
    assert game == "liars-dice" or {moves.SPEAK, moves.TAKE_BACK} <= made
    assert peeked, "no peek showed any dice"


async def test_a_reroll_tells_only_how_many_dice_it_takes():
    async def with_a_pair(hand, table, inputs):
        await table.roll(*hand)
        await table.hands.peek()
        await table.hands.believe()
        table.box.release()
        await table.box.shake()
        await table.hands.peek()
        assert table.on_phone.moves[-2] == moves.make(moves.REROLL, 1, 3)

    one, other = [
        await watch("common-hand", {}, dice, 0, steps=1, acts=[partial(with_a_pair, hand)])
        for dice, hand in ((1, (1, 1, 2, 3, 5)), (2, (2, 3, 4, 6, 6)))
    ]
    compare(one, other)


async def test_a_restarted_round_tells_nothing_even_once_the_next_is_told():
    async def two_rounds(first, table, inputs):
        await table.roll(*first)
        await table.send(moves.SPEAK, 0)
        await table.roll(*first)
        await table.send(moves.RESTART)
        await table.roll(5, 4)
        await table.hands.lift()
        assert table.on_phone.game.told == [b"\4\5"]

    one, other = [
        await watch("mia", {"tell-all": True}, 1, 0, steps=1, acts=[partial(two_rounds, first)])
        for first in ((1, 3), (6, 6))
    ]
    compare(one._replace(cups=None), other)


def decision_times(one, other):
    """When each run's box began to save the first move in which they differ."""
    pairs = zip(one.made, other.made, strict=False)
    place = next(place for place, ((_, move), (_, other_move)) in enumerate(pairs) if move != other_move)
    assert one.made[:place] == other.made[:place]
    return [
        min(event.ms for event in run.trace if event.kind == "flash" and event.ms > run.made[place][0] - 200)
        for run in (one, other)
    ]


@pytest.mark.parametrize("game", ["mia", "liars-dice", "common-hand"])
async def test_a_bots_hand_changes_nothing_before_its_move_not_even_when_it_comes(game):
    one, other = [await watch(game, {}, dice, 3, **WITH_BOTS) for dice in (2, 3)]
    decided = decision_times(one, other)
    assert decided[0] == pytest.approx(decided[1], abs=0.5)
    compare(one, other, until=min(decided) - 1)


async def alike_in_time(game, rules, inputs, seeds, until=lambda one, other: float("inf"), **options):
    """Whether the box does all things at the same times. A leak would show in every attempt."""
    for _ in range(ATTEMPTS):
        one, other = [await watch(game, rules, dice, inputs, metered=True, **options) for dice in seeds]
        assert one.cups != other.cups, "the dice were the same"
        first, second = (
            [event for event in run.trace if event.ms < until(one, other)] for run in (one, other)
        )
        if len(first) == len(second) and all(
            a.kind == b.kind and abs(a.ms - b.ms) < TOLERANCE_MS for a, b in zip(first, second, strict=True)
        ):
            return True
    return False


@pytest.mark.slow
@pytest.mark.parametrize("board", CHIPS)
@pytest.mark.parametrize(("game", "rules"), GAMES[1:])
async def test_nor_do_other_dice_change_the_time_that_pythons_work_takes(game, rules, board):
    assert await alike_in_time(game, rules, 0, (1, MIA_FIRST), steps=20, board=board, slowness=TWICE_AS_SLOW)


@pytest.mark.parametrize("game", ["mia", "liars-dice", "common-hand"])
@pytest.mark.slow
async def test_nor_does_a_bots_hand(game):
    def until(one, other):
        return min(decision_times(one, other)) - 5

    assert await alike_in_time(game, {}, 3, (2, 3), until, **WITH_BOTS, slowness=TWICE_AS_SLOW)


@pytest.mark.slow
async def test_a_planted_leak_by_instructions_alone_is_caught():
    flash = planted(faults.leaks_by_instructions)
    assert not await alike_in_time("mia", {}, 0, (1, MIA_FIRST), flash=flash, steps=8)


LEAKS = {
    "sound": [faults.leaks_by_sound],
    "delay": [faults.leaks_by_delay],
    "pixel": [faults.notes_the_dice, faults.leaks_noted_dice_by_a_pixel],
}


@pytest.mark.parametrize("leak", LEAKS)
async def test_a_planted_leak_is_caught(leak):
    flash = planted(*LEAKS[leak])
    one, other = [await watch("mia", {}, dice, 0, flash, steps=30) for dice in (1, 2)]
    with pytest.raises(AssertionError):
        compare(one, other)
