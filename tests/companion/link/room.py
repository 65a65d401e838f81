"""Real firmware, real Bluetooth stack and real links, sharing the simulator's air and time."""

import asyncio
import struct
import zlib
from functools import cache

import pytest
from bleak import BleakClient

from companion.link import Keys, Link, State
from device.simulator.air import Air
from device.simulator.box import VirtualBox
from device.simulator.harness.handset import new_flash
from shared_rules import moves, wire
from shared_rules.game_setup import Setup
from shared_rules.refusal import Refused
from tests.companion.link.scripted_box import KEY, packets


@cache
def installed(paired):
    phones = bytes((1, len(KEY))) + KEY
    return new_flash().install(
        {"data/phones": phones + struct.pack("<I", zlib.crc32(phones))} if paired else {}
    )


def id_of(box):
    return box.radio.mac[::-1]


def table(*names, **rules):
    return Setup("mia", list(names or ("Anna", "Ben", "Cleo")), rules, starts=0)


def claim(seat, score):
    return moves.make(moves.CLAIM, seat, score)


class Shelf(dict):
    """A history."""

    def keep(self, record):
        self[record.setup.id] = bytes(record.packed)

    def stored_size(self, game_id):
        return len(self.get(game_id, b""))


class App(Link):
    """A link that notes what it has told its screens."""

    def __init__(self, air, keys, history):
        self.air, self.phone = air, air.phone()
        super().__init__(keys, history, self.phone.scanner_options, self.phone.client_options)
        self.fresh, self.problems, self.states = [], [], []
        self.listeners.append(self.note)
        self.task = asyncio.create_task(self.run())

    def note(self, move):
        self.fresh += [move] if move else []
        for seen, now in ((self.problems, self.problem and self.problem.why), (self.states, self.state)):
            if now and seen[-1:] != [now]:
                seen.append(now)

    async def until(self, condition, within=20_000):
        await self.air.until(lambda: condition() or (self.task.done() and self.task.result()), within)

    async def connected(self, within=20_000):
        await self.until(lambda: self.state is State.CONNECTED and not self._talk.open, within)
        return self

    async def told(self, why, within=20_000):
        await self.until(lambda: self.problem and self.problem.why == why, within)

    async def do(self, command):
        await self.air.complete(command, 45_000)

    async def refused(self, command):
        with pytest.raises(Refused) as refusal:
            await self.do(command)
        return refusal.value.why


class Caller:
    """A phone that sends whatever it is told to, and keeps all that it hears."""

    def __init__(self, box):
        self.air, self.box, self.phone = box.air, box, box.air.phone()
        self.client = BleakClient(box.radio.address, **self.phone.client_options)
        self.heard = self._unread = b""

    async def connect(self):
        def hear(_, packet):
            self.heard += packet
            self._unread += packet

        self._unread = b""
        await self.air.complete(self.client.connect())
        await self.air.complete(self.client.start_notify(wire.TO_PHONE, hear))
        return self

    async def write(self, stream, size=wire.PACKET):
        for packet in packets(stream, size):
            writing = asyncio.create_task(self.client.write_gatt_char(wire.TO_BOX, packet, True))
            await self.air.until(lambda writing=writing: writing.done() or not self.client.is_connected)
            writing.cancel()
            await asyncio.gather(writing, return_exceptions=True)

    def messages(self):
        """Those that have come since the last call, as kind and body."""
        found = []
        while (parts := wire.split(self._unread))[0]:
            message, self._unread = parts
            found.append((message[0], bytes(message[1:])))
        return found

    async def ask(self, kind, body=b"", ms=120):
        await self.write(wire.frame(kind, body))
        await self.air.run(ms)
        return self.messages()

    async def hello(self):
        """Returns the nonce."""
        ((kind, body),) = await self.ask(wire.HELLO, bytes((wire.VERSION,)))
        assert kind == wire.CHALLENGE
        return body[7:]

    async def log_in(self):
        await self.connect()
        answers = await self.ask(wire.PROOF, wire.proof(KEY, await self.hello()))
        assert [kind for kind, _ in answers] == [wire.WELCOME, wire.STATUS]
        return self

    async def dropped(self, within=1000):
        await self.air.until(lambda: not self.client.is_connected, within)


class Room:
    def __init__(self, folder):
        self.air, self.folder, self.apps = Air(), folder, []

    def box(self, paired=True):
        """A paired box knows KEY."""
        return VirtualBox(installed(paired).copy(), self.air, seed=len(self.air.boxes))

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
        await roll(box)
        assert app.record.moves == [moves.make(moves.ROLL, 0)]
        return box, app

    async def close(self):
        for app in self.apps:
            app.task.cancel()
        ends = await asyncio.gather(*(app.task for app in self.apps), return_exceptions=True)
        crashes = [box.console for box in self.air.boxes if box.chip.crashed or "Traceback" in box.console]
        for box in list(self.air.boxes):
            box.close()
        assert not crashes
        assert [end for end in ends if isinstance(end, Exception)] == []


async def roll(box):
    await box.run(800)  # one press does one thing, so the box waits after a turn
    await box.shake()


async def confirm(box):
    await box.run(800)
    await box.tap("ok")


async def play_out(box):
    """A round of Mia by the box's own controls, which with one life each is the game."""
    await roll(box)
    await confirm(box)
    await box.run(800)
    await box.tap("ok", ms=2500, then=7000)


rematch = confirm


async def open_settings(box):
    await box.run(800)
    for buttons in (("minus", "plus"), ("minus",), ("ok",)):
        await box.tap(*buttons, then=200)


async def open_pairing(box):
    await open_settings(box)
    await box.tap("ok")


async def forget_phones(box):
    await open_settings(box)
    for button in ("minus", "minus", "ok", "ok"):
        await box.tap(button, then=200)


async def record_on(box):
    """The live game's bytes, as a phone that holds nothing is given them."""
    caller = await Caller(box).connect()
    answers = await caller.ask(wire.PROOF, wire.proof(KEY, await caller.hello()))
    answers = await caller.ask(wire.FOLLOW, answers[-1][1][:4] + bytes(8), 400)
    assert answers[-1][0] == wire.STATUS
    await caller.client.disconnect()
    await box.run(50)
    return b"".join(body for kind, body in answers if kind == wire.LOG)
