"""The same inputs with other hidden dice: nothing but a peek may differ until a reveal."""

import random

import pytest

from device.firmware.game import pool
from device.simulator.parts import Parts
from shared_rules import moves
from tests.device.firmware.kit import Table, planted, rightful_looker

BOTS_DRAW = 8
MIA_FIRST = 15  # a seed whose first roll is a Mia
# With instructions counted. Two runs with the very same dice differ too, by a little and by chance.
TOLERANCE_MS = 0.1
ATTEMPTS = 3
GAMES = [
    ("mia", {}),
    ("mia", {"blind-roll": True, "pass": True}),
    ("liars-dice", {}),
    ("common-hand", {"claims": "faces"}),
]


def load_dice(box, seed, own=0):
    """Every die from now on follows `seed`, after the first `own`. The bots' draws are always the same."""
    dice, same, draw, drawn = random.Random(seed), random.Random(0), box.random.draw, 0

    def loaded(count, evaluate):
        nonlocal drawn
        if count == BOTS_DRAW:
            box.random.script(same.randbytes(count))
        elif count != pool.STIR_BYTES:
            box.random.script(bytes((same if drawn + at < own else dice).randrange(6) for at in range(count)))
            drawn += count
        return draw(count, evaluate)

    box.random.draw = loaded


async def fiddle(table, inputs):
    """One thing that a player might do, short of lifting. It depends on nothing that the box shows."""
    box, game = table.box, table.link.record.game
    choice = inputs.randrange(14)
    if choice < 3:
        await box.shake(then=700)
    elif choice < 6:
        box.press("peek")
        await box.run(150)
        await table.hands.step(inputs.choice([0, 1, -1]))
        box.release()
        await box.run(100)
    elif choice < 11:
        await box.tap(["ok", "ok", "ok", "plus", "minus"][choice - 6], then=inputs.choice([100, 800]))
    elif choice == 11:
        await box.tap("minus", "plus")
        if table.screen() == "Menu":
            harmless = [row for row in table.rows() if isinstance(row, int) and row not in moves.REVEALS]
            await table.choose(inputs.choice(harmless)) if harmless else await box.tap("peek")
    elif choice == 12 and game.can(moves.CLAIM) and not game.bots[game.turn]:
        await table.send(moves.CLAIM, game.turn, next(game.claims()))
    else:
        await box.run(inputs.choice([300, 5000]))


async def watch(folder, game, rules, dice, inputs, flash=None, bots=b"", steps=90, metered=False):
    """The trace, each picture with whether it was a rightful peek, the timed moves, and the cups."""
    folder.mkdir()
    async with Table(folder, flash and flash.copy(), Parts(), trace=True, metered=metered) as table:
        box = table.box
        await table.start(game, bots=bots, hood=True, **rules)
        load_dice(box, dice, own=5 * bool(bots))
        frames, pictures, made, cups = box.keep_frames(), [], [], set()
        table.link.listeners.append(lambda move: move and made.append((box.ms, move)))
        source = random.Random(inputs)
        for _ in range(steps):
            await fiddle(table, source)
            cups.add(table.cup())
            if any(move[0] in moves.REVEALS for _, move in made):
                break
        record = table.link.record
        for frame in frames:
            # A move reaches the phone up to 60 ms after it shows on the box, or before its picture has gone.
            counts = {sum(at <= frame.ms + lag for at, _ in made) for lag in (-60, 0, 60)}
            pictures.append(
                (frame.ms, frame.data, any(rightful_looker(record, count) is not None for count in counts))
            )
        table.healthy()
        # How long it spins is what makes up the difference, and can't be seen from outside.
        return [event for event in box.trace if event.kind != "spin"], pictures, made, cups


def compare(one, other, until=float("inf")):
    (trace, pictures, _, cups), (other_trace, other_pictures, _, other_cups) = one, other
    assert cups != other_cups
    assert [event for event in trace if event.ms < until] == [
        event for event in other_trace if event.ms < until
    ]
    assert {"radio", "sound", "buzz", "i2c", "flash"} <= {event.kind for event in trace}
    public, other_public = (
        [(ms, frame) for ms, frame, peek in each if not peek and ms < until]
        for each in (pictures, other_pictures)
    )
    assert public == other_public


@pytest.mark.parametrize(("game", "rules"), GAMES)
async def test_other_dice_change_nothing_but_the_peeks(tmp_path, game, rules, long):
    made, peeked = set(), False
    for inputs in range(20 if long else 1):
        one, other = [
            await watch(tmp_path / f"{inputs}-{dice}", game, rules, dice, inputs) for dice in (1, 2)
        ]
        compare(one, other)
        made |= {move[0] for _, move in one[2]}
        peeked = peeked or one[1] != other[1]
    assert {moves.ROLL, moves.LOOK, moves.CLAIM} <= made
    assert peeked, "no peek showed any dice"


def decision_times(one, other):
    """When each run's box began to save the first move in which they differ."""
    place = next(place for place, (a, b) in enumerate(zip(one[2], other[2], strict=False)) if a[1] != b[1])
    assert one[2][:place] == other[2][:place]
    return [
        min(event.ms for event in trace if event.kind == "flash" and event.ms > made[place][0] - 200)
        for trace, _, made, _ in (one, other)
    ]


@pytest.mark.parametrize("game", ["mia", "liars-dice", "common-hand"])
async def test_a_bots_hand_changes_nothing_before_its_move_not_even_when_it_comes(tmp_path, game):
    one, other = [
        await watch(tmp_path / str(dice), game, {}, dice, 3, bots=b"\0\3\2", steps=40) for dice in (1, 5)
    ]
    decided = decision_times(one, other)
    assert decided[0] == pytest.approx(decided[1], abs=0.5)
    compare(one, other, until=min(decided) - 1)


async def alike_in_time(folder, game, rules, inputs, seeds, until=lambda one, other: float("inf"), **options):
    """Whether the box does all things at the same times. A leak would show in every attempt."""
    for attempt in range(ATTEMPTS):
        one, other = [
            await watch(folder / f"{attempt}-{dice}", game, rules, dice, inputs, metered=True, **options)
            for dice in seeds
        ]
        assert one[3] != other[3], "the dice were the same"
        first, second = ([event for event in run[0] if event.ms < until(one, other)] for run in (one, other))
        if len(first) == len(second) and all(
            a.kind == b.kind and abs(a.ms - b.ms) < TOLERANCE_MS for a, b in zip(first, second, strict=True)
        ):
            return True
    return False


@pytest.mark.parametrize(("game", "rules"), GAMES[1:])
async def test_nor_do_other_dice_change_the_time_that_pythons_work_takes(tmp_path, game, rules):
    assert await alike_in_time(tmp_path, game, rules, 0, (1, MIA_FIRST), steps=20)


@pytest.mark.parametrize("game", ["mia", "liars-dice", "common-hand"])
async def test_nor_does_a_bots_hand(tmp_path, game):
    def until(one, other):
        return min(decision_times(one, other)) - 5

    assert await alike_in_time(tmp_path, game, {}, 3, (1, 5), until, bots=b"\0\3\2", steps=40)


async def test_a_planted_leak_by_instructions_alone_is_caught(tmp_path):
    good = "        self.seen = seen\n"
    bad = good + "        for _ in range(50 * sum(seen)):\n            pass\n"
    flash = planted("device.firmware.box", good, bad)
    assert not await alike_in_time(tmp_path, "mia", {}, 0, (1, MIA_FIRST), flash=flash, steps=8)


LEAKS = {
    "sound": (
        "device.firmware.box",
        "        self.seen = seen\n",
        "        self.seen = seen\n        self.parts.tone(sum(seen))\n",
    ),
    "delay": (
        "device.firmware.box",
        "        self.seen = seen\n",
        "        self.seen = seen\n        time.sleep_ms(sum(seen))\n",
    ),
    "pixel": (
        "device.firmware.ui.play.turn",
        "        self.draw_title(canvas, game.turn)\n",
        "        self.draw_title(canvas, game.turn)\n"
        "        canvas.rect(sum(box.referee.cup.pack()), 63, 1, 1, 1)\n",
    ),
}


@pytest.mark.parametrize("leak", LEAKS)
async def test_a_planted_leak_is_caught(tmp_path, leak):
    flash = planted(*LEAKS[leak])
    one, other = [await watch(tmp_path / str(dice), "mia", {}, dice, 0, flash, steps=30) for dice in (1, 2)]
    with pytest.raises(AssertionError):
        compare(one, other)
