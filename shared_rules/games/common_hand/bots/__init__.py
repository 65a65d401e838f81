"""Common Hand's bots. They note how many dice a claimer rerolled, and reroll for the best chance."""

from shared_rules import moves
from shared_rules.bots.ladder_deciding import ANSWERING, CLAIMING, LadderDecision
from shared_rules.bots.ladder_watching import LadderWatcher
from shared_rules.bots.tables import HEADER_BYTES, SURE
from shared_rules.games.common_hand.bots.tables import (
    AFTER_FALSE_CLAIM,
    AFTER_TRUE_CLAIM,
    CROWD_TABLE,
    DUEL_TABLE,
    FIRST_REROLL,
    LINES_PER_ROW,
)
from shared_rules.games.common_hand.rules import HIGH_DIE, RANK_STEP, Game
from shared_rules.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.bots.deciding import Choices
    from shared_rules.bots.watching import Choice, Read


_MIDDLE_FACES = (2, 3, 4, 5)


def line_start(places: int, least: int, line: int) -> int:
    """Where a line starts in the table of odds.

    That has a row for each place of the least raise. Each line of the row has a byte for that place and for
    every higher one, so the lines get shorter by a byte from row to row.
    """
    length = places - least
    earlier_lengths = least * (places + length + 1) // 2  # places + (places - 1) + ... + (length + 1)
    return HEADER_BYTES + LINES_PER_ROW * earlier_lengths + line * length


class Bots(LadderWatcher):
    USUAL_LIFTS = bytes((5, 15, 80, 125, 190, 190, 190, 215, 250))
    RATES = (80, 64, 8)
    USUAL_DISHONESTY = bytes((85, 40))

    def __init__(self, game: Table, read: "Read") -> None:
        super().__init__(game, read, game.rules["claims"])

    def decide(self, game: Table, hand: bytes, entropy: bytes, believed: bytes = b"") -> "Choice":
        return GameDecision(self, game, hand, entropy, believed).choose()

    def boldness(self, place: int) -> int:
        rank = self.ladder[place] // RANK_STEP
        return rank - HIGH_DIE

    def _how_rolled(self, game: Game) -> int:
        return game.rerolled if game.claimer_rolls else 0

    def _claimers_odds(self) -> bytes:
        return self.odds_from(self.least, self.rolled)

    def odds_from(self, least: int, line: int) -> bytes:
        """A line of the table, for a player whose least raise is at this place. Lower places are left 0."""
        places = len(self.ladder)
        start = line_start(places, least, line)
        return bytes(least) + self.read(self.table, start, places - least) + b"\0"


class GameDecision(LadderDecision):
    ERROR_WIDTHS = (0, 360, 190, 16)
    PRETENCES = (0, 0, 18, 12)
    RETURN_RISK = -40
    SUSPICION = 40
    SAFE_BOLDNESS = 1  # a pair

    _bots: Bots

    def table_choices(self) -> "Choices":
        return self._choices_by_ranks() if self._game.rules["claims"] == "ranks" else []

    def _choices_by_ranks(self) -> "Choices":
        game, bots = self._game, self._bots
        if game.standing and not game.answered:
            task, least, has_thrown = ANSWERING, bots.least, game.claimer_rolls
            last = bots.ladder.index(game.standing)
        else:
            task, least, has_thrown = CLAIMING, bots.least_over(game.standing), game.rolls
            last = number_of(renamed(self._hand))
        thrown = game.rerolled if least else game.DICE
        key = [task, least, thrown if has_thrown else 0, last]
        if self._opponents > 1:
            return self._crowd_choices(CROWD_TABLE, key)
        if least and not self._believed:
            return []  # a restart has made the box forget them
        return self._look_up(DUEL_TABLE, [number_of(renamed(self._believed)) if least else 0] + key)

    def _choice_of(self, option: int) -> "Choice":
        if option < FIRST_REROLL:
            return super()._choice_of(option)
        count, marks = _marked(renamed(self._hand), option - FIRST_REROLL)
        return self._move(moves.REROLL, count, marks)

    def _own_odds(self) -> bytes:
        """Dice that it hasn't rerolled are as good as a fresh roll, for all that the table knows."""
        game = self._game
        if game.standing and game.rolls:
            return self._bots.odds_from(self._bots.least_over(game.standing), game.rerolled)
        return self._bots.odds_from(0, 0)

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


def best_reroll(bots: Bots, least: int, hand: bytes) -> tuple[int, int]:
    """How many dice to reroll for a raise to this place, and a bit for each one's position in the hand."""
    places = len(bots.ladder)
    after_the_odds = line_start(places, places, 0)
    hands_row = after_the_odds + number_of(hand) * places
    return _marked(hand, bots.read(bots.table, hands_row + least, 1)[0])


def _marked(hand: bytes, sorted_marks: int) -> tuple[int, int]:
    """How many dice are marked in the sorted hand, and a bit for each where it lies."""
    low_to_high = sorted([(die, position) for position, die in enumerate(hand)])
    count = marks = 0
    for nth, (_, position) in enumerate(low_to_high):
        if sorted_marks & (1 << nth):
            count += 1
            marks |= 1 << position
    return count, marks


def renamed(hand: bytes) -> bytes:
    """The faces 2 to 5 are alike to the ranks, so the commonest is called 2, the next 3, and so on."""
    dice = list(hand)
    commonest_first = sorted(_MIDDLE_FACES, key=lambda face: (-dice.count(face), face))
    names = dict(zip(commonest_first, _MIDDLE_FACES))
    return bytes([names.get(die, die) for die in dice])


def number_of(hand: bytes) -> int:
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
