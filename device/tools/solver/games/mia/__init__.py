"""Mia's tables: the duel under each preset, and the mixed play of bigger tables."""

import numpy as np

from device.tools.bots.position import presets
from device.tools.solver.crowd import BELIEVE, LIFT, Ladder, solve_crowd
from device.tools.solver.games.mia.duel import Duel, answer_options
from device.tools.solver.packing import Strategy, pack
from device.tools.solver.solution import Solution
from shared_rules.bots.ladder_deciding import ANSWERING, CLAIMING, CROWDS
from shared_rules.games.mia.bots.tables import CROWD_TABLE, SEEN_ROLL, TABLE

_REAL_MIA_COST = 2
_HONEST_WEIGHT = 1.4
_CROWD_STEPS = 50  # of a chance


def solve() -> Solution:
    duels = {preset: Duel(rules) for preset, rules in presets("mia").items()}
    strategy = {key: shares for duel in duels.values() for key, shares in duel.strategy.items()}
    tables = {TABLE: pack(strategy)}
    chances = list(duels["mia"].chances.values())
    for false_mia_cost in (1, _REAL_MIA_COST):
        tables[CROWD_TABLE % false_mia_cost] = pack(crowds(chances, false_mia_cost), _CROWD_STEPS)
    worths = ", ".join(f"{duel.worths[0]:.5f} in {preset}" for preset, duel in duels.items())
    return Solution(tables, f"A round is worth to the opener {worths}.")


def crowds(chances: list[float], false_mia_cost: int) -> Strategy:
    """From the chance of each score in the standard order, from low to high."""
    places = len(chances)
    odds = [sum(chances[place:]) for place in range(places)]
    game = Ladder(
        place_of_hand=np.arange(places),
        throws=np.tile(chances, (places, 1, places, 1)),
        odds=np.tile(odds, (places, 1)),
        costs_if_true=np.array([1] * (places - 1) + [_REAL_MIA_COST]),
        costs_if_false=np.array([1] * (places - 1) + [false_mia_cost]),
        may_keep=False,
        may_give_up=True,
        honest_weight=_HONEST_WEIGHT,
        doubts=0,
    )
    strategy: Strategy = {}
    for players in CROWDS:
        play = solve_crowd(game, players)
        for least in range(places):
            for place in range(places):
                strategy[players, CLAIMING, least, SEEN_ROLL, place] = dict(
                    enumerate(play.claims[least, 0, place])
                )
            for place in range(least, places):
                lift, believe = play.answers[least, 0, place, [LIFT, BELIEVE]]
                strategy[players, ANSWERING, least, SEEN_ROLL, place] = answer_options(
                    lift, believe, place == places - 1
                )
    return strategy
