"""Finds a mixed strategy for a round of three or more players, where one cup goes round a ladder of claims.

No strategy is safe there, as the others may all pick on one player. So the bot, in seat 0, learns by regret
matching against two tables at once. At one, each seat learns too and bears it a slight grudge, which makes it
deter whatever costs them nothing and hurts it. At the other sit honest players.

A player goes by the least place open to the claimer, the number of dice rerolled, and the hand or the claim.
An array's axes are named in its comment, and by their first letters in `einsum`, with `m` for a second hand.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]

BELIEVE, LIFT = 0, 1
REROLL, KEEP = 0, 1

_BOT = 0
_ITERATIONS = 250
_GRUDGE = 0.4  # what a learning seat gains beyond its share when the bot loses a life
# At the learning table, the weight of rounds that begin at each later place. Without them the bot would have
# no defence where the others happen not to go.
_LATE_STARTS = 0.1
_EVEN_CHANCE = 0.5
_STRAY = 1e-8  # the chance of what never happens, so that there is an answer to that too
_TINY = 1e-15


class Ladder(NamedTuple):
    """A game, for this solver."""

    place_of_hand: NDArray[np.intp]
    throws: Array  # least, count, hand, hand: the chance of each count and outcome of the best reroll
    odds: Array  # least, place: how likely a claim seems to an honest player
    costs_if_true: Array  # place: the lives that the lifter loses
    costs_if_false: Array  # place: the lives that the claimer loses
    may_keep: bool  # all the dice
    may_give_up: bool  # which is believing the top claim
    honest_weight: float  # of the honest table, beside the learning one
    doubts: float  # how often an honest player lifts a claim that is probably true


class Play(NamedTuple):
    """A number for each option of each decision. A whole table's has the seat as its first axis."""

    keeps: Array  # least, hand, REROLL or KEEP
    claims: Array  # least, count, hand, place
    answers: Array  # least, count, place, BELIEVE or LIFT


def solve_crowd(game: Ladder, players: int) -> Play:
    """The bot's chances."""
    allowed = _allowed(game)
    honest = _honest(game)
    regrets = [np.zeros((players, *options.shape)) for options in allowed]
    total = [np.zeros_like(options) for options in allowed]
    for iteration in range(_ITERATIONS):
        table = Play(
            *(_shares(each + _TINY * options) for each, options in zip(regrets, allowed, strict=True))
        )
        among_honest = Play(
            *(
                np.stack([ours[_BOT], *[theirs] * (players - 1)])
                for ours, theirs in zip(table, honest, strict=True)
            )
        )
        learning_worths = _Round(game, table, _GRUDGE, _LATE_STARTS).worths()
        honest_worths = _Round(game, among_honest, grudge=0, late_starts=0).worths()
        for decision, worths in enumerate(learning_worths):
            worths[_BOT] += game.honest_weight * honest_worths[decision][_BOT]
            regret = worths - (worths * table[decision]).sum(axis=-1, keepdims=True)
            regrets[decision] = np.maximum(regrets[decision] + regret, 0) * allowed[decision]
            total[decision] += iteration * table[decision][_BOT]
    return Play(*map(_shares, total))


def _shares(weights: Array) -> Array:
    return weights / weights.sum(axis=-1, keepdims=True)


def _allowed(game: Ladder) -> Play:
    places, counts, hands, _ = game.throws.shape
    allowed = Play(
        np.ones((places, hands, 2)),
        np.ones((places, counts, hands, places)),
        np.ones((places, counts, places, 2)),
    )
    for least in range(places):
        allowed.keeps[least, :, KEEP] = game.may_keep and least > 0
        allowed.claims[least, ..., :least] = 0
    allowed.answers[:, :, -1, BELIEVE] = game.may_give_up
    return allowed


def _honest(game: Ladder) -> Play:
    """They tell the truth or else make the least raise, and lift what is probably false."""
    honest = Play(*map(np.zeros_like, _allowed(game)))
    honest.keeps[..., REROLL] = 1
    for least, odds in enumerate(game.odds):
        for hand, place in enumerate(game.place_of_hand):
            honest.claims[least, :, hand, max(place, least)] = 1
        honest.answers[least, :, :, LIFT] = np.where(odds < _EVEN_CHANCE, 1, game.doubts)
    honest.answers[:, :, -1, LIFT] = 1
    honest.answers[..., BELIEVE] = 1 - honest.answers[..., LIFT]
    return honest


class _Round:
    """Each seat opens as often. The axis `seat` is the claimer's, and `gainer` says whose worth it is."""

    def __init__(self, game: Ladder, table: Play, grudge: float, late_starts: float) -> None:
        self._late_starts = late_starts
        self._game = game
        self._table = table
        self._answers = _of_next_seat(table.answers)
        self._seats, self._places, self._hands, _ = table.keeps.shape
        # Loser, gainer. Another's life is worth less, the more others there are.
        self._if_lost = np.where(np.eye(self._seats, dtype=bool), -1, 1 / (self._seats - 1))
        self._if_lost[_BOT, _BOT + 1 :] += grudge

    def _reach(self) -> list[tuple[Array, Array]]:
        """By least: the chance of each seat's turn with each hand, and of each count and hand after that."""
        turns = np.zeros((self._places + 1, self._seats, self._hands))
        fresh_roll = self._game.throws[0, :, 0].sum(axis=0)
        turns[0] = fresh_roll / self._seats
        turns[1:] = self._late_starts * turns[0]
        found = []
        for least in range(self._places):
            keeps, believes = self._table.keeps[:, least], self._answers[:, least, ..., BELIEVE]
            thrown = np.einsum("sh,chm->scm", turns[least] * keeps[..., REROLL], self._game.throws[least])
            thrown[:, 0] += turns[least] * keeps[..., KEEP]
            believed = np.einsum("sch,schp,scp->psh", thrown, self._table.claims[:, least], believes)
            turns[1:] += np.roll(believed, 1, axis=1)
            found.append((turns[least] + _STRAY, thrown + _STRAY))
        return found

    def _if_lifted(self) -> Array:
        """Seat, hand, place, gainer."""
        is_true = self._game.place_of_hand[:, None] >= np.arange(self._places)
        lifter_loses = np.einsum(
            "hp,p,sg->shpg", is_true, self._game.costs_if_true, _of_next_seat(self._if_lost)
        )
        claimer_loses = np.einsum("hp,p,sg->shpg", ~is_true, self._game.costs_if_false, self._if_lost)
        return lifter_loses + claimer_loses

    def worths(self) -> Play:
        """Of each option to whoever takes it, times the chance that they get to choose."""
        worths = Play(*map(np.zeros_like, self._table))
        if_lifted = self._if_lifted()
        turn_worths = np.zeros(
            (self._seats, self._hands, self._places + 1, self._seats)
        )  # as if_lifted, by least
        turn_worths[:, :, -1] = self._if_lost[:, None]
        for least, (turns, thrown) in reversed(list(enumerate(self._reach()))):
            keeps, claims = self._table.keeps[:, least], self._table.claims[:, least]
            answered = np.stack([_of_next_seat(turn_worths[:, :, 1:]), if_lifted])  # BELIEVE, LIFT
            made = thrown[..., None] * (claims + _STRAY)
            to_next_seat = np.einsum("ashps->ashp", np.roll(answered, -1, axis=-1))
            worths.answers[:, least] = np.roll(np.einsum("schp,ashp->scpa", made, to_next_seat), 1, axis=0)
            claim_worths = np.einsum("scpa,ashpg->schpg", self._answers[:, least], answered, optimize=True)
            worths.claims[:, least] = np.einsum("schps,sch->schp", claim_worths, thrown)
            hand_worths = np.einsum("schp,schpg->schg", claims, claim_worths)
            rerolled = np.einsum("chm,scmg->shg", self._game.throws[least], hand_worths, optimize=True)
            options = np.stack([rerolled, hand_worths[:, 0]])  # REROLL, KEEP
            worths.keeps[:, least] = np.einsum("kshs,sh->shk", options, turns)
            turn_worths[:, :, least] = np.einsum("shk,kshg->shg", keeps, options)
        return worths


def _of_next_seat(by_seat: Array) -> Array:
    return np.roll(by_seat, -1, axis=0)
