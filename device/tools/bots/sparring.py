"""Simple players to measure the bots against, under the default rules.

Like a bot, each sees only the public game and its own dice. All lift a claim that is probably false.

- The baseline makes the most honest claim that it can.
- The bluffer claims at random, whatever it holds.
- The doubter opens like the baseline, and lifts every claim.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from random import Random
from typing import Any

from shared_rules import moves

BASELINE = "baseline"
BLUFFER = "bluffer"
DOUBTER = "doubter"
STYLES = (BASELINE, BLUFFER, DOUBTER)

_EVEN_CHANCE = 0.5
_FEWEST_BLUFFS = 2


class Sparring(ABC):
    """A game fills in its odds. The claims suit a game with one cup and a ladder."""

    def __init__(self, style: str, random: Random) -> None:
        self.style = style
        self.random = random

    @abstractmethod
    def chance_true(self, game: Any, hand: bytes, claim: int) -> float:
        """By the dice alone, as if claims told nothing."""

    def before_claiming(self, game: Any, hand: bytes) -> tuple[bytes, int] | None:
        """The move and marks that it has yet to make with the dice, once it has chosen not to lift."""
        return None

    def honest_claim(self, game: Any, hand: bytes) -> int:
        """The truth if that is high enough, and else the least raise."""
        truth = game.score(hand)
        return next(game.claims()) if game.why_not_claim(truth) else truth

    def random_claim(self, game: Any) -> int:
        """From the lower half of those that are left."""
        claims = list(game.claims())
        half = max(_FEWEST_BLUFFS, len(claims) // 2)
        return self.random.choice(claims[:half])

    def claims_to_weigh(self, game: Any) -> list[int]:
        return list(game.claims())

    def look_of_standing(self, game: Any, hand: bytes) -> Hashable:
        """What a learner tells claims apart by, when it has to answer one."""
        marks = tuple((name, count) for name, _, count in game.marks())
        return game.floor, game.standing, marks, len(game.playing()) == 2

    def look_of_own(self, game: Any, hand: bytes, claim: int) -> tuple[Hashable, Hashable, float]:
        """How a claim would look to the next player, what the hand holds for it, and its chance to hold."""
        is_true = game.rank(game.score(hand)) >= game.rank(claim)
        return (game.standing, claim), is_true, is_true

    def decide(self, game: Any, hand: bytes) -> tuple[bytes, int]:
        if not game.under_way():
            return moves.make(moves.ROLL, game.turn), 0
        if game.can(moves.LIFT) and self._lifts(game, hand):
            return moves.make(moves.LIFT, game.turn), 0
        if choice := self.before_claiming(game, hand):
            return choice
        claim = self.random_claim(game) if self.style == BLUFFER else self.honest_claim(game, hand)
        return moves.make(moves.CLAIM, game.turn, claim), 0

    def _lifts(self, game: Any, hand: bytes) -> bool:
        if self.style == DOUBTER or not game.can_raise():
            return True
        return self.chance_true(game, hand, game.standing) < _EVEN_CHANCE
