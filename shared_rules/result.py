"""How a round ended."""

from shared_rules import moves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Box and phones show the dice for as long as each other, and then the verdict.
DICE_MS = 2000


class Result:
    def __init__(self, game: "Any", move: bytes, found: int, held: bool, seat: int, change: int) -> None:
        """`game` is the table as the round ends."""
        self.kind = moves.kind_of(move)  # a lift, an exact call, giving up, or the table's verdict
        self.caller: int = game.turn
        self.dice: bytes = game.shown or moves.bytes_of(move)
        self.claimer: int = game.claimer  # NOBODY if the box never learnt who it was
        self.claim: int = game.standing  # 0 if it was only spoken
        self.corrected: int = game.corrected
        self.wild: bool = game.wild
        self.found = found  # what the dice came to, as a claim; 0 if that depends on an unknown claim
        self.held = held  # the claim was true
        self.seat = seat  # whose lives changed
        self.change = change
        self.lives_left: int = game.lives[seat] + change
        self.overruled = False  # it replaces another
        # What a verdict may name instead.
        self.seats: list[int] = game.playing()
        self.costs: tuple[int, ...] = game.costs()
        # With tell-all: the seat and the claim of the round's last turns, and the dice behind them.
        self.claims_to_tell: list[tuple[int, int]] = game.claims_to_tell
        self.told: list[bytes] = game.told

    def hands(self) -> list[bytes]:
        return self.dice.split(moves.BETWEEN_HANDS)

    def dice_ms(self) -> int:
        """From the move to its verdict on the screens. Before the table's verdict, the dice were shown."""
        return DICE_MS if self.dice and self.kind != moves.VERDICT else 0
