"""How Mia's bots decide. With one opponent left under the default rules, sharp plays the solved table."""

from shared_rules import moves
from shared_rules.bots.deciding import SHARP
from shared_rules.bots.ladder_deciding import LadderDecision
from shared_rules.bots.ladder_watching import line_start
from shared_rules.bots.tables import SURE
from shared_rules.games.mia.bots.tables import LIFTING_LINE, LINES_PER_ROW, SCORES, TABLE
from shared_rules.games.mia.rules import BLIND_ROLL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.bots.ladder_deciding import Raise
    from shared_rules.bots.watching import Choice
    from shared_rules.games.mia.bots import Bots

_BLIND_ROLL_OPTION = 6  # see `_error`


class GameDecision(LadderDecision):
    ERROR_WIDTHS = (0, 400, 190, 16)
    RETURN_RISK = 180
    SUSPICION = 120

    _bots: "Bots"

    def _choose_in_round(self) -> "Choice":
        game = self._game
        solved = self._level == SHARP and self._opponents == 1 and not game.setup.round_rules()
        if game.rolls:
            return self._solved_claim() if solved else self._claim_or_roll_blind()
        lifts = self._solved_lifts() if solved else self._lifts()
        if lifts:
            return self._move(moves.LIFT)
        return self._move(moves.ROLL if game.can_raise() else moves.GIVE_UP)

    def _solved_line(self, least: int, line: int) -> bytes:
        return self._bots.read(TABLE, line_start(SCORES, LINES_PER_ROW, least, line), SCORES - least)

    def _solved_claim(self) -> "Choice":
        least = self._bots.least_over(self._game.standing)
        weights = self._solved_line(least, self._place_of_hand())
        return self._claim(least + self._draw_index(weights))

    def _solved_lifts(self) -> bool:
        least = self._bots.least
        place = self._bots.ladder.index(self._game.standing)
        chances = self._solved_line(least, LIFTING_LINE)
        return self._draw() < chances[place - least]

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
            return self._claim(least)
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
