"""SEAT: a guest's phone takes a seat, if the holder agrees. docs/protocol.md gives the bytes."""

from device.firmware.game import cup
from device.firmware.game.referee import Referee
from device.firmware.link.peer import Peer
from device.firmware.link.peers import Peers
from device.firmware.storage import seat_keys
from device.firmware.ui.dialogs.seat_code import SeatCode
from device.firmware.ui.input.controls import GUARD_MS
from device.firmware.ui.play.captions import Captions
from device.firmware.ui.stage import Stage
from shared_rules import moves, sealing, wire
from shared_rules.refusal import Illegal, Malformed, Refused, Unavailable
from shared_rules.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Seating:
    def __init__(self, stage: Stage, referee: Referee, play: "Callable[[bytes], None]", peer: Peer) -> None:
        self._stage = stage
        self._referee = referee
        self._play = play
        self._peer = peer

    def obey(self, peers: Peers, body: bytes) -> None:
        stage, game = self._stage, self._referee.game
        shows_a_code = isinstance(stage.screen, SeatCode)
        if not body:
            if shows_a_code:
                stage.close(GUARD_MS)
            self._peer.send(wire.DONE)
            return
        game_id, seat = body[:-1], body[-1]
        if len(game_id) != len(wire.NO_GAME):
            raise Malformed("malformed")
        if not game or game_id != self._referee.id:
            raise Unavailable("stale")
        if why := game.why_not(moves.TAKE_SEAT, seat):
            raise Illegal(why)
        if peers.is_asking() or shows_a_code:
            raise Unavailable("busy")
        name = Captions(stage, game).name(seat)
        peers.ask_holder(self._peer, "seat-on-phone", name, lambda: self._agreed(game, seat, name))

    def _agreed(self, game: Table, seat: int, name: str) -> None:
        referee = self._referee
        try:
            salt = cup.entropy(referee.radio, sealing.SALT_BYTES)
            code = self._renew_code(game, seat)
            self._play(moves.make(moves.TAKE_SEAT, seat))
        except Refused as refused:
            self._peer.send(wire.REFUSED, refused.why.encode())
            raise
        # An empty hand, for the phone to try the code on.
        self._peer.send(
            wire.DONE, sealing.seal(referee.id, game.count, salt, [(seat, code, b"")] if code else [])
        )
        if code:
            self._stage.open(SeatCode(self._stage, name, code))

    def _renew_code(self, game: Table, seat: int) -> bytes:
        """The old one dies in any game. There is a new one where the seat has dice of its own."""
        referee = self._referee
        codes = seat_keys.load(referee.id)
        old = codes.pop(seat, b"")
        if moves.DEAL in game.MOVES:
            codes[seat] = sealing.make_code(cup.entropy(referee.radio, sealing.CODE_LETTERS))
        try:
            if old or seat in codes:
                seat_keys.save(referee.id, codes)
        except OSError:
            raise Unavailable("code-unsaved")
        return codes.get(seat, b"")
