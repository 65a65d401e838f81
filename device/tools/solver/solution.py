"""What a game's solver hands back, and how its chances are rounded to bytes."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from shared_rules.bots.tables import SURE


class Solution(NamedTuple):
    tables: dict[str, bytes]  # by name, without their header
    remark: str = ""


def weights(shares: Sequence[float], steps: int = SURE) -> bytes:
    """Whole numbers in these proportions that add up to SURE, which `steps` must divide."""
    total = sum(shares)
    exact = [max(share, 0) * steps / total for share in shares]
    rounded = [int(weight) for weight in exact]
    missing = steps - sum(rounded)
    by_loss = sorted(range(len(exact)), key=lambda index: exact[index] - rounded[index], reverse=True)
    for index in by_loss[:missing]:
        rounded[index] += 1
    return bytes(weight * (SURE // steps) for weight in rounded)


def chances_of_at_least(ways: Sequence[int]) -> bytes:
    """From the ways to get each outcome, low to high. Exact, so every machine writes the same bytes."""
    total = sum(ways)
    return bytes(_chance(sum(ways[outcome:]), total) for outcome in range(len(ways)))


def _chance(ways: int, total: int) -> int:
    """Only what is impossible or certain is rounded to that."""
    if ways == 0:
        return 0
    if ways == total:
        return SURE
    rounded = round(Fraction(ways * SURE, total))
    return max(1, min(SURE - 1, rounded))
