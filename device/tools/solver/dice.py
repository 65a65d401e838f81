"""Hands and their chances. A hand is its dice, sorted."""

from collections import Counter
from functools import cache
from itertools import product

from shared_rules.table import FACES

Dice = tuple[int, ...]


@cache
def throws(dice: int) -> Counter[Dice]:
    """The ways to throw each hand of so many dice."""
    faces = range(1, FACES + 1)
    return Counter(tuple(sorted(throw)) for throw in product(faces, repeat=dice))


def kept_of(hand: Dice, marks: int) -> Dice:
    """`marks` has a bit for every die that is rerolled."""
    return tuple(die for position, die in enumerate(hand) if not marks & (1 << position))


@cache
def keeps(hand: Dice) -> dict[Dice, int]:
    """All that can be kept of a hand, each with its marks."""
    return {kept_of(hand, marks): marks for marks in range(1 << len(hand))}


@cache
def rerolls(kept: Dice, dice: int) -> dict[Dice, float]:
    """The chance of each hand of so many dice, when all but these are thrown."""
    thrown = dice - len(kept)
    return {tuple(sorted(kept + throw)): ways / FACES**thrown for throw, ways in throws(thrown).items()}
