"""A phone: the app's own link, over the virtual radio."""

import asyncio

from companion.link import GameStore, Keys, Link, Pace
from companion.link.bluetooth import Bluetooth
from device.simulator.air import Air
from device.simulator.radio.connection import Rhythm

# 15, 45 and 105 ms, within the ranges of Android's three priorities.
_ANDROID_RHYTHMS = {Pace.QUICK: Rhythm(1), Pace.READY: Rhythm(3), Pace.SLOW: Rhythm(7, latency=2)}


class Handset(Link):
    """It runs from when it is made until it is closed."""

    def __init__(self, air: Air, keys: Keys, history: GameStore | None = None, android: bool = False) -> None:
        """Only Android lets the app ask for a slower connection."""
        self.air = air
        self.phone = phone = air.phone()

        class PacedBluetooth(Bluetooth):
            def ask_for(self, pace: Pace) -> None:
                for connection in phone.connections:
                    connection.ask_for(_ANDROID_RHYTHMS[pace])

        bluetooth = PacedBluetooth if android else Bluetooth
        super().__init__(keys, history, phone.scanner_options, phone.client_options, bluetooth=bluetooth)
        self.task = asyncio.create_task(self.run())

    async def close(self) -> None:
        self.task.cancel()
        await self.air.complete(asyncio.wait([self.task]))
