"""Everyone has a hand, and a bid is a count of one face across them all, or else their sum."""

from collections.abc import Sequence

from kivy.uix.widget import Widget

from companion.screens.kit import Row, Stack, Text, tall, theme, wide
from companion.screens.kit.charts import Bar
from shared_rules import odds
from shared_rules.games.liars_dice import bids
from shared_rules.games.liars_dice.rules import Game
from shared_rules.reveal import Reveal
from shared_rules.table import Table

from ..default.picker import Picker
from ..default.view import GameView, Mark
from .pickers import BidPicker, SumPicker


class View(GameView):
    LADDER_ABOUT = "learn-ladder-bids"
    LADDER_RULES = ("raise", "wild-ones")

    game: Game

    def art(self) -> Sequence[int]:
        return 4, 4, bids.WILD_FACE

    def lesson_ladder(self) -> Widget:
        rows = []
        for bid in example_bids(self.game):
            words = Text(self.game.describe(bid, self.say), 18, font=theme.DISPLAY, **wide(90))
            ways, rolls = odds.holds(self.game, bid)
            chance = Text(self.chance(bid), 12, theme.MUTED, align="right", **wide(40))
            rows.append(Row(words, Bar(ways, rolls - ways, thick=6), chance, **tall(28)))
        return Stack(*rows, gap=5)

    def _picker_class(self) -> type[Picker]:
        return SumPicker if self.game.summing else BidPicker

    def rolls_this_turn(self) -> int:
        """The one shake is the whole table's."""
        return 0

    def arranged(self, dice: bytes) -> list[int]:
        return list(dice)

    def mark_of(self, face: int, shown: Reveal) -> Mark:
        result = shown.result
        if not result.claim:  # the bid was only spoken
            return Mark.WILD if result.wild and face == bids.WILD_FACE else Mark.PLAIN
        if _is_on_the_sum(result.claim) or not shown.counts(face):
            return super().mark_of(face, shown)
        return Mark.MATCH if face == bids.face_of(result.claim) else Mark.WILD

    def count_note(self, shown: Reveal) -> str:
        marks = [self.mark_of(face, shown) for _, hand in shown.hands() for face in hand]
        wild = marks.count(Mark.WILD)
        return self.say("reveal-wild", marks.count(Mark.MATCH), wild) if wild else ""


def _is_on_the_sum(bid: int) -> bool:
    return bids.face_of(bid) == bids.ANY_FACE


def example_bids(game: Table) -> list[int]:
    """Each is a raise that the rules allow over the one before. It uses up the game."""
    three_sixes, two_ones = bids.make(3, 6), bids.make(2, 1)
    # Where ones are worth double, half as many do.
    ones = two_ones if game.rank(two_ones) > game.rank(three_sixes) else bids.make(4, 1)
    examples = []
    for least in (bids.make(2, 3), bids.make(2, 5), bids.make(3, 2), three_sixes, ones, bids.make(5, 4)):
        game.standing = next(bid for bid in game.claims() if game.rank(bid) >= game.rank(least))
        examples.append(game.standing)
    return examples
