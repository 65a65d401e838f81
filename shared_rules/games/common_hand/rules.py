"""Common Hand. A claim's hundreds are its rank, and its tens and units its faces, where they count."""

from shared_rules import moves
from shared_rules.game_setup import Setup
from shared_rules.options import NO_OR_YES, ONE_TO_NINE, TELL_ALL, Option
from shared_rules.table import ALOUD, FACES, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from shared_rules.variant import Mark, Note
    from shared_rules.words import Say

# From low to high, numbered from 1. Each has its name, and how many dice show each face that names it.
RANKS: tuple[tuple[str, tuple[int, ...]], ...] = (
    ("high-die", ()),
    ("pair", (2,)),
    ("two-pair", (2, 2)),
    ("three-of-a-kind", (3,)),
    ("low-straight", ()),
    ("high-straight", ()),
    ("full-house", (3, 2)),
    ("four-of-a-kind", (4,)),
    ("five-of-a-kind", (5,)),
)
HIGH_DIE = 1
TWO_PAIR = 3
LOW_STRAIGHT = 5
HIGH_STRAIGHT = 6
NO_FACE = 0
RANK_STEP = 100
_TENS = 10
# By the sizes of the two largest groups.
_RANK_BY_GROUPS = {(2, 1): 2, (2, 2): 3, (3, 1): 4, (3, 2): 7, (4, 1): 8, (5, 0): 9}
_WORDS_BY_FACES = ("", "faces-1", "faces-2")


def make_claim(rank: int, first: int = NO_FACE, second: int = NO_FACE) -> int:
    return rank * RANK_STEP + first * _TENS + second


class Game(Table):
    OPTIONS = (
        Option(0, "chips", 3, ONE_TO_NINE),
        Option(1, "claims", "ranks", ("ranks", "faces")),
        Option(2, "sips", False, NO_OR_YES),
        TELL_ALL,
    )
    LIVES = "chips"
    UNIT = "chip"
    MOVES = ALOUD + (moves.BELIEVE, moves.REROLL, moves.REROLL_UNSEEN)
    BELIEVING_SHAKE = moves.REROLL_UNSEEN
    HAS_BOTS = True
    DICE = 5

    def __init__(self, setup: Setup) -> None:
        self.pot = 0
        self.rerolled = 0  # dice, in the last reroll
        self._claimer_rerolled = 0
        self._opened = False  # the standing claim is the round's first
        self._paid = 0  # into the pot by the round that a void would undo
        super().__init__(setup)

    def parts(self, claim: int) -> tuple[int, ...]:
        """Its rank, and its first and second face."""
        rank, faces = divmod(claim, RANK_STEP)
        first, second = divmod(faces, _TENS)
        return rank, first, second

    def _faces_named(self, rank: int) -> int:
        return len(RANKS[rank - 1][1]) if self.rules["claims"] == "faces" else 0

    def _claims_of(self, rank: int) -> list[int]:
        named, faces = self._faces_named(rank), range(1, FACES + 1)
        if named == 0:
            return [make_claim(rank)]
        if named == 1:
            return [make_claim(rank, face) for face in faces]
        pairs = [(first, second) for first in faces for second in faces]
        return [make_claim(rank, first, second) for first, second in pairs if _fit(rank, first, second)]

    def ladder(self, floor: int = 0) -> "Iterator[int]":
        for rank in range(floor // RANK_STEP or 1, len(RANKS) + 1):
            yield from self._claims_of(rank)

    def rank(self, claim: int) -> int:
        rank, first, second = self.parts(claim)
        if not 1 <= rank <= len(RANKS) or first > FACES or second > FACES:
            return 0
        named = self._faces_named(rank)
        if (first != NO_FACE) != (named > 0) or (second != NO_FACE) != (named > 1):
            return 0
        return claim if named < 2 or _fit(rank, first, second) else 0

    def score(self, dice: bytes) -> int:
        counts = _counts(dice)
        # The face of the largest group and of the next, and of two as large the higher.
        first = second = NO_FACE
        for face in range(FACES, 0, -1):
            if counts[face] > counts[first]:
                first, second = face, first
            elif counts[face] > counts[second]:
                second = face
        if counts[first] > 1:
            rank = _RANK_BY_GROUPS[counts[first], counts[second]]
        elif not counts[FACES]:
            rank = LOW_STRAIGHT
        else:
            rank = HIGH_DIE if counts[1] else HIGH_STRAIGHT
        named = self._faces_named(rank)
        return make_claim(rank, first if named else NO_FACE, second if named > 1 else NO_FACE)

    def useless(self, dice: bytes) -> int:
        """A bit for each die that is no part of the hand."""
        counts, alone, bit = _counts(dice), 0, 1
        for die in dice:
            if counts[die] == 1:
                alone |= bit
            bit <<= 1
        is_a_straight = alone == bit - 1 and not (counts[1] and counts[FACES])
        return 0 if is_a_straight else alone

    def _name_and_faces(self, claim: int) -> tuple[str, list[int]]:
        rank, first, second = self.parts(claim)
        return RANKS[rank - 1][0], [face for face in (first, second) if face != NO_FACE]

    def describe(self, claim: int, say: "Say") -> str:
        name, faces = self._name_and_faces(claim)
        return say(_WORDS_BY_FACES[len(faces)], say(name), *faces) if faces else say(name)

    def claim_to_json(self, claim: int) -> "Any":
        name, faces = self._name_and_faces(claim)
        spelled: list[Any] = [name]
        return spelled + faces if self.rules["claims"] == "faces" else name

    def facts(self) -> "list[Note]":
        facts: list[Note] = [("pot", self.pot)] if self.pot else []
        return facts + super().facts()

    def can_raise(self) -> bool:
        top = len(RANKS)
        return self.standing not in (make_claim(top), make_claim(top, FACES))

    def _how_it_was_rolled(self) -> "list[Mark]":
        if self._opened:
            return []
        if not self.claimer_rolls:
            return [("kept-all", self.claimer, 0)]
        return [("rerolled", self.claimer, self._claimer_rerolled)]

    def _why_not_now(self, kind: int, seat: int) -> str | None:
        if not self.claimed():
            return "nothing-claimed" if kind in self.MOVES else super()._why_not_now(kind, seat)
        if kind in (moves.LIFT, moves.BELIEVE, moves.REROLL_UNSEEN):
            return "believed" if self.answered else None
        if not self.answered:
            return "believe-first" if self.can_raise() else "top-claim"
        if kind == moves.ROLL or (kind == moves.REROLL and self.rolls):
            return "rolled"
        return None

    def _apply(self, kind: int, seat: int, move: bytes) -> None:
        if kind in (moves.CLAIM, moves.SPEAK):
            self._opened = not self.claimed()
            self._claimer_rerolled = self.rerolled
        super()._apply(kind, seat, move)
        if kind == moves.REROLL:
            self.rerolled = moves.number_of(move)
            self.looks = 0
        elif kind == moves.REROLL_UNSEEN:
            self.rerolled, self.answered = self.DICE, True
        elif kind in (moves.LIFT, moves.VERDICT):
            self.pot += 1
            self._paid = 1

    def do_business(self, kind: int, move: bytes) -> None:
        voidable = self.voidable
        super().do_business(kind, move)
        if kind == moves.VOID:
            self.pot -= self._paid
        if self.voidable is not voidable:
            self._paid = 0


def _counts(dice: bytes) -> list[int]:
    """By face."""
    counts = [0] * (FACES + 1)
    for die in dice:
        counts[die] += 1
    return counts


def _fit(rank: int, first: int, second: int) -> bool:
    """Whether two faces can name a hand. Of two pairs, the higher comes first."""
    return first > second if rank == TWO_PAIR else first != second
