"""What grows with a game's length, and what must not: the heap in play, a boot and a phone's catch-up."""

from statistics import mean
from typing import NamedTuple

from companion.link import State
from device.simulator.box import VirtualBox
from device.simulator.harness import Harness, Inside, new_box, new_flash
from device.simulator.parts import Parts
from device.simulator.radio.connection import INTERVAL_US
from device.tools.bench.figures import COUNT, Figure, Progress, amount, at_most
from device.tools.bench.play import MEAN_ERASES, WORST_ERASES
from device.tools.bench.seating import FOUR, SEED, TITLES, levels
from device.tools.bench.watch import WatchedBox
from shared_rules import moves

USUAL_MOVES = 200  # of Mia for four, as the section "play" finds it
GROWTH_BYTES = 1024
_GROWTH_MOVES, _WARM_UP_MOVES, _SAMPLED_ROUNDS = 1000, 150, 5
_LINEAR = 1.25  # the later moves may each cost this many times what the first ones do


class Endless:
    """A game that nobody wins, as a round that puts a player out is voided. Bots don't pause in it."""

    def __init__(self, table: Harness, game: str, bots: bool, names: list[str] = FOUR) -> None:
        self._table, self._game, self._bots, self._names = table, game, bots, names

    async def start(self) -> None:
        bots = levels(0, len(self._names)) if self._bots else b""
        await self._table.start(self._game, self._names, bots=bots)
        self._players = self._table.players(SEED)

    async def round(self) -> None:
        table = self._table
        if not all(table.on_phone.game.lives):
            await table.move(moves.VOID)
            if not self._bots:
                await table.hands.pause()
        await self._act()
        while table.on_phone.game.under_way():
            await self._act()
        await table.hands.pause()  # in which the box does its maintenance

    async def _act(self) -> None:
        if not self._bots:
            await self._players.act()
            return
        record, box = self._table.on_phone, self._table.box
        count = len(record.moves)
        self._table.inside.hurry_the_bot()
        await box.until(lambda: len(record.moves) > count)

    async def until(self, count: int) -> None:
        while len(self._table.on_phone.moves) < count:
            await self.round()

    async def heap(self) -> int:
        """The least over a few reveals, as the moves that wait to be saved come and go."""
        samples = []
        for _ in range(_SAMPLED_ROUNDS):
            await self.round()
            samples.append(self._table.box.heap())
        return min(samples)


async def _growth(game: str, parts: Parts, bots: bool) -> list[Figure]:
    box = WatchedBox(new_flash(parts), parts=parts)
    async with Harness(box) as table:
        await table.set_up()
        endless = Endless(table, game, bots)
        await endless.start()
        await endless.until(_WARM_UP_MOVES)
        before = await endless.heap()
        box.watch()
        await endless.until(len(table.on_phone.moves) + _GROWTH_MOVES)
        grown, erases = await endless.heap() - before, box.erases_by_move()
    seating = f"{TITLES[game]}, {'bots' if bots else 'people'}"
    return [
        at_most(f"Heap growth over {_GROWTH_MOVES:,} moves: {seating}", grown, GROWTH_BYTES, "B"),
        at_most("Erases for one of those moves: mean", mean(erases), MEAN_ERASES),
        at_most("Worst", max(erases), WORST_ERASES),
    ]


async def growth(progress: Progress, parts: Parts) -> list[Figure]:
    lines = []
    for game, title in TITLES.items():
        progress(title)
        lines += await _growth(game, parts, bots=game != "mia")  # people are slow to simulate
    return lines


class Cost(NamedTuple):
    """Of a boot or a catch-up."""

    moves: int
    reads: int  # of the flash
    allocated: int  # bytes in all, freed or not: the nearest count to Python's work
    heap: int
    packets: int = 0


async def boot(played: VirtualBox) -> Cost:
    with VirtualBox(played.flash.copy(), parts=played.parts) as box:
        await box.run(0)
        inside = Inside(box)
        reads, allocated = box.flash_reads, inside.ever_allocated()
        return Cost(inside.public_state()["count"], reads, allocated, box.heap())


async def _catch_up(table: Harness) -> Cost:
    """Of a phone that holds nothing of the game. A menu keeps the bots waiting."""
    box = table.box
    await table.hands.pause()
    await table.hands.open_menu()
    await table.connect(table.link)
    link = table.new_phone()
    await box.until(lambda: link.state is State.CATCHING_UP)
    reads, allocated, packets, heap = box.flash_reads, table.inside.ever_allocated(), box.radio.packets, 0
    while link.state is not State.CONNECTED:
        await box.run(INTERVAL_US / 1000)
        heap = max(heap, box.heap())
    if not link.record or link.record.packed != table.on_phone.packed:
        raise RuntimeError("the phone didn't catch up")
    spent = box.flash_reads - reads, table.inside.ever_allocated() - allocated
    cost = Cost(len(link.record.moves), *spent, heap, box.radio.packets - packets)
    await table.put_last_phone_away()
    await box.tap("peek")
    return cost


def _pair(usual: float, long: float, unit: str) -> str:
    return f"{usual:,.0f}; {long:,.0f} {unit}".strip()


def compare(what: str, costs: list[Cost], fields: list[tuple[str, str, str]]) -> list[Figure]:
    """`costs` are for a game just begun, a usual one and one ten times as long."""
    begun, usual, long = costs
    lines = []
    for label, field, unit in fields:
        short, tenfold = getattr(usual, field), getattr(long, field)
        result, linear = _pair(short, tenfold, unit), tenfold <= short * long.moves / usual.moves
        lines.append(Figure(f"{what}: {label}", result, COUNT, "linear", linear))
    # What every catch-up costs would hide a square law above, so this leaves it out.
    early = (usual.allocated - begun.allocated) / (usual.moves - begun.moves)
    late = (long.allocated - usual.allocated) / (long.moves - usual.moves)
    result = _pair(early, late, "B")
    lines.append(Figure(f"{what}: allocated for each move", result, COUNT, "flat", late <= _LINEAR * early))
    result = f"{amount(usual.heap / 1024)}; {amount(long.heap / 1024, 'KB')}"
    return [
        *lines,
        Figure(f"{what}: live heap", result, COUNT, "flat", long.heap - usual.heap <= GROWTH_BYTES),
    ]


async def measure(progress: Progress, parts: Parts) -> list[Figure]:
    boots, catch_ups = [], []
    async with Harness(new_box(parts)) as table:
        await table.set_up()
        endless = Endless(table, "mia", bots=True)
        await endless.start()
        for length in (1, USUAL_MOVES, 10 * USUAL_MOVES):
            progress(f"a game of {length:,} moves")
            await endless.until(length)
            boots.append(await boot(table.box))
            catch_ups.append(await _catch_up(table))
    _, usual, long = boots
    counts = [("flash reads", "reads", "")]
    return [
        Figure("Moves: a usual game; ten times that", f"{usual.moves:,}; {long.moves:,}"),
        Figure("Boot: flash reads", _pair(usual.reads, long.reads, "")),
        Figure("Boot: allocated", _pair(usual.allocated / 1024, long.allocated / 1024, "KB")),
        *compare("Catch-up", catch_ups, [*counts, ("packets", "packets", "")]),
    ]
