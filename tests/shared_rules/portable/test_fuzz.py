"""Whatever arrives by radio or from the flash is taken whole or refused: nothing else is raised."""

from shared_rules import record, wire
from shared_rules.record import pack_setup, unpack_setup
from tests.shared_rules.kit import Chance, refused, why
from tests.shared_rules.random_games import any_move, any_record, any_setup


def test_setups():
    chance, reasons = Chance(1), set()
    for _ in range(3000):
        packed = chance.spoil(pack_setup(any_setup(chance)))
        reason = why(unpack_setup, packed)
        reasons.add(reason)
        if not reason:
            setup = unpack_setup(packed)
            assert unpack_setup(pack_setup(setup)).__dict__ == setup.__dict__
    assert reasons >= {None, "malformed", "bad-name", "long-name", "such-seat", "such-bot"}


def test_moves():
    chance, reasons = Chance(2), set()
    for _ in range(60):
        game = any_setup(chance).start()
        for _ in range(60):
            legal = any_move(chance, game)
            if not legal:
                break
            spoiled = chance.spoil(legal)
            if why(game.check, spoiled):
                reasons.add(refused(game, spoiled))
                game.play(legal)
            else:
                game.play(spoiled)
    assert reasons >= {"malformed", "such-seat", "such-claim", "bad-dice", "bad-name"}


def test_records():
    chance, taken = Chance(3), 0
    for seed in range(30):
        whole = bytes(any_record(seed, 30).packed)
        for _ in range(40):
            packed = chance.spoil(whole)
            if not why(record.unpack, packed):
                taken += 1
                assert bytes(record.unpack(packed).packed) == packed
    assert taken > 20


def test_frames():
    chance, messages = Chance(4), 0
    for _ in range(2000):
        stream = chance.spoil(b"".join([wire.frame(1, chance.bytes(chance.below(9))) for _ in range(3)]))
        while not why(wire.split, stream):
            message, rest = wire.split(stream)
            if not message:
                assert rest == stream and len(rest) < 2 + wire.MAX_MESSAGE
                break
            assert wire.frame(message[0], message[1:]) + rest == stream
            messages, stream = messages + 1, rest
    assert messages > 2000
