"""A phone without the app: it sends whatever it is told to, and keeps all that it hears."""

import asyncio
from typing import Self

from bleak import BleakClient

from device.simulator.box import VirtualBox
from shared_rules import wire

Message = tuple[int, bytes]  # its kind and its body


class RawPhone:
    def __init__(self, box: VirtualBox) -> None:
        self.air, self.phone = box.air, box.air.phone()
        self.client = BleakClient(box.radio.address, **self.phone.client_options)
        self.heard = self._unread = b""

    async def connect(self) -> Self:
        self._unread = b""
        await self.air.complete(self.client.connect())
        await self.air.complete(self.client.start_notify(wire.TO_PHONE, self._hear))
        return self

    async def disconnect(self) -> None:
        await self.client.disconnect()

    def _hear(self, _: object, packet: bytearray) -> None:
        self.heard += packet
        self._unread += packet

    async def write(self, stream: bytes, size: int = wire.PACKET) -> None:
        for at in range(0, len(stream), size):
            await self._write_packet(stream[at : at + size])

    async def _write_packet(self, packet: bytes) -> None:
        """A write that is under way when the box hangs up would never return."""
        writing = asyncio.create_task(self.client.write_gatt_char(wire.TO_BOX, packet, True))
        await self.air.until(lambda: writing.done() or not self.client.is_connected)
        writing.cancel()
        await asyncio.gather(writing, return_exceptions=True)

    def messages(self) -> list[Message]:
        """Those that have come since the last call."""
        found: list[Message] = []
        while True:
            message, self._unread = wire.split(self._unread)
            if not message:
                return found
            found.append((message[0], bytes(message[1:])))

    async def ask(self, kind: int, body: bytes = b"", ms: float = 120) -> list[Message]:
        await self.write(wire.frame(kind, body))
        await self.air.run(ms)
        return self.messages()

    async def hello(self) -> bytes:
        """Returns the nonce."""
        ((kind, body),) = await self.ask(wire.HELLO, bytes((wire.VERSION,)))
        assert kind == wire.CHALLENGE
        _, nonce = wire.read_challenge(body)
        return nonce

    async def prove(self, key: bytes) -> list[Message]:
        return await self.ask(wire.PROOF, wire.proof(key, await self.hello()))

    async def log_in(self, key: bytes) -> Self:
        await self.connect()
        answers = await self.prove(key)
        assert [kind for kind, _ in answers] == [wire.WELCOME, wire.STATUS]
        return self

    async def dropped(self, within: float = 1000) -> None:
        await self.air.until(lambda: not self.client.is_connected, within)
