"""The chip's modelled times in a game of each kind, with six named players and one phone."""

from collections import defaultdict
from statistics import median

from device.simulator.box import VirtualBox
from device.simulator.flash import Flash
from device.simulator.harness import Harness, Inside, Screen, new_flash
from device.tools.bench import stopwatch
from device.tools.bench.lines import CHIP, Line, Progress, amount, at_most
from device.tools.bench.long_game import USUAL_MOVES, Endless
from device.tools.bench.seating import SEED, SIX, TITLES
from device.tools.bench.watch import WatchedBox
from shared_rules import moves

# Milliseconds: at most, and the aim.
TARGETS = {
    "picker": (25, 15),
    "peek": (45, 30),
    "claim": (45, 30),
    "menu": (60, 40),
    "phone-move": (45, 30),
    "idle-step": (1.5, 0.5),
    "wake": (1500, 1000),
    "wake-long": (2000, 1000),
}
SHAKE_MS = 300
_MOVES_WITH_SIX = 70
_MENU_EVERY = 5  # of the players' actions
_IDLE_MS = 2000
# A wake replays the moves since the last checkpoint, so these are spread over the gap between two.
_WAKE_LENGTHS = {"wake": USUAL_MOVES, "wake-long": 10 * USUAL_MOVES}
_WAKE_OFFSETS = (0, 14, 28)

Times = dict[str, list[float]]


async def _cut_short(table: Harness) -> None:
    """Between rounds, leaves two players with one life each."""
    game = table.on_phone.game
    first, second, *others = game.playing()
    for seat in (first, second):
        for _ in range(game.lives[seat] - 1):
            await table.move(moves.TAKE_LIFE, seat)
    for seat in others:
        await table.move(moves.LEAVE, seat)
    await table.hands.pause()


async def _play(game: str) -> Times:
    """Six play the first rounds. Then four leave, and the rest is played for one life each."""
    box = WatchedBox(new_flash(), metered=True)
    async with Harness(box, stopwatch.LabellingHands) as table:
        await table.set_up()
        await table.start(game, SIX)
        box.watch()
        players, actions = table.players(SEED), 0
        while len(table.on_phone.moves) < _MOVES_WITH_SIX or table.on_phone.game.under_way():
            await players.act()
            actions += 1
            if actions % _MENU_EVERY == 0 and not table.on_phone.game.can(moves.REROLL):
                await table.hands.open_menu()
                await box.tap("peek")
        times = stopwatch.presses(box)
        times["phone-move"] = stopwatch.phone_moves(box)
        times["shake"] = box.shakes()

        await _cut_short(table)
        await players.finish()
        await table.start(game, SIX)
        await box.shake(then=_IDLE_MS)
        box.watch()
        await box.run(_IDLE_MS)
        times["idle-step"] = [step.cpu_ms for step in stopwatch.steps(box)]
        if table.crashed():
            raise RuntimeError(f"the firmware crashed:\n{box.console}")
        return times


async def wake_ms(flash: Flash) -> float:
    """From a reset until the game's picture is up, from when the buttons count."""
    with VirtualBox(flash.copy(), metered=True) as box:
        frames = box.keep_frames()
        await box.run(0)
        if Inside(box).screen() is not Screen.GAME:
            raise RuntimeError(f"the box didn't wake into its game:\n{box.console}")
        return frames[-1].ms


async def _wakes(game: str) -> Times:
    """The six are bots, whose memory of the game has to come back too."""
    times = defaultdict(list)
    async with Harness() as table:
        await table.set_up()
        endless = Endless(table, game, bots=True, names=SIX)
        await endless.start()
        for key, length in _WAKE_LENGTHS.items():
            for offset in _WAKE_OFFSETS:
                await endless.until(length + offset)
                times[key].append(await wake_ms(table.box.flash))
    return times


async def by_game(progress: Progress) -> dict[str, Times]:
    found = {}
    for game, title in TITLES.items():
        progress(title)
        found[game] = await _play(game) | await _wakes(game)
    return found


def figures(games: dict[str, Times]) -> dict[str, float]:
    """The worst game's median."""
    return {key: round(max(median(times[key]) for times in games.values()), 2) for key in TARGETS}


async def measure(progress: Progress) -> list[Line]:
    games, lines = await by_game(progress), []

    def each(key: str) -> str:
        return ", ".join(amount(median(times[key])) for times in games.values())

    def worst(key: str) -> float:
        return max(max(times[key]) for times in games.values())

    for key, figure in figures(games).items():
        most, aim = TARGETS[key]
        result = f"{amount(figure, 'ms')} ({each(key)}; worst {amount(worst(key))})"
        lines.append(Line(key, result, CHIP, f"{most:,} ms, aim {aim:,}", figure <= most))
    return [
        Line("The worst game's median (each game's; the worst time)", ", ".join(TITLES.values()), CHIP),
        *lines,
        Line(
            "Any other press or release", f"{each('other press')}; worst {amount(worst('other press'))}", CHIP
        ),
        at_most("End of a shake to its saved roll's picture, at worst", worst("shake"), SHAKE_MS, "ms", CHIP),
    ]
