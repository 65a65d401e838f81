"""A game's record, put together from pieces cut anywhere."""

from collections.abc import Iterator

from shared_rules import moves, wire
from shared_rules.record import Record, split_moves, split_setup
from shared_rules.refusal import Malformed, Refused

from . import refusals


class Download:
    def __init__(self, game_id: bytes, record: Record | None = None) -> None:
        """`record` is what the phone already holds of that game. It grows in place."""
        self.id = game_id
        self.record = record
        self.rest = b""

    def request(self) -> bytes:
        return wire.write_follow(self.id, self._known())

    def _known(self) -> bytes:
        return bytes(self.record.packed) if self.record else b""

    def start_at(self, game_id: bytes, place: int) -> None:
        if not place:
            self.record = None
        if game_id != self.id or place != len(self._known()):
            raise Malformed("malformed")

    def add(self, piece: bytes) -> Iterator[bytes]:
        """Each move that the piece completes, just after it is played. The rules check every one."""
        self.rest += piece
        try:
            if not self.record:
                setup, self.rest = split_setup(self.rest)
                if not setup:
                    return
                if setup.id != self.id:
                    raise Malformed("malformed")
                self.record = Record(setup)
            whole, self.rest = split_moves(self.rest)
            for move in whole:
                moves.check(move)
                self.record.play(move)
                yield move
        except Refused as refusal:
            raise refusals.unreadable_record(refusal) from refusal
