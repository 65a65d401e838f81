"""Carries a conversation's packets over one connection, and notices when the box falls silent."""

import asyncio

from companion.notifier import Notifier
from shared_rules import wire
from shared_rules.refusal import Unavailable

from .bluetooth import Bluetooth
from .conversation import Conversation
from .waits import Waits


class Carrier:
    def __init__(self, talk: Conversation, bluetooth: Bluetooth, notifier: Notifier, waits: Waits) -> None:
        self._talk, self._bluetooth, self._notifier, self._waits = talk, bluetooth, notifier, waits
        self._packets: asyncio.Queue[bytes | None] = asyncio.Queue()
        self.arrive = self._packets.put_nowait  # None says that the connection is gone

    async def speak(self) -> None:
        """Until the connection fails."""
        talk = self._talk
        try:
            while await self._notifier.until(lambda: talk.outbox):
                packet, talk.outbox = talk.outbox[: wire.PACKET], talk.outbox[wire.PACKET :]
                await self._bluetooth.send(packet)
                self.arrive(b"")  # the time for an answer starts now
        except Unavailable:
            pass
        finally:
            # Behind what has arrived, which may be the box's reason for hanging up.
            self.arrive(None)

    async def listen(self) -> bytes:
        patience = self._waits.answer if self._talk.expects_answer() else self._waits.silence
        try:
            async with asyncio.timeout(patience):
                packet = await self._packets.get()
        except TimeoutError:
            raise Unavailable("answer") from None
        if packet is None:
            raise Unavailable("not-connected")
        return packet
