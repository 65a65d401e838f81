"""What Common Hand's bots remember. They note how many dice a claimer rerolled."""

from shared_rules.bots.ladder_watching import LadderWatcher, line_start
from shared_rules.games.common_hand.bots.tables import LINES_PER_ROW
from shared_rules.games.common_hand.rules import HIGH_DIE, RANK_STEP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.bots.watching import Choice, Read
    from shared_rules.games.common_hand.rules import Game
    from shared_rules.table import Table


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
        start = line_start(places, LINES_PER_ROW, least, line)
        return bytes(least) + self.read(self.table, start, places - least) + b"\0"
