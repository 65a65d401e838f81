"""A box reduced to its answers, for tests of the phone alone. The real firmware is in support/room.py."""

import struct
import zlib

from shared_rules import moves, wire
from shared_rules.game_setup import Setup
from shared_rules.record import Record
from shared_rules.refusal import Refused

BOX_ID, KEY, NONCE = bytes.fromhex("a1b2c3d4e5f6"), bytes(range(16)), bytes(range(16, 32))
ROLL, CLAIM_54 = moves.make(moves.ROLL, 0), moves.make(moves.CLAIM, 0, 54)


def mia(game_id=b"live", *played):
    record = Record(Setup("mia", ["Anna", "Jürgen"], starts=0, id=game_id))
    for move in played:
        record.play(move)
    return record


def status(game_id):
    return wire.frame(wire.STATUS, struct.pack(wire.STATUS_FORMAT, game_id, 80, 0, 0, 0, 0))


def packets(stream, size=wire.PACKET):
    return [stream[at : at + size] for at in range(0, len(stream), size)]


class ScriptedBox:
    def __init__(self, *old):
        self.record = mia(b"live", ROLL)
        self.old = list(old)
        self.inbox = b""

    def play(self, move):
        self.record.play(move)
        return wire.frame(wire.LOG, bytes((len(move),)) + move)

    def receive(self, data):
        self.inbox += data
        answers = b""
        while True:
            message, self.inbox = wire.split(self.inbox)
            if not message:
                return answers
            answers += self.answer(message[0], message[1:])

    def answer(self, kind, body):
        now = status(self.record.setup.id)
        if kind == wire.HELLO:
            return wire.frame(wire.CHALLENGE, bytes((wire.VERSION,)) + BOX_ID + NONCE)
        if kind == wire.PAIR:
            return wire.frame(wire.CODE, b"4711") + wire.frame(wire.KEY, KEY) + wire.frame(wire.WELCOME) + now
        if kind == wire.PROOF:
            if body != wire.proof(KEY, NONCE):
                return wire.frame(wire.REFUSED, b"stranger")
            return wire.frame(wire.WELCOME) + now
        if kind == wire.LIST:
            listings = [
                struct.pack(
                    wire.LISTING_FORMAT, number, old.setup.id, len(old.packed), zlib.crc32(old.packed)
                )
                for number, old in enumerate(self.old, 1)
                if number > wire.read_list(body)
            ]
            body = wire.write_listings(0, len(self.old), b"".join(listings), lambda _: 0)
            return wire.frame(wire.DONE, body)
        if kind == wire.FETCH:
            number, place = wire.read_fetch(body)
            return wire.frame(wire.DONE, bytes(self.old[number - 1].packed[place : place + 17]))
        if kind == wire.FOLLOW:
            game_id, held, crc = struct.unpack(wire.FOLLOW_FORMAT, body)
            if game_id != self.record.setup.id:
                return wire.frame(wire.REFUSED, b"not-kept") + now
            packed = bytes(self.record.packed)
            place = held if zlib.crc32(packed[:held]) == crc else 0
            log = b"".join(wire.frame(wire.LOG, piece) for piece in packets(packed[place:], 17))
            return (
                wire.frame(wire.GAME, wire.write_game(game_id, place, len(self.old) + 1, False)) + log + now
            )
        if kind == wire.MOVE:
            try:
                if struct.unpack_from("<4sH", body) != (self.record.setup.id, len(self.record.moves)):
                    raise Refused("stale")
                return wire.frame(wire.DONE) + self.play(body[6:])
            except Refused as refusal:
                return wire.frame(wire.REFUSED, refusal.why.encode())
        return b"" if kind == wire.PING else wire.frame(wire.DONE)
