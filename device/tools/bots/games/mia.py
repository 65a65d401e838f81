"""Mia's sparring partner, and its solved table spelled out."""

from functools import cache
from itertools import product
from typing import Any

from device.tools.bots import tables
from device.tools.bots.sparring import Sparring
from shared_rules import moves
from shared_rules.bots.ladder_watching import line_start
from shared_rules.game_setup import Setup
from shared_rules.games.mia.bots.tables import LIFTING_LINE, LINES_PER_ROW, SCORES, TABLE
from shared_rules.table import FACES

_DEFAULT_GAME = Setup("mia", ["", ""], starts=0).start()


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
    scores = [str(score) for score in _DEFAULT_GAME.ladder()]
    claim, lift = {}, {}
    for least, standing in enumerate(["0", *scores[:-1]]):
        starts = [line_start(SCORES, LINES_PER_ROW, least, line) for line in range(LINES_PER_ROW)]
        raises = scores[least:]
        claim[standing] = {
            roll: tables.played(TABLE, starts[line], raises) for line, roll in enumerate(scores)
        }
        lift[standing] = tables.chances(TABLE, starts[LIFTING_LINE], raises)
    return {"claim": claim, "lift": lift}


STRATEGIES = {TABLE: strategy}
COSTLIEST_RULES: dict[str, Any] = {}
