"""OFFER and RESTORE: a phone gives the live game back after damage. docs/protocol.md gives the bytes."""

from binascii import crc32

from device.firmware.game.referee import Referee
from device.firmware.link.peer import Peer
from device.firmware.link.peers import Peers
from device.firmware.storage import archive, files
from shared_rules import moves, record, wire
from shared_rules.refusal import Malformed, Unavailable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def take_piece(body: bytes) -> None:
    """The file is never emptied, so phones that offer the same game at once don't spoil it for each other."""
    place, piece = wire.read_offer(body)
    if place + len(piece) > wire.MOST_OFFERED_BYTES:
        raise Malformed("malformed")
    try:
        with files.open_to_change(archive.OFFERED) as file:
            if place > file.seek(0, files.FROM_THE_END):
                raise Unavailable("stale")
            file.seek(place)
            file.write(piece)
    except OSError:
        raise Unavailable("not-restored")


def _goes_on_from(offered: bytes, live: bytes) -> bool:
    """A game that shows no damage loses no move, but for the restart that an earlier recovery added."""
    restart = record.entry(moves.make(moves.RESTART))
    kept = live[: -len(restart)] if live.endswith(restart) else live
    return offered.startswith(kept) and len(offered) > len(kept)


def consider(peers: Peers, peer: Peer, referee: Referee, body: bytes, then: "Callable[[int], None]") -> None:
    """It calls `then` with the record's length, once the holder has agreed if anything could be lost."""
    length, crc = wire.read_restore(body)
    if peers.is_asking():
        raise Unavailable("busy")
    journal, game_id, count = referee.journal, referee.id, referee.game.count if referee.game else 0

    def check() -> None:
        try:
            offered = files.read(archive.OFFERED)[:length]
        except OSError:
            raise Unavailable("stale")
        moved_on = referee.id != game_id or (referee.game and referee.game.count != count)
        is_whole = (len(offered), crc32(offered)) == (length, crc)
        if moved_on or not is_whole or game_id not in (wire.NO_GAME, record.id_of(offered)):
            raise Unavailable("stale")
        if journal.damaged_at is None and not _goes_on_from(offered, bytes(journal.record)):
            raise Unavailable("stale")

    def agreed() -> None:
        try:
            check()
        except Unavailable as refused:
            peer.send(wire.REFUSED, refused.why.encode())
        else:
            then(length)

    check()
    if journal.damaged_at == len(journal.record):
        then(length)
    else:
        peers.ask_holder(peer, "restore-game", "", agreed)
