"""Common Hand's sparring partner. It rerolls as well as the bots do."""

from collections.abc import Callable, Hashable
from typing import Any

from device.tools.bots import tables
from device.tools.bots.sparring import Sparring
from shared_rules import moves
from shared_rules.bots.tables import SURE
from shared_rules.game_setup import Setup
from shared_rules.games.common_hand.bots import Bots, best_reroll
from shared_rules.games.common_hand.bots.tables import AFTER_TRUE_CLAIM

STRATEGIES: dict[str, Callable[[], Any]] = {}
COSTLIEST_RULES = {"claims": "faces"}

BOTS = Bots(Setup("common-hand", ["", ""], starts=0).start(), tables.read)


def usual_odds(least: int) -> bytes:
    """Of reaching each place, after the best reroll of a believed hand for a raise to this one."""
    return BOTS.odds_from(least, AFTER_TRUE_CLAIM)


class Partner(Sparring):
    def chance_true(self, game: Any, hand: bytes, claim: int) -> float:
        return usual_odds(BOTS.least_over(game.floor))[BOTS.ladder.index(claim)] / SURE

    def look_of_own(self, game: Any, hand: bytes, claim: int) -> tuple[Hashable, Hashable, float]:
        look, holding, chance_true = super().look_of_own(game, hand, claim)
        return (look, game.rerolled if game.standing and game.rolls else 0), holding, chance_true

    def before_claiming(self, game: Any, hand: bytes) -> tuple[bytes, int] | None:
        if game.rolls:
            return None
        if not game.answered:
            return moves.make(moves.BELIEVE, game.turn), 0
        count, marks = best_reroll(BOTS, BOTS.least_over(game.standing), hand)
        return (moves.make(moves.REROLL, game.turn, count), marks) if count else None
