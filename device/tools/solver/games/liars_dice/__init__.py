"""The tables of Liar's Dice: the odds of a face, the sum finish, and the endgames."""

from itertools import product

from device.tools.bots.games.liars_dice import ENDGAME_RULES, ways_to_hit
from device.tools.solver.games.liars_dice.endgame import solve_endgame
from device.tools.solver.games.liars_dice.sum_finish import solve_sum_finish
from device.tools.solver.packing import Strategy, pack
from device.tools.solver.solution import Solution, chances_of_at_least
from shared_rules.games.liars_dice.bots.tables import (
    COUNTS_LINE_BYTES,
    COUNTS_TABLE,
    ENDGAME_DICE,
    MOST_DICE,
    SUM_TABLE,
)

_HAND_SIZES = range(1, ENDGAME_DICE + 1)
# By the two hands. More wins more from weak players, and loses more to a perfect one.
_NAIVE_WEIGHTS = {(1, 1): 0.35, (1, 2): 0.55, (1, 3): 0.6, (2, 2): 0.37, (2, 3): 0.55, (3, 3): 0.55}
_STEPS = 50  # of a chance in an endgame


def solve() -> Solution:
    (opening, _), sum_finish = solve_sum_finish()
    tables = {COUNTS_TABLE: count_odds(), SUM_TABLE: pack(sum_finish)}
    for raises, dice in product(ENDGAME_RULES, _HAND_SIZES):
        strategy: Strategy = {}
        for their_dice in _HAND_SIZES:
            naive_weight = _NAIVE_WEIGHTS[min(dice, their_dice), max(dice, their_dice)]
            strategy |= solve_endgame(ENDGAME_RULES[raises], dice, their_dice, naive_weight)
        tables[f"{raises}-{dice}"] = pack(strategy, _STEPS)
    return Solution(tables, f"The sum finish is worth {opening:z.5f} to the opener.")


def count_odds() -> bytes:
    table = b""
    for dice in range(MOST_DICE + 1):
        for matching_sides in (1, 2):  # the face alone, and with wild ones
            ways = [ways_to_hit(dice, hits, matching_sides) for hits in range(COUNTS_LINE_BYTES)]
            table += chances_of_at_least(ways)
    return table
