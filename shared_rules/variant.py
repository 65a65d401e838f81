"""What a game fills in, and what it may do differently."""

from shared_rules.result import Result
from shared_rules.state import State

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from shared_rules.words import Say

    Note = tuple[str, object]  # a name, and what fills its sentence's blank
    Mark = tuple[str, int, int]  # a name, the seat that it is about, and a count or a claim


class Variant(State):
    # Every game has these.

    def ladder(self, floor: int = 0) -> "Iterator[int]":
        """Every claim of this round, from low to high. Those below `floor` may be left out."""
        raise NotImplementedError

    def rank(self, claim: int) -> int:
        """Greater for a higher claim, and 0 for what is no claim."""
        raise NotImplementedError

    def score(self, dice: bytes) -> int:
        """What dice come to, as a claim."""
        raise NotImplementedError

    # These suit a game with one cup.

    def describe(self, claim: int, say: "Say") -> str:
        """A claim in words."""
        return str(claim)

    def hands(self) -> list[int]:
        """How many dice each hand in the cup has."""
        return [self.DICE]

    def hand_of(self, seat: int) -> int:
        """Which of them a seat looks at."""
        return 0

    def may_know_hand(self) -> bool:
        """Whether a person in the seat to move could have looked at their dice as they now lie."""
        return self.rolls == 1 or self.answered

    def die_counts(self, die: int, result: Result) -> bool:
        """Whether a revealed die is part of what the dice came to."""
        return True

    def marks(self) -> "list[Mark]":
        """What is unusual, oldest first. The box may be handed on before a turn ends, so that counts too."""
        marks: list[Mark] = [("restarted", self.starter, self.restarts)] if self.restarts else []
        if self.claimed() and not self.looks:
            marks += self._marks_of_the_claim()
        if self.looks > 1:
            marks.append(("looked", self.turn, self.looks))
        return marks

    def _marks_of_the_claim(self) -> "list[Mark]":
        seat = self.claimer
        marks: list[Mark] = [("was", seat, self.corrected)] if self.corrected else []
        marks += self._how_it_was_rolled()
        if self.claimer_looks > 1:
            marks.append(("looked", seat, self.claimer_looks))
        return marks

    def was_a_pass(self) -> bool:
        return self.claimed() and ("passed", self.claimer, 0) in self._how_it_was_rolled()

    def costs(self) -> tuple[int, ...]:
        """What a verdict on this round may cost."""
        return (1,)

    def usual_cost(self, seat: int, dice: bytes) -> int:
        """The likeliest of them, if this seat loses to these dice."""
        return 1

    def _how_it_was_rolled(self) -> "list[Mark]":
        """Of the dice behind the standing claim."""
        return []

    def facts(self) -> "list[Note]":
        """What is worth knowing about the round."""
        return [("tell-all", "")] if self.tells_all() else []

    def totals(self, dice: bytes, wild: bool) -> list[int]:
        """What shown dice come to for each face, where that depends on the claim."""
        return []

    def waiting_for(self) -> int:
        """The seat that has to act next."""
        return self.turn

    def parts(self, claim: int) -> tuple[int, ...]:
        """What a claim is made of."""
        return (claim,)

    def picked_in_parts(self) -> bool:
        """Whether a claim is picked part by part, and not from one list."""
        return False

    def claim_to_json(self, claim: int) -> "Any":
        """A claim as a saved game has it."""
        return claim

    def hands_to_json(self, hands: list[list[int]]) -> "Any":
        """Revealed dice as a saved game has them."""
        return hands[0]

    def hands_from_json(self, spelled: "list[Any]") -> "list[Any]":
        return [spelled]

    def _cost(self, held: bool) -> int:
        return 1

    def holds(self, claim: int, found: int) -> bool:
        """Whether dice that come to `found` are as good as the claim."""
        return self.rank(found) >= self.rank(claim)

    def looks_go_round(self) -> bool:
        """Whether the box is on its way to everyone, for a look at their own hand."""
        return False

    def seen_again(self) -> list[int]:
        """The seats whose own hand has been seen more than once in this round."""
        return []

    def looks_after(self, seat: int) -> int | None:
        """Who gets it after this seat, on that way."""
        return None
