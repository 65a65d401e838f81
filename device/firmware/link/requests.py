"""What a welcome phone asks all the time: moves, and the games that the box keeps."""

from device.firmware.storage.archive import Archive
from shared_rules import moves, wire
from shared_rules.marks import seldom
from shared_rules.refusal import Illegal, Malformed, Unavailable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.game.referee import Referee
    from device.firmware.link.peer import Peer
    from shared_rules.table import Table

_NEED_THE_BOX_IN_HAND = (moves.ROLL, moves.REROLL, moves.LOOK, moves.HAND_OVER, moves.BELIEVE)
_BY_THE_BOX_ITSELF = (moves.TAKE_SEAT, moves.DEAL)


def read_move(referee: "Referee", body: bytes) -> bytes:
    """The move, if a phone may make it now."""
    game_id, moves_before, move = wire.read_move(body)
    game = referee.game
    if not moves.well_formed(move):
        raise Malformed("malformed")
    if not game or game_id != referee.id or moves_before != game.count:
        raise Unavailable("stale")
    kind, seat = moves.kind_of(move), moves.seat_of(move)
    if kind in moves.REVEALS and moves.bytes_of(move):
        raise Malformed("malformed")
    is_a_seats_own = kind not in moves.BY_THE_TABLE + moves.SEATLESS + (moves.VERDICT, moves.TAKE_BACK)
    for_a_bot = is_a_seats_own and seat < len(game.bots) and game.bots[seat]
    if kind in _NEED_THE_BOX_IN_HAND or kind in _BY_THE_BOX_ITSELF or for_a_bot:
        raise Illegal("box-only")
    return move


def discards_seen_dice(game: "Table | None", move: bytes) -> bool:
    """Whether it would void a round that is more than an unseen shake."""
    if not game or moves.class_of(moves.kind_of(move)) != moves.AT_ANY_TIME:
        return False
    return game.claimed() or (game.under_way() and not game.shake_unseen())


@seldom
def follow(peer: "Peer", referee: "Referee", body: bytes) -> None:
    game_id, known_bytes, crc = wire.read_follow(body)
    journal = referee.journal
    serial = journal.serial
    try:
        same = known_bytes <= journal.length(serial) and journal.crc(serial, known_bytes) == crc
    except OSError:
        serial = 0
    if not serial or game_id != referee.id:
        raise Unavailable("not-kept")
    peer.serial = serial
    peer.place = known_bytes if same else 0
    peer.status = b""
    peer.send(wire.GAME, wire.write_game(game_id, peer.place, serial, journal.damaged_at is not None))


@seldom
def look_up(live: int, kind: int, body: bytes) -> bytes:
    """The answer to a LIST or a FETCH."""
    archive = Archive()
    try:
        if kind == wire.FETCH:
            number, place = wire.read_fetch(body)
            return archive.read(number, place, wire.FETCHED_BYTES)
        dropped = archive.dropped()
        last, listings = archive.listings(max(wire.read_list(body), dropped) + 1, live)
        return wire.write_listings(dropped, last, listings)
    except OSError:
        raise Unavailable("not-kept")
