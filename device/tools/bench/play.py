"""Whole games by four people: what a move costs in packets and erases."""

from statistics import mean

from bleak import BleakClient

from device.simulator import motion
from device.simulator.box import VirtualBox
from device.simulator.harness.handset import new_flash
from device.tools.bench.lines import Line, Progress, amount, at_most
from device.tools.bench.rig import TITLES, Rig
from device.tools.bench.watch import Told, WatchedBox
from shared_rules import moves, wire

MEAN_ERASES, WORST_ERASES = 0.3, 3
_WRITES = 2000


class Game:
    """What one game showed."""

    def __init__(self, box: WatchedBox, made: list[bytes]) -> None:
        self.moves = made
        self.told, self.erases = box.told(), box.erases_by_move()
        if any([told.move for told in phone] != made for phone in self.told):
            raise RuntimeError("the radio's trace doesn't hold the game's moves")


async def watch(game: str, phones: int = 2, most_moves: int = 10_000) -> Game:
    box = WatchedBox(new_flash())
    async with Rig(box) as rig:
        await rig.set_up(phones)
        await rig.start(game)
        box.watch()
        players = rig.players()
        while rig.record.game.winner is None and len(rig.record.moves) < most_moves:
            await players.act()
        return Game(box, rig.record.moves)


async def idle_erases(rig: Rig, ms: int) -> int:
    """From the middle of a round. The phone stays for the first half minute."""
    await rig.start("mia")
    await rig.box.shake()
    before = rig.box.flash.erases
    await rig.box.run(30_000)
    await rig.put_phones_away()
    await rig.box.run(ms - 30_000)
    return rig.box.flash.erases - before


async def lost_writes(rig: Rig, count: int) -> int:
    """A phone writes one request after another, without waiting for the answer that each is owed."""
    box, heard = rig.box, bytearray()
    client = BleakClient(box.radio.address, **box.air.phone().client_options)

    async def write(kind: int, body: bytes) -> None:
        await box.air.complete(client.write_gatt_char(wire.TO_BOX, wire.frame(kind, body), True))

    await box.air.complete(client.connect())
    await box.air.complete(client.start_notify(wire.TO_PHONE, lambda _, packet: heard.extend(packet)))
    await write(wire.HELLO, bytes((wire.VERSION,)))
    challenge = await box.until(lambda: wire.split(bytes(heard))[0])
    await write(wire.PROOF, wire.proof(box.evaluate("start.box.settings.keys[0]"), challenge[-16:]))
    for number in range(count):
        if number % 500 == 0:
            box.start_moving(motion.bump())  # a dimmed box reads too seldom for this, and says BYE
        await write(wire.LANGUAGE, b"en")
    await box.run(200)
    await box.air.complete(client.disconnect())
    return count - heard.count(wire.frame(wire.DONE))


def ordinary(told: Told) -> bool:
    """A reveal carries up to fifty dice."""
    return told.move[0] not in moves.REVEALS


async def measure(progress: Progress) -> list[Line]:
    games = []
    for game, title in TITLES.items():
        progress(title)
        games.append(await watch(game))
    progress("quick writes, then an idle box")
    async with Rig(VirtualBox(new_flash())) as rig:
        await rig.set_up()
        await rig.put_phones_away()
        lost = await lost_writes(rig, _WRITES)
        await rig.new_phone().connect()
        idle = await idle_erases(rig, 660_000)

    told = [told for game in games for phone in game.told for told in phone]
    erases = [count for game in games for count in game.erases]
    return [
        Line(f"Moves in {', '.join(TITLES.values())}", ", ".join(str(len(game.moves)) for game in games)),
        at_most("Packets to a phone for an ordinary move", max(t.packets for t in told if ordinary(t)), 1),
        Line("For a reveal, at most", amount(max(t.packets for t in told if not ordinary(t)))),
        at_most("Erases for a move: mean", mean(erases), MEAN_ERASES),
        at_most("Worst", max(erases), WORST_ERASES),
        at_most("Idle for 11 minutes", idle, 0),
        Line("Quick writes from a phone that are lost", f"{lost} of {_WRITES:,}"),
    ]
