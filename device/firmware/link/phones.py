"""The connected phones as a group: who may stay, and the status that all are told."""

import struct

from device.firmware.board.radio import MOST_LINES
from device.firmware.link.phone import Phone
from shared_rules import wire

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.box import Box

_KNOCK_MS = 10_000
_STRANGER_MS = 8000
_CROWDED_STRANGER_MS = 3000
# Between advertisements. They are quick for a while after a phone has come or gone, or the box has woken.
_QUICK_ADVERTISING_MS = 150
_SLOW_ADVERTISING_MS = 600
_DIM_ADVERTISING_MS = 1000
_QUICK_FOR_MS = 30_000


class Phones:
    def __init__(self, box: "Box") -> None:
        self._box = box
        self.all: list[Phone] = []
        self.approved = 0
        self.busy = False  # one has something to read or to send
        self.invitation: object = None  # the screen that keeps pairing open
        self._quick_until = _QUICK_FOR_MS

    def listen(self) -> None:
        box = self._box
        box.radio.news = False
        self.busy = True
        while box.radio.arrived:
            self.all.append(Phone(box, box.radio.arrived.pop(0)))
            self._quick_until = box.now + _QUICK_FOR_MS
        for phone in self.all[:]:
            if not phone.line.open:
                phone.withdraw_question()
                self.all.remove(phone)
                self._quick_until = box.now + _QUICK_FOR_MS
        for phone in self.all:
            phone.listen()
        approved = sum(phone.approved for phone in self.all)
        if approved != self.approved:
            self.approved, box.dirty = approved, True

    def watch(self) -> None:
        """Time limits, and advertising."""
        box = self._box
        if box.screen is not self.invitation:
            self.invitation = None  # which frees its code
        # A full box that strangers may be holding gives up the oldest sooner. Only that one, as three
        # friends' phones also arrive together when the box wakes.
        crowded = len(self.all) == MOST_LINES and self.approved < 2
        for phone in self.all:
            phone.watch_question()
            self._limit_time(phone, _CROWDED_STRANGER_MS if crowded else _STRANGER_MS)
            if not (phone.approved or phone.question):
                crowded = False
        if box.power.dim:
            box.radio.advertise(_DIM_ADVERTISING_MS)
        elif self.invitation or box.now < self._quick_until:
            box.radio.advertise(_QUICK_ADVERTISING_MS)
        else:
            box.radio.advertise(_SLOW_ADVERTISING_MS)

    def _limit_time(self, phone: Phone, strangers_ms: int) -> None:
        now = self._box.now
        if phone.question:
            phone.heard = now  # it is the holder who is silent
        elif not phone.approved:
            if now - phone.since > strangers_ms:
                phone.bye("stranger")
        elif now - phone.heard > 2 * _KNOCK_MS:
            phone.bye("silent")
        elif now - phone.heard > _KNOCK_MS and not phone.knocked:
            phone.knocked = True
            phone.send(wire.KNOCK)

    def tell(self) -> None:
        self.busy = False
        if self.all:
            status = self._status()
            for phone in self.all:
                phone.tell(status)
                self.busy = self.busy or phone.busy()

    def _status(self) -> bytes:
        box, flags = self._box, 0
        if box.power.low():
            flags |= wire.LOW_BATTERY
        if not box.saving():
            flags |= wire.NOT_SAVING
        for phone in self.all:
            if phone.question and phone.approved:
                flags |= wire.ASKING
        dice, rolls, looks, shown = box.free_cup.status() if box.free_cup else (0, 0, 0, b"")
        return (
            struct.pack(wire.STATUS_FORMAT, box.referee.id, box.power.percent, flags, dice, rolls, looks)
            + shown
        )

    def leave(self, why: str) -> None:
        for phone in self.all:
            phone.bye(why)
