"""The chip's modelled times in a game of each kind, with six named players and one phone."""

from collections import defaultdict
from statistics import median

from device.firmware.board.boards import Esp32S3
from device.simulator.box import VirtualBox
from device.simulator.harness import Harness, Inside, Screen, new_box, new_flash
from device.simulator.parts import Parts
from device.tools.bench import stopwatch
from device.tools.bench.figures import CHIP, Figure, Progress, amount, at_most
from device.tools.bench.long_game import USUAL_MOVES, Endless
from device.tools.bench.seating import SEED, SIX, TITLES
from device.tools.bench.watch import WatchedBox
from shared_rules import moves

# Milliseconds at most, on the ESP32-S3 and on the ESP32.
TARGETS = {
    "picker": (15, 25),
    "peek": (40, 65),
    "claim": (35, 60),
    "menu": (35, 60),
    "phone-move": (40, 70),
    "idle-step": (1, 2.5),
    "logo": (1000, 1000),
    "wake": (2500, 3500),
    "wake-long": (2500, 3500),
    "from-sleep": (500, 500),
}
SHAKE_MS = 300
_MOVES_WITH_SIX = 70
_MENU_EVERY = 5  # of the players' actions
_IDLE_MS = 2000
_ASLEEP_MS = 12 * 3_600_000 - 60_000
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


async def _play(game: str, parts: Parts) -> Times:
    """Six play the first rounds. Then four leave, and the rest is played for one life each."""
    box = WatchedBox(new_flash(parts), parts=parts, metered=True)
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
        times["from-sleep"] = [await _from_sleep(table, box)]
        if table.crashed():
            raise RuntimeError(f"the firmware crashed:\n{box.console}")
        return times


async def boot_ms(played: VirtualBox) -> tuple[float, float]:
    """From a reset to the logo, and until the game's picture is up, from when the buttons count."""
    with VirtualBox(played.flash.copy(), parts=played.parts, metered=True) as box:
        frames = box.keep_frames()
        await box.run(0)
        if Inside(box).screen() is not Screen.GAME:
            raise RuntimeError(f"the box didn't wake into its game:\n{box.console}")
        _, logo, *_, game = frames
        return logo.ms, game.ms


async def _from_sleep(table: Harness, box: WatchedBox) -> float:
    """From a press of OK, after nearly twelve hours, to the picture that asks to unlock."""
    await table.put_phones_away()
    await table.hands.choose("settings", "sleep")
    await box.until(lambda: box.state == "asleep")
    box.air.skip(_ASLEEP_MS)
    box.watch()
    pressed = box.ms
    await box.tap("ok", then=1000)
    if table.inside.screen() is not Screen.LOCK:
        raise RuntimeError(f"the box didn't wake:\n{box.console}")
    return box.pictures()[0] - pressed


async def _wakes(game: str, parts: Parts) -> Times:
    """The six are bots, whose memory of the game has to come back too."""
    times = defaultdict(list)
    async with Harness(new_box(parts)) as table:
        await table.set_up()
        endless = Endless(table, game, bots=True, names=SIX)
        await endless.start()
        for key, length in _WAKE_LENGTHS.items():
            for offset in _WAKE_OFFSETS:
                await endless.until(length + offset)
                logo, wake = await boot_ms(table.box)
                times["logo"].append(logo)
                times[key].append(wake)
    return times


async def by_game(progress: Progress, parts: Parts) -> dict[str, Times]:
    found = {}
    for game, title in TITLES.items():
        progress(title)
        found[game] = await _play(game, parts) | await _wakes(game, parts)
    return found


def figures(games: dict[str, Times]) -> dict[str, float]:
    """The worst game's median."""
    return {key: round(max(median(times[key]) for times in games.values()), 2) for key in TARGETS}


async def measure(progress: Progress, parts: Parts) -> list[Figure]:
    games, lines = await by_game(progress, parts), []

    def each(key: str) -> str:
        return ", ".join(amount(median(times[key])) for times in games.values())

    def worst(key: str) -> float:
        return max(max(times[key]) for times in games.values())

    for key, figure in figures(games).items():
        on_the_s3, on_the_esp32 = TARGETS[key]
        most = on_the_s3 if isinstance(parts.description.chip, Esp32S3) else on_the_esp32
        result = f"{amount(figure, 'ms')} ({each(key)}; worst {amount(worst(key))})"
        lines.append(Figure(key, result, CHIP, f"{most:,} ms", figure <= most))
    return [
        Figure("The worst game's median (each game's; the worst time)", ", ".join(TITLES.values()), CHIP),
        *lines,
        Figure(
            "Any other press or release", f"{each('other press')}; worst {amount(worst('other press'))}", CHIP
        ),
        at_most("End of a shake to its saved roll's picture, at worst", worst("shake"), SHAKE_MS, "ms", CHIP),
    ]
