"""A whole game held in memory, for phones and tools. The box streams the same bytes from its flash."""

from shared_rules import game_setup, moves
from shared_rules.refusal import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from shared_rules.game_setup import Setup
    from shared_rules.table import Table


class Record:
    def __init__(self, setup: "Setup") -> None:
        self.setup = setup
        self.game = setup.start()
        self.moves: list[bytes] = []
        self.packed = bytearray(game_setup.record_start(setup))
        # Seat and claim, of this round or the one just revealed.
        self.round_claims: list[tuple[int, int]] = []

    def play(self, move: bytes) -> None:
        self.game.play(move)
        self.moves.append(move)
        self.packed += bytes((len(move),)) + move
        if move[0] == moves.CORRECT:
            self.round_claims.pop()
        if move[0] in moves.CLAIMS:
            self.round_claims.append((move[1], moves.claim_of(move)))
        elif not self.game.standing and move[0] not in (moves.LIFT, moves.EXACT, moves.GIVE_UP):
            self.round_claims = []

    def steps(self) -> "Iterator[tuple[bytes, Table]]":
        """Each move with the state after it. The state is one object, changed in place."""
        game = self.setup.start()
        for move in self.moves:
            game.play(move)
            yield move, game


def split_setup(packed: bytes) -> "tuple[Setup | None, bytes]":
    """The setup, if all of it is there, and the rest."""
    if packed and packed[0] != game_setup.RECORD_VERSION:
        raise Refused("format", packed[0])
    end = 3 + int.from_bytes(packed[1:3], "little")
    if len(packed) < end:
        return None, packed
    return game_setup.unpack(packed[3:end]), packed[end:]


def unpack(packed: bytes) -> Record:
    setup, rest = split_setup(bytes(packed))
    whole, rest = moves.split(rest)
    if not setup or rest:
        raise Refused("malformed")
    record = Record(setup)
    for move in whole:
        record.play(move)
    return record
