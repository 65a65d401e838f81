"""How a round ended."""

from shared_rules import moves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.table import Table

# Box and phones show the dice for as long as each other, and then the verdict.
HANDS_A_PAGE = 4
PAGE_MS = 2000


def pages_of(dice: bytes) -> int:
    """How many pages the hands of a reveal take."""
    hands = [hand for hand in dice.split(moves.BETWEEN_HANDS) if hand]
    return (len(hands) + HANDS_A_PAGE - 1) // HANDS_A_PAGE


class Result:
    def __init__(self, game: "Table", move: bytes, found: int, held: bool, seat: int, change: int) -> None:
        self.kind = moves.kind_of(move)  # a lift, an exact call, giving up, or the table's verdict
        self.caller = game.turn
        self.dice = game.shown or moves.bytes_of(move)
        self.claimer = game.claimer  # NOBODY if the box never learnt who it was
        self.claim = game.standing  # 0 if it was only spoken
        self.corrected = game.corrected
        self.wild = game.wild
        self.found = found  # what the dice came to, as a claim; 0 if that depends on an unknown claim
        self.held = held  # the claim was true
        self.seat = seat  # whose lives changed
        self.change = change
        self.overruled = False  # it replaces another
        # What a verdict may name instead.
        self.seats = game.playing()
        self.costs = game.costs()

    def hands(self) -> list[bytes]:
        return self.dice.split(moves.BETWEEN_HANDS)

    def dice_ms(self) -> int:
        """From the move to its verdict on the screens. Before the table's verdict, the dice were shown."""
        return 0 if self.kind == moves.VERDICT else PAGE_MS * pages_of(self.dice)
