"""Whole games by four people: what a move costs in packets and erases."""

from statistics import mean

from device.simulator import motion
from device.simulator.harness import Harness, new_box, new_flash
from device.simulator.harness.raw_phone import RawPhone
from device.simulator.parts import REFERENCE, Parts
from device.tools.bench.figures import Figure, Progress, amount, at_most
from device.tools.bench.seating import FOUR, SEED, TITLES
from device.tools.bench.watch import Told, WatchedBox
from shared_rules import moves, wire

MEAN_ERASES, WORST_ERASES = 0.3, 3
_WRITES, _WRITES_BETWEEN_BUMPS = 2000, 500
_PHONE_STAYS_MS = 30_000
_IDLE_MINUTES = 11


class Game:
    """What one game showed."""

    def __init__(self, box: WatchedBox, made: list[bytes]) -> None:
        self.moves = made
        self.told, self.erases = box.told(), box.erases_by_move()
        if any([told.move for told in phone] != made for phone in self.told):
            raise RuntimeError("the radio's trace doesn't hold the game's moves")


async def watch(game: str, phones: int = 2, most_moves: int = 10_000, parts: Parts = REFERENCE) -> Game:
    box = WatchedBox(new_flash(parts), parts=parts)
    async with Harness(box) as table:
        await table.set_up(phones)
        await table.start(game, FOUR)
        box.watch()
        players = table.players(SEED)
        while not table.on_phone.game.over and len(table.on_phone.moves) < most_moves:
            await players.act()
        return Game(box, table.on_phone.moves)


async def idle_erases(table: Harness, ms: int) -> int:
    """From the middle of a round. The phone stays for the first half minute."""
    await table.start("mia", FOUR)
    await table.box.shake()
    before = table.box.flash.erases
    await table.box.run(_PHONE_STAYS_MS)
    await table.put_phones_away()
    await table.box.run(ms - _PHONE_STAYS_MS)
    return table.box.flash.erases - before


async def lost_writes(table: Harness, count: int) -> int:
    """A phone writes one request after another, without waiting for the answer that each is owed."""
    box = table.box
    phone = await RawPhone(box).log_in(table.inside.trusted_keys()[0])
    for number in range(count):
        if number % _WRITES_BETWEEN_BUMPS == 0:
            box.start_moving(motion.bump())  # a dimmed box reads too seldom for this, and says BYE
        await phone.write(wire.frame(wire.LANGUAGE, b"en"))
    await box.run(200)
    await phone.disconnect()
    return count - phone.heard.count(wire.frame(wire.DONE))


def ordinary(told: Told) -> bool:
    """A reveal carries up to fifty dice."""
    return moves.kind_of(told.move) not in moves.REVEALS


async def measure(progress: Progress, parts: Parts) -> list[Figure]:
    games = []
    for game, title in TITLES.items():
        progress(title)
        games.append(await watch(game, parts=parts))
    progress("quick writes, then an idle box")
    async with Harness(new_box(parts)) as table:
        await table.set_up()
        await table.put_phones_away()
        lost = await lost_writes(table, _WRITES)
        await table.phone()
        idle = await idle_erases(table, _IDLE_MINUTES * 60_000)

    told = [told for game in games for phone in game.told for told in phone]
    erases = [count for game in games for count in game.erases]
    return [
        Figure(f"Moves in {', '.join(TITLES.values())}", ", ".join(str(len(game.moves)) for game in games)),
        at_most("Packets to a phone for an ordinary move", max(t.packets for t in told if ordinary(t)), 1),
        Figure("For a reveal, at most", amount(max(t.packets for t in told if not ordinary(t)))),
        at_most("Erases for a move: mean", mean(erases), MEAN_ERASES),
        at_most("Worst", max(erases), WORST_ERASES),
        at_most(f"Idle for {_IDLE_MINUTES} minutes", idle, 0),
        Figure("Quick writes from a phone that are lost", f"{lost} of {_WRITES:,}"),
    ]
