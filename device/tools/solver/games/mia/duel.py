"""Solves a round of Mia for two. A worth is in lives: +1 when the other player loses one.

Believing throws the old dice away, so what follows depends on the standing claim alone, and the round can be
solved from the highest claim down. The bot never passes, and lifts every pass.
"""

from collections import Counter
from itertools import product
from typing import Any

from scipy.optimize import brentq

from device.tools.bots.position import duel
from device.tools.solver.packing import Strategy
from device.tools.solver.programme import VALUE, Programme, Terms, times
from shared_rules import moves
from shared_rules.bots.ladder_deciding import ANSWERING, CLAIMING
from shared_rules.bots.tables import FIRST_KIND
from shared_rules.games.mia.bots import rules_key
from shared_rules.games.mia.bots.tables import SEEN_ROLL
from shared_rules.games.mia.rules import BLIND_ROLL, MIA
from shared_rules.table import FACES

_PASS = 0  # as a number of rolls
_UNSEEN = 0  # as a score
_LIFT = FIRST_KIND + moves.LIFT
_ROLL = FIRST_KIND + moves.ROLL
_GIVE_UP = FIRST_KIND + moves.GIVE_UP
_GIVING_UP = -1.0  # its worth, which is that of not lifting a Mia
_MOST_LIVES = 2  # that a round can cost
_NEAR_ENOUGH = 1e-7
_NEVER = 1e-6  # a smaller chance is the solver's rounding
_NAIVE_STRAYS = 0.01  # the weight of each claim that a naive player makes beside the obvious one


def answer_options(lift: float, believe: float, is_mia: bool) -> dict[int, float]:
    return {_LIFT: lift, _GIVE_UP if is_mia else _ROLL: believe}


class Duel:
    """`worths` are the roller's, by the standing claim or 0."""

    def __init__(self, rules: dict[str, Any]) -> None:
        game = self._game = duel("mia", rules)
        self._ladder = list(game.ladder())
        throws = Counter(game.score(bytes(dice)) for dice in product(range(1, FACES + 1), repeat=game.DICE))
        self.chances = {score: throws[score] / throws.total() for score in self._ladder}
        self._ways_to_roll = [SEEN_ROLL, BLIND_ROLL] if game.rules["blind-roll"] else [SEEN_ROLL]
        self.worths = {MIA: _GIVING_UP}
        self.strategy: Strategy = {}
        for standing in reversed([0, *self._ladder[:-1]]):
            self._solve_turn(standing)

    def _solve_turn(self, standing: int) -> None:
        claims = self._above(standing)
        if standing and self._game.rules["equal-claims"]:
            claims.insert(0, standing)

            # The turn can lead to itself, so its worth is the guess that comes true.
            def misguessed(guess: float) -> float:
                self.worths[standing] = guess
                return self._solve_claiming(standing, claims) - guess

            self.worths[standing] = brentq(misguessed, -_MOST_LIVES, _MOST_LIVES, xtol=_NEAR_ENOUGH)
        self.worths[standing] = self._solve_claiming(standing, claims)
        self._solve_answering(standing, claims)

    def _above(self, standing: int) -> list[int]:
        return self._ladder[self._game.rank(standing) :]

    def _if_lifted(self, score: int, claim: int) -> float:
        """The worth to the claimer."""
        if score == _UNSEEN:
            return sum(chance * self._if_lifted(each, claim) for each, chance in self.chances.items())
        if self._game.rank(score) < self._game.rank(claim):
            return -self._game.rules["false-mia-cost"] if claim == MIA else -1
        return _MOST_LIVES if claim == MIA else 1

    def _chance_to_reach(self, claim: int) -> float:
        return sum(self.chances[score] for score in [claim, *self._above(claim)])

    def _solve_claiming(self, standing: int, claims: list[int]) -> float:
        """A variable is the chance of a score with an option. Each claim gets the answer that hurts most."""
        programme = Programme()
        may_roll_blind = BLIND_ROLL in self._ways_to_roll
        options = [*claims, _ROLL] if may_roll_blind else claims
        for score, chance in self.chances.items():
            programme.equal([(("play", score, option), 1) for option in options], chance)
        if may_roll_blind:
            rolled_blind: Terms = [(("play", score, _ROLL), -1) for score in self.chances]
            programme.equal([*rolled_blind, *((("play", _UNSEEN, claim), 1) for claim in claims)], 0)
        worth: Terms = []
        against_naive: Terms = []
        for rolls, claim in product(self._ways_to_roll, claims):
            scores = [_UNSEEN] if rolls == BLIND_ROLL else self._ladder
            lifted: Terms = [(("play", score, claim), self._if_lifted(score, claim)) for score in scores]
            believed: Terms = [(("play", score, claim), -self.worths[claim]) for score in scores]
            passed_back: list[Terms] = [
                [(("play", score, claim), -self._if_lifted(score, higher)) for score in scores]
                for higher in (self._above(claim) if self._game.rules["pass"] else [])
            ]
            for answer in (lifted, believed, *passed_back):
                programme.cap((VALUE, rolls, claim), answer)
            worth.append(((VALUE, rolls, claim), 1))
            # A naive player lifts as often as a fresh roll would fall short.
            believes = self._chance_to_reach(claim)
            against_naive += times(lifted, 1 - believes) + times(believed, believes)
        best, found = programme.maximise(worth, against_naive)
        key = (rules_key(self._game), CLAIMING, self._option(claims[0]))
        for place, score in enumerate(self._ladder):
            self.strategy[*key, SEEN_ROLL, place] = {
                self._option(each): found["play", score, each] for each in options
            }
        if may_roll_blind:
            blind = {self._option(claim): found["play", _UNSEEN, claim] for claim in claims}
            is_played = sum(blind.values()) > _NEVER
            self.strategy[*key, BLIND_ROLL, _UNSEEN] = blind if is_played else {min(blind): 1}
        return best

    def _solve_answering(self, standing: int, claims: list[int]) -> None:
        """A variable is the chance of an answer to a claim. Each score gets the option that hurts most."""
        programme = Programme()
        against_naive: Terms = []
        for rolls, claim in product(self._ways_to_roll, claims):
            lift, believe = ("lift", rolls, claim), ("believe", rolls, claim)
            programme.equal([(lift, 1), (believe, 1)], 1)
            for score, chance in self.chances.items():
                if_lifted = self._if_lifted(_UNSEEN if rolls == BLIND_ROLL else score, claim)
                claimers_worth: Terms = [(lift, if_lifted), (believe, -self.worths[claim])]
                programme.at_most([((VALUE, score), -1), *claimers_worth], 0)
                # A naive player tells the truth, or else makes the least raise.
                is_obvious = rolls == SEEN_ROLL and claim == max(score, claims[0], key=self._game.rank)
                against_naive += times(claimers_worth, -chance * (1 if is_obvious else _NAIVE_STRAYS))
        worth: Terms = [((VALUE, score), -chance) for score, chance in self.chances.items()]
        _, found = programme.maximise(worth, against_naive)
        key = (rules_key(self._game), ANSWERING, self._option(claims[0]))
        for rolls, claim in product(self._ways_to_roll, claims):
            lifts, believes = found["lift", rolls, claim], found["believe", rolls, claim]
            self.strategy[*key, rolls, self._option(claim)] = answer_options(lifts, believes, claim == MIA)
        if standing and self._game.rules["pass"]:
            for claim in self._above(standing):
                self.strategy[*key, _PASS, self._option(claim)] = {_LIFT: 1}

    def _option(self, claim: int) -> int:
        """The table has a claim as its place. A roll stays as it is."""
        return claim if claim == _ROLL else self._ladder.index(claim)
