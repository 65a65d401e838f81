"""What Mia's bots remember. They note whether a claim followed a roll, a blind roll or a pass."""

from shared_rules.bots.ladder_watching import LadderWatcher
from shared_rules.bots.tables import SURE
from shared_rules.games.mia.bots.tables import TABLE
from shared_rules.games.mia.rules import BLIND_ROLL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.bots.watching import Choice, Read
    from shared_rules.table import Table

_THROWS = 36  # of two dice
_DOUBLE_ONE = 11  # every double is a multiple of it
_PASSED = 0  # as a number of rolls


class Bots(LadderWatcher):
    USUAL_LIFTS = bytes(
        (5, 5, 10, 10, 15, 20, 25, 35, 45, 60, 100, 125, 145, 160, 175, 180, 185, 190, 195, 200, 200)
    )
    RATES = (110, 110, 8)
    USUAL_DISHONESTY = bytes((82, 62))

    def __init__(self, game: "Table", read: "Read") -> None:
        super().__init__(game, read, TABLE)
        self._may_equal = game.rules["equal-claims"]
        ways = [1 if score % _DOUBLE_ONE == 0 else 2 for score in self.ladder]
        self.odds = bytes(sum(ways[place:]) * SURE // _THROWS for place in range(len(ways) + 1))

    def decide(self, game: "Table", hand: bytes, entropy: bytes, believed: bytes = b"") -> "Choice":
        from shared_rules.games.mia.bots.deciding import GameDecision

        return GameDecision(self, game, hand, entropy, believed).choose()

    def boldness(self, place: int) -> int:
        return place

    def _how_rolled(self, game: "Table") -> int:
        return game.claimer_rolls

    def _claimers_odds(self) -> bytes:
        return self.odds

    def least_over(self, claim: int) -> int:
        higher = super().least_over(claim)
        return higher - 1 if claim and self._may_equal else higher

    def chance_true(self, place: int, dishonesty: int) -> int:
        if self.rolled == BLIND_ROLL:
            return self.odds[place]  # nobody has seen the dice
        if self.rolled == _PASSED:
            # Passed dice are good only if they were understated.
            return self.odds[place] * self.odds[self.least] // SURE
        return super().chance_true(place, dishonesty)
