"""A sparring opponent that learns a bot's habits over many games, from what the table sees.

From reveals it learns how often each kind of claim is true. From answers it learns how often each is lifted,
and from the rounds' ends what it costs to go on. It then takes the least risk. The learners at a table share
one notebook, which keeps the bot apart from the others, but never their dice.
"""

from collections import defaultdict
from collections.abc import Hashable
from random import Random
from typing import Any

from device.tools.bots.sparring import Sparring
from shared_rules import moves

LEARNER = "learner"

_GUESS_WEIGHT = 3  # a first guess counts as so many sightings
_EVEN_CHANCE = 0.5
_EXPERIMENTS = 0.1  # the share of its moves in practice that it picks at random


class Notebook:
    def __init__(self) -> None:
        self.practising = True
        self._totals: dict[Hashable, float] = defaultdict(float)
        self._sightings: dict[Hashable, int] = defaultdict(int)

    def note(self, topic: Hashable, seen: float) -> None:
        self._totals[topic] += seen
        self._sightings[topic] += 1

    def expects(self, topic: Hashable, guess: float) -> float:
        return (self._totals[topic] + guess * _GUESS_WEIGHT) / (self._sightings[topic] + _GUESS_WEIGHT)


class Learner:
    """One seat in one game. `partner` knows the game: its odds, its dice, and which claims look alike."""

    def __init__(self, seat: int, partner: Sparring, notebook: Notebook, random: Random) -> None:
        self._seat = seat
        self._partner = partner
        self._notebook = notebook
        self._random = random
        # The topics that the standing claim will be noted under.
        self._if_shown: Hashable = None
        self._if_answered: tuple[Hashable, Hashable] | None = None
        self._gone_on: list[Hashable] = []  # in this round, whose cost is not yet known

    def decide(self, game: Any, hand: bytes) -> tuple[bytes, int]:
        if not game.under_way():
            return moves.make(moves.ROLL, game.turn), 0
        if game.can(moves.LIFT) and self._lifts(game, hand):
            return moves.make(moves.LIFT, game.turn), 0
        return self._partner.before_claiming(game, hand) or self._claim(game, hand)

    def _is_experiment(self) -> bool:
        return self._notebook.practising and self._random.random() < _EXPERIMENTS

    def _lifts(self, game: Any, hand: bytes) -> bool:
        by_a_bot = game.bots[game.claimer] > 0
        look = self._partner.look_of_standing(game, hand)
        self._if_shown = "true", by_a_bot, look
        if not game.can_raise():
            return True
        chance_true = self._notebook.expects(
            self._if_shown, self._partner.chance_true(game, hand, game.standing)
        )
        going_on = "going on", by_a_bot, len(game.playing()), look
        lifts = _risk_of_showdown(game, 1 - chance_true) < self._notebook.expects(going_on, 0)
        if self._is_experiment():
            lifts = not lifts
        if not lifts:
            self._gone_on.append(going_on)
        return lifts

    def _claim(self, game: Any, hand: bytes) -> tuple[bytes, int]:
        to_a_bot, players = game.bots[game.after(game.turn)] > 0, len(game.playing())
        options = []
        for claim in self._partner.claims_to_weigh(game):
            look, holding, chance_true = self._partner.look_of_own(game, hand, claim)
            lifted = "lifted", to_a_bot, players == 2, look
            held = "held", to_a_bot, look, holding
            believed = "believed", to_a_bot, players, look, holding
            lifts = self._notebook.expects(lifted, _EVEN_CHANCE)
            if_lifted = _risk_of_showdown(game, self._notebook.expects(held, chance_true))
            risk = lifts * if_lifted + (1 - lifts) * self._notebook.expects(believed, 0)
            options.append((risk, claim, lifted, held, believed))
        best = self._random.choice(options) if self._is_experiment() else min(options)
        _, claim, lifted, self._if_shown, believed = best
        self._if_answered = lifted, believed
        return moves.make(moves.CLAIM, game.turn, claim), 0

    def watch(self, game: Any, move: bytes) -> None:
        """Any seat's move, once it has been played."""
        if moves.seat_of(move) == self._seat and game.under_way():
            return
        is_shown = moves.kind_of(move) == moves.LIFT
        if self._if_answered:
            lifted, believed = self._if_answered
            self._notebook.note(lifted, is_shown)
            if not is_shown:
                self._gone_on.append(believed)
        if is_shown and self._if_shown:
            self._notebook.note(self._if_shown, game.result.held)
        self._if_shown = self._if_answered = None
        if not game.under_way():
            result = game.result
            share = 1 if result.seat == self._seat else -1 / (len(result.seats) - 1)
            for topic in self._gone_on:
                self._notebook.note(topic, -result.change * share)
            self._gone_on = []


def _risk_of_showdown(game: Any, chance_to_win: float) -> float:
    """Another's life is worth less, the more others there are."""
    return 1 - chance_to_win - chance_to_win / (len(game.playing()) - 1)
