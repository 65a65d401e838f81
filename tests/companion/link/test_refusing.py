"""What the real firmware does with bad commands, bad packets and phones that it hasn't approved."""

import asyncio
import random
import struct

from companion.link import State
from companion.words import KEYS
from device.simulator.harness import Hands
from device.simulator.harness.raw_phone import RawPhone
from shared_rules import moves, record, wire
from shared_rules.game_setup import Setup
from shared_rules.record import pack_setup
from tests.support.room import claim, record_on, table
from tests.support.scripted_box import KEY


def move(app, made, ahead=0):
    return app.record.setup.id + struct.pack("<H", len(app.record.moves) + ahead) + made


def all_commands(app):
    game_id = app.record.setup.id
    return [
        (wire.FOLLOW, game_id + bytes(8)),
        (wire.LIST, bytes(4)),
        (wire.FETCH, b"\1" + bytes(7)),
        (wire.OFFER, bytes(4) + app.record.packed[:30]),
        (wire.RESTORE, wire.write_restore(app.record.packed[:30])),
        (wire.MOVE, move(app, claim(0, 54))),
        (wire.START, game_id + pack_setup(table())),
        (wire.FREE_CUP, b"\2"),
        (wire.LANGUAGE, b"de"),
    ]


async def test_an_illegal_move_is_refused_with_its_reason_and_changes_nothing(room):
    box, app = await room.game()
    await app.do(app.move(claim(0, 54)))
    await Hands(box).shake()
    before = box.flash.writes, bytes(app.record.packed)
    illegal = [
        (claim(1, 53), "too-low"),
        (claim(1, 77), "such-claim"),
        (claim(2, 65), "not-your-turn"),
        (claim(200, 65), "such-seat"),
        (moves.make(moves.CORRECT, 0, 65), "late-correction"),
        (moves.make(moves.GIVE_LIFE, 1), "mid-round"),
        (moves.make(moves.EXACT, 1), "other-game"),
        (moves.make(moves.ROLL, 1), "box-only"),
        (moves.make(moves.LOOK, 1), "box-only"),
        (moves.make(moves.HAND_OVER, 1), "box-only"),
        (moves.make(moves.BELIEVE, 1), "box-only"),
        (moves.make(moves.REROLL, 1, 1), "box-only"),
        (moves.make(moves.LIFT, 1, b"\2\1"), "malformed"),
        (b"\x63\1", "malformed"),
        (b"\1", "malformed"),
    ]
    assert [await app.refused(app.move(made)) for made, _ in illegal] == [why for _, why in illegal]
    assert (box.flash.writes, await record_on(box)) == before
    assert app.problems == []


async def test_a_phone_cannot_move_for_a_bot(room):
    box = room.box()
    app = await room.app(box).connected()
    await app.do(app.start(Setup("mia", ["", "Anna"], starts=0, bots=b"\1\0")))
    assert await app.refused(app.move(claim(0, 54))) == "box-only"


async def test_a_correction_holds_off_a_lift_for_a_moment(room):
    box, app = await room.game()
    await app.do(app.move(claim(0, 54)))
    await app.do(app.move(moves.make(moves.CORRECT, 0, 65)))
    assert await app.refused(app.move(moves.make(moves.LIFT, 1))) == "just-corrected"
    await box.run(2000)
    await app.do(app.move(moves.make(moves.LIFT, 1)))
    assert len(app.record.game.result.dice) == 2


async def test_a_bad_message_is_refused_and_the_phone_may_go_on(room):
    box, app = await room.game()
    caller, game_id, setup = await RawPhone(box).log_in(KEY), app.record.setup.id, pack_setup(table())
    before = box.flash.writes, box.frame()
    for kind, body, why in [
        (0x7F, b"", b"malformed"),
        (wire.WELCOME, b"", b"malformed"),
        (wire.HELLO, b"\1", b"malformed"),
        (wire.PAIR, b"", b"malformed"),
        (wire.LIST, b"x", b"malformed"),
        (wire.FETCH, b"x", b"malformed"),
        (wire.FETCH, b"\xff" * 8, b"not-kept"),
        (wire.OFFER, b"\xff" * 8, b"malformed"),
        (wire.RESTORE, b"\xff" * 8, b"stale"),
        (wire.FOLLOW, game_id, b"malformed"),
        (wire.FOLLOW, b"none" + bytes(8), b"not-kept"),
        (wire.MOVE, game_id, b"malformed"),
        (wire.MOVE, move(app, claim(0, 54), ahead=1), b"stale"),
        (wire.MOVE, b"none" + move(app, claim(0, 54))[4:], b"stale"),
        (wire.START, game_id + setup[:-1], b"malformed"),
        (wire.START, game_id + setup[:-1] + b"\xff", b"bad-name"),
        (wire.FREE_CUP, b"\7", b"malformed"),
        (wire.LANGUAGE, b"\xff\xfe", b"malformed"),
    ]:
        assert await caller.ask(kind, body) == [(wire.REFUSED, why)], (kind, body)
    assert (box.flash.writes, box.frame()) == before
    answers = await caller.ask(wire.FOLLOW, game_id + b"\xff" * 8)
    assert answers[0] == (wire.GAME, wire.write_game(game_id, 0, 1, False))


async def test_a_broken_stream_ends_that_connection_alone(room):
    box, app = await room.game()
    before = box.flash.writes
    oversized = wire.frame(wire.MOVE, move(app, claim(0, 54))) + wire.frame(wire.PING) * 3
    for stream in (b"\0\0", struct.pack("<H", wire.MAX_MESSAGE + 1), oversized):
        caller = RawPhone(box)
        caller.phone.mtu = 256
        await caller.log_in(KEY)
        await caller.write(stream, size=200)
        await caller.dropped()
        assert caller.messages() == [(wire.BYE, b"malformed")]
    assert (box.flash.writes, app.problems) == (before, [])


async def test_an_unapproved_phone_learns_nothing_and_changes_nothing(room):
    box, app = await room.game()
    before = box.flash.writes, box.frame()
    for greeting in ("none", "hello", "wrong key"):
        for kind, body in all_commands(app):
            caller = await RawPhone(box).connect()
            nonce = await caller.hello() if greeting != "none" else b""
            if greeting == "wrong key":
                assert await caller.ask(wire.PROOF, wire.proof(bytes(16), nonce)) == [
                    (wire.REFUSED, b"stranger")
                ]
            assert await caller.ask(kind, body) == [(wire.BYE, b"stranger")]
            await caller.dropped()
    assert (box.flash.writes, box.frame()) == before


async def test_a_phone_that_only_listens_hears_nothing_of_the_game_and_is_dropped(room):
    box, app = await room.game()
    caller = await RawPhone(box).connect()
    await Hands(box).peek()
    await Hands(box).shake()
    await caller.dropped(within=8000)
    assert (caller.heard, len(app.record.moves)) == (wire.frame(wire.BYE, b"stranger"), 4)


async def test_a_proof_is_good_for_one_nonce_and_one_try(room):
    box = room.box()
    owner = await RawPhone(box).connect()
    proof = wire.proof(KEY, await owner.hello())
    assert (await owner.ask(wire.PROOF, proof))[0] == (wire.WELCOME, b"")
    for restart in (False, True):
        if restart:
            box.reset()
        caller = await RawPhone(box).connect()
        nonce = await caller.hello()
        assert await caller.ask(wire.PROOF, proof) == [(wire.REFUSED, b"stranger")]
        assert await caller.ask(wire.PROOF, wire.proof(KEY, nonce)) == [(wire.BYE, b"stranger")]


async def test_a_phone_waiting_for_the_holder_can_do_nothing_else(room):
    caller = await RawPhone(room.box(paired=False)).connect()
    await caller.hello()
    assert [kind for kind, _ in await caller.ask(wire.PAIR)] == [wire.CODE]
    assert await caller.ask(wire.START, wire.NO_GAME + pack_setup(table())) == [(wire.REFUSED, b"busy")]


async def test_strangers_who_keep_coming_back_cannot_keep_the_owner_out(room):
    box = room.box()

    async def squat(client):
        while True:
            await client.connect()
            while client.is_connected:
                writing = asyncio.create_task(
                    client.write_gatt_char(wire.TO_BOX, wire.frame(wire.PING), True)
                )
                await asyncio.sleep(0.2)
                writing.cancel()
                await asyncio.gather(writing, return_exceptions=True)
            await asyncio.sleep(0.5)

    squatters = [asyncio.create_task(squat(RawPhone(box).client)) for _ in range(3)]
    await box.until(lambda: len(box.radio.connections) == 3)
    app = await room.app(box).connected(within=15_000)
    await box.run(20_000)
    assert app.states.count(State.CONNECTED) == 1
    assert not any(squatter.done() for squatter in squatters)
    for squatter in squatters:
        squatter.cancel()


async def test_three_slow_phones_arriving_together_are_not_all_turned_away(room):
    box = room.box()
    callers = [await RawPhone(box).connect() for _ in range(3)]
    await box.run(5000)
    assert [caller.client.is_connected for caller in callers] == [False, True, True]


async def test_a_phone_that_never_takes_its_answers_does_not_fill_the_heap(room):
    box, app = await room.game()
    caller = await RawPhone(box).log_in(KEY)
    before, box.radio.buffers = box.heap(), 0
    await caller.write(wire.frame(wire.LIST, bytes(4)) * 250)
    assert box.heap() - before < 5000
    box.radio.buffers = 12
    await app.do(app.move(claim(0, 54)))


def likely(game):
    """Moves that are legal or nearly so, to carry the game along."""
    claims = [claim(game.turn, score) for score in list(game.claims())[:3]]
    return claims + [
        moves.make(do, game.turn) for do in (moves.LIFT, moves.GIVE_LIFE, moves.READY, moves.VOID)
    ]


def mutate(chance, body):
    body = bytearray(body)
    for _ in range(chance.choice((0, 1, 1, 2, 5))):
        at = chance.randrange(len(body) + 1)
        size = chance.choice((0, 1, 1, 1, 2, 30))
        body[at : at + chance.choice((0, 1, 1, 1, 4))] = chance.choice(
            [chance.randbytes(size), bytes((chance.randrange(22),)), b"\xff"]
        )
    return bytes(body)


async def test_fuzzed_commands_get_a_reason_or_make_a_legal_move(room, long):
    chance, box = random.Random(5), room.box()
    app, caller = await room.app(box).connected(), await RawPhone(box).log_in(KEY)
    await app.do(app.start(table()))
    reasons = set()
    for number in range(6000 if long else 300):
        if number % 25 == 5:
            await Hands(box).shake()
        game = chance.choice(["mia", "liars-dice", "common-hand"])
        argument = chance.choice([b"", b"", b"\1", b"\x36\0", b"\2\3"])
        kind, head, rest = chance.choice(
            [(wire.MOVE, move(app, b""), bytes((chance.randrange(22), chance.randrange(3))) + argument)] * 6
            + [(wire.MOVE, move(app, b""), chance.choice(likely(app.record.game)))] * 6
            + [(wire.START, app.record.setup.id, pack_setup(Setup(game, ["Ø", "", "Cleo"])))] * 3
            + [(kind, b"", body) for kind, body in all_commands(app)]
            + [(chance.randrange(256), b"", b"")]
        )
        if number % 4 == 0:
            await caller.ask(wire.MOVE, move(app, chance.choice(likely(app.record.game))), ms=60)
            head = move(app, b"") if kind == wire.MOVE else head
        answers = await caller.ask(kind, head + mutate(chance, rest), ms=60)
        reasons |= {body.decode() for kind, body in answers if kind in (wire.REFUSED, wire.BYE)}
        if app.status.asking:
            await Hands(box).confirm()
        if app.status.free_cup:
            await app.do(app.free_cup(0))
    await box.run(5000)
    assert caller.client.is_connected
    assert {"no-" + why for why in reasons} <= KEYS
    assert len(reasons) > 8
    assert app.problems == []
    assert len(app.fresh) > 15
    assert record.unpack(await record_on(box)).moves[: len(app.record.moves)] == app.record.moves


async def test_fuzzed_streams_never_reach_the_game(room, long):
    chance = random.Random(6)
    box, app = await room.game()
    caller, before = RawPhone(box), box.flash.writes
    greeting = wire.frame(wire.HELLO, b"\1") + wire.frame(wire.PROOF, bytes(16)) + wire.frame(wire.PAIR)
    for _ in range(500 if long else 25):
        await box.tap("minus")  # strangers don't keep a box awake
        await caller.connect()
        stream = greeting + wire.frame(*chance.choice(all_commands(app)))
        await caller.write(mutate(chance, mutate(chance, stream)), size=chance.randint(1, 20))
        await box.run(100)
        assert {kind for kind, _ in caller.messages()} <= {wire.CHALLENGE, wire.REFUSED, wire.BYE}
        caller.phone.drop()
        await box.run(50)
    assert (box.flash.writes, app.problems) == (before, [])
