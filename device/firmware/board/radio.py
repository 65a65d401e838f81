"""Bluetooth: advertising, and packets to and from each connection."""

import bluetooth

from device.firmware.board import chip
from device.firmware.board.alarm import Alarm
from shared_rules import wire

MOST_CONNECTIONS = 3
_CONNECTED = 1
_DISCONNECTED = 2
_WRITTEN = 3
_MOST_WAITING = 40  # packets: more than the longest message


class Connection:
    """One connection. Handles are reused, so a new connection always gets a new Connection."""

    def __init__(self, handle: int) -> None:
        self.handle = handle
        self.open = True
        self.garbled = False  # a packet was too long, or lost for lack of room
        self.packets: list[bytes] = []


class Radio:
    def __init__(self, alarm: Alarm) -> None:
        self._alarm = alarm
        self.on = False
        self.news = False  # there has been an event; the reader clears it
        self.name = "Bluffbox " + chip.box_id()[:2].hex().upper()
        self.arrived: list[Connection] = []
        self._connections: dict[int, Connection] = {}
        self._interval = 0  # of the advertising that is running
        self.start()

    def start(self) -> None:
        try:
            self._ble = ble = bluetooth.BLE()
            ble.irq(self._event)
            ble.active(True)
            ble.config(gap_name=self.name)
            to_box = (bluetooth.UUID(wire.TO_BOX), bluetooth.FLAG_WRITE)
            to_phone = (bluetooth.UUID(wire.TO_PHONE), bluetooth.FLAG_NOTIFY)
            service = (bluetooth.UUID(wire.SERVICE), (to_box, to_phone))
            ((self._in, self._out),) = ble.gatts_register_services((service,))
            # A longer write is cut without a word: one spare byte shows that it happened.
            ble.gatts_set_buffer(self._in, wire.PACKET + 1)
            self.on = True
        except OSError:
            print("Bluetooth didn't start.")

    def _event(self, event: int, data: tuple) -> None:
        """On Bluetooth's own thread, where one uncaught error would end all events."""
        connection = None
        try:
            if event in (_CONNECTED, _DISCONNECTED):
                self._interval = 0
                connection = self._connections.pop(data[0], None)
                if connection:
                    connection.open = False
                if event == _CONNECTED:
                    connection = self._connections[data[0]] = Connection(data[0])
                    self.arrived.append(connection)
            elif event == _WRITTEN:
                connection = self._connections[data[0]]
                packet = self._ble.gatts_read(self._in)
                if len(packet) > wire.PACKET or len(connection.packets) >= _MOST_WAITING:
                    connection.garbled = True
                else:
                    connection.packets.append(packet)
        except Exception:
            if connection:
                connection.garbled = True
        self.news = self._alarm.ringing = True

    def advertise(self, interval_ms: int) -> None:
        """Call it often: advertising ends with each connection."""
        if interval_ms != self._interval and self.on and len(self._connections) < MOST_CONNECTIONS:
            self._start_advertising(interval_ms)

    def _start_advertising(self, interval_ms: int) -> None:
        self._interval = interval_ms
        service = b"\x02\x01\x06\x11\x07" + bytes(bluetooth.UUID(wire.SERVICE))
        name = bytes((len(self.name) + 1, 9)) + self.name.encode()
        try:
            self._ble.gap_advertise(interval_ms * 1000, adv_data=service, resp_data=name)
        except OSError:
            self._interval = 0

    def send(self, connection: Connection, packet: bytes) -> bool:
        """False if there was no room, or the phone has gone."""
        try:
            if connection.open:
                self._ble.gatts_notify(connection.handle, self._out, packet)
            return connection.open
        except OSError:
            return False

    def drop(self, connection: Connection) -> None:
        try:
            if connection.open:
                self._ble.gap_disconnect(connection.handle)
        except OSError:
            pass  # it has gone by itself

    def stop(self) -> None:
        if self.on:
            self.on = False
            self._ble.active(False)
        for connection in self._connections.values():
            connection.open = False
        self._connections.clear()
        self._interval = 0
        self.news = True
