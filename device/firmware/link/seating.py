"""Guests' seats: showing codes, having one proved, and saying whose is whose. See docs/protocol.md."""

from device.firmware.game import cup
from device.firmware.game.referee import Referee
from device.firmware.link.peer import Peer
from device.firmware.link.peers import Peers
from device.firmware.storage import seat_keys
from device.firmware.ui.input.controls import GUARD_MS
from device.firmware.ui.stage import Stage
from shared_rules import moves, sealing, wire
from shared_rules.refusal import Illegal, Malformed, Unavailable
from shared_rules.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from device.firmware.ui.dialogs.seat_code import SeatCode

KINDS = (wire.ADDRESS, wire.SEAT, wire.PROVE, wire.ROSTER, wire.UNSEAT)


class Seating:
    def __init__(
        self,
        stage: Stage,
        peers: Peers,
        referee: Referee,
        play: "Callable[[bytes], None]",
        name_of: "Callable[[int], str]",
    ) -> None:
        self._stage = stage
        self._peers = peers
        self._referee = referee
        self._play = play
        self._name_of = name_of
        self._screen: SeatCode | None = None  # the last one opened

    def handle(self, peer: Peer, kind: int, body: bytes) -> bytes:
        """Returns the body of the DONE."""
        if kind == wire.ROSTER:
            return sealing.roster(self._referee.id, seat_keys.load(self._referee.id), body)
        if kind == wire.ADDRESS:
            peer.address = wire.read_address(body)
        elif kind == wire.PROVE:
            self._prove(*wire.read_prove(body))
        else:
            game_id, seats = wire.read_seats(body)
            game = self._referee.game
            if not game or game_id != self._referee.id:
                raise Unavailable("stale")
            if kind == wire.UNSEAT:
                self._unseat(seats)
            elif seats:
                self._go_round(peer, game, seats)
            elif self._stage.screen is self._screen:
                self._stage.close(GUARD_MS)
        return b""

    def _showing_a_code(self) -> "SeatCode | None":
        screen = self._screen
        return screen if screen and screen is self._stage.screen and screen.code else None

    def _go_round(self, peer: Peer, game: Table, due: list[int]) -> None:
        # It would slow every boot, and most evenings invite nobody.
        from device.firmware.ui.dialogs.seat_code import SeatCode

        def new_code() -> bytes:
            return sealing.make_code(cup.entropy(self._referee.radio, sealing.CODE_LETTERS))

        if len(set(due)) < len(due):
            raise Malformed("malformed")
        for seat in due:
            if why := game.why_not(moves.TAKE_SEAT, seat):
                raise Illegal(why)
        if self._peers.is_asking() or self._showing_a_code():
            raise Unavailable("busy")
        seats = [seat for seat in game.order if seat in due or game.can(moves.TAKE_SEAT, seat)]
        self._screen = SeatCode(self._stage, seats, due, self._name_of, new_code, lambda: peer.address)
        self._stage.open(self._screen, GUARD_MS)

    def _prove(self, proof: bytes, token: bytes) -> None:
        """Only now does the code count, and the seat's old one die."""
        screen, game = self._showing_a_code(), self._referee.game
        if not (screen and game) or sealing.seat_proof(screen.code, token) != proof:
            raise Unavailable("such-code")
        move = moves.make(moves.TAKE_SEAT, screen.seat)
        game.check(move)
        codes = seat_keys.load(self._referee.id)
        codes[screen.seat] = screen.code
        self._save(codes)
        self._play(move)
        screen.go_on()

    def _unseat(self, seats: list[int]) -> None:
        codes = seat_keys.load(self._referee.id)
        kept = {seat: code for seat, code in codes.items() if seat not in seats}
        if len(kept) < len(codes):
            self._save(kept)

    def _save(self, codes: dict[int, bytes]) -> None:
        try:
            seat_keys.save(self._referee.id, codes)
        except OSError:
            raise Unavailable("code-unsaved")
