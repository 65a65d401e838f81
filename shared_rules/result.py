"""How a round ended."""

from shared_rules import moves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.table import Table


class Result:
    def __init__(self, game: "Table", move: bytes, found: int, held: bool, seat: int, change: int) -> None:
        self.kind = moves.kind_of(move)  # a lift, an exact call or giving up
        self.caller = moves.seat_of(move)
        self.dice = moves.bytes_of(move)
        self.claimer = game.claimer
        self.claim = game.standing
        self.corrected = game.corrected
        self.wild = game.wild
        self.found = found  # what the dice came to, as a claim
        self.held = held  # the claim was true
        self.seat = seat  # whose lives changed
        self.change = change

    def hands(self) -> "list[bytes]":
        return self.dice.split(moves.BETWEEN_HANDS)
