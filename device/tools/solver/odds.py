"""The bots' tables of plain odds, by counting: faces among many dice, and rerolls in Common Hand.

All arithmetic is exact, so every machine writes the same bytes.
"""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import accumulate, product
from math import comb

from shared_rules.bots.tables import COUNTS, SURE, VERSION
from shared_rules.game_setup import Setup

Dice = tuple[int, ...]

# Of ten hands that are passed on, how many we take to be worse than claimed, as claimed, and better.
PASSED_ON = (2, 7, 1)
# How much likelier a player is to reroll the best number of dice than another.
BEST_NUMBER = 50


def _at_least(weights: list[int]) -> bytes:
    """Only what is certain or impossible is rounded to that."""
    total = sum(weights)
    tails = reversed(list(accumulate(reversed(weights))))
    return bytes(max(t > 0, min(SURE - (t < total), round(Fraction(t * SURE, total)))) for t in tails)


def counts() -> bytes:
    return bytes([VERSION]) + b"".join(
        _at_least(
            [comb(dice, hits) * sides**hits * (6 - sides) ** max(0, dice - hits) for hits in range(COUNTS)]
        )
        for dice in range(51)
        for sides in (1, 2)
    )


@cache
def _throws(dice: int) -> Counter[Dice]:
    return Counter(tuple(sorted(throw)) for throw in product(range(1, 7), repeat=dice))


def common_hand(claims: str) -> bytes:
    game = Setup("common-hand", ["", ""], {"claims": claims}, starts=0).start()
    ladder = list(game.ladder())
    hands = sorted(_throws(5), key=lambda hand: hand[::-1])
    place = {hand: ladder.index(game.score(bytes(hand))) for hand in hands}

    @cache
    def ends(kept: Dice) -> list[int]:
        """How many of 7,776 rerolls end on each place of the ladder."""
        found = [0] * len(ladder)
        for throw, ways in _throws(5 - len(kept)).items():
            found[place[tuple(sorted(kept + throw))]] += ways * 6 ** len(kept)
        return found

    @cache
    def merit(kept: Dice, standing: int) -> tuple[int, int]:
        """First beat the standing claim, then end high."""
        return sum(ends(kept)[standing:]), sum(at * ways for at, ways in enumerate(ends(kept)))

    keeps = {
        hand: {tuple(d for i, d in enumerate(hand) if not marks >> i & 1): marks for marks in range(32)}
        for hand in hands
    }
    rows = _at_least(ends(())) * 8
    rerolls = {hand: bytearray(len(ladder)) for hand in hands}
    for standing in range(1, len(ladder)):
        side = {hand: (place[hand] + 1 >= standing) + (place[hand] >= standing) for hand in hands}
        ways = [sum(_throws(5)[hand] for hand in hands if side[hand] == which) for which in range(3)]
        lines: list[Counter[Dice]] = [Counter() for _ in range(8)]
        for hand in hands:
            weight = PASSED_ON[side[hand]] * _throws(5)[hand] * 10**6 // ways[side[hand]]
            ranked = sorted(keeps[hand], key=lambda kept: merit(kept, standing), reverse=True)
            rerolls[hand][standing] = keeps[hand][ranked[0]]
            for number in range(6):
                kept = next(kept for kept in ranked if len(kept) == 5 - number)
                lines[number][kept] += weight * (BEST_NUMBER if kept == ranked[0] else 1)
            lines[6 if side[hand] else 7][ranked[0]] += weight
        for line in lines:
            mixed = [[weight * ways for ways in ends(kept)] for kept, weight in (line or lines[6]).items()]
            rows += _at_least([sum(column) for column in zip(*mixed, strict=True)])[standing:]
    return bytes([VERSION]) + rows + b"".join(rerolls.values())
