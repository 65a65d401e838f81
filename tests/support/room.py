"""Several boxes and phones that share the simulator's air and time, each phone with keys of its own."""

import asyncio
from functools import cache

import pytest

from companion.link import Keys, State
from device.simulator.air import Air
from device.simulator.box import VirtualBox
from device.simulator.harness import Hands, Handset, Harness, new_flash
from device.simulator.harness.raw_phone import RawPhone
from shared_rules import moves, wire
from shared_rules.game_setup import Setup
from shared_rules.record import unpack
from shared_rules.refusal import Refused
from tests.support.boxes import sealed
from tests.support.scripted_box import KEY


@cache
def installed(paired):
    return new_flash().install({"data/phones": sealed(KEY)} if paired else {})


def id_of(box):
    return box.radio.mac[::-1]


def table(*names, **rules):
    return Setup("mia", list(names or ("Anna", "Ben", "Cleo")), rules, starts=0)


def claim(seat, score):
    return moves.make(moves.CLAIM, seat, score)


class Shelf(dict):
    """A history, of one box's games."""

    def __init__(self):
        self.numbers, self.caught_up, self.dropped = {}, 0, 0

    def keep(self, record, box, number, live, age=0):
        self[record.setup.id] = bytes(record.packed)
        self.numbers[record.setup.id] = number

    def newest_on(self, box):
        return unpack(self[max(self, key=self.numbers.get)]) if self else None

    def caught_up_to(self, box):
        return self.caught_up

    def note_caught_up(self, box, number):
        self.caught_up = number

    def note_dropped(self, count):
        self.dropped += count

    def stored_size(self, game_id):
        return len(self.get(game_id, b""))


class App(Handset):
    """A phone that notes what it has told its screens."""

    def __init__(self, air, keys, history):
        super().__init__(air, keys, history)
        self.fresh, self.problems, self.states = [], [], []
        self.listeners.append(self.note)

    def note(self, move):
        if move:
            self.fresh.append(move)
        if self.problem and self.problems[-1:] != [self.problem.why]:
            self.problems.append(self.problem.why)
        if self.states[-1:] != [self.state]:
            self.states.append(self.state)

    async def until(self, condition, within=20_000):
        await self.air.until(lambda: condition() or (self.task.done() and self.task.result()), within)

    async def connected(self, within=20_000):
        await self.until(lambda: self.state is State.CONNECTED and not self.is_fetching, within)
        return self

    async def told(self, why, within=20_000):
        await self.until(lambda: self.problem and self.problem.why == why, within)

    async def do(self, command):
        await self.air.complete(command, 45_000)

    async def refused(self, command):
        with pytest.raises(Refused) as refusal:
            await self.do(command)
        return refusal.value.why


class Room:
    def __init__(self, folder):
        self.air, self.folder = Air(), folder
        self.tables, self.apps = [], []

    def box(self, paired=True):
        """A paired box knows KEY."""
        box = VirtualBox(installed(paired).copy(), self.air, seed=len(self.air.boxes))
        self.tables.append(Harness(box))
        return box

    def app(self, *boxes, key=KEY, history=None, keys=None):
        """A phone that holds `key` for those boxes, the last of them used last."""
        keys = keys or Keys(self.folder / f"keys-{len(self.apps)}.json")
        for box in boxes:
            keys.put(id_of(box), key)
        self.apps.append(App(self.air, keys, history))
        return self.apps[-1]

    async def game(self, history=None):
        """A box and its phone, just after Anna's roll."""
        box = self.box()
        app = await self.app(box, history=history).connected()
        await app.do(app.start(table()))
        await Hands(box).shake()
        assert app.record.moves == [moves.make(moves.ROLL, 0)]
        return box, app

    async def close(self):
        for app in self.apps:
            app.task.cancel()
        ends = await asyncio.gather(*(app.task for app in self.apps), return_exceptions=True)
        for table in self.tables:
            await table.close()
        for table in self.tables:
            table.check_health()
        assert [end for end in ends if isinstance(end, Exception)] == []


async def record_on(box):
    """The live game's bytes, as a phone that holds nothing is given them."""
    phone = await RawPhone(box).connect()
    *_, (_, status) = await phone.prove(KEY)
    game_id, *_ = wire.read_status(status)
    answers = await phone.ask(wire.FOLLOW, wire.write_follow(game_id, b""), 400)
    last_kind, _ = answers[-1]
    assert last_kind == wire.STATUS
    await phone.disconnect()
    await box.run(50)
    return b"".join(body for kind, body in answers if kind == wire.LOG)
