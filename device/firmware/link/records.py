"""FOLLOW, LIST and FETCH: the records of the games that the box keeps."""

from binascii import crc32

from device.firmware.game.referee import Referee
from device.firmware.link.peer import Peer
from device.firmware.storage import archive
from device.firmware.storage.journal import Journal
from shared_rules import wire
from shared_rules.refusal import Unavailable


def follow(peer: Peer, referee: Referee, body: bytes) -> None:
    game_id, known_bytes, crc = wire.read_follow(body)
    journal = referee.journal
    if not journal.serial or game_id != referee.id:
        raise Unavailable("not-kept")
    same = known_bytes <= len(journal.record) and crc32(journal.record[:known_bytes]) == crc
    peer.record = journal.record
    peer.place = known_bytes if same else 0
    peer.status = b""
    was_damaged, age = journal.damaged_at is not None, journal.ages.of(journal.serial)
    peer.send(wire.GAME, wire.write_game(game_id, peer.place, journal.serial, was_damaged, age))


def look_up(journal: Journal, kind: int, body: bytes) -> bytes:
    """The answer to a LIST or a FETCH."""
    try:
        if kind == wire.FETCH:
            number, place = wire.read_fetch(body)
            return archive.read(number, place, wire.FETCHED_BYTES)
        dropped = archive.dropped()
        last, listings = archive.listings(max(wire.read_list(body), dropped) + 1, journal.serial)
        return wire.write_listings(dropped, last, listings, journal.ages.of)
    except OSError:
        raise Unavailable("not-kept")
