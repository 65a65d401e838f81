"""What a welcome phone seldom asks of the box. docs/protocol.md gives the bytes."""

from device.firmware import heap
from device.firmware.ui.input.controls import GUARD_MS
from shared_rules import record, wire
from shared_rules.refusal import Malformed, Refused, Unavailable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from device.firmware.game.referee import Referee
    from device.firmware.link.peer import Peer
    from device.firmware.link.peers import Peers
    from device.firmware.ui.navigation import Navigation
    from device.firmware.ui.stage import Stage


class Commands:
    def __init__(self, stage: "Stage", navigation: "Navigation", peers: "Peers", referee: "Referee") -> None:
        self._stage = stage
        self._navigation = navigation
        self._peers = peers
        self._referee = referee

    def obey(self, peer: "Peer", kind: int, body: bytes) -> None:
        if kind == wire.START:
            self._start(peer, body)
        elif kind == wire.MOVE and self._referee.game:  # one that would void a round, and has been read
            self._referee.game.check(body)
            self._do(peer, "discard-round", lambda: self._navigation.play(body))
        elif kind == wire.FREE_CUP and len(body) == 1 and body[0] <= wire.MOST_FREE_DICE:
            self._do(peer, self._about_the_free_cup(), lambda: self._navigation.bring_out_free_cup(body[0]))
        elif kind == wire.LANGUAGE and body in self._stage.say("languages").encode().split():
            self._do(peer, "", lambda: self._stage.speak(body.decode()))
        else:
            raise Malformed("malformed")

    def _about_the_free_cup(self) -> str:
        """What to ask before its dice go, if anything."""
        free_cup = self._navigation.free_cup
        return "replace-cup" if free_cup and free_cup.is_in_play() else ""

    def _do(self, peer: "Peer", question: str, action: "Callable[[], None]") -> None:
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

    def _start(self, peer: "Peer", body: bytes) -> None:
        replaced_id, packed = wire.read_start(body)
        if replaced_id != self._referee.id:
            raise Unavailable("stale")
        if self._peers.is_asking():
            raise Unavailable("busy")
        # Another game's rules are about to be loaded beside this one's.
        self._navigation.make_room()
        heap.keep_tidy()
        try:
            setup = record.unpack_setup(packed)
        except Refused:
            self._stage.close(GUARD_MS)
            raise
        game = self._referee.game
        question = "replace-game" if game and game.count and not game.over else self._about_the_free_cup()
        self._do(peer, question, lambda: self._navigation.begin_game(setup))
