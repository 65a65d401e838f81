"""Mia's bots. Left with one opponent under the default rules, a sharp one plays the solved table."""

from shared_rules import moves
from shared_rules.bots.climber import Climber
from shared_rules.bots.player import SHARP, draw, if_lifted
from shared_rules.bots.tables import SURE, line_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from shared_rules.table import Table

_MIA = 20
_BLIND = 2


class Bots(Climber):
    WHIMS = (0, 400, 190, 16)
    RETURNS = 180
    DOUBTS = bytes(
        (5, 5, 10, 10, 15, 20, 25, 35, 45, 60, 100, 125, 145, 160, 175, 180, 185, 190, 195, 200, 200)
    )
    LEARNS = (110, 110, 8)
    LIES = bytes((82, 62))
    SUSPECT = 120

    def __init__(self, game: "Table", read: "Callable[[str, int, int], bytes]") -> None:
        super().__init__(game, read, "mia")
        self.equal = game.rules["equal-claims"]
        self.solved = not game.setup.round_rules()
        ways = [2 if score % 11 else 1 for score in self.ladder]
        self.odds = bytes(sum(ways[place:]) * SURE // 36 for place in range(_MIA + 2))

    def _boldness(self, place: int) -> int:
        return place

    def _rolled(self, game: "Table") -> int:
        return game.claimer_rolls

    def _claimers_odds(self) -> bytes:
        return self.odds

    def _least(self, floor: int) -> int:
        return super()._least(floor) - bool(floor and self.equal)

    def _truth(self, place: int, lies: int) -> int:
        if self.rolled == 1:
            return super()._truth(place, lies)
        # Nobody has seen a blind roll, and passed dice are good only if they were understated.
        return (
            self.odds[place] if self.rolled else self.odds[place] * self.odds[self._least(self.floor)] // SURE
        )

    def decide(self, game: "Table", hand: bytes, entropy: bytes) -> "tuple[bytes, int]":
        if not game.under_way():
            return moves.make(moves.ROLL, game.turn), 0
        solved = self.solved and game.bots[game.turn] == SHARP and len(game.playing()) == 2
        if not game.rolls:
            lifts = self._table_lifts(game, entropy) if solved else self._lifts(game, entropy)
            do = moves.LIFT if lifts else moves.ROLL if game.can_raise() else moves.GIVE_UP
            return moves.make(do, game.turn), 0
        if solved:
            step = game.rank(game.standing)
            place = step + draw(self._line(step, game.rank(game.score(hand)) - 1), entropy)
            return moves.make(moves.CLAIM, game.turn, self.ladder[place]), 0
        return self._after_roll(game, hand, entropy), 0

    def _line(self, step: int, line: int) -> bytes:
        return self.read("mia", line_at(21, 22, step, line), 21 - step)

    def _table_lifts(self, game: "Table", entropy: bytes) -> bool:
        step = game.rank(game.floor)
        chance = self._line(step, 21)[game.rank(game.standing) - 1 - step]
        return not draw(bytes((chance, SURE)), entropy)

    def _lifts(self, game: "Table", entropy: bytes) -> bool:
        credit = self._credit(game)
        lifting = self._lifting(game, credit, entropy)
        if game.can_raise():
            return lifting < self._believing(self._risks(game, self.odds), self.odds)
        # A real Mia costs a second life, if there is one to lose.
        return game.lives[game.turn] == 1 or lifting + credit < SURE

    def _after_roll(self, game: "Table", hand: bytes, entropy: bytes) -> bytes:
        risks = self._risks(game, self.odds)
        _, true, false = risks[-1]
        risks[-1] = (_MIA, true, false + (game.rules["false-mia-cost"] - 1) * (false - true))
        if game.rolls == _BLIND:
            # The table saw that roll, so no claim is more credible than the least.
            return moves.make(moves.CLAIM, game.turn, self.ladder[risks[0][0]])
        held = game.rank(game.score(hand)) - 1
        if held < risks[0][0] and game.rules["blind-roll"]:
            place, true, false = risks[0]
            hopes = self.odds[place]
            # Half of those who would believe a claim lift it when it is made blind.
            blind = (false + (true - false) * hopes // SURE + if_lifted(hopes, len(game.playing()) - 1)) // 2
            if blind + self._whim(game, entropy, 6) < min(false for _, _, false in risks):
                return moves.make(moves.ROLL, game.turn)
        return self._claim(game, risks, held, entropy)
