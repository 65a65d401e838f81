"""What a welcome phone asks all the time: moves, and the games that the box keeps."""

from shared_rules import moves, record, wire
from shared_rules.marks import seldom
from shared_rules.refusal import Illegal, Malformed, Unavailable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from device.firmware.game.referee import Referee
    from device.firmware.link.peer import Peer
    from device.firmware.storage.journal import Journal

_NEED_THE_BOX_IN_HAND = (moves.ROLL, moves.REROLL, moves.LOOK, moves.HAND_OVER, moves.BELIEVE)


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
    if kind in _NEED_THE_BOX_IN_HAND or for_a_bot:
        raise Illegal("box-only")
    return move


# Opening a game's file takes a while, so these two give each a step of the loop to itself.


@seldom
def list_games(peer: "Peer", journal: "Journal") -> "Iterator[None]":
    places = b""
    for serial in journal.kept():
        yield
        if game_id := _id_of(journal, serial):
            places += wire.write_place(game_id, journal.length(serial))
    peer.send(wire.GAMES, places)


@seldom
def follow(peer: "Peer", journal: "Journal", body: bytes) -> "Iterator[None]":
    game_id, known_bytes, crc = wire.read_follow(body)
    for serial in reversed(journal.kept()):
        if _id_of(journal, serial) == game_id:
            try:
                same = known_bytes <= journal.length(serial) and journal.crc(serial, known_bytes) == crc
            except OSError:
                break
            peer.serial = serial
            peer.place = known_bytes if same else 0
            peer.status = b""
            peer.send(wire.GAME, wire.write_place(game_id, peer.place))
            return
        yield
    raise Unavailable("not-kept")


@seldom
def _id_of(journal: "Journal", serial: int) -> bytes:
    """Empty for a game that can't be read."""
    try:
        game_id = journal.read(serial, record.ID_AT, record.ID_BYTES)
    except OSError:
        return b""
    return game_id if len(game_id) == record.ID_BYTES else b""
