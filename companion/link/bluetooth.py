"""The one owner of bleak: an operation at a time, each with a time-out, and every failure an Unavailable."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from typing import Any

from bleak import BleakClient, BleakScanner
from bleak.backends.device import BLEDevice
from bleak.backends.scanner import AdvertisementData
from bleak.exc import BleakBluetoothNotAvailableError, BleakDBusError

from shared_rules import wire
from shared_rules.refusal import Unavailable

from .pace import Pace
from .waits import Waits

log = logging.getLogger(__name__)


class Bluetooth:
    def __init__(
        self, scanner_options: Mapping[str, Any], client_options: Mapping[str, Any], waits: Waits
    ) -> None:
        self._scanner_options, self._client_options, self._waits = scanner_options, client_options, waits
        self._lock = asyncio.Lock()
        self._devices: dict[str, BLEDevice] = {}
        self._scanner: BleakScanner | None = None
        self._client: BleakClient | None = None
        self._last_failure = ""

    @asynccontextmanager
    async def scanning(self, saw: Callable[[str, str | None], None]) -> AsyncIterator[None]:
        """`saw` gets the address and name in each advertisement."""

        def detected(device: BLEDevice, advertisement: AdvertisementData) -> None:
            self._devices[device.address] = device
            saw(device.address, advertisement.local_name)

        try:
            async with self._operation(self._waits.operation, "scan"):
                self._scanner = BleakScanner(detected, [wire.SERVICE], **self._scanner_options)
                await self._scanner.start()
            yield
        finally:
            # Even after a failed start, which on Android would otherwise block every later one.
            scanner, self._scanner = self._scanner, None
            if scanner:
                await self._clean_up(scanner.stop)

    @asynccontextmanager
    async def connection(self, address: str, heard: Callable[[bytes | None], None]) -> AsyncIterator[None]:
        """`heard` gets each packet, and None when the link is lost, always on the loop."""
        loop = asyncio.get_running_loop()
        connected = False

        def lost() -> None:
            if connected:  # BlueZ also reports the failed tries within one connect
                heard(None)

        def lost_on_any_thread(_: BleakClient) -> None:
            with suppress(RuntimeError):  # the app has closed
                loop.call_soon_threadsafe(lost)

        try:
            async with self._operation(self._waits.connect, "unreachable"):
                self._client = BleakClient(self._devices[address], lost_on_any_thread, **self._client_options)
                await self._client.connect()
                connected = True
            async with self._operation(self._waits.operation, "unreachable"):
                await self._client.start_notify(wire.TO_PHONE, lambda _, packet: heard(bytes(packet)))
            yield
        finally:
            client, self._client = self._client, None
            if client:
                await self._clean_up(client.disconnect)

    async def send(self, packet: bytes) -> None:
        async with self._operation(self._waits.operation, "not-connected"):
            assert self._client
            await self._client.write_gatt_char(wire.TO_BOX, bytearray(packet), response=True)

    def ask_for(self, pace: Pace) -> None:
        """Only Android lets an app ask. A laptop's system chooses by itself."""

    def let_go(self) -> None:
        """Free the radio before returning, where the loop is about to stop. A desktop's never does."""

    async def _clean_up(self, call: Callable[[], Any]) -> None:
        async def attempt() -> None:
            with suppress(Unavailable):
                async with self._operation(self._waits.operation, "not-connected"):
                    await call()

        # A cancellation waits for this, or it could leave one of the box's three places taken.
        task = asyncio.create_task(attempt())
        try:
            await asyncio.shield(task)
        except asyncio.CancelledError:
            await task
            raise

    @asynccontextmanager
    async def _operation(self, seconds: float, why: str) -> AsyncIterator[None]:
        try:
            async with self._lock, asyncio.timeout(seconds):
                yield
        except Exception as error:
            # Backends raise whatever their system does: D-Bus, WinRT and Java errors among them.
            if obstacle := _obstacle(error):
                raise Unavailable(obstacle) from error
            self._report(why, error)
            raise Unavailable(why) from error

    def _report(self, why: str, error: Exception) -> None:
        """The screen can't tell the cause of these. A failure that repeats is logged once."""
        failure = f"{why}: {error!r}"
        if failure != self._last_failure:
            log.warning("Bluetooth failed, %s", failure)
        self._last_failure = failure


def _obstacle(error: Exception) -> str | None:
    if isinstance(error, BleakBluetoothNotAvailableError):
        reason = error.reason.name
        if reason == "POWERED_OFF":
            return "bluetooth-off"
        return "permission" if "DENIED" in reason else "adapter"
    # Linux with no system bus, or no BlueZ on it.
    no_bus = isinstance(error, FileNotFoundError | ConnectionRefusedError)
    no_bluez = isinstance(error, BleakDBusError) and error.dbus_error.endswith("ServiceUnknown")
    return "adapter" if no_bus or no_bluez else None
