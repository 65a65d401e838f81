"""Counts the odds of Common Hand's rerolls. A hand is its dice, sorted, and a place is one on the ladder."""

from collections import Counter

from device.tools.solver.dice import Dice, keeps, throws
from device.tools.solver.solution import chances_of_at_least
from shared_rules.game_setup import Setup
from shared_rules.games.common_hand.bots.tables import AFTER_FALSE_CLAIM, AFTER_TRUE_CLAIM, LINES_PER_ROW
from shared_rules.games.common_hand.rules import Game
from shared_rules.table import FACES

_DICE = Game.DICE
# Of ten hands that are passed on, how many we take to be so, beside what was claimed.
_PASSED_ON = {"worse": 2, "as claimed": 7, "better": 1}
_WEIGHT_SCALE = 10**6  # keeps weights whole
# How much likelier a player is to reroll the best number of dice than another number.
_BEST_NUMBER_WEIGHT = 50


class Rerolls:
    def __init__(self, claims: str) -> None:
        game = Setup("common-hand", ["", ""], {"claims": claims}, starts=0).start()
        ladder = list(game.ladder())
        self._places = range(len(ladder))
        # By their highest die first, which is how the bots number them.
        self._hands = sorted(throws(_DICE), key=lambda hand: hand[::-1])
        self._place_of = {hand: ladder.index(game.score(bytes(hand))) for hand in self._hands}
        self._endings = {
            kept: self._count_endings(kept) for dice in range(_DICE + 1) for kept in throws(dice)
        }

    def _count_endings(self, kept: Dice) -> list[int]:
        """How many of 6**5 rerolls end on each place."""
        endings = [0] * len(self._places)
        for throw, ways in throws(_DICE - len(kept)).items():
            hand = tuple(sorted(kept + throw))
            endings[self._place_of[hand]] += ways * FACES ** len(kept)
        return endings

    def table(self) -> bytes:
        # The opener rolls all five dice, and has no reroll.
        rows = chances_of_at_least(self._endings[()]) * LINES_PER_ROW
        rerolls = {hand: bytearray(len(self._places)) for hand in self._hands}
        for least in self._places[1:]:
            best_first = self._rank_keeps(least)
            rows += self._row(least, best_first)
            for hand, ranked in best_first.items():
                rerolls[hand][least] = keeps(hand)[ranked[0]]
        return rows + b"".join(rerolls.values())

    def _rank_keeps(self, least: int) -> dict[Dice, list[Dice]]:
        """Each hand's keeps, best first: the likeliest to reach the least raise, then to end high."""
        merit = {}
        for kept, endings in self._endings.items():
            height = sum(place * ways for place, ways in enumerate(endings))
            merit[kept] = (sum(endings[least:]), height)
        return {hand: sorted(keeps(hand), key=merit.__getitem__, reverse=True) for hand in self._hands}

    def _row(self, least: int, best_first: dict[Dice, list[Dice]]) -> bytes:
        claimed = least - 1
        lines: list[Counter[Dice]] = [Counter() for _ in range(LINES_PER_ROW)]  # the weight of each keep
        for hand, weight in self._passed_on(claimed).items():
            best = best_first[hand][0]
            for rerolled in range(_DICE + 1):
                kept = next(kept for kept in best_first[hand] if len(kept) == _DICE - rerolled)
                lines[rerolled][kept] += weight * _BEST_NUMBER_WEIGHT if kept == best else weight
            was_true = self._place_of[hand] >= claimed
            lines[AFTER_TRUE_CLAIM if was_true else AFTER_FALSE_CLAIM][best] += weight
        if not lines[AFTER_FALSE_CLAIM]:  # the lowest claim is never false
            lines[AFTER_FALSE_CLAIM] = lines[AFTER_TRUE_CLAIM]
        return b"".join(self._chances(line)[least:] for line in lines)

    def _passed_on(self, claimed: int) -> dict[Dice, int]:
        """The weight of each hand, under a claim at this place."""
        ways = throws(_DICE)
        verdicts = {hand: _verdict(self._place_of[hand], claimed) for hand in self._hands}
        ways_alike: Counter[str] = Counter()
        for hand, verdict in verdicts.items():
            ways_alike[verdict] += ways[hand]
        return {
            hand: _PASSED_ON[verdict] * ways[hand] * _WEIGHT_SCALE // ways_alike[verdict]
            for hand, verdict in verdicts.items()
        }

    def _chances(self, mix: Counter[Dice]) -> bytes:
        """Of reaching each place, over a weighted mix of keeps."""
        ways = [0] * len(self._places)
        for kept, weight in mix.items():
            for place in self._places:
                ways[place] += weight * self._endings[kept][place]
        return chances_of_at_least(ways)


def _verdict(place: int, claimed: int) -> str:
    if place == claimed:
        return "as claimed"
    return "worse" if place < claimed else "better"
