"""Solves a round of Common Hand for two, by ranks. A worth is in chips: +1 when the other player loses one.

After a believe both players know the dice, so a turn is a small game of its own, and the turns can be solved
from the highest claim down. The claimer picks a reroll and a claim, and the other, who sees only how
many dice were rerolled, lifts or believes.
"""

from collections import defaultdict
from itertools import product
from typing import NamedTuple

from device.tools.bots.games.common_hand import usual_odds
from device.tools.solver.dice import Dice, keeps
from device.tools.solver.games.common_hand.kinds import DICE, KINDS, PLACES, endings, place_of
from device.tools.solver.packing import Strategy
from device.tools.solver.programme import VALUE, Found, Programme, Terms, times, total_of
from shared_rules import moves
from shared_rules.bots.ladder_deciding import ANSWERING, CLAIMING
from shared_rules.bots.tables import FIRST_KIND, SURE
from shared_rules.games.common_hand.bots import number_of
from shared_rules.games.common_hand.bots.tables import FIRST_REROLL

_TOP = PLACES - 1
_NO_HAND: Dice = ()  # before the opener's roll
_NO_NUMBER = 0
_LIFT = FIRST_KIND + moves.LIFT
_BELIEVE = FIRST_KIND + moves.BELIEVE
_NEVER = 1e-6  # a smaller chance is the solver's rounding

# How much the winnings from a naive player count, beside those from a perfect one.
_NAIVE_WEIGHT = 0.58
_OPENING_NAIVE_WEIGHT = 0.8  # for the answer to the first claim, where leaning wins most
_LEAST_OPENING_WORTH = 0.05  # against a perfect player, whose gain on a round then stays below 0.10
# A naive player lifts a claim that is probably false, but sometimes lifts whatever it is.
_NAIVE_DOUBTS = 0.15
_EVEN_CHANCE = 0.5
# They reroll well, and tell the truth or else make the least raise. But sometimes they claim at random.
_NAIVE_STRAYS = 0.1


class _Worth(NamedTuple):
    """To the bot."""

    against_perfect: float
    against_naive: float


def _chance_to_reach(kept: Dice, place: int) -> float:
    return sum(chance for hand, chance in endings(kept).items() if place_of(hand) >= place)


def _if_lifted(hand: Dice, claim: int) -> int:
    """The worth to the claimer."""
    return 1 if place_of(hand) >= claim else -1


def _rerolled(kept: Dice) -> int:
    return DICE - len(kept)


class Duel:
    def __init__(self) -> None:
        self.strategy: Strategy = {}
        # By the believed hand, and the place of the least raise.
        self.claiming: dict[tuple[Dice, int], _Worth] = {}
        self.answering: dict[tuple[Dice, int], _Worth] = {}
        for least, hand in [*product(range(_TOP, 0, -1), KINDS), (0, _NO_HAND)]:
            turn = _Turn(self, hand, least)
            self.claiming[hand, least] = turn.solve_claiming()
            self.answering[hand, least] = turn.solve_answering()


class _Turn:
    def __init__(self, duel: Duel, believed: Dice, least: int) -> None:
        self._duel = duel
        self._believed = believed
        self._least = least
        self._claims = range(least, _TOP + 1)
        self._keeps = keeps(believed)
        self._naive_keep = max(self._keeps, key=lambda kept: (_chance_to_reach(kept, least), len(kept)))
        self._usual_odds = usual_odds(least)
        # What the hand may come to, by the number of dice rerolled.
        self._hands: dict[int, dict[Dice, float]] = defaultdict(dict)
        for kept in self._keeps:
            self._hands[_rerolled(kept)] |= endings(kept)

    def _key(self, task: int, rerolled: int, last: int) -> tuple[int, ...]:
        if not self._least:
            return _NO_NUMBER, task, self._least, DICE, last
        return number_of(bytes(self._believed)), task, self._least, rerolled, last

    def _naive_lifts(self, claim: int) -> float:
        is_likely = self._usual_odds[claim] >= SURE * _EVEN_CHANCE
        return _NAIVE_DOUBTS if is_likely and claim < _TOP else 1

    def _naive_claims(self, hand: Dice) -> dict[int, float]:
        wild = self._claims[: len(self._claims) // 2 + 1]
        chances = {claim: _NAIVE_STRAYS * (claim in wild) / len(wild) for claim in self._claims}
        chances[max(place_of(hand), self._claims[0])] += 1 - _NAIVE_STRAYS
        return chances

    def solve_claiming(self) -> _Worth:
        """A variable is the chance of a keep, or of ending with a hand and a claim."""
        programme = Programme()
        programme.equal([(("keep", kept), 1) for kept in self._keeps], 1)
        worth: Terms = []
        against_naive: Terms = []
        for count, hands in self._hands.items():
            its_keeps = [kept for kept in self._keeps if _rerolled(kept) == count]
            for hand in hands:
                thrown: Terms = [(("keep", kept), -endings(kept).get(hand, 0)) for kept in its_keeps]
                programme.equal([*thrown, *((("claim", count, hand, claim), 1) for claim in self._claims)], 0)
            for claim in self._claims:
                made = {hand: ("claim", count, hand, claim) for hand in hands}
                lifted: Terms = [(made[hand], _if_lifted(hand, claim)) for hand in hands]
                lifts = self._naive_lifts(claim)
                worth.append(((VALUE, count, claim), 1))
                programme.cap((VALUE, count, claim), lifted)
                against_naive += times(lifted, lifts)
                if claim < _TOP:
                    later = {made[hand]: self._duel.answering[hand, claim + 1] for hand in hands}
                    believed = [(variable, then.against_perfect) for variable, then in later.items()]
                    programme.cap((VALUE, count, claim), believed)
                    against_naive += [
                        (each, then.against_naive * (1 - lifts)) for each, then in later.items()
                    ]
        if not self._least:
            programme.at_most(times(worth, -1), -_LEAST_OPENING_WORTH)
        found = programme.best_for(worth + times(against_naive, _NAIVE_WEIGHT))
        self._note_claims(found)
        return _Worth(total_of(worth, found), total_of(against_naive, found))

    def _note_claims(self, found: Found) -> None:
        """To keep all the dice is no move, so the claims that follow it are options beside the rerolls."""
        strategy = self._duel.strategy
        for count, hands in self._hands.items():
            for hand in hands:
                shares = {claim: found["claim", count, hand, claim] for claim in self._claims}
                if count == 0:
                    for kept, marks in self._keeps.items():
                        if marks:
                            shares[FIRST_REROLL + marks] = found["keep", kept]
                if sum(shares.values()) > _NEVER:
                    strategy[self._key(CLAIMING, count, number_of(bytes(hand)))] = shares

    def solve_answering(self) -> _Worth:
        """A variable is the chance of an answer. The claimer takes the keep and the claims that hurt most."""
        programme = Programme()
        against_naive: Terms = []
        for count, claim in product(self._hands, self._claims):
            lift, believe = ("lift", count, claim), ("believe", count, claim)
            programme.equal([(lift, 1), (believe, 1)], 1)
            if claim == _TOP:
                programme.equal([(believe, 1)], 0)
            for hand in self._hands[count]:
                later = self._duel.claiming.get((hand, claim + 1), _Worth(0, 0))
                lifted = (lift, -_if_lifted(hand, claim))
                programme.cap((VALUE, count, hand), [lifted, (believe, later.against_perfect)])
                if count == _rerolled(self._naive_keep):
                    habit = endings(self._naive_keep).get(hand, 0) * self._naive_claims(hand)[claim]
                    against_naive += times([lifted, (believe, later.against_naive)], habit)
        for kept in self._keeps:
            outcomes = endings(kept).items()
            programme.cap((VALUE,), [((VALUE, _rerolled(kept), hand), chance) for hand, chance in outcomes])
        naive_weight = _NAIVE_WEIGHT if self._least else _OPENING_NAIVE_WEIGHT
        found = programme.best_for([((VALUE,), 1), *times(against_naive, naive_weight)])
        for count, claim in product(self._hands, self._claims):
            shares = {_LIFT: found["lift", count, claim], _BELIEVE: found["believe", count, claim]}
            self._duel.strategy[self._key(ANSWERING, count, claim)] = shares
        return _Worth(found[VALUE,], total_of(against_naive, found))
