"""What the bots remember where one cup goes round and the claims climb a ladder: how readily each seat lies.

A place is a claim's index on the ladder. `odds[place]` is the chance that a cup holds that claim or better,
and odds end with a 0 for the place above the top.
"""

from shared_rules import moves
from shared_rules.bots.tables import SURE
from shared_rules.bots.watching import Watcher
from shared_rules.game_setup import MAX_PLAYERS
from shared_rules.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shared_rules.bots.watching import Read

# Dishonesty is a scale on which each _DOUBLING more doubles the odds of a lie.
_DOUBLING = 16
_MOST_DISHONEST = 160
_LEARNS_DISHONESTY = 36  # how far it rises when a claim that seemed sure is false
# A true claim weighs _TRUTH_WEIGHT. A lie weighs a quarter at dishonesty 0, and as much as the truth at 96.
_TRUTH_WEIGHT = 16
_LIE_WEIGHT_UNIT = 4 * _DOUBLING

# A seat has a dishonesty for each kind of raise.
LEAST_RAISE = 0
JUMP = 1
KINDS_OF_RAISE = 2


class LadderWatcher(Watcher):
    USUAL_DISHONESTY: bytes  # of a stranger, by the kind of raise

    def __init__(self, game: Table, read: "Read", table: str) -> None:
        super().__init__(read, table)
        self.ladder = tuple(game.ladder())
        self.dishonesty = bytearray(self.USUAL_DISHONESTY * MAX_PLAYERS)  # for one seat after another
        # Of the standing claim, because a lift clears them from the game.
        self.least = 0  # the place of the least raise that was open to its claimer
        self.rolled = 0

    def boldness(self, place: int) -> int:
        """An index into USUAL_LIFTS."""
        raise NotImplementedError

    def _how_rolled(self, game: "Any") -> int:
        """What the table saw the claimer do with the dice."""
        raise NotImplementedError

    def _claimers_odds(self) -> bytes:
        raise NotImplementedError

    def least_over(self, claim: int) -> int:
        """The place of the least raise."""
        return self.ladder.index(claim) + 1 if claim else 0

    def raise_kind(self, place: int) -> int:
        """Of the standing claim, which is at this place."""
        return JUMP if place > self.least else LEAST_RAISE

    def watch(self, game: Table, move: bytes) -> None:
        kind = moves.kind_of(move)
        result = game.result
        if kind in moves.CLAIMS:
            self.least = self.least_over(game.floor)
            self.rolled = self._how_rolled(game)
            if game.floor and kind == moves.CLAIM:
                believed = self.ladder.index(game.floor)
                self._note_answer(game.claimer, self.boldness(believed), False)
        elif result and result.claim and kind in (moves.LIFT, moves.GIVE_UP):
            place = self.ladder.index(result.claim)
            lifted = kind == moves.LIFT
            self._note_answer(result.caller, self.boldness(place), lifted)
            if lifted:
                self._note_truth(result.claimer, place, result.held)

    def _note_truth(self, claimer: int, place: int, was_true: bool) -> None:
        at = claimer * KINDS_OF_RAISE + self.raise_kind(place)
        dishonesty = self.dishonesty[at]
        seen = SURE if was_true else 0
        disappointment = self.chance_true(place, dishonesty) - seen
        dishonesty += disappointment * _LEARNS_DISHONESTY // SURE
        self.dishonesty[at] = max(0, min(_MOST_DISHONEST, dishonesty))

    def chance_true(self, place: int, dishonesty: int) -> int:
        """Of all the ways to come to the standing claim at this place, the share that are honest."""
        odds = self._claimers_odds()
        least = self.least
        just_that = odds[place] - odds[place + 1]
        bluffing = SURE - odds[place]
        if place > least:
            # A jump is one of many bluffs. Some are picked to look like real rolls, and some at random.
            like_a_roll = just_that * SURE // (odds[least + 1] + 1)
            at_random = SURE // (len(self.ladder) - least)
            bluffing = bluffing * (like_a_roll + at_random) // SURE
        doublings, rest = divmod(dishonesty, _DOUBLING)
        lie_weight = (_DOUBLING + rest) << doublings
        lies = bluffing * lie_weight // _LIE_WEIGHT_UNIT
        truths = just_that * _TRUTH_WEIGHT + 1  # never 0, for the division
        return truths * SURE // (truths + lies)
