"""Exact chances from what the whole table knows: the rules, the dice in play and a claim.

A chance is two whole numbers, the rolls that do it and all rolls, so box and phone agree to the digit.
These are the odds of the dice alone: that a player chose to make the claim doesn't move them.
"""

from shared_rules import cup_odds, games

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shared_rules.table import Table
    from shared_rules.words import Say


def _odds_of(game: "Table") -> "Any":
    """A module with `count_rolls` and `sentence`, as cup_odds has them."""
    try:
        return games.part(game.setup.game, "odds")
    except ImportError:
        return cup_odds


def holds(game: "Table", claim: int) -> tuple[int, int]:
    """The chance that a fresh roll is at least as good as the claim."""
    _, at_least, rolls = _odds_of(game).count_rolls(game, claim)
    return at_least, rolls


def sentence(game: "Table", say: "Say") -> str:
    """About the standing claim, or "" with none."""
    return _odds_of(game).sentence(game, say) if game.standing else ""
