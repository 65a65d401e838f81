"""Common Hand. A claim's hundreds are its rank from 1, and its tens and units the faces, where they count."""

from shared_rules import moves
from shared_rules.table import ONE_TO_NINE, YES_OR_NO, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from shared_rules.words import Say

RANKS = (
    "high-die",
    "pair",
    "two-pair",
    "three-of-a-kind",
    "low-straight",
    "high-straight",
    "full-house",
    "four-of-a-kind",
    "five-of-a-kind",
)
_FACES = (0, 1, 2, 1, 0, 0, 2, 1, 1)  # how many faces name a hand of each rank


class Game(Table):
    OPTIONS = (
        ("chips", 3, ONE_TO_NINE),
        ("claims", "ranks", ("ranks", "faces")),
        ("sips", False, YES_OR_NO),
    )
    MOVES = (moves.BELIEVE, moves.REROLL)
    UNIT = "chip"
    DICE = 5

    pot = 0
    rerolled = 0  # dice, in the last reroll
    _paid = 0  # into the pot by the round that a void would undo

    def ladder(self, floor: int = 0) -> "Iterator[int]":
        for rank in range(max(1, floor // 100), len(RANKS) + 1):
            faces = _FACES[rank - 1] if self.rules["claims"] == "faces" else 0
            for first in range(1, 7) if faces else (0,):
                for second in range(1, first if rank == 3 else 7) if faces > 1 else (0,):
                    if first != second or not faces:
                        yield rank * 100 + first * 10 + second

    def rank(self, claim: int) -> int:
        rank, first, second = claim // 100, claim // 10 % 10, claim % 10
        if not 1 <= rank <= 9 or first > 6 or second > 6:
            return 0
        faces = _FACES[rank - 1] if self.rules["claims"] == "faces" else 0
        if (first > 0) != (faces > 0) or (second > 0) != (faces > 1):
            return 0
        return 0 if faces > 1 and (first <= second if rank == 3 else first == second) else claim

    def score(self, dice: bytes) -> int:
        held = list(dice)
        (most, first), (next_most, second) = sorted((held.count(face), face) for face in range(1, 7))[:-3:-1]
        if most == 1:
            rank = 5 if 6 not in held else 6 if 1 not in held else 1
        else:
            rank = (2 + (next_most == 2), 7 if next_most == 2 else 4, 8, 9)[most - 2]
        faces = _FACES[rank - 1] if self.rules["claims"] == "faces" else 0
        return rank * 100 + first * 10 * (faces > 0) + second * (faces > 1)

    def _parts(self, claim: int) -> "list[Any]":
        return [RANKS[claim // 100 - 1]] + [face for face in (claim // 10 % 10, claim % 10) if face]

    def tell(self, claim: int, say: "Say") -> str:
        parts = self._parts(claim)
        return say("faces-%d" % (len(parts) - 1), say(parts[0]), *parts[1:])

    def spell(self, claim: int) -> "Any":
        return self._parts(claim) if self.rules["claims"] == "faces" else RANKS[claim // 100 - 1]

    def can_raise(self) -> bool:
        return self.standing not in (900, 960)

    def _why_not_now(self, do: int, seat: int) -> "str | None":
        if not self.standing:
            if do == moves.ROLL:
                return "rolled" if self.rolls else None
            return "nothing-claimed" if do in self.MOVES else None if self.rolls else "roll-first"
        if do in (moves.LIFT, moves.BELIEVE):
            return "believed" if self.answered else None
        if not self.answered:
            return "believe-first" if self.can_raise() else "top-claim"
        return "rolled" if do == moves.ROLL or (do == moves.REROLL and self.rolls) else None

    def _apply(self, move: bytes) -> None:
        super()._apply(move)
        if move[0] == moves.REROLL:
            self.rerolled = move[2]
            self.looks = 0
        elif move[0] == moves.LIFT:
            self.pot += 1
            self._paid = 1

    def _business(self, move: bytes) -> None:
        undo = self.undo
        super()._business(move)
        if move[0] == moves.VOID:
            self.pot -= self._paid
        if self.undo is not undo:
            self._paid = 0
