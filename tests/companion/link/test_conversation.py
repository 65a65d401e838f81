"""The phone's side of the protocol, with no radio, against a box that may say anything."""

import random

import pytest

from companion import words
from companion.link.conversation import Conversation, Request, move_request
from shared_rules import games, moves, record, wire
from shared_rules.refusal import Illegal, Malformed, Refused, Unavailable
from tests.support.scripted_box import BOX_ID, CLAIM_54, KEY, NONCE, ROLL, ScriptedBox, mia, packets, status

CHALLENGE = wire.frame(wire.CHALLENGE, wire.write_challenge(BOX_ID, NONCE))


def paired(known=None):
    return Conversation({BOX_ID: KEY}.get, False, known)


def converse(talk, box, size=wire.PACKET, meddle=bytes):
    """Until the phone has no more to say. Returns the changes."""
    changes = []
    for _ in range(50):
        said, talk.outbox = talk.outbox, b""
        for packet in packets(meddle(box.receive(said)), size):
            changes += talk.receive(packet)
    return changes


def refusal(talk, stream):
    with pytest.raises(Refused) as refused:
        list(talk.receive(stream))
    return refused.value.why


@pytest.mark.parametrize("size", [1, 2, 7, 20, 600])
def test_the_stream_may_be_cut_anywhere(size):
    box, talk = ScriptedBox(), paired()
    changes = converse(talk, box, size)
    assert talk.caught_up
    assert talk.record.packed == box.record.packed
    assert not any(change.move for change in changes)


def test_each_fresh_move_is_told_with_the_state_just_after_it():
    box, talk = ScriptedBox(), paired()
    converse(talk, box)
    news = box.play(CLAIM_54) + box.play(moves.make(moves.ROLL, 1))
    told = [(moves.kind_of(change.move), talk.record.game.count) for change in talk.receive(news)]
    assert told == [(moves.CLAIM, 2), (moves.ROLL, 3)]


@pytest.mark.parametrize(
    ("known_moves", "grows_in_place"),
    [([], True), ([ROLL], True), ([ROLL, moves.make(moves.CLAIM, 0, 65)], False), ([ROLL, CLAIM_54], True)],
)
def test_the_phone_ends_with_the_boxs_record_whatever_it_knew(known_moves, grows_in_place):
    box, known = ScriptedBox(), mia(b"live", *known_moves)
    box.play(CLAIM_54)
    talk = paired(known)
    converse(talk, box)
    assert talk.record.packed == box.record.packed
    assert (talk.record is known) == grows_in_place


def test_a_game_that_is_replaced_while_it_is_asked_for_gives_way_to_the_next():
    box, talk = ScriptedBox(), paired()
    while not talk.status:
        said, talk.outbox = talk.outbox, b""
        list(talk.receive(box.receive(said)))
    box.record = mia(b"next", ROLL)
    converse(talk, box)
    assert (talk.is_caught_up(), talk.record.packed) == (True, box.record.packed)


def test_a_slow_catch_up_outlasts_any_number_of_knocks():
    box, talk = ScriptedBox(), paired()
    box.play(moves.make(moves.TAKE_BACK, 0))
    for _ in range(40):
        box.play(moves.make(moves.RESEAT, 0, 1))
    log = wire.frame(wire.LOG, bytes(17))[:3]
    converse(talk, box, meddle=lambda stream: stream.replace(log, wire.frame(wire.KNOCK) + log))
    assert talk.record.packed == box.record.packed


@pytest.mark.parametrize(
    ("stream", "why"),
    [
        (wire.frame(wire.WELCOME), "malformed"),
        (wire.frame(wire.CHALLENGE, bytes((wire.VERSION + 1,)) + b"of some other shape"), "update-app"),
        (wire.frame(wire.CHALLENGE, bytes((wire.VERSION - 1,)) + BOX_ID + NONCE), "update-box"),
        (wire.frame(wire.BYE, b"version"), "update-box"),
        (wire.frame(wire.CHALLENGE, wire.write_challenge(BOX_ID, NONCE)[:-1]), "malformed"),
        (wire.frame(wire.CHALLENGE, wire.write_challenge(b"others", NONCE)), "stranger"),
        (CHALLENGE + wire.frame(wire.KEY, bytes(16)), "malformed"),
        (CHALLENGE + wire.frame(wire.CODE, b"1234"), "malformed"),
        (CHALLENGE + wire.frame(wire.REFUSED, b"stranger"), "forgotten"),
        (CHALLENGE + status(b"live"), "malformed"),
        (wire.frame(wire.BYE, b"asleep"), "asleep"),
        (CHALLENGE + wire.frame(wire.BYE, b"stranger"), "unreachable"),
        (wire.frame(wire.BYE, b"[b]\xff{9}"), "malformed"),
        (b"\xff\xff", "malformed"),
        (wire.frame(wire.KNOCK) * 6, "answer"),
    ],
)
def test_a_greeting_gone_wrong(stream, why):
    talk = paired()
    assert refusal(talk, stream) == why
    assert not talk.welcome
    assert talk.key in (None, KEY)


@pytest.mark.parametrize(
    "stream",
    [
        wire.frame(wire.LOG, b"\2" + moves.make(moves.ROLL, 1)),
        wire.frame(wire.LOG, b"\0"),
        wire.frame(wire.KEY, bytes(16)),
        wire.frame(wire.DONE),
        wire.frame(wire.GAME, wire.write_game(b"live", 0, 1, False)),
        wire.frame(wire.STATUS, b"live"),
        wire.frame(wire.STATUS, b"live\x65\0\0\0\0\0"),
        wire.frame(wire.STATUS, b"live\x50\0\7\0\0\0"),
        wire.frame(wire.STATUS, b"live\x50\0\2\0\0\0\0\0\1\7"),
        wire.frame(wire.STATUS, b"live\x50\0\2\0\0\0\1"),
        wire.frame(0x99),
    ],
)
def test_nonsense_from_a_connected_box_changes_nothing(stream):
    talk = paired()
    converse(talk, ScriptedBox())
    before = bytes(talk.record.packed), talk.status, talk.key
    assert refusal(talk, stream) == "malformed"
    assert (talk.record.packed, talk.status, talk.key) == before


def _with_new_move(packed):
    packed += record.entry(bytes((len(moves.KINDS), 0)))


def _with_new_game(packed):
    packed[record.ID_AT + record.ID_BYTES] = len(games.GAMES)


def _with_new_choice(packed):
    first_option = record.ID_AT + record.ID_BYTES + 4
    packed[first_option] = 200


@pytest.mark.parametrize("renew", [_with_new_move, _with_new_game, _with_new_choice])
def test_what_only_a_newer_app_knows_asks_for_one(renew):
    box = ScriptedBox()
    renew(box.record.packed)
    with pytest.raises(Unavailable) as refused:
        converse(paired(), box)
    assert refused.value.why == "update-app"


@pytest.mark.parametrize(
    ("reason", "error", "why"),
    [
        (b"too-low", Illegal, "too-low"),
        (b"bad-name", Malformed, "bad-name"),
        (b"stale", Unavailable, "stale"),
        (b"such-game", Unavailable, "update-box"),
        (b"such-rule", Unavailable, "update-box"),
        (b"such-move", Unavailable, "update-box"),
        (b"malformed", Unavailable, "update-box"),
    ],
)
def test_a_refused_command_gets_the_class_of_its_reason(reason, error, why):
    talk = paired()
    converse(talk, ScriptedBox())
    talk.ask(request := Request(wire.MOVE, move_request(talk.record, CLAIM_54)))
    list(talk.receive(wire.frame(wire.REFUSED, reason)))
    assert (type(request.refusal), request.refusal.why) == (error, why)


def test_a_fuzzed_box_gets_only_refusals_and_legal_records():
    chance = random.Random(1)

    def meddle(stream):
        stream = bytearray(stream)
        if stream and chance.random() < 0.25:
            at = chance.randrange(len(stream))
            stream[at : at + chance.randrange(3)] = chance.choice(
                [chance.randbytes(1), b"\0", b"\1", b"", wire.frame(chance.randrange(0x81, 0x8D), b"stale")]
            )
        return bytes(stream)

    endings = set()
    for number in range(3000):
        box = ScriptedBox()
        talk = Conversation({BOX_ID: KEY}.get if number % 3 else {}.get, True)
        talk.ask(Request(wire.MOVE, move_request(box.record, CLAIM_54)))
        try:
            converse(talk, box, meddle=meddle)
            endings.add("caught up" if talk.caught_up else "waiting")
        except Refused as refused:
            assert words.speaker("en")("no-" + refused.why, refused.detail)
            endings.add(refused.why)
        if talk.record:
            assert record.unpack(talk.record.packed).moves == talk.record.moves
    assert endings >= {"caught up", "waiting", "malformed", "update-app", "update-box"}
