"""What the phones ask of the box. docs/protocol.md gives the bytes."""

from device.firmware.game import recovery
from device.firmware.game.referee import Referee
from device.firmware.link import greeting, records, restoring, seating
from device.firmware.link.dealing import Dealing
from device.firmware.link.peer import Peer
from device.firmware.link.peers import Peers
from device.firmware.navigator import Navigator
from device.firmware.ui.input.controls import GUARD_MS
from device.firmware.ui.stage import Stage
from shared_rules import moves, record, wire
from shared_rules.refusal import Illegal, Malformed, Refused, Unavailable
from shared_rules.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_BY_NO_SEAT = moves.BY_THE_TABLE + moves.SEATLESS + (moves.VERDICT, moves.TAKE_BACK)
_NOT_BESIDE_THE_FREE_CUP = (wire.SEAT, wire.DEAL, wire.OFFER, wire.RESTORE)


class Requests:
    def __init__(self, stage: Stage, navigator: Navigator, peers: Peers, referee: Referee) -> None:
        self._stage = stage
        self._navigator = navigator
        self._peers = peers
        self._referee = referee
        self._seating = seating.Seating(stage, peers, referee, self.play, self._name_of)
        self._dealing = Dealing(referee, self.play)
        peers.serve_unasked = self._dealing.deal_if_due

    def handle(self, peer: Peer, kind: int, body: bytes) -> None:
        referee = self._referee
        if kind == wire.PING and not body:
            return
        if peer.question:
            raise Unavailable("busy")
        if not peer.approved:
            game_runs = bool(referee.free_cup or (referee.game and not referee.game.over))
            greeting.greet(self._stage, self._peers, peer, kind, body, game_runs)
        elif referee.free_cup and kind in _NOT_BESIDE_THE_FREE_CUP:
            raise Unavailable("busy")
        else:
            self._serve(peer, kind, body)

    def _serve(self, peer: Peer, kind: int, body: bytes) -> None:
        stage, referee = self._stage, self._referee
        if kind == wire.MOVE:
            self._move(peer, body)
        elif kind == wire.FOLLOW:
            records.follow(peer, referee, body)
        elif kind in (wire.LIST, wire.FETCH):
            peer.send(wire.DONE, records.look_up(referee.journal, kind, body))
        elif kind == wire.START:
            self._start(peer, body)
        elif kind == wire.FREE_CUP and len(body) == 1 and body[0] <= wire.MOST_FREE_DICE:
            self._do(peer, self._about_the_free_cup(), lambda: self._navigator.bring_out_free_cup(body[0]))
        elif kind == wire.LANGUAGE and body in stage.say("languages").encode().split():
            self._do(peer, "", lambda: stage.set_language(body.decode()))
        elif kind in seating.KINDS:
            peer.send(wire.DONE, self._seating.handle(peer, kind, body))
        elif kind == wire.DEAL:
            peer.send(wire.DONE, self._dealing.order(peer, body))
        elif kind == wire.OFFER:
            restoring.take_piece(body)
            peer.send(wire.DONE)
        elif kind == wire.RESTORE:
            restoring.consider(self._peers, peer, referee, body, lambda length: self._restore(peer, length))
        else:
            raise Malformed("malformed")

    def play(self, move: bytes) -> None:
        """Whatever screen is open."""
        if not self._navigator.turn:
            raise Unavailable("busy")
        self._navigator.turn.make(move)

    def _name_of(self, seat: int) -> str:
        """As the game's own screens have it, so that they needn't spell it out again."""
        assert self._navigator.turn
        return self._navigator.turn.captions.name(seat)

    def _do(self, peer: Peer, question: str, action: "Callable[[], None]") -> None:
        """Once the holder has agreed to the question, if there is one."""

        def agreed() -> None:
            try:
                action()
                peer.send(wire.DONE)
            except Refused as refused:
                peer.send(wire.REFUSED, refused.why.encode())

        if not question:
            agreed()
        elif self._peers.is_asking():
            raise Unavailable("busy")
        else:
            self._peers.ask_holder(peer, question, "", agreed)

    def _move(self, peer: Peer, body: bytes) -> None:
        game_id, moves_before, move = wire.read_move(body)
        game = self._referee.game
        if not moves.well_formed(move):
            raise Malformed("malformed")
        if not game or game_id != self._referee.id or moves_before != game.count:
            raise Unavailable("stale")
        _refuse_unless_for_phones(game, move)
        question = ""
        if _discards_seen_dice(game, move) and self._navigator.turn:
            game.check(move)
            question = "discard-round"
        self._do(peer, question, lambda: self.play(move))

    def _about_the_free_cup(self) -> str:
        """What to ask before its dice go, if anything."""
        free_cup = self._referee.free_cup
        return "replace-cup" if free_cup and free_cup.is_in_play() else ""

    def _start(self, peer: Peer, body: bytes) -> None:
        replaced_id, packed = wire.read_start(body)
        if replaced_id != self._referee.id:
            raise Unavailable("stale")
        if self._peers.is_asking():
            raise Unavailable("busy")
        setup, game = record.unpack_setup(packed), self._referee.game
        question = "replace-game" if game and game.count and not game.over else self._about_the_free_cup()
        self._do(peer, question, lambda: self._navigator.begin_game(setup))

    def _restore(self, peer: Peer, length: int) -> None:
        restored = recovery.restore(self._referee, length)
        self._navigator.show_table(GUARD_MS)
        if restored:
            self._peers.leave("restored")
            self._stage.warn("restored")
        else:
            peer.send(wire.REFUSED, b"not-restored")


def _refuse_unless_for_phones(game: Table, move: bytes) -> None:
    kind, seat = moves.kind_of(move), moves.seat_of(move)
    if kind in moves.REVEALS and moves.bytes_of(move):
        raise Malformed("malformed")
    for_a_bot = kind not in _BY_NO_SEAT and seat < len(game.bots) and game.bots[seat]
    if kind in moves.NEED_THE_BOX or kind in moves.BY_THE_BOX_ITSELF or for_a_bot:
        raise Illegal("box-only")


def _discards_seen_dice(game: Table, move: bytes) -> bool:
    """Whether it would void a round that is more than an unseen shake."""
    if moves.class_of(moves.kind_of(move)) != moves.AT_ANY_TIME:
        return False
    return game.claimed() or (game.under_way() and not game.shake_unseen())
