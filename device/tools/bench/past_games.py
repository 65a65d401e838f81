"""How many games the flash keeps, and what they cost a wake, a new game and a phone's catch-up."""

import random
from collections.abc import Sequence
from statistics import mean

from companion.history import History
from companion.link import State
from device.simulator.box import VirtualBox
from device.simulator.flash import SIZE, Flash
from device.simulator.harness import Harness, new_flash
from device.simulator.harness.strategies import LikeTheBots
from device.simulator.parts import REFERENCE, Parts
from device.tools.bench.figures import CHIP, COUNT, Figure, Progress
from device.tools.bench.seating import SEED, SIX
from device.tools.bench.speed import boot_ms
from shared_rules import moves, record
from shared_rules.game_setup import Setup
from shared_rules.table import FACES

# The box walks through one file of 32 games to find one, so a time depends on how full the newest file is.
# That is the same for FEW and MANY, and FEWEST shows how much it matters.
FEWEST, FEW, MANY = 10, 20, 500
_ENOUGH_TO_FILL_IT = 1000
_DIFFERENT_GAMES = 8
_AT_A_TIME = 50  # each takes a block of the flash until it is shelved
_SAMPLES = 4
_MISSED = 2
_NUMBER_IN_FRAME = slice(2, 6)  # in a small file
_SLACK = 1.05


def usual_game(seed: int) -> bytes:
    """Mia for six, with six lives each, a look at every roll and every claim entered."""
    chance, played = random.Random(seed), record.Record(Setup("mia", list(SIX), starts=0))
    game, strategy, dice = played.game, LikeTheBots(played.setup, chance), b""
    while not game.over:
        move = strategy.decide(played, dice).move
        kind, seat = moves.kind_of(move), moves.seat_of(move)
        played.play(moves.make(kind, seat, dice) if kind in moves.REVEALS else move)
        if kind == moves.ROLL:
            dice = bytes(sorted(chance.randint(1, FACES) for _ in range(game.DICE)))
            played.play(moves.make(moves.LOOK, seat))
    return bytes(played.packed)


def usual_games(count: int) -> list[bytes]:
    """Each one's id is its number, from 1."""
    models = [usual_game(SEED + seed) for seed in range(min(count, _DIFFERENT_GAMES))]
    games = []
    for number in range(1, count + 1):
        game = bytearray(models[number % len(models)])
        game[record.ID_AT : record.ID_AT + record.ID_BYTES] = number.to_bytes(record.ID_BYTES)
        games.append(bytes(game))
    return games


async def with_past(flash: Flash, games: Sequence[bytes], parts: Parts = REFERENCE) -> Flash:
    """The firmware itself shelves them, as games 1 and on. It is left with no live game."""
    for first in range(0, len(games), _AT_A_TIME):
        batch = games[first : first + _AT_A_TIME]
        kept = {path: flash.read(path) for path in flash.files() if path.startswith("/data/")}
        flash.install(kept | {f"/data/games/{first + place}": game for place, game in enumerate(batch, 1)})
        async with Harness(VirtualBox(flash, parts=parts)) as table:
            await table.hands.start("mia", 2)
            table.inside.maintain()
            live = table.inside.serial()
        for path in ("/data/live/head", f"/data/games/{live}"):
            flash.remove(path)
    return flash


async def _times(flash: Flash, parts: Parts) -> dict[str, list[float]]:
    """Each time two short games are played, and a phone that has missed both comes back."""
    times: dict[str, list[float]] = {"wake": [], "start": [], "catch-up": []}
    history = History(":memory:")
    async with Harness(VirtualBox(flash, parts=parts)) as table:
        await table.phone(history)
        await table.box.until(lambda: not table.link.is_fetching, 3_600_000)
        keys = table.link.keys
        async with Harness(VirtualBox(flash.copy(), parts=parts, metered=True)) as metered:
            box, other = metered.box, await metered.connect(metered.new_phone(keys=keys))
            link = await metered.connect(metered.new_phone(history, keys=keys))
            for _ in range(_SAMPLES):
                link.pause()
                for _ in range(_MISSED):
                    began = box.ms
                    await metered.ask(other.start(Setup("mia", list(SIX), starts=0)))
                    times["start"].append(box.ms - began)
                    await metered.hands.pause()
                    await metered.send(moves.STOP)
                _, wake = await boot_ms(box)
                times["wake"].append(wake)
                link.resume()
                await box.until(lambda: link.state is State.CATCHING_UP, 30_000)
                began = box.ms
                await box.until(lambda: not link.is_fetching)
                times["catch-up"].append(box.ms - began)
    history.close()
    return times


async def measure(progress: Progress, parts: Parts) -> list[Figure]:
    games, times = usual_games(_ENOUGH_TO_FILL_IT), []
    for count in (FEWEST, FEW, MANY):
        progress(f"{count} games")
        times.append(await _times(await with_past(new_flash(parts), games[:count], parts), parts))
    progress("a full flash")
    full = await with_past(new_flash(parts, SIZE), games, parts)
    kept = len(games) - int.from_bytes(full.read("/data/dropped")[_NUMBER_IN_FRAME], "little")
    lines = [
        Figure("A usual game: Mia for six", f"{mean(map(len, games)):,.0f} B"),
        Figure("Usual games that a 4 MB board holds", f"{kept:,}", COUNT, f"{MANY}", kept >= MANY),
    ]
    for key, label in (
        ("wake", "A wake"),
        ("start", "A new game"),
        ("catch-up", "Catching up on two games"),
    ):
        fewest, few, many = (mean(each[key]) for each in times)
        title, result = (
            f"{label}: {FEWEST} games; {FEW}; {MANY}",
            f"{fewest:,.0f}; {few:,.0f}; {many:,.0f} ms",
        )
        lines.append(Figure(title, result, CHIP, f"{MANY} within 5% of {FEW}", many <= few * _SLACK))
    return lines
