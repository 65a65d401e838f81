"""Hands by ranks. A kind of hand stands for all that are alike but for the names of their middle faces."""

from collections import defaultdict
from functools import cache

from device.tools.bots.position import duel
from device.tools.solver.dice import Dice, rerolls, throws
from shared_rules.games.common_hand.bots import renamed

_GAME = duel("common-hand", {})
_LADDER = list(_GAME.ladder())

DICE: int = _GAME.DICE
PLACES = len(_LADDER)


@cache
def kind_of(hand: Dice) -> Dice:
    return tuple(sorted(renamed(bytes(hand))))


@cache
def place_of(hand: Dice) -> int:
    return _LADDER.index(_GAME.score(bytes(hand)))


@cache
def endings(kept: Dice) -> dict[Dice, float]:
    """The chance of each kind of hand, when all but these dice are thrown."""
    chances: dict[Dice, float] = defaultdict(float)
    for hand, chance in rerolls(kept, DICE).items():
        chances[kind_of(hand)] += chance
    return chances


KINDS = sorted({kind_of(hand) for hand in throws(DICE)})
