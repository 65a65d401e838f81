"""How Common Hand's bots decide. They reroll for the best chance of a raise."""

from shared_rules import moves
from shared_rules.bots.ladder_deciding import LadderDecision
from shared_rules.bots.ladder_watching import line_start
from shared_rules.bots.tables import SURE
from shared_rules.games.common_hand.bots.tables import AFTER_FALSE_CLAIM, AFTER_TRUE_CLAIM, LINES_PER_ROW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.bots.watching import Choice
    from shared_rules.games.common_hand.bots import Bots


class GameDecision(LadderDecision):
    ERROR_WIDTHS = (0, 360, 190, 16)
    RETURN_RISK = -40
    SUSPICION = 40

    _bots: "Bots"

    def _choose_in_round(self) -> "Choice":
        game = self._game
        least = self._bots.least_over(game.standing)
        if game.standing and not game.answered:
            believes = game.can_raise() and self._believes(least)
            return self._move(moves.BELIEVE if believes else moves.LIFT)
        if not game.rolls:
            count, marks = best_reroll(self._bots, least, self._hand)
            if count:
                return self._move(moves.REROLL, count, marks)
        odds = self._bots.odds_from(least, AFTER_TRUE_CLAIM)
        return self._best_claim(self._raises(odds))

    def _believes(self, least: int) -> bool:
        chance_true = self._chance_standing_true()
        odds_if_true = self._bots.odds_from(least, AFTER_TRUE_CLAIM)
        odds_if_false = self._bots.odds_from(least, AFTER_FALSE_CLAIM)
        raises = self._raises(odds_if_true)
        if_true = self._risk_of_believing(raises, odds_if_true)
        if_false = self._risk_of_believing(raises, odds_if_false)
        believing = (chance_true * if_true + (SURE - chance_true) * if_false) // SURE
        return believing <= self._risk_of_lifting(chance_true)


def best_reroll(bots: "Bots", least: int, hand: bytes) -> "tuple[int, int]":
    """How many dice to reroll for a raise to this place, and a bit for each one's position in the hand."""
    places = len(bots.ladder)
    after_the_odds = line_start(places, LINES_PER_ROW, places, 0)
    hands_row = after_the_odds + _number_of(hand) * places
    sorted_marks = bots.read(bots.table, hands_row + least, 1)[0]
    low_to_high = sorted([(die, position) for position, die in enumerate(hand)])
    count = marks = 0
    for nth, (_, position) in enumerate(low_to_high):
        if sorted_marks & (1 << nth):
            count += 1
            marks |= 1 << position
    return count, marks


def _number_of(hand: bytes) -> int:
    """How many sorted hands come before it, when they are in the order of their highest dice."""
    number = 0
    # Those that first differ in a die have it, and all their lower dice, on lower faces.
    for lower_dice, die in enumerate(sorted(hand)):
        number += _sorted_hands(lower_dice + 1, die - 1)
    return number


def _sorted_hands(dice: int, faces: int) -> int:
    """How many there are of so many dice with so many faces: (faces + dice - 1) choose dice."""
    hands = 1
    for so_far in range(dice):
        hands = hands * (faces + so_far) // (so_far + 1)
    return hands
