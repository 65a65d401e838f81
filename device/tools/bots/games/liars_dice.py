"""The sparring partner of Liar's Dice, and its solved sum finish spelled out."""

from functools import cache
from itertools import combinations, islice
from math import comb
from typing import Any

from device.tools.bots import tables
from device.tools.bots.sparring import Sparring
from shared_rules.bots.tables import HEADER_BYTES
from shared_rules.games.liars_dice import bids
from shared_rules.games.liars_dice.bots.tables import (
    HIGHEST_SUM,
    LOWEST_SUM,
    SUM_BLOCK_BYTES,
    SUM_INDEX_BYTES,
    SUM_LINE_BYTES,
    SUM_TABLE,
)
from shared_rules.table import FACES

_EVERY_FACE = range(1, FACES + 1)
_ALWAYS_LIFTS = 0  # the block


class Partner(Sparring):
    def chance_true(self, game: Any, hand: bytes, claim: int) -> float:
        count, face = game.parts(claim)
        needed = count - bids.count_in(hand, face, game.wild)
        if game.summing:
            return sum(hidden >= needed for hidden in _EVERY_FACE) / FACES
        matching_sides = len(bids.matching_faces(face, game.wild))
        return _chance_of_at_least(needed, game.in_play - len(hand), matching_sides)

    def honest_claim(self, game: Any, hand: bytes) -> int:
        """The raise that is most likely true."""
        return max(_next_bids(game), key=lambda bid: self.chance_true(game, hand, bid))

    def random_claim(self, game: Any) -> int:
        """It opens on up to half the dice."""
        if game.standing or game.summing:
            return self.random.choice(_next_bids(game))
        count = self.random.randint(1, max(1, game.in_play // 2))
        return bids.make(count, self.random.randint(1, FACES))


def _next_bids(game: Any) -> list[int]:
    """The least on each face, or as many sums."""
    return list(islice(game.claims(), FACES))


@cache
def _chance_of_at_least(needed: int, dice: int, matching_sides: int) -> float:
    enough = range(max(0, needed), dice + 1)
    return sum(ways_to_hit(dice, hits, matching_sides) for hits in enough) / FACES**dice


def ways_to_hit(dice: int, hits: int, matching_sides: int) -> int:
    """The throws in which just so many of the dice match."""
    if hits > dice:
        return 0
    other_sides = FACES - matching_sides
    return comb(dice, hits) * matching_sides**hits * other_sides ** (dice - hits)


def index_of(sums: tuple[int, ...]) -> int:
    """Where a set of bids is in the sum table's index."""
    return sum(1 << (total - LOWEST_SUM) for total in sums)


def sum_strategy() -> dict[str, Any]:
    """By the bids so far ("2 5 7", or "" to open) and the bot's die. After any other bids it lifts."""
    raisable = range(LOWEST_SUM, HIGHEST_SUM)
    strategy = {}
    for count in range(len(raisable) + 1):
        for sums in combinations(raisable, count):
            (block,) = tables.read(SUM_TABLE, HEADER_BYTES + index_of(sums), 1)
            if block != _ALWAYS_LIFTS:
                strategy[" ".join(map(str, sums))] = _spell_block(block)
    return strategy


def _spell_block(block: int) -> dict[str, dict[str, float]]:
    options = ["lift", *map(str, range(LOWEST_SUM, HIGHEST_SUM + 1))]
    start = HEADER_BYTES + SUM_INDEX_BYTES + block * SUM_BLOCK_BYTES
    return {
        str(die): tables.played(SUM_TABLE, start + line * SUM_LINE_BYTES, options)
        for line, die in enumerate(_EVERY_FACE)
    }


STRATEGIES = {SUM_TABLE: sum_strategy}
COSTLIEST_RULES = {"raise": "perudo", "exact": True}
