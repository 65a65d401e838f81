"""What Common Hand's bots remember. They note how many dice a claimer rerolled."""

from shared_rules.bots.ladder_watching import LadderWatcher
from shared_rules.bots.tables import HEADER_BYTES
from shared_rules.games.common_hand.bots.tables import LINES_PER_ROW
from shared_rules.games.common_hand.rules import HIGH_DIE, RANK_STEP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.bots.watching import Choice, Read
    from shared_rules.games.common_hand.rules import Game
    from shared_rules.table import Table


def line_start(places: int, least: int, line: int) -> int:
    """Where a line starts in the table of odds.

    That has a row for each place of the least raise. Each line of the row has a byte for that place and for
    every higher one, so the lines get shorter by a byte from row to row.
    """
    length = places - least
    earlier_lengths = least * (places + length + 1) // 2  # places + (places - 1) + ... + (length + 1)
    return HEADER_BYTES + LINES_PER_ROW * earlier_lengths + line * length


class Bots(LadderWatcher):
    USUAL_LIFTS = bytes((5, 15, 80, 125, 190, 190, 190, 215, 250))
    RATES = (80, 64, 8)
    USUAL_DISHONESTY = bytes((85, 40))

    def __init__(self, game: "Table", read: "Read") -> None:
        super().__init__(game, read, game.rules["claims"])

    def decide(self, game: "Table", hand: bytes, entropy: bytes, believed: bytes = b"") -> "Choice":
        from shared_rules.games.common_hand.bots.deciding import GameDecision

        return GameDecision(self, game, hand, entropy, believed).choose()

    def boldness(self, place: int) -> int:
        rank = self.ladder[place] // RANK_STEP
        return rank - HIGH_DIE

    def _how_rolled(self, game: "Game") -> int:
        return game.rerolled if game.claimer_rolls else 0

    def _claimers_odds(self) -> bytes:
        return self.odds_from(self.least, self.rolled)

    def odds_from(self, least: int, line: int) -> bytes:
        """A line of the table, for a player whose least raise is at this place. Lower places are left 0."""
        places = len(self.ladder)
        start = line_start(places, least, line)
        return bytes(least) + self.read(self.table, start, places - least) + b"\0"
