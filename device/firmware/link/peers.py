"""The connected phones as a group: who may stay, and what they ask of the box's holder."""

from device.firmware.board.radio import MOST_CONNECTIONS, Radio
from device.firmware.link.peer import Peer
from device.firmware.ui.dialogs.question import Question
from device.firmware.ui.input.controls import GUARD_MS
from device.firmware.ui.stage import Stage
from shared_rules import wire

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


_KNOCK_MS = 10_000
_STRANGER_MS = 8000
_CROWDED_STRANGER_MS = 3000
# Between advertisements. They are quick for a while after a phone has come or gone, or the box has woken.
_QUICK_ADVERTISING_MS = 150
_SLOW_ADVERTISING_MS = 600
_DIM_ADVERTISING_MS = 1000
_QUICK_FOR_MS = 30_000


class Peers:
    def __init__(self, stage: Stage, radio: Radio) -> None:
        self._stage = stage
        self.radio = radio
        self.all: list[Peer] = []
        self.approved = 0
        self.busy = False  # one has something to read or to send
        self.pairing_screen: object = None  # the screen that keeps pairing open
        self.saw_old_app = False
        self.serve_unasked: Callable[[Peer], None] = lambda peer: None  # in the step after any move
        self._quick_until = _QUICK_FOR_MS

    def listen(self, handle: "Callable[[Peer, int, bytes], None]") -> None:
        stage, radio = self._stage, self.radio
        radio.news = False
        self.busy = True
        while radio.arrived:
            self.all.append(Peer(stage, radio, radio.arrived.pop(0)))
            self._quick_until = stage.now + _QUICK_FOR_MS
        for peer in self.all[:]:
            if not peer.connection.open:
                peer.withdraw_question()
                self.all.remove(peer)
                self._quick_until = stage.now + _QUICK_FOR_MS
        approved = 0
        for peer in self.all:
            peer.listen(handle)
            if peer.approved:
                self.serve_unasked(peer)
            approved += peer.approved
        if approved != self.approved:
            self.approved = approved
            stage.dirty = True

    def send_updates(self, status: bytes) -> None:
        self.busy = False
        for peer in self.all:
            peer.send_updates(status)
            self.busy = self.busy or peer.is_busy()

    def leave(self, why: str) -> None:
        for peer in self.all:
            peer.bye(why)

    def is_asking(self, for_a_stranger_too: bool = True) -> bool:
        asking = False
        for peer in self.all:  # a generator would take several times as long, at every picture
            if peer.question and (peer.approved or for_a_stranger_too):
                asking = True
        return asking

    def ask_holder(self, peer: Peer, key: str, headline: str, then: "Callable[[], None]") -> None:
        def yes() -> None:
            if peer.question:
                peer.question = None
                then()

        stage = self._stage
        peer.question = question = Question(stage, stage.say(key), yes, headline)
        stage.used_at = stage.now
        # The holder may be just about to press OK for something else.
        stage.open(question, GUARD_MS)

    def watch(self, dim: bool) -> None:
        """Time limits, and advertising."""
        # A full box that strangers may be holding gives up the oldest sooner. Only that one, as three
        # friends' phones also arrive together when the box wakes.
        crowded = len(self.all) == MOST_CONNECTIONS and self.approved < 2
        for peer in self.all:
            peer.watch_question()
            self._limit_time(peer, _CROWDED_STRANGER_MS if crowded else _STRANGER_MS)
            if not (peer.approved or peer.question):
                crowded = False
        if dim:
            self.radio.advertise(_DIM_ADVERTISING_MS)
        elif self._stage.screen is self.pairing_screen or self._stage.now < self._quick_until:
            self.radio.advertise(_QUICK_ADVERTISING_MS)
        else:
            self.radio.advertise(_SLOW_ADVERTISING_MS)

    def _limit_time(self, peer: Peer, strangers_ms: int) -> None:
        now = self._stage.now
        if peer.question:
            peer.heard = now  # it is the holder who is silent
        elif not peer.approved:
            if now - peer.since > strangers_ms:
                peer.bye("stranger")
        elif now - peer.heard > 2 * _KNOCK_MS:
            peer.bye("silent")
        elif now - peer.heard > _KNOCK_MS and not peer.knocked:
            peer.knocked = True
            peer.send(wire.KNOCK)
