"""What a phone seldom asks of the box. docs/protocol.md gives the bytes."""

from device.firmware import heap, rare
from device.firmware.board import chip
from device.firmware.game import cup
from device.firmware.ui.input.controls import GUARD_MS
from device.firmware.ui.kit.question import Question
from shared_rules import record, wire
from shared_rules.refusal import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from device.firmware.box import Box
    from device.firmware.link.phone import Phone


def obey(phone: "Phone", kind: int, body: bytes) -> None:
    box = phone.box
    if phone.question:
        raise Refused("busy")
    if not phone.approved:
        _greet(phone, kind, body)
    elif kind == wire.START and len(body) > 4:
        _start(phone, body)
    elif kind == wire.FREE_CUP and len(body) == 1 and body[0] <= 6:
        # The old cup's code goes first, or the heap would hold it twice.
        if box.free_cup:
            box.free_cup.put_away()
        if body[0]:
            rare.make_room(box)
            rare.bring_out_free_cup(box, body[0])
        else:
            box.open(None, GUARD_MS)
        phone.send(wire.DONE)
    elif kind == wire.LANGUAGE and body in box.say("languages").encode().split():
        box.speak(body.decode())
        phone.send(wire.DONE)
    else:
        raise Refused("malformed")


def _greet(phone: "Phone", kind: int, body: bytes) -> None:
    box, nonce = phone.box, phone.nonce
    if nonce is None and kind == wire.HELLO and body:
        if body[0] != wire.VERSION:
            phone.bye("version")
        else:
            phone.nonce = cup.entropy(box.radio, 16)
            phone.send(wire.CHALLENGE, bytes((wire.VERSION,)) + chip.box_id() + phone.nonce)
    elif nonce and kind == wire.PROOF and len(body) == 16:
        # One try for each nonce, so the time that the comparison takes is of no use.
        phone.nonce = b""
        if not any(wire.proof(key, nonce) == body for key in box.settings.keys):
            raise Refused("stranger")
        _welcome(phone)
    elif nonce is not None and kind == wire.PAIR and not body:
        _pair(phone)
    else:
        phone.bye("stranger")


def _welcome(phone: "Phone") -> None:
    phone.approved, phone.heard = True, phone.box.now
    phone.send(wire.WELCOME)


def _asking(box: "Box") -> bool:
    return any(phone.question for phone in box.phones.all)


def _pairing_open(box: "Box") -> bool:
    game = box.referee.game
    running = box.free_cup or (game and not game.over)
    return box.screen is box.phones.invitation or not (box.settings.keys or running)


def _pair(phone: "Phone") -> None:
    box = phone.box

    def trust() -> None:
        key = cup.entropy(box.radio, 16)
        box.settings.trust(box.settings.keys + [key])
        phone.send(wire.KEY, key)
        _welcome(phone)
        box.notify(box.say("paired"), 1200)

    if _asking(box):
        phone.bye("busy")
    elif not _pairing_open(box):
        phone.bye("pairing-closed")
    else:
        code = "%04d" % (int.from_bytes(cup.entropy(box.radio, 3), "little") % 10000)
        phone.send(wire.CODE, code.encode())
        _ask(phone, "same-code", code, trust)


def _ask(phone: "Phone", key: str, headline: str, then: "Callable[[], None]") -> None:
    def yes() -> None:
        if phone.question:
            phone.question = None
            then()

    box = phone.box
    phone.question = question = Question(box, box.say(key), yes, headline)
    box.power.used()
    # The holder may be just about to press OK for something else.
    box.open(question, GUARD_MS)


def _start(phone: "Phone", body: bytes) -> None:
    box = phone.box
    if body[:4] != box.referee.id:
        raise Refused("stale")
    if _asking(box):
        raise Refused("busy")
    # Another game's rules are about to be loaded beside this one's.
    rare.make_room(box)
    heap.keep_tidy()
    try:
        setup = record.unpack_setup(body[4:])
    except Refused:
        box.open(None, GUARD_MS)
        raise

    def begin() -> None:
        rare.begin_game(box, setup)
        phone.send(wire.DONE)

    game = box.referee.game
    if game and game.count and not game.over:
        _ask(phone, "replace-game", "", begin)
    else:
        begin()
