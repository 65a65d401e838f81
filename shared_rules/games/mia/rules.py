"""Mia, also Mäxchen and Meyer. A claim is the score as players say it: 54, 33, or 21 for Mia."""

from shared_rules import moves
from shared_rules.table import ONE_TO_NINE, YES_OR_NO, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from shared_rules.words import Say

MIA = 21
_STANDARD = (31, 32, 41, 42, 43, 51, 52, 53, 54, 61, 62, 63, 64, 65, 11, 22, 33, 44, 55, 66, MIA)
_DANISH = _STANDARD[1:-1] + (31, MIA)


class Game(Table):
    OPTIONS = (
        ("lives", 6, ONE_TO_NINE),
        ("false-mia-cost", 1, (1, 2)),
        ("equal-claims", False, YES_OR_NO),
        ("blind-roll", False, YES_OR_NO),
        ("pass", False, YES_OR_NO),
        ("order", "standard", ("standard", "danish")),
        ("sips", False, YES_OR_NO),
    )
    MOVES = (moves.GIVE_UP,)

    def _scores(self) -> "tuple[int, ...]":
        return _DANISH if self.rules["order"] == "danish" else _STANDARD

    def ladder(self, floor: int = 0) -> "Iterator[int]":
        return iter(self._scores()[max(0, self.rank(floor) - 1) :])

    def rank(self, claim: int) -> int:
        return self._scores().index(claim) + 1 if claim in _STANDARD else 0

    def score(self, dice: bytes) -> int:
        return max(dice) * 10 + min(dice)

    def tell(self, claim: int, say: "Say") -> str:
        return say("mia") if claim == MIA else str(claim)

    def can_raise(self) -> bool:
        return self.standing != MIA

    def _why_not_now(self, do: int, seat: int) -> "str | None":
        if do == moves.ROLL:
            if self.rolls and not self.rules["blind-roll"]:
                return "blind-roll-off"
            return "rolled" if self.rolls > 1 else None
        if do == moves.LOOK:
            return "roll-first" if not self.rolls else "blind" if self.rolls > 1 else None
        if do == moves.CLAIM:
            if self.rolls or self.standing == MIA:
                return None
            return "roll-first" if not self.standing else None if self.rules["pass"] else "pass-off"
        if do == moves.GIVE_UP and self.standing != MIA:
            return "not-mia"
        return "believed" if self.rolls else None

    def _why_not_over(self, claim: int, floor: int, do: int) -> "str | None":
        if claim != floor or not self.rules["equal-claims"] or claim == MIA:
            return super()._why_not_over(claim, floor, do)
        rolled = self.claimer_rolls if do == moves.CORRECT else self.rolls
        return None if rolled else "pass-raises"

    def _cost(self, held: bool) -> int:
        return 1 if self.standing != MIA else 2 if held else self.rules["false-mia-cost"]

    def _apply(self, move: bytes) -> None:
        if move[0] == moves.GIVE_UP:
            self._settle(move, 0, True, move[1], -1)
        else:
            super()._apply(move)
