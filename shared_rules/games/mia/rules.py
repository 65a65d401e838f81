"""Mia, also Mäxchen and Meyer. A claim is the score as players say it: 54, 33, or 21 for Mia."""

from shared_rules import moves
from shared_rules.options import NO_OR_YES, ONE_TO_NINE, TELL_ALL, Option
from shared_rules.table import ALOUD, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from shared_rules.variant import Mark
    from shared_rules.words import Say

MIA = 21
_TENS = 10  # the higher die's place in a score
_REAL_MIA_COSTS = 2
BLIND_ROLL = 2  # a turn's second
_STANDARD = (31, 32, 41, 42, 43, 51, 52, 53, 54, 61, 62, 63, 64, 65, 11, 22, 33, 44, 55, 66, MIA)
_DANISH = (32, 41, 42, 43, 51, 52, 53, 54, 61, 62, 63, 64, 65, 11, 22, 33, 44, 55, 66, 31, MIA)


class Game(Table):
    OPTIONS = (
        Option(0, "lives", 6, ONE_TO_NINE),
        Option(1, "false-mia-cost", 1, (1, 2)),
        Option(2, "equal-claims", False, NO_OR_YES),
        Option(3, "blind-roll", False, NO_OR_YES),
        Option(4, "pass", False, NO_OR_YES),
        Option(5, "order", "standard", ("standard", "danish")),
        Option(6, "sips", False, NO_OR_YES),
        TELL_ALL,
    )
    MOVES = ALOUD + (moves.GIVE_UP, moves.WAS_BLIND)
    HAS_BOTS = True

    def _scores(self) -> tuple[int, ...]:
        return _DANISH if self.rules["order"] == "danish" else _STANDARD

    def ladder(self, floor: int = 0) -> "Iterator[int]":
        scores = self._scores()
        return iter(scores[scores.index(floor) :] if floor else scores)

    def rank(self, claim: int) -> int:
        scores = self._scores()
        return scores.index(claim) + 1 if claim in scores else 0

    def score(self, dice: bytes) -> int:
        return max(dice) * _TENS + min(dice)

    def describe(self, claim: int, say: "Say") -> str:
        return say("mia") if claim == MIA else str(claim)

    def parts(self, claim: int) -> tuple[int, ...]:
        """The two dice."""
        return divmod(claim, _TENS)

    def can_raise(self) -> bool:
        return self.standing != MIA

    def costs(self) -> tuple[int, ...]:
        return (1, _REAL_MIA_COSTS)

    def usual_cost(self, seat: int, dice: bytes) -> int:
        return _REAL_MIA_COSTS if self.score(dice) == MIA else 1

    def _how_it_was_rolled(self) -> "list[Mark]":
        if self.claimer_rolls == BLIND_ROLL:
            return [("blind", self.claimer, 0)]
        if not self.claimer_rolls:
            return [("passed", self.claimer, 0)]
        if not self.claimer_looks and not self.bots[self.claimer]:
            return [("unseen", self.claimer, 0)]
        return []

    def marks(self) -> "list[Mark]":
        marks = super().marks()
        if self.rolls == BLIND_ROLL:
            marks.append(("blind", self.turn, 0))
        return marks

    def _why_not_was_blind(self, seat: int) -> str | None:
        if not self.rules["blind-roll"]:
            return "blind-roll-off"
        rolled_once_and_spoke = seat == self.claimer and self.spoken() and self.claimer_rolls == 1
        return None if rolled_once_and_spoke and self.rolls == 1 and not self.looks else "not-blind"

    def _why_not_now(self, kind: int, seat: int) -> str | None:
        if kind == moves.WAS_BLIND:
            return self._why_not_was_blind(seat)
        if kind == moves.ROLL and self.rolls:
            if not self.rules["blind-roll"]:
                return "blind-roll-off"
            return "rolled" if self.rolls == BLIND_ROLL else None
        if kind == moves.LOOK and self.rolls == BLIND_ROLL:
            return "blind"
        is_a_pass = kind == moves.CLAIM and self.claimed() and not self.rolls
        if is_a_pass:
            # Against Mia, that nothing is higher is the better reason.
            return None if self.rules["pass"] or self.standing == MIA else "pass-off"
        if kind == moves.GIVE_UP and self.standing != MIA and not self.spoken():
            return "not-mia"
        return super()._why_not_now(kind, seat)

    def _why_not_over(self, claim: int, floor: int, kind: int) -> str | None:
        if claim != floor or not self.rules["equal-claims"] or claim == MIA:
            return super()._why_not_over(claim, floor, kind)
        rolled = self.claimer_rolls if kind == moves.CORRECT else self.rolls
        return None if rolled else "pass-raises"

    def _cost(self, held: bool) -> int:
        if self.standing != MIA:
            return 1
        return _REAL_MIA_COSTS if held else self.rules["false-mia-cost"]

    def _apply(self, kind: int, seat: int, move: bytes) -> None:
        if kind == moves.GIVE_UP:
            self._settle(move, found=0, held=True, seat=seat, change=-1)
        elif kind == moves.WAS_BLIND:
            self.claimer_rolls, self.rolls = BLIND_ROLL, 0
        else:
            super()._apply(kind, seat, move)
