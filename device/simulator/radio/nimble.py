"""The box's `bluetooth` module, with the habits of NimBLE on an ESP32. Methods are named as it names them."""

import errno
import random
from collections import deque
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, Protocol

from bumble import gatt, gatt_server
from bumble.core import UUID

from device.simulator.clock import Clock

MAX_CONNECTIONS = 3
CONNECT, DISCONNECT, WRITE, MTU_EXCHANGED = 1, 2, 3, 21
_NOT_CONNECTED = -128  # ENOTCONN is 128 on the ESP32, and MicroPython keeps it in a signed byte
BUFFERS = 12
LEAST_MTU = 23
PACKET_HEAD = 3  # the bytes of the MTU that carry no data
_LATEST_US = 10_000
_MOST_CALLS_LATE = 5
_CONNECTION_SHIFT = 8  # in an event for standins/bluetooth.py, above the code
_PROPERTIES = 0xFF  # of a characteristic's flags
_RANDOM_ADDRESS = 1  # the kind that phones have
_NO_CONNECTION, _NO_KIND_OF_ADDRESS, _NO_ADDRESS = 0xFFFF, 0xFF, bytes(6)
_ADVERTISEMENT_BYTES = 31
_ADVERTISING_US = range(20_000, 10_240_001)


class Notified(NamedTuple):
    """In the trace: the firmware has queued a packet."""

    what: str
    connection: int
    data: bytes


class Delivered(NamedTuple):
    """In the trace: an event has reached the firmware's handler."""

    what: str
    code: int
    connection: int
    data: bytes


@dataclass
class _Value:
    characteristic: gatt.Characteristic
    data: bytes = b""
    size: int = 20
    append: bool = False


@dataclass
class _Event:
    code: int
    connection: int
    detail: int
    data: bytes  # the peer's address, or what it wrote
    calls: int  # how many more of the firmware's calls it lets pass
    latest_us: int


class Peer(Protocol):
    """A phone's link, as the box's radio sees it."""

    mac: bytes
    mtu: int
    notifications: deque[tuple[gatt.Characteristic, bytes]]
    box_gone: bool
    bearer: object  # what Bumble calls its end of the link

    @property
    def beats(self) -> int: ...
    def hang_up(self) -> None: ...


class Nimble:
    def __init__(self, clock: Clock, mac: bytes, chance: random.Random, prompt: bool = False) -> None:
        """`prompt` holds no event back: where work takes time, events land all over it by themselves."""
        self._latest_us = 0 if prompt else _LATEST_US
        self._clock, self.mac, self._chance = clock, mac, chance
        self.address = mac.hex(":").upper()
        self.buffers = BUFFERS  # notifications that can wait, for all phones together. 0 refuses every one
        self.packets = 0  # notifications accepted
        self.connections: dict[int, Peer] = {}
        self.events: deque[_Event] = deque()
        self.interval_us = self._next_advertisement_us = 0
        self.shut_down()

    def shut_down(self) -> None:
        """Goes quiet without a word: each phone finds out when its link times out."""
        for connection in self.connections.values():
            connection.box_gone = True
        self.connections.clear()
        self.events.clear()
        self.on = False
        self.mtu = 256
        self.advertisement = self.scan_response = b""
        self.connectable = False
        self.server = gatt_server.Server(None)  # type: ignore[arg-type]  # it gets its device with a connection
        self._values: dict[int, _Value] = {}
        self._advertise(0)
        self._clock.enter("radio", False)
        self.count_events()

    # The firmware's side

    def active(self, on: bool | None = None) -> bool:
        if on is not None:
            for connection in self.connections.values():
                connection.hang_up()
            self.shut_down()
            self.on = bool(on)
            self._clock.enter("radio", self.on)
            self._clock.note("radio", ("active", self.on))
        return self.on

    def config(self, name: str | None = None, **settings: Any) -> object:
        if name not in (None, "mtu") or settings.keys() - {"mtu", "gap_name", "addr_mode"}:
            raise ValueError("unknown config param")
        if name or "mtu" in settings:
            self._need_power()
        self.mtu = settings.get("mtu", self.mtu)
        return self.mtu if name else None

    def gatts_register_services(self, services: Any) -> list[list[int]]:
        self._need_power()
        if self.connections or self.interval_us:
            raise OSError(errno.EBUSY)
        self.server = gatt_server.Server(None)  # type: ignore[arg-type]
        self._values = {}
        handles = []
        for uuid, described in services:
            characteristics: list[gatt.Characteristic] = [
                gatt.Characteristic(
                    UUID.from_bytes(own),
                    gatt.Characteristic.Properties(flags & _PROPERTIES),
                    "READABLE|WRITEABLE",
                )
                for own, flags, *_ in described
            ]
            self.server.add_service(gatt.Service(UUID.from_bytes(uuid), characteristics))
            for characteristic in characteristics:
                handle = characteristic.handle
                self._values[handle] = _Value(characteristic)
                characteristic.value = gatt.CharacteristicValue(
                    partial(self._read, handle), partial(self._written, handle)
                )
            handles.append([characteristic.handle for characteristic in characteristics])
        return handles

    def gatts_set_buffer(self, handle: int, size: int, append: bool = False) -> None:
        value = self._value(handle)
        value.data, value.size, value.append = b"", size, append

    def gatts_write(self, handle: int, data: bytes) -> None:
        value = self._value(handle)
        value.data, value.size = data, max(value.size, len(data))
        self._clock.note("radio", ("value", handle, data))

    def gatts_read(self, handle: int) -> bytes:
        value = self._value(handle)
        data = value.data
        if value.append:
            value.data = b""
        return data

    def gatts_notify(self, connection: int, handle: int, data: bytes) -> None:
        characteristic = self._value(handle).characteristic
        peer = self._peer(connection)
        if sum(len(each.notifications) for each in self.connections.values()) >= self.buffers:
            raise OSError(errno.ENOMEM)
        data = data[: peer.mtu - PACKET_HEAD]
        peer.notifications.append((characteristic, data))
        self.packets += 1
        self._clock.note("radio", Notified("notify", connection, data))

    def gap_advertise(
        self,
        interval_us: int | None,
        adv_data: bytes | None = None,
        *,
        resp_data: bytes | None = None,
        connectable: bool = True,
    ) -> None:
        self._need_power()
        self._advertise(0)
        if not interval_us:
            return
        longest = max(len(adv_data or b""), len(resp_data or b""))
        if longest > _ADVERTISEMENT_BYTES or interval_us not in _ADVERTISING_US:
            raise OSError(errno.EINVAL)
        if connectable and len(self.connections) >= MAX_CONNECTIONS:
            raise OSError(errno.ENOMEM)
        self.advertisement = self.advertisement if adv_data is None else adv_data
        self.scan_response = self.scan_response if resp_data is None else resp_data
        self.connectable = connectable
        self._advertise(interval_us)
        self._clock.note("radio", ("advertise", interval_us, self.advertisement, self.scan_response))

    def gap_disconnect(self, connection: int) -> bool:
        self._need_power()
        self._peer(connection).hang_up()
        self._clock.note("radio", ("hang up", connection))
        return True

    def next_event(self, returning: bool) -> tuple[int, int, bytes] | None:
        """The next event for the handler, if its moment has come.

        Events are held back for a few calls, by chance, so that they land inside every kind of call.
        """
        if not self.events:
            return None
        event = self.events[0]
        if event.calls and self._clock.us < event.latest_us:
            if returning:
                event.calls -= 1
            if event.calls:
                return None
        self.events.popleft()
        self._clock.note("radio", Delivered("event", event.code, event.connection, event.data))
        if event.code == WRITE:
            value = self._values[event.detail]
            data = value.data + event.data if value.append else event.data
            value.data = data[: value.size]
        address = event.data if event.code in (CONNECT, DISCONNECT) else b""
        return (event.connection << _CONNECTION_SHIFT) | event.code, event.detail, address

    # The air's side

    def advertises_now(self) -> bool:
        if not self.interval_us or self._clock.us < self._next_advertisement_us:
            return False
        self._next_advertisement_us = self._clock.us + self.interval_us
        return True

    def connected(self, connection: Peer) -> None:
        taken = {*self.connections, *(event.connection for event in self.events)}
        handle = self._chance.choice([handle for handle in range(len(taken) + 2) if handle not in taken])
        self.connections[handle] = connection
        self._advertise(0)
        self.count_events()
        self._raise(CONNECT, handle, _RANDOM_ADDRESS, connection.mac)
        if connection.mtu > LEAST_MTU:
            self._raise(MTU_EXCHANGED, handle, connection.mtu)

    def count_events(self) -> None:
        """As so many links at the quickest rhythm."""
        self._clock.enter("connections", sum(1 / each.beats for each in self.connections.values()))

    def connection_failed(self) -> None:
        self._advertise(0)
        self._raise(DISCONNECT, _NO_CONNECTION, _NO_KIND_OF_ADDRESS, _NO_ADDRESS)

    def disconnected(self, connection: Peer) -> None:
        for handle, each in list(self.connections.items()):
            if each is connection:
                del self.connections[handle]
                self.count_events()
                self._raise(DISCONNECT, handle, _RANDOM_ADDRESS, connection.mac)

    def _read(self, handle: int, _: object) -> bytes:
        return self._values[handle].data

    def _written(self, handle: int, bearer: object, data: bytes) -> None:
        for connection, each in self.connections.items():
            if each.bearer is bearer:
                self._raise(WRITE, connection, handle, bytes(data))

    def _raise(self, code: int, connection: int, detail: int, data: bytes = b"") -> None:
        latest_us = self._clock.us + self._latest_us
        calls = self._chance.randrange(_MOST_CALLS_LATE + 1)
        self.events.append(_Event(code, connection, detail, data, calls, latest_us))

    def _advertise(self, interval_us: int) -> None:
        self.interval_us = interval_us
        self._next_advertisement_us = 0
        self._clock.enter("advertising", interval_us // 1000)

    def _need_power(self) -> None:
        if not self.on:
            raise OSError(errno.ENODEV)

    def _value(self, handle: int) -> _Value:
        self._need_power()
        if handle not in self._values:
            raise OSError(errno.EINVAL)
        return self._values[handle]

    def _peer(self, connection: int) -> Peer:
        if connection not in self.connections:
            raise OSError(_NOT_CONNECTED)
        return self.connections[connection]
