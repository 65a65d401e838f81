"""One link between a phone and a box. Packets cross it only at its connection events."""

import asyncio
from collections import deque
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any, NamedTuple, Protocol

from bleak.exc import BleakError
from bumble import att, gatt

from device.simulator.radio.nimble import Nimble
from device.simulator.radio.stack import Pipe, finish

INTERVAL_US = 15_000
SUPERVISION_US = 4_000_000  # silence for this long ends a link
NOTIFICATIONS_AN_EVENT = 4
_EVENTS_TO_CHANGE_RHYTHM = 6


class Rhythm(NamedTuple):
    """How often a link's two ends meet."""

    beats: int = 1  # of INTERVAL_US, between two connection events
    latency: int = 0  # events that a box with nothing to say sleeps through, so that a write has to wait


class Request(NamedTuple):
    exchange: Callable[[], Coroutine[Any, Any, Any]]
    answer: asyncio.Future[Any]
    is_write: bool = False


def _settle(answer: asyncio.Future[Any], outcome: object) -> None:
    if answer.done():  # the app has given up on it
        return
    if isinstance(outcome, Exception):
        answer.set_exception(outcome)
    else:
        answer.set_result(outcome)


class Phone(Protocol):
    mac: bytes
    in_range: bool
    frozen: bool
    connections: list["Connection"]

    def call_back(self, news: Callable[[], None]) -> None: ...
    def wrote(self) -> bool: ...


class Client(Protocol):
    @property
    def phone(self) -> Phone: ...
    def notified(self, handle: int, data: bytes) -> None: ...
    def closed(self, connection: "Connection") -> None: ...


class Connection:
    def __init__(self, client: Client, radio: Nimble, pipe: Pipe) -> None:
        self.client, self.phone, self.radio, self.pipe = client, client.phone, radio, pipe
        self.mac, self.mtu = client.phone.mac, pipe.client.mtu
        self.bearer: object = pipe.box_end
        self.notifications: deque[tuple[gatt.Characteristic, bytes]] = deque()
        self.request: Request | None = None
        self.box_gone = False
        self._outcome: list[object] = []  # of the request, on its way back
        self._ending = False
        self._silent_us = 0
        self.rhythm = self._wanted = Rhythm()
        self._beat = self._changes_at = 0

    @property
    def beats(self) -> int:
        return self.rhythm.beats

    def ask_for(self, rhythm: Rhythm) -> None:
        self._wanted = rhythm
        self._changes_at = self._beat + _EVENTS_TO_CHANGE_RHYTHM * self.rhythm.beats

    def hang_up(self) -> None:
        """Ends the link in good order at its next event. Notifications that still wait are lost."""
        self._ending = True

    def event(self) -> None:
        phone = self.phone
        if not phone.in_range or (self.box_gone and not self._ending):
            self._silent_us += INTERVAL_US
            if self._silent_us >= SUPERVISION_US:
                self.close(lost=True)
            return
        self._silent_us = 0
        self._beat += 1
        if self._beat == self._changes_at:
            self.rhythm = self._wanted
            self.radio.count_events()
        event, between = divmod(self._beat, self.rhythm.beats)
        if between:
            return
        box_listens = bool(self.notifications) or event % (self.rhythm.latency + 1) == 0
        if self._ending:
            self.close(lost=False)
            return
        if self.request and self._outcome:
            phone.call_back(partial(_settle, self.request.answer, self._outcome.pop()))
            self.request = None
        elif self.request and box_listens and not phone.frozen:
            try:
                self._outcome.append(finish(self.request.exchange()))
            except att.ATT_Error as error:
                self._outcome.append(BleakError(str(error)))
            if self.request.is_write and phone.wrote():
                return
        if self.notifications:
            count = min(len(self.notifications), NOTIFICATIONS_AN_EVENT)
            crossing = [self.notifications.popleft() for _ in range(count)]
            for handle, data in finish(self.pipe.notify(crossing)):
                phone.call_back(partial(self.client.notified, handle, data))

    def close(self, lost: bool) -> None:
        finish(self.pipe.close())
        self.phone.connections.remove(self)
        self.radio.disconnected(self)
        self.phone.call_back(partial(self.client.closed, self))
        # As on Android, only a lost link fails the call under way. After a clean end it never returns.
        if self.request and lost:
            self.phone.call_back(partial(_settle, self.request.answer, BleakError("the link was lost")))
