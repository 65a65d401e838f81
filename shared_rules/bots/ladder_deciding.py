"""How the bots decide where the claims climb a ladder. Places and odds are as in `ladder_watching`.

Sharp has a table for two players, and one for crowds. A claim is an option as its place. A key begins with
the game's own byte for the duel, or with the number of players for a crowd. Then comes either of these:

- CLAIMING, the least place, what the bot has done with the dice, and its hand.
- ANSWERING, the least place that was open to the claimer, what they did with the dice, and their claim's place.
"""

from shared_rules import moves
from shared_rules.bots.deciding import LIFT_OPTION, SHARP, Decision
from shared_rules.bots.ladder_watching import KINDS_OF_RAISE
from shared_rules.bots.tables import SURE
from shared_rules.marks import seldom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.bots.deciding import Choices
    from shared_rules.bots.ladder_watching import LadderWatcher
    from shared_rules.bots.watching import Choice

    Raise = tuple[int, int, int]  # a claim's place, its risk if it is true, and its risk if it is false

CLAIMING = 0
ANSWERING = 1
LARGEST_CROWD = 5  # a bigger table is played like it
CROWDS = (3, 4, LARGEST_CROWD)

# How far a neighbour's habit must be from the usual before sharp leaves the crowd's table to play on it.
_CLEAR_LIFTS = 50  # as a chance, on average over all claims
_CLEAR_DISHONESTY = 45

_LIFT_ERRORS = 2  # the risk of lifting is misjudged so many times as far as that of a claim


class LadderDecision(Decision):
    # Of those who would believe a least raise, the share that lift it when it can't be honest.
    SUSPICION: int

    _bots: "LadderWatcher"

    @seldom
    def _crowd_choices(self, table: str, key: "list[int]") -> "Choices":
        """None if the neighbour who matters has shown a clear habit."""
        bots = self._bots
        if key[0] == ANSWERING:
            raise_kind = bots.raise_kind(key[-1])
            dishonesty = bots.dishonesty[self._game.claimer * KINDS_OF_RAISE + raise_kind]
            is_clear = abs(dishonesty - bots.USUAL_DISHONESTY[raise_kind]) > _CLEAR_DISHONESTY
        else:
            more_lifts = sum(self._next_players_lifts()) - sum(bots.USUAL_LIFTS)
            is_clear = abs(more_lifts) > _CLEAR_LIFTS * len(bots.USUAL_LIFTS)
        return [] if is_clear else self._look_up(table, [min(self._opponents + 1, LARGEST_CROWD)] + key)

    def _chance_standing_true(self) -> int:
        bots = self._bots
        place = bots.ladder.index(self._game.standing)
        raise_kind = bots.raise_kind(place)
        if self._level == SHARP:
            dishonesty = bots.dishonesty[self._game.claimer * KINDS_OF_RAISE + raise_kind]
        else:
            dishonesty = bots.USUAL_DISHONESTY[raise_kind]
        return bots.chance_true(place, dishonesty)

    def _raises(self, odds: bytes) -> "list[Raise]":
        """Each claim that is open to the bot, from low to high. `odds` are those of the players after it."""
        bots = self._bots
        least = bots.least_over(self._game.standing)
        next_lifts = self._next_players_lifts()
        sure_win = self._risk_of_showdown(SURE)
        raises = []
        for place in range(least, len(bots.ladder)):
            lifts = next_lifts[bots.boldness(place)]
            if place == least:
                believes_a_lie = (SURE - lifts) * (SURE - odds[place]) // SURE
                lifts += believes_a_lie * self.SUSPICION // SURE
            believed = (SURE - lifts) * self._risk_if_believed(odds[place + 1]) // SURE
            if_true = believed + lifts * sure_win // SURE
            if_false = believed + lifts
            raises.append((place, if_true, if_false))
        return raises

    def _risk_of_best_bluff(self, raises: "list[Raise]") -> int:
        return min([if_false for _, _, if_false in raises])

    def _risk_of_believing(self, raises: "list[Raise]", odds: bytes) -> int:
        """That of the best claim, averaged over what the cup may come to."""
        least, _, _ = raises[0]
        best = self._risk_of_best_bluff(raises)
        too_low = SURE - odds[least]
        total = too_low * best
        for place, if_true, _ in raises:
            if if_true < best:
                best = if_true
            just_that = odds[place] - odds[place + 1]
            total += just_that * best
        return total // SURE

    def _risk_of_lifting(self, chance_true: int) -> int:
        return self._risk_of_showdown(SURE - chance_true) + _LIFT_ERRORS * self._error(LIFT_OPTION)

    def _place_of_hand(self) -> int:
        return self._bots.ladder.index(self._game.score(self._hand))

    def _best_claim(self, raises: "list[Raise]") -> "Choice":
        highest_true = self._place_of_hand()
        options = []
        for place, if_true, if_false in raises:
            risk = if_true if place <= highest_true else if_false
            options.append((risk + self._error(place), place))
        _, best = min(options)
        return self._choice_of(best)

    def _choice_of(self, option: int) -> "Choice":
        return self._move(moves.CLAIM, self._bots.ladder[option])
