"""Common Hand by ranks at bigger tables. A player makes the best reroll for a raise, or keeps every die."""

from itertools import product

import numpy as np

from device.tools.bots.games.common_hand import BOTS, usual_odds
from device.tools.solver.crowd import BELIEVE, KEEP, LIFT, REROLL, Ladder, Play, solve_crowd
from device.tools.solver.dice import Dice, kept_of
from device.tools.solver.games.common_hand.kinds import DICE, KINDS, PLACES, endings, place_of
from device.tools.solver.packing import Strategy
from shared_rules import moves
from shared_rules.bots.ladder_deciding import ANSWERING, CLAIMING, CROWDS
from shared_rules.bots.tables import FIRST_KIND, SURE
from shared_rules.games.common_hand.bots import best_reroll, number_of
from shared_rules.games.common_hand.bots.tables import FIRST_REROLL

_HONEST_WEIGHT = 1.3
_DOUBTS = 0.15
_COUNTS = range(DICE + 1)
_EVERY_DIE = (1 << DICE) - 1


def crowds() -> Strategy:
    throws = np.zeros((PLACES, len(_COUNTS), len(KINDS), len(KINDS)))
    for least, (nth, hand) in product(range(PLACES), enumerate(KINDS)):
        kept = kept_of(hand, _marks(least, hand))
        for ending, chance in endings(kept).items():
            throws[least, DICE - len(kept), nth, KINDS.index(ending)] = chance
    game = Ladder(
        place_of_hand=np.array([place_of(hand) for hand in KINDS]),
        throws=throws,
        odds=np.array([list(usual_odds(least)[:PLACES]) for least in range(PLACES)]) / SURE,
        costs_if_true=np.ones(PLACES),
        costs_if_false=np.ones(PLACES),
        may_keep=True,
        may_give_up=False,
        honest_weight=_HONEST_WEIGHT,
        doubts=_DOUBTS,
    )
    strategy: Strategy = {}
    for players in CROWDS:
        play = solve_crowd(game, players)
        for least in range(PLACES):
            turn = _claims(game, play, least) | _answers(play, least)
            strategy |= {(players, task, least, *rest): shares for (task, *rest), shares in turn.items()}
    return strategy


def _marks(least: int, hand: Dice) -> int:
    """The opener throws every die."""
    return best_reroll(BOTS, least, bytes(hand))[1] if least else _EVERY_DIE


def _claims(game: Ladder, play: Play, least: int) -> Strategy:
    strategy: Strategy = {}
    for count, (nth, hand) in product(_COUNTS, enumerate(KINDS)):
        shares = dict(enumerate(play.claims[least, count, nth]))
        if count == 0 and least:
            # To keep all the dice is no move, so the claims that follow it are options beside the reroll.
            if marks := _marks(least, hand):
                keep, reroll = play.keeps[least, nth, [KEEP, REROLL]]
                shares = {place: share * keep for place, share in shares.items()} | {
                    FIRST_REROLL + marks: reroll
                }
        elif not game.throws[least, count, :, nth].any():
            continue
        strategy[CLAIMING, count, number_of(bytes(hand))] = shares
    return strategy


def _answers(play: Play, least: int) -> Strategy:
    return {
        (ANSWERING, count, place): {
            FIRST_KIND + moves.LIFT: play.answers[least, count, place, LIFT],
            FIRST_KIND + moves.BELIEVE: play.answers[least, count, place, BELIEVE],
        }
        for count, place in product(_COUNTS if least else [DICE], range(least, PLACES))
    }
