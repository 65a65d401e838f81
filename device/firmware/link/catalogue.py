"""Answers a phone about the kept games. Opening one takes a while, so each has a step to itself."""

import struct

from shared_rules import wire
from shared_rules.refusal import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from device.firmware.link.phone import Phone
    from device.firmware.storage.journal import Journal

_ID_AT = 3  # in a record
_ID_BYTES = 4


def _id(journal: "Journal", serial: int) -> bytes:
    """Empty for a game that can't be read."""
    try:
        id = journal.read(serial, _ID_AT, _ID_BYTES)
    except OSError:
        return b""
    return id if len(id) == _ID_BYTES else b""


def list_games(phone: "Phone") -> "Iterator[None]":
    journal, places = phone.box.referee.journal, b""
    for serial in journal.kept():
        yield
        if id := _id(journal, serial):
            places += struct.pack(wire.PLACE_FORMAT, id, journal.length(serial))
    phone.send(wire.GAMES, places)


def follow(phone: "Phone", id: bytes, held: int, crc: int) -> "Iterator[None]":
    journal = phone.box.referee.journal
    for serial in reversed(journal.kept()):
        if _id(journal, serial) == id:
            try:
                same = held <= journal.length(serial) and journal.crc(serial, held) == crc
            except OSError:
                break
            phone.serial, phone.place, phone.status = serial, held if same else 0, b""
            phone.send(wire.GAME, struct.pack(wire.PLACE_FORMAT, id, phone.place))
            return
        yield
    raise Refused("not-kept")
