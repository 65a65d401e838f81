"""How the bots decide where the claims climb a ladder. Places and odds are as in `ladder_watching`.

Sharp has a table for two players, and one for crowds. A claim is an option as its place. A key begins with
the game's own byte for the duel, or with the number of players for a crowd. Then comes either of these:

- CLAIMING, the least place, what the bot has done with the dice, and its hand.
- ANSWERING, the claimer's least place, what they did with the dice, and their claim's place.
"""

from shared_rules import moves
from shared_rules.bots.deciding import LIFT_OPTION, SHARP, WHAT_BYTE, Decision
from shared_rules.bots.ladder_watching import JUMP, KINDS_OF_RAISE, LadderWatcher
from shared_rules.bots.tables import SURE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.bots.deciding import Choices
    from shared_rules.bots.watching import Choice

    Raise = tuple[int, int, int]  # a claim's place, its risk if it is true, and its risk if it is false

CLAIMING = 0
ANSWERING = 1
LARGEST_CROWD = 5  # a bigger table is played like it
CROWDS = (3, 4, LARGEST_CROWD)

# Sharp leaves the crowd's table to play on a neighbour's habit once that is so clear.
_DOUBTER_LIFTS = 80  # the chance of lifting a safe claim
_LIARS_DISHONESTY = 25  # in jumps, beyond the usual

_LIFT_ERRORS = 2  # the risk of lifting is misjudged so many times as far as that of a claim


class LadderDecision(Decision):
    # Of those who would believe a least raise, the share that lift it when it can't be honest.
    SUSPICION: int
    SAFE_BOLDNESS: int  # of a claim that hardly anybody lifts

    _bots: LadderWatcher

    def choose(self) -> "Choice":
        pretence = self._pretended_claim() if self._hand and self._pretends else None
        return pretence or super().choose()

    def _own_odds(self) -> bytes:
        """Of the bot's hand, as the table sees it."""
        raise NotImplementedError

    def _pretended_claim(self) -> "Choice | None":
        """It draws a hand as the dice would, and claims that if it is a raise and better than its own."""
        is_solved = self._level == SHARP and self._opponents == 1 and self.table_choices()
        if is_solved or self._faces_a_doubter():
            return None
        odds, luck = self._own_odds(), self._entropy[WHAT_BYTE] % SURE
        lowest = max(self._bots.least_over(self._game.standing), self._place_of_hand() + 1)
        reached = [place for place in range(lowest, len(odds)) if luck < odds[place]]
        return self._choice_of(reached[-1]) if reached else None

    def _faces_a_doubter(self) -> bool:
        return self._next_players_lifts()[self.SAFE_BOLDNESS] > _DOUBTER_LIFTS

    def _crowd_choices(self, table: str, key: list[int]) -> "Choices":
        """There are none if the neighbour who matters has shown themselves a liar or a doubter."""
        bots = self._bots
        if key[0] == ANSWERING:
            dishonesty = bots.dishonesty[self._game.claimer * KINDS_OF_RAISE + JUMP]
            is_clear = dishonesty > bots.USUAL_DISHONESTY[JUMP] + _LIARS_DISHONESTY
        else:
            is_clear = self._faces_a_doubter()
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
