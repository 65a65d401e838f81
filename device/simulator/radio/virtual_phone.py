"""A phone's Bluetooth, as backends for the real `BleakScanner` and `BleakClient`, and what can befall it."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from bleak.assigned_numbers import gatt_char_props_to_strs
from bleak.backends.characteristic import BleakGATTCharacteristic
from bleak.backends.client import BaseBleakClient, NotifyCallback
from bleak.backends.scanner import AdvertisementData, BaseBleakScanner
from bleak.backends.service import BleakGATTService, BleakGATTServiceCollection
from bleak.exc import BleakBluetoothNotAvailableError, BleakBluetoothNotAvailableReason, BleakError
from bleak.uuids import normalize_uuid_str
from bumble.core import UUID, AdvertisingData

from device.simulator.radio.connection import Connection, Request
from device.simulator.radio.nimble import LEAST_MTU, PACKET_HEAD, Nimble

_UUID_BYTES = {
    AdvertisingData.INCOMPLETE_LIST_OF_16_BIT_SERVICE_CLASS_UUIDS: 2,
    AdvertisingData.COMPLETE_LIST_OF_16_BIT_SERVICE_CLASS_UUIDS: 2,
    AdvertisingData.INCOMPLETE_LIST_OF_32_BIT_SERVICE_CLASS_UUIDS: 4,
    AdvertisingData.COMPLETE_LIST_OF_32_BIT_SERVICE_CLASS_UUIDS: 4,
    AdvertisingData.INCOMPLETE_LIST_OF_128_BIT_SERVICE_CLASS_UUIDS: 16,
    AdvertisingData.COMPLETE_LIST_OF_128_BIT_SERVICE_CLASS_UUIDS: 16,
}
_SIGNAL_DBM = -55


def _text(uuid: UUID) -> str:
    return normalize_uuid_str(uuid.to_hex_str("-"))


class VirtualPhone:
    """Made by `Air.phone()`."""

    def __init__(self, number: int, mtu: int) -> None:
        self.mac = bytes((0xF0, 0xF1, 0xF2, 0xF3)) + number.to_bytes(2)
        self.address = self.mac.hex(":").upper()
        self.mtu = mtu
        self.scanner_options: dict[str, Any] = {"backend": Scanner, "phone": self}
        self.client_options: dict[str, Any] = {"backend": Client, "phone": self}

        self.in_range = True  # out of it, links stall, and end if it lasts
        self.frozen = False  # links stay up, but the app neither hears nor says anything
        self.bluetooth = True  # off, scans and connections are refused
        self.failing_connects = 0  # so many attempts fail after the box has stopped advertising

        self.scanners: list[Scanner] = []
        self.connecting: list[Client] = []
        self.connections: list[Connection] = []
        self.news: list[Callable[[], None]] = []
        self._writes_left = 0
        self._fate: Callable[[], None] = self.drop

    def drop(self, after_writes: int = 0) -> None:
        """Its links break, now or as so many more writes have reached the box. Both sides hear of it."""
        self._writes_left, self._fate = after_writes, self.drop
        if not after_writes:
            for connection in list(self.connections):
                connection.close(lost=True)

    def kill(self, after_writes: int = 0) -> None:
        """The app dies, and the system closes its links. None of its calls returns; cancel its tasks."""
        self._writes_left, self._fate = after_writes, self.kill
        if not after_writes:
            self.drop()
            self.news.clear()
            self.scanners.clear()
            self.connecting.clear()

    def wrote(self) -> bool:
        """Counts a write, and says whether it was the last."""
        self._writes_left -= 1
        if self._writes_left:
            return False
        self._fate()
        return True

    def call_back(self, news: Callable[[], None]) -> None:
        self.news.append(news)

    def deliver(self) -> bool:
        """Hands the app what has happened, and says whether there was anything."""
        if not self.bluetooth:
            self.drop()
        if self.frozen or not self.news:
            return False
        loop = asyncio.get_running_loop()
        for news in self.news:
            loop.call_soon(news)
        self.news.clear()
        return True

    def need_bluetooth(self) -> None:
        if not self.bluetooth:
            raise BleakBluetoothNotAvailableError(
                "Bluetooth is off", BleakBluetoothNotAvailableReason.POWERED_OFF
            )


class Scanner(BaseBleakScanner):
    def __init__(
        self, callback: Any, service_uuids: list[str] | None, mode: str, *, phone: VirtualPhone, **_: Any
    ) -> None:
        super().__init__(callback, service_uuids)
        self._phone, self._asks_for_more = phone, mode == "active"

    async def start(self) -> None:
        self._phone.need_bluetooth()
        if self._phone.scanners:
            raise BleakError("A BleakScanner is already scanning on this adapter.")
        self.seen_devices = {}
        self._phone.scanners.append(self)

    async def stop(self) -> None:
        if self in self._phone.scanners:
            self._phone.scanners.remove(self)

    def hear(self, radio: Nimble) -> None:
        more = radio.scan_response if self._asks_for_more else b""
        data = AdvertisingData.from_bytes(radio.advertisement + more)
        name, uuids = None, []
        for kind, value in data.ad_structures:
            if kind in (data.SHORTENED_LOCAL_NAME, data.COMPLETE_LOCAL_NAME):
                name = value.decode(errors="replace")
            elif size := _UUID_BYTES.get(kind):
                uuids += [_text(UUID.from_bytes(value[at : at + size])) for at in range(0, len(value), size)]
        if self.is_allowed_uuid(uuids):
            heard = AdvertisementData(name, {}, {}, uuids, None, _SIGNAL_DBM, ())
            self._phone.call_back(partial(self._report, radio.address, heard))

    def _report(self, address: str, data: AdvertisementData) -> None:
        if self in self._phone.scanners:
            device = self.create_or_update_device(address, address, data.local_name, None, data)
            self.call_detection_callbacks(device, data)


class Client(BaseBleakClient):
    """As on Android: no call has a time-out, and a second one while the first is under way is refused."""

    def __init__(self, address: Any, *, phone: VirtualPhone, **options: Any) -> None:
        super().__init__(address, **options)
        self.phone = phone
        self._connection: Connection | None = None
        self._subscribers: dict[int, NotifyCallback] = {}
        self._joined: asyncio.Future[bool] | None = None

    @property
    def is_connected(self) -> bool:
        return self._connection is not None

    @property
    def mtu_size(self) -> int:
        return self._connection.mtu if self._connection else LEAST_MTU

    def _packet_bytes(self) -> int:
        return self.mtu_size - PACKET_HEAD

    async def connect(self, pair: bool, **_: Any) -> None:
        self.phone.need_bluetooth()
        if self._connection or self in self.phone.connecting:
            raise BleakError("already connected")
        self._joined = asyncio.get_running_loop().create_future()
        self.phone.connecting.append(self)
        try:
            if not await self._joined:
                raise BleakError("the connection failed (status 133)")
        finally:
            if self in self.phone.connecting:
                self.phone.connecting.remove(self)
        services = BleakGATTServiceCollection()
        for found in await self._request(self._link().pipe.discover):
            service = BleakGATTService(found, found.handle, _text(found.uuid))
            services.add_service(service)
            for proxy in found.characteristics:
                properties = list(gatt_char_props_to_strs(proxy.properties))
                services.add_characteristic(
                    BleakGATTCharacteristic(
                        proxy, proxy.handle, _text(proxy.uuid), properties, self._packet_bytes, service
                    )
                )
        self.services = services

    async def disconnect(self) -> None:
        if self._connection:
            self._connection.hang_up()
            self.closed(self._connection)

    async def read_gatt_char(self, characteristic: BleakGATTCharacteristic, **_: Any) -> bytearray:
        self._need(characteristic, "read")
        return bytearray(await self._request(characteristic.obj.read_value))

    async def write_gatt_char(
        self, characteristic: BleakGATTCharacteristic, data: Any, response: bool
    ) -> None:
        self._need(characteristic, "write" if response else "write-without-response")
        if len(data) > self._link().mtu - PACKET_HEAD:
            raise BleakError(f"{len(data)} bytes don't fit a packet of {self._packet_bytes()}")
        await self._request(partial(characteristic.obj.write_value, bytes(data), True), is_write=True)

    async def start_notify(
        self, characteristic: BleakGATTCharacteristic, callback: NotifyCallback, **_: Any
    ) -> None:
        self._need(characteristic, "notify")
        self._subscribers[characteristic.handle] = callback
        await self._request(characteristic.obj.subscribe)

    async def stop_notify(self, characteristic: BleakGATTCharacteristic) -> None:
        self._subscribers.pop(characteristic.handle, None)
        await self._request(characteristic.obj.unsubscribe)

    async def _unsupported(self, *_: Any, **__: Any) -> Any:
        raise BleakError("the simulator has no bonds and no descriptors")

    pair = unpair = read_gatt_descriptor = write_gatt_descriptor = _unsupported

    def _link(self) -> Connection:
        if self._connection is None:
            raise BleakError("Not connected")
        return self._connection

    def _need(self, characteristic: BleakGATTCharacteristic, use: str) -> None:
        if use not in characteristic.properties:
            raise BleakError(f"{characteristic.uuid} doesn't allow {use}")

    async def _request(self, exchange: Callable[[], Coroutine[Any, Any, Any]], is_write: bool = False) -> Any:
        connection = self._link()
        if connection.request:
            raise BleakError("api call failed: another one is under way")
        request = connection.request = Request(exchange, asyncio.get_running_loop().create_future(), is_write)
        return await request.answer

    # The air's side

    def joined(self, connection: Connection | None) -> None:
        self.phone.connecting.remove(self)
        self._connection = connection
        self._subscribers = {}
        answer = self._joined
        assert answer
        self.phone.call_back(lambda: None if answer.done() else answer.set_result(connection is not None))

    def notified(self, handle: int, data: bytes) -> None:
        if self._connection and handle in self._subscribers:
            self._subscribers[handle](bytearray(data))

    def closed(self, connection: Connection) -> None:
        if self._connection is connection:
            self._connection = self.services = None
            if self._disconnected_callback:
                self._disconnected_callback()
