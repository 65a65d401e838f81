"""Counterfactual regret minimisation for two players with hidden hands, all hands and turns at once.

It is predictive CFR+ (Farina, Kroer and Sandholm). The tree is kept as layers, one for each number of moves
made, and the two players take them in turn. An array has a row for each move, and a column for each hand.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

Array = NDArray[np.float32]

BOT = 0
OPPONENT = 1
_TINY = np.float32(1e-20)  # makes moves equally likely where nothing speaks for any


class Layer(NamedTuple):
    """Its first moves lead to the turns of the next layer, in order. The rest end the round."""

    mover: int
    turn_of_move: NDArray[np.intp]
    # Runs of moves that end alike. Each has the bot's gain times the deal's chance, by both hands.
    endings: list[tuple[slice, Array]]
    tolls: Array | float = 0  # what each move costs its mover, wherever it is made


class Regrets:
    def __init__(self, layers: Sequence[Layer]) -> None:
        self._layers = layers
        self._hands = layers[-1].endings[0][1].shape  # how many each player can hold
        self._summing = [_summing_by_turn(layer) for layer in layers]
        self._regrets = [self._zeros(layer, layer.mover) for layer in layers]
        self._strategy = [self.normalised(depth, zeros) for depth, zeros in enumerate(self._regrets)]

    def _zeros(self, layer: Layer, player: int) -> Array:
        return np.zeros((len(layer.turn_of_move), self._hands[player]), np.float32)

    def normalised(self, depth: int, appeal: Array) -> Array:
        """Chances in proportion to the appeal of each move of a turn."""
        appeal = appeal + _TINY
        return appeal / (self._summing[depth] @ appeal)[self._layers[depth].turn_of_move]

    def reach(self, player: int, strategy: Sequence[Array]) -> list[Array]:
        """For each move, the chance that this player makes their part of the way to it."""
        reach = np.ones((1, self._hands[player]), np.float32)
        by_layer = []
        for layer, chances in zip(self._layers, strategy, strict=True):
            reach = reach[layer.turn_of_move]
            if layer.mover == player:
                reach *= chances
            by_layer.append(reach)
        return by_layer

    def solve(self, iterations: int, naive_reach: Sequence[Array]) -> list[Array]:
        """The bot's reach, against an opponent who is mostly perfect and otherwise has `naive_reach`."""
        total = [self._zeros(layer, BOT) for layer in self._layers]
        weights = np.arange(1, iterations + 1, dtype=np.float32) ** 3  # later strategies count for more
        for weight in weights / weights.sum():
            theirs = self.reach(OPPONENT, self._strategy)
            for perfect, naive in zip(theirs, naive_reach, strict=True):
                perfect += naive
            self._improve(BOT, theirs)
            ours = self.reach(BOT, self._strategy)
            self._improve(OPPONENT, ours)
            for layer, so_far, reach in zip(self._layers, total, ours, strict=True):
                if layer.mover == BOT:
                    so_far += weight * reach
        return total

    def _improve(self, player: int, others_reach: Sequence[Array]) -> None:
        turn_worths = np.zeros((0, self._hands[player]), np.float32)
        for depth in reversed(range(len(self._layers))):
            layer, summing = self._layers[depth], self._summing[depth]
            worths = self._zeros(layer, player)
            worths[: len(turn_worths)] = turn_worths
            for run, gains in layer.endings:
                worths[run] = others_reach[depth][run] @ (gains.T if player == BOT else -gains)
            if layer.mover != player:
                turn_worths = summing @ worths
                continue
            worths -= layer.tolls
            turn_worths = summing @ (worths * self._strategy[depth])
            regret = worths - turn_worths[layer.turn_of_move]
            self._regrets[depth] = np.maximum(self._regrets[depth] + regret, 0)
            predicted = np.maximum(self._regrets[depth] + regret, 0)
            self._strategy[depth] = self.normalised(depth, predicted)


def _summing_by_turn(layer: Layer) -> csr_array:
    moves = len(layer.turn_of_move)
    return csr_array((np.ones(moves, np.float32), (layer.turn_of_move, np.arange(moves))))
