"""A phone that isn't welcome yet: it proves its key, or is paired. docs/protocol.md gives the bytes."""

from device.firmware.board import chip
from device.firmware.game import cup
from device.firmware.link.peer import Peer
from device.firmware.link.peers import Peers
from device.firmware.ui.stage import Stage
from shared_rules import wire
from shared_rules.refusal import Unavailable

_CODES = 10_000
_CODE_BYTES = 3
_PAIRED_MS = 1200


def greet(stage: Stage, peers: Peers, peer: Peer, kind: int, body: bytes, game_runs: bool) -> None:
    nonce = peer.nonce
    if nonce is None and kind == wire.HELLO and body:
        _challenge(stage, peers, peer, body[0])
    elif nonce and kind == wire.PROOF and len(body) == wire.KEY_BYTES:
        # One try for each nonce, so the time that the comparison takes is of no use.
        peer.nonce = b""
        if not any(wire.proof(key, nonce) == body for key in stage.settings.keys):
            raise Unavailable("stranger")
        _welcome(stage, peer)
    elif nonce is not None and kind == wire.PAIR and not body:
        is_new = not stage.settings.keys and not game_runs
        _pair(stage, peers, peer, is_new or stage.screen is peers.pairing_screen)
    else:
        peer.bye("stranger")


def _challenge(stage: Stage, peers: Peers, peer: Peer, version: int) -> None:
    peer.nonce = cup.entropy(peers.radio, wire.KEY_BYTES)
    # It gives the box's version, from which an app can tell which of the two is behind.
    peer.send(wire.CHALLENGE, wire.write_challenge(chip.box_id(), peer.nonce))
    if version != wire.VERSION:
        peer.bye("version")
    # The first app can't. Once only, as a stranger could send this too.
    if version < wire.VERSION and not peers.saw_old_app:
        peers.saw_old_app = True
        stage.warn("old-app")


def _welcome(stage: Stage, peer: Peer) -> None:
    peer.approved = True
    peer.heard = stage.now
    peer.send(wire.WELCOME)


def _pair(stage: Stage, peers: Peers, peer: Peer, is_open: bool) -> None:
    def trust() -> None:
        key = cup.entropy(peers.radio, wire.KEY_BYTES)
        stage.settings.trust(stage.settings.keys + [key])
        peer.send(wire.KEY, key)
        _welcome(stage, peer)
        stage.notify(stage.say("paired"), _PAIRED_MS)

    if peers.is_asking():
        peer.bye("busy")
    elif not is_open:
        peer.bye("pairing-closed")
    else:
        number = int.from_bytes(cup.entropy(peers.radio, _CODE_BYTES), "little")
        code = "%04d" % (number % _CODES)
        peer.send(wire.CODE, code.encode())
        peers.ask_holder(peer, "same-code", code, trust)
