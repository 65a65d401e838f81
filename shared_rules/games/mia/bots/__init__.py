"""Mia's bots. They note whether a claim followed a roll, a blind roll or a pass."""

from shared_rules import moves
from shared_rules.bots.ladder_deciding import ANSWERING, CLAIMING, LadderDecision
from shared_rules.bots.ladder_watching import LadderWatcher
from shared_rules.bots.tables import SURE
from shared_rules.games.mia.bots.tables import CROWD_TABLE, TABLE
from shared_rules.games.mia.rules import BLIND_ROLL
from shared_rules.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.bots.deciding import Choices
    from shared_rules.bots.ladder_deciding import Raise
    from shared_rules.bots.watching import Choice, Read

_THROWS = 36  # of two dice
_DOUBLE_ONE = 11  # every double is a multiple of it
_PASSED = 0  # as a number of rolls


_BLIND_ROLL_OPTION = 6  # see `_error`


class Bots(LadderWatcher):
    USUAL_LIFTS = bytes(
        (5, 5, 10, 10, 15, 20, 25, 35, 45, 60, 100, 125, 145, 160, 175, 180, 185, 190, 195, 200, 200)
    )
    RATES = (110, 110, 8)
    USUAL_DISHONESTY = bytes((82, 62))

    def __init__(self, game: Table, read: "Read") -> None:
        super().__init__(game, read, TABLE)
        self._may_equal = game.rules["equal-claims"]
        ways = [1 if score % _DOUBLE_ONE == 0 else 2 for score in self.ladder]
        self.odds = bytes(sum(ways[place:]) * SURE // _THROWS for place in range(len(ways) + 1))

    def decide(self, game: Table, hand: bytes, entropy: bytes, believed: bytes = b"") -> "Choice":
        return GameDecision(self, game, hand, entropy, believed).choose()

    def boldness(self, place: int) -> int:
        return place

    def _how_rolled(self, game: Table) -> int:
        return game.claimer_rolls

    def _claimers_odds(self) -> bytes:
        return self.odds

    def least_over(self, claim: int) -> int:
        higher = super().least_over(claim)
        return higher - 1 if claim and self._may_equal else higher

    def chance_true(self, place: int, dishonesty: int) -> int:
        if self.rolled == BLIND_ROLL:
            return self.odds[place]  # nobody has seen the dice
        if self.rolled == _PASSED:
            # Passed dice are good only if they were understated.
            return self.odds[place] * self.odds[self.least] // SURE
        return super().chance_true(place, dishonesty)


class GameDecision(LadderDecision):
    ERROR_WIDTHS = (0, 400, 190, 16)
    PRETENCES = (0, 0, 24, 6)
    RETURN_RISK = 180
    SUSPICION = 120
    SAFE_BOLDNESS = 8  # 54

    _bots: Bots

    def table_choices(self) -> "Choices":
        game, bots = self._game, self._bots
        if game.rolls:
            key = [
                CLAIMING,
                bots.least_over(game.standing),
                game.rolls,
                self._place_of_hand() if self._hand else 0,
            ]
        elif not game.can_raise() and game.lives[game.turn] == 1:
            return [(self._move(moves.LIFT), SURE)]  # giving up would lose the game
        else:
            key = [ANSWERING, bots.least, bots.rolled, bots.ladder.index(game.standing)]
        if self._opponents == 1:
            return self._look_up(TABLE, [rules_key(game)] + key)
        if game.rolls and game.rules["blind-roll"] and self._claim_or_roll_blind() == self._move(moves.ROLL):
            return []  # the table knows no blind roll
        return self._crowd_choices(CROWD_TABLE % game.rules["false-mia-cost"], key)

    def _own_odds(self) -> bytes:
        return self._bots.odds

    def _choose_in_round(self) -> "Choice":
        game = self._game
        if game.rolls:
            return self._claim_or_roll_blind()
        if self._lifts():
            return self._move(moves.LIFT)
        return self._move(moves.ROLL if game.can_raise() else moves.GIVE_UP)

    def _lifts(self) -> bool:
        game, odds = self._game, self._bots.odds
        chance_true = self._chance_standing_true()
        lifting = self._risk_of_lifting(chance_true)
        if game.can_raise():
            return lifting < self._risk_of_believing(self._raises(odds), odds)
        # Giving up costs one life for sure. Lifting a real Mia costs a second, if there is one to lose.
        return game.lives[game.turn] == 1 or lifting + chance_true < SURE

    def _claim_or_roll_blind(self) -> "Choice":
        game = self._game
        least = self._bots.least_over(game.standing)
        if game.rolls == BLIND_ROLL:
            # The table saw that roll, so no claim is more credible than the least.
            return self._choice_of(least)
        raises = self._raises(self._bots.odds)
        mia, if_true, if_false = raises.pop()
        further_lives = game.rules["false-mia-cost"] - 1
        if_false += further_lives * (if_false - if_true)
        raises.append((mia, if_true, if_false))
        may_escape = game.rules["blind-roll"] and self._place_of_hand() < least
        if may_escape and self._risk_of_blind_roll(raises[0]) < self._risk_of_best_bluff(raises):
            return self._move(moves.ROLL)
        return self._best_claim(raises)

    def _risk_of_blind_roll(self, least_raise: "Raise") -> int:
        place, if_true, if_false = least_raise
        chance_true = self._bots.odds[place]
        answered_as_usual = if_false + (if_true - if_false) * chance_true // SURE
        lifted = self._risk_of_showdown(chance_true)
        # Half of those who would believe a claim lift it when it is made blind.
        return (answered_as_usual + lifted) // 2 + self._error(_BLIND_ROLL_OPTION)


def rules_key(game: Table) -> int:
    changed = game.setup.round_rules()
    return sum([1 << option.number for option in game.OPTIONS if option.name in changed])
