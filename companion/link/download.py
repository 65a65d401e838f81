"""A game's record, put together from pieces cut anywhere."""

import struct
import zlib
from collections.abc import Iterator

from shared_rules import wire
from shared_rules.record import Record, split_moves, split_setup
from shared_rules.refusal import Refused


class Download:
    def __init__(self, game_id: bytes, record: Record | None = None) -> None:
        """`record` is what the phone already holds of that game. It grows in place."""
        self.id = game_id
        self.record = record
        self.rest = b""

    def request(self) -> bytes:
        known = self.record.packed if self.record else b""
        return struct.pack(wire.FOLLOW_FORMAT, self.id, len(known), zlib.crc32(known))

    def start_at(self, game_id: bytes, place: int) -> None:
        if not place:
            self.record = None
        if game_id != self.id or place != (len(self.record.packed) if self.record else 0):
            raise Refused("malformed")

    def add(self, piece: bytes) -> Iterator[bytes]:
        """Each move that the piece completes, just after it is played. The rules check every one."""
        self.rest += piece
        try:
            if not self.record:
                setup, self.rest = split_setup(self.rest)
                if not setup:
                    return
                if setup.id != self.id:
                    raise Refused("malformed")
                self.record = Record(setup)
            whole, self.rest = split_moves(self.rest)
            for move in whole:
                self.record.play(move)
                yield move
        except Refused as refusal:
            raise Refused("version" if refusal.why == "format" else "malformed") from refusal
