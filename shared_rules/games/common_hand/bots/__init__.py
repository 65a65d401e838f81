"""Common Hand's bots. They reroll for the best chance of a raise, and note how many dice others reroll."""

from shared_rules import moves
from shared_rules.bots.climber import Climber
from shared_rules.bots.tables import AFTER_FALSE, AFTER_TRUE, SURE, line_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from shared_rules.table import Table


class Bots(Climber):
    WHIMS = (0, 360, 190, 16)
    RETURNS = -40
    DOUBTS = bytes((5, 15, 80, 125, 190, 190, 190, 215, 250))
    LEARNS = (80, 64, 8)
    LIES = bytes((85, 40))
    SUSPECT = 40

    def __init__(self, game: "Table", read: "Callable[[str, int, int], bytes]") -> None:
        super().__init__(game, read, game.rules["claims"])

    def _boldness(self, place: int) -> int:
        return self.ladder[place] // 100 - 1

    def _rolled(self, game: "Table") -> int:
        return game.rerolled if game.claimer_rolls else 0  # type: ignore[attr-defined]

    def _odds(self, standing: int, line: int) -> bytes:
        step, steps = self._least(standing), len(self.ladder)
        return bytes(step) + self.read(self.table, line_at(steps, 8, step, line), steps - step) + b"\0"

    def _claimers_odds(self) -> bytes:
        return self._odds(self.floor, self.rolled)

    def decide(self, game: "Table", hand: bytes, entropy: bytes) -> "tuple[bytes, int]":
        if not game.under_way():
            return moves.make(moves.ROLL, game.turn), 0
        if game.standing and not game.answered:
            believes = game.can_raise() and self._believes(game, entropy)
            return moves.make(moves.BELIEVE if believes else moves.LIFT, game.turn), 0
        marks = 0 if game.rolls else self._marks(game, hand)
        if marks:
            return moves.make(moves.REROLL, game.turn, sum(marks >> at & 1 for at in range(5))), marks
        risks = self._risks(game, self._odds(game.standing, AFTER_TRUE))
        return self._claim(game, risks, self.ladder.index(game.score(hand)), entropy), 0

    def _believes(self, game: "Table", entropy: bytes) -> bool:
        credit = self._credit(game)
        if_true, if_false = self._odds(game.standing, AFTER_TRUE), self._odds(game.standing, AFTER_FALSE)
        risks = self._risks(game, if_true)
        risk = credit * self._believing(risks, if_true) + (SURE - credit) * self._believing(risks, if_false)
        return risk // SURE <= self._lifting(game, credit, entropy)

    def _marks(self, game: "Table", hand: bytes) -> int:
        dice = sorted((die, at) for at, die in enumerate(hand))
        # The hand's number among the 252 is a sum of binomial coefficients.
        number = 0
        for nth in range(5):
            ways = 1
            for factor in range(nth + 1):
                ways = ways * (dice[nth][0] - 1 + factor) // (factor + 1)
            number += ways
        steps = len(self.ladder)
        at = line_at(steps, 8, steps, 0) + number * steps + self._least(game.standing)
        marks = self.read(self.table, at, 1)[0]
        return sum((marks >> nth & 1) << dice[nth][1] for nth in range(5))
