"""Bumble, which carries every connection: a host and a controller for each box and phone, on one link.

It has an event loop of its own and is only ever run to the end of one exchange, while the caller waits.
So an exchange takes no simulated time, and nothing in the caller's loop can delay it or cut it short.
"""

import asyncio
import functools
import logging
import os
from collections.abc import Coroutine
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from bumble import device, gatt, gatt_client, gatt_server, hci
from bumble.controller import Controller
from bumble.host import Host
from bumble.link import LocalLink
from bumble.transport.common import AsyncPipeSink

from device.simulator.radio.nimble import LEAST_MTU

T = TypeVar("T")


@functools.cache
def _worker(process: int) -> tuple[ThreadPoolExecutor, asyncio.AbstractEventLoop]:
    """One for each process, as a thread doesn't survive a fork."""
    return ThreadPoolExecutor(1, "bumble"), asyncio.new_event_loop()


def finish(exchange: Coroutine[Any, Any, T]) -> T:
    pool, loop = _worker(os.getpid())
    return pool.submit(loop.run_until_complete, exchange).result()


class Pipe:
    """Both ends of one connection."""

    def __init__(self, phone_end: device.Connection, box_end: device.Connection) -> None:
        self.phone_end, self.box_end = phone_end, box_end
        self.client = phone_end.gatt_client

    async def discover(self) -> list[gatt_client.ServiceProxy]:
        services = await self.client.discover_services()
        for service in services:
            await service.discover_characteristics()
        return services

    async def notify(self, notifications: list[tuple[gatt.Characteristic, bytes]]) -> list[tuple[int, bytes]]:
        """What the phone's stack receives: a handle and the data, for each."""
        received = []
        arrivals: asyncio.Queue[bytes] = asyncio.Queue()
        for characteristic, data in notifications:
            self.client.notification_subscribers[characteristic.handle] = {arrivals.put_nowait}
            await self.box_end.gatt_server.notify_subscriber(self.box_end, characteristic, data, force=True)
            received.append((characteristic.handle, await arrivals.get()))
        return received

    async def close(self) -> None:
        closed = asyncio.Event()
        self.box_end.once(self.box_end.EVENT_DISCONNECTION, lambda _: closed.set())
        await self.phone_end.disconnect()
        await closed.wait()


class Stack:
    def __init__(self) -> None:
        # Bumble logs once to the root logger. With no handler there, that adds one that prints everything.
        logging.basicConfig(handlers=[logging.lastResort] if logging.lastResort else None)
        self._link = LocalLink()
        self._stations: dict[str, tuple[device.Device, Controller]] = {}

    async def _station(self, address: str) -> tuple[device.Device, Controller]:
        if address not in self._stations:
            controller = Controller(address, link=self._link)
            # Bluetooth 4.2, as the ESP32.
            controller.le_features &= ~hci.LeFeatureMask.LE_EXTENDED_ADVERTISING
            station = device.Device(
                address, hci.Address(address), host=Host(controller, AsyncPipeSink(controller))
            )
            await station.power_on()
            self._stations[address] = (station, controller)
        return self._stations[address]

    async def connect(self, phone: str, box: str, server: gatt_server.Server, mtu: int) -> Pipe:
        central, initiator = await self._station(phone)
        peripheral, _ = await self._station(box)
        peripheral.gatt_server, server.device, server.max_mtu = server, peripheral, mtu
        accepted: asyncio.Future[device.Connection] = asyncio.get_running_loop().create_future()
        peripheral.once(peripheral.EVENT_CONNECTION, accepted.set_result)
        # The air times the advertisements. Bumble sends just the one that the phone is waiting for.
        connecting = asyncio.create_task(central.connect(hci.Address(box), timeout=None))
        while not (initiator.pending_le_connection or connecting.done()):
            await asyncio.sleep(0)
        await peripheral.start_advertising()
        pipe = Pipe(await connecting, await accepted)
        if mtu > LEAST_MTU:
            await pipe.client.request_mtu(mtu)
        return pipe
