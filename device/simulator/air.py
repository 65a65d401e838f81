"""The room that boxes and phones share, and its time, which passes only when somebody runs it."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Protocol, TypeVar

from device.simulator.board.chip import Chip
from device.simulator.radio.connection import INTERVAL_US, Connection
from device.simulator.radio.loop_time import LoopTime
from device.simulator.radio.nimble import LEAST_MTU, Nimble
from device.simulator.radio.stack import Stack, finish
from device.simulator.radio.virtual_phone import Client, VirtualPhone

T = TypeVar("T")
_TURNS_TO_ANSWER = 25  # of the event loop, at most, after a phone has heard something


class Box(Protocol):
    chip: Chip
    radio: Nimble


class Air:
    def __init__(self) -> None:
        self.us = 0
        self.boxes: list[Box] = []
        self.phones: list[VirtualPhone] = []
        self._stack = Stack()

    def phone(self, mtu: int = LEAST_MTU) -> VirtualPhone:
        """A new phone. Android asks for an MTU of 517; 23 is all that can be counted on."""
        self.phones.append(VirtualPhone(len(self.phones), mtu))
        return self.phones[-1]

    async def run(self, ms: float) -> None:
        await self.run_until(self.us + round(ms * 1000))

    def skip(self, ms: float) -> None:
        """Hours pass in one step, in which no phone hears anything. It is for boxes that are asleep."""
        self.us += round(ms * 1000)
        for box in self.boxes:
            box.chip.run_until(self.us)

    async def run_until(self, end: int) -> None:
        """As fast as it goes. After each connection event, the phones' tasks get their turn."""
        loop = asyncio.get_running_loop()
        with LoopTime.of_running_loop() as time:
            while self.us < end:
                before = self.us
                heard = self.step(end)
                time.skip(self.us - before)
                if self.us % INTERVAL_US == 0:
                    for _ in range(_TURNS_TO_ANSWER if heard else 1):
                        await asyncio.sleep(0)
                        if not loop._ready:  # type: ignore[attr-defined]  # no public way to ask if it is idle
                            break

    async def until(self, condition: Callable[[], T], within: float = 10_000) -> T:
        """Runs until the condition holds, and returns its value. Raises TimeoutError after `within` ms."""
        end = self.us + within * 1000
        while not (value := condition()):
            if self.us >= end:
                raise TimeoutError(f"not within {within} ms of simulated time")
            await self.run_until(self.next_event_us)
        return value

    async def complete(self, call: Awaitable[T], within: float = 10_000) -> T:
        """Awaits something that needs time to pass, such as a bleak call."""
        task = asyncio.ensure_future(call)
        try:
            await self.until(task.done, within)
        finally:
            task.cancel()
        return task.result()

    @property
    def next_event_us(self) -> int:
        return (self.us // INTERVAL_US + 1) * INTERVAL_US

    def step(self, end: int) -> bool:
        """Goes on to `end` or the next connection event, and says whether a phone has heard anything."""
        end = min(end, self.next_event_us)
        for box in self.boxes:
            box.chip.run_until(end)
        self.us = end
        if end % INTERVAL_US or not self.phones:
            return False
        for phone in self.phones:
            for connection in list(phone.connections):
                if connection in phone.connections:
                    connection.event()
        for box in self.boxes:
            if box.radio.advertises_now():
                self._advertise(box.radio)
        return sum(phone.deliver() for phone in self.phones) > 0

    def _advertise(self, radio: Nimble) -> None:
        listening = [
            phone for phone in self.phones if phone.in_range and phone.bluetooth and not phone.frozen
        ]
        for phone in listening:
            for scanner in phone.scanners:
                scanner.hear(radio)
        for phone in listening:
            # Its last link to this box has to end first.
            if radio.connectable and all(old.radio.address != radio.address for old in phone.connections):
                for client in phone.connecting:
                    if client.address.upper() == radio.address:
                        self._join(client, radio)
                        return

    def _join(self, client: Client, radio: Nimble) -> None:
        phone = client.phone
        if phone.failing_connects:
            phone.failing_connects -= 1
            radio.connection_failed()
            client.joined(None)
            return
        pipe = finish(
            self._stack.connect(phone.address, radio.address, radio.server, min(phone.mtu, radio.mtu))
        )
        connection = Connection(client, radio, pipe)
        phone.connections.append(connection)
        radio.connected(connection)
        client.joined(connection)
