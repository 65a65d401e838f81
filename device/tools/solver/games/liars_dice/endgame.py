"""Solves an endgame for two: roughly at first, and then well, without the bids that turned out useless.

The opponent is mostly perfect and sometimes naive. So the bot wins more from weak players, for very little.
"""

from collections import defaultdict
from functools import cache
from typing import Any

import numpy as np

from device.tools.solver.games.liars_dice.bidding import LIFT, Endgame, Path, Tree, lowest_of_each_face
from device.tools.solver.packing import Strategy
from device.tools.solver.regret import BOT, OPPONENT, Array, Regrets
from shared_rules.table import FACES

_ROUGH_ITERATIONS = 60
_FINE_ITERATIONS = 200
_USELESS = 0.001  # the bot's share of a bid's chance, below which it is pruned
_NEVER = 0.01  # a hand's share of a turn's chance, below which the table leaves it out
_ALWAYS = 0.99
_EVEN_CHANCE = 0.5
_DIGITS = 9  # to which chances count as equal

_HONEST, _BLUFFER = "honest", "bluffer"
_NAIVE_SHARES = {_HONEST: 0.65, _BLUFFER: 0.35}
_BLUFFERS_OPENINGS = 3  # on each face


def solve_endgame(rules: dict[str, Any], dice: int, their_dice: int, naive_weight: float) -> Strategy:
    """`naive_weight` is how much the naive opponent counts, beside the perfect one."""
    game = Endgame(rules, dice, their_dice)
    strategy: Strategy = {}
    for opener in (BOT, OPPONENT):
        rough = _solve(game, Tree(game, opener), _ROUGH_ITERATIONS, naive_weight)
        played = {path for path, reach in rough.items() if reach @ game.chances > _USELESS}
        fine = _solve(game, Tree(game, opener, played), _FINE_ITERATIONS, naive_weight)
        for (made, hand), shares in _by_turn(game, fine).items():
            chance = sum(shares.values())
            if chance > _NEVER and shares.get(LIFT, 0) < _ALWAYS * chance:
                strategy[their_dice, len(made), *made, _number_of(hand)] = shares
    return strategy


def _solve(game: Endgame, tree: Tree, iterations: int, naive_weight: float) -> dict[Path, Array]:
    """By hand, the chance that the bot makes its part of the way to each of its moves."""
    regrets = Regrets(tree.layers)
    naive = [_naive_reach(game, tree, regrets, style) for style in _NAIVE_SHARES]
    reach = regrets.solve(
        iterations, [naive_weight * np.sum(styles, axis=0) for styles in zip(*naive, strict=True)]
    )
    return {
        path: by_hand
        for layer, paths, rows in zip(tree.layers, tree.paths, reach, strict=True)
        if layer.mover == BOT
        for path, by_hand in zip(paths, rows, strict=True)
    }


def _by_turn(game: Endgame, reach: dict[Path, Array]) -> dict[tuple[Path, tuple[int, ...]], dict[int, float]]:
    turns: dict[tuple[Path, tuple[int, ...]], dict[int, float]] = defaultdict(dict)
    for path, by_hand in reach.items():
        for hand, chance in zip(game.hands, by_hand.tolist(), strict=True):
            turns[path[:-1], hand][path[-1]] = chance
    return turns


def _number_of(hand: tuple[int, ...]) -> int:
    return int("".join(str(die - 1) for die in hand), FACES)


def _naive_reach(game: Endgame, tree: Tree, regrets: Regrets, style: str) -> list[Array]:
    """Both lift what seems false. The honest one makes the likeliest raise, and the bluffer any."""

    @cache
    def appeal(standing: Path, option: int) -> Any:
        seems_true = game.seems_true[standing[0]] if standing else np.ones_like(game.seems_true[option])
        lifts = seems_true.round(_DIGITS) < _EVEN_CHANCE
        counts = _BLUFFERS_OPENINGS if style == _BLUFFER and not standing else 1
        raises = lowest_of_each_face(game.raises(standing), counts)
        if option == LIFT:
            return lifts | (not raises)
        if option not in raises:
            return np.zeros_like(lifts)
        if style == _BLUFFER:
            return ~lifts
        likeliest = np.argmax([game.seems_true[bid].round(_DIGITS) for bid in raises], axis=0)
        return ~lifts & (likeliest == raises.index(option))

    strategy = []
    for depth, (layer, paths) in enumerate(zip(tree.layers, tree.paths, strict=True)):
        rows = [appeal(path[-2:-1], path[-1]) for path in paths] if layer.mover == OPPONENT else []
        appeals = np.array(rows, np.float32)
        strategy.append(regrets.normalised(depth, appeals) if rows else appeals)
    return [reach * np.float32(_NAIVE_SHARES[style]) for reach in regrets.reach(OPPONENT, strategy)]
