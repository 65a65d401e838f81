"""A virtual box with the firmware on it, and phones that reach it over the virtual radio."""

import asyncio
import functools
from pathlib import Path

from companion.link import Keys, Link, Pace, State
from companion.link.bluetooth import Bluetooth
from companion.link.link import GameStore
from device.simulator.box import VirtualBox
from device.simulator.flash import Flash
from device.simulator.parts import REFERENCE, Parts
from device.simulator.radio.connection import Rhythm
from device.tools import bundle

# 15, 45 and 105 ms, within the ranges of Android's three priorities.
_ANDROID_RHYTHMS = {Pace.QUICK: Rhythm(1), Pace.READY: Rhythm(3), Pace.SLOW: Rhythm(7, latency=2)}


def install(flash: Flash, parts: Parts = REFERENCE) -> Flash:
    """As `bluffbox flash` would. Games and settings stay."""
    board = bundle.board_file("firebeetle" if parts.battery else "devkit", parts.display or "ssd1306")
    return flash.install(bundle.files() | {"board": board})


@functools.cache
def _new(parts: Parts) -> Flash:
    return install(Flash(), parts)


def new_flash(parts: Parts = REFERENCE) -> Flash:
    return _new(parts).copy()


class Handset:
    """A phone's link to the box, running until it is closed."""

    def __init__(
        self, box: VirtualBox, keys: Path, history: GameStore | None = None, android: bool = False
    ) -> None:
        """Only Android lets the app ask for a slower connection."""
        self.box = box
        self.radio = phone = box.air.phone()

        class PacedBluetooth(Bluetooth):
            def ask_for(self, pace: Pace) -> None:
                for connection in phone.connections:
                    connection.ask_for(_ANDROID_RHYTHMS[pace])

        options = phone.scanner_options, phone.client_options
        self.link = Link(Keys(keys), history, *options, bluetooth=PacedBluetooth if android else Bluetooth)
        self._running = asyncio.create_task(self.link.run())

    async def connect(self) -> None:
        """Confirms the code on the box, if it asks."""
        box, link = self.box, self.link
        await box.until(lambda: link.state in (State.PAIRING, State.CONNECTED), 30_000)
        if link.state is State.PAIRING:
            await box.run(800)
            await box.tap("ok")
            await box.until(lambda: link.state is State.CONNECTED)
            await box.run(1300)

    async def close(self) -> None:
        self._running.cancel()
        await self.box.air.complete(asyncio.wait([self._running]))
