"""Mia's sparring partner, and its solved table spelled out."""

from functools import cache
from itertools import product
from typing import Any

from device.tools.bots.position import Position, duel
from device.tools.bots.sparring import Sparring
from shared_rules import moves
from shared_rules.games.mia.bots.tables import TABLE
from shared_rules.table import FACES

_DEFAULT_GAME = duel("mia", {})


class Partner(Sparring):
    def chance_true(self, game: Any, hand: bytes, claim: int) -> float:
        return _chance_to_roll(claim)

    def before_claiming(self, game: Any, hand: bytes) -> tuple[bytes, int] | None:
        return None if game.rolls else (moves.make(moves.ROLL, game.turn), 0)


@cache
def _chance_to_roll(claim: int) -> float:
    """It or better."""
    game = _DEFAULT_GAME
    scores = [game.score(bytes(roll)) for roll in product(range(1, FACES + 1), repeat=game.DICE)]
    good = [score for score in scores if game.rank(score) >= game.rank(claim)]
    return len(good) / len(scores)


def strategy() -> dict[str, Any]:
    """By the standing claim, or "0": the claims to make with each roll, and how often to lift each claim."""
    opening = Position(_DEFAULT_GAME).after(moves.ROLL)
    scores = list(_DEFAULT_GAME.ladder())
    claim, lift = {}, {}
    for standing in [0, *scores[:-1]]:
        rolled = opening.after(moves.CLAIM, standing).after(moves.ROLL) if standing else opening
        claim[str(standing)] = {str(score): _claims(rolled, score) for score in scores}
        raises = rolled.game.claims()
        lift[str(standing)] = {str(each): _lifts(rolled.after(moves.CLAIM, each)) for each in raises}
    return {"claim": claim, "lift": lift}


def _claims(rolled: Position, score: int) -> dict[str, float]:
    chances = rolled.chances(bytes(rolled.game.parts(score)))
    return {str(moves.claim_of(move)): chance for (move, _), chance in chances}


def _lifts(claimed: Position) -> float:
    return sum((chance for (move, _), chance in claimed.chances() if moves.kind_of(move) == moves.LIFT), 0.0)


STRATEGIES = {TABLE: strategy}
COSTLIEST_RULES: dict[str, Any] = {}
