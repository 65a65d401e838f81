"""OFFER and RESTORE: a phone gives the live game back after damage. docs/protocol.md gives the bytes."""

from device.firmware.storage import archive, files
from shared_rules import wire
from shared_rules.refusal import Malformed, Unavailable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from device.firmware.game.referee import Referee
    from device.firmware.link.peer import Peer
    from device.firmware.link.peers import Peers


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


def consider(
    peers: "Peers", peer: "Peer", referee: "Referee", body: bytes, then: "Callable[[int], None]"
) -> None:
    """It calls `then` with the record's length, once the holder has agreed if anything could be lost."""
    length, crc = wire.read_restore(body)
    if peers.is_asking():
        raise Unavailable("busy")
    journal, game_id, count = referee.journal, referee.id, referee.game.count if referee.game else 0

    def check() -> None:
        try:
            offered_id, its_length, its_crc = archive.survey(archive.OFFERED, length)
        except OSError:
            raise Unavailable("stale")
        moved_on = referee.id != game_id or (referee.game and referee.game.count != count)
        if moved_on or (its_length, its_crc) != (length, crc) or game_id not in (wire.NO_GAME, offered_id):
            raise Unavailable("stale")

    def agreed() -> None:
        try:
            check()
        except Unavailable as refused:
            peer.send(wire.REFUSED, refused.why.encode())
        else:
            then(length)

    check()
    if journal.damaged_at == journal.length(journal.serial):
        then(length)
    else:
        peers.ask_holder(peer, "restore-game", "", agreed)
