"""Everyone has a hand, and a bid is a count of one face across them all, or else their sum."""

from collections.abc import Sequence

from kivy.uix.widget import Widget

from companion.screens.kit import HIDDEN_FACE, Dice, Drawn, Row, Stack, Text, brief, paint, tall, theme, wide
from companion.screens.kit.dice import die
from shared_rules import moves, telling
from shared_rules.games.liars_dice import bids
from shared_rules.games.liars_dice.rules import Game
from shared_rules.result import Result
from shared_rules.table import Table

from ..default.picker import Pick
from ..default.view import GameView, Mark
from .pickers import BidPicker, SumPicker

_DICE_ON_THE_FELT = 3  # they stand for all the hands


class View(GameView):
    LADDER_ABOUT = "learn-ladder-bids"
    LADDER_RULES = ("raise", "wild-ones")

    game: Game

    def art(self) -> Sequence[int]:
        return 4, 4, bids.WILD_FACE

    def lesson_ladder(self) -> Widget:
        rows = []
        for bid in example_bids(self.game):
            count, face = self.game.parts(bid)
            words = Text(self.game.tell(bid, self.say), 18, font=theme.DISPLAY, **wide(90))
            chance = Text(self.chance(bid), 12, theme.MUTED, align="right", **wide(40))
            rows.append(Row(words, Dice([face] * count, 26, align="left"), chance, **tall(28)))
        return Stack(*rows, gap=5)

    def picker(self, kind: int, pick: Pick, zoom: float = 1) -> Widget:
        picker_class = SumPicker if self.game.summing else BidPicker
        return picker_class(self.game, self.say, kind, pick, zoom)

    def claim_picture(self, claim: int, with_dice: bool = False) -> Widget:
        if _is_on_the_sum(claim):
            return super().claim_picture(claim)
        return _BidPicture(*self.game.parts(claim))

    def hidden_dice(self) -> Sequence[int]:
        return [HIDDEN_FACE] * _DICE_ON_THE_FELT

    def rolls_this_turn(self) -> int:
        """The one shake is the whole table's."""
        return 0

    def hint(self) -> str:
        game = self.game
        if game.look_round:
            return self._look_hint()
        if game.can(moves.LIFT):
            return super().hint()
        return self.say("hint-open" if game.under_way() else "hint-shake-all")

    def _look_hint(self) -> str:
        game = self.game
        others = [seat for seat in game.waiting if seat != game.waiting_for()]
        word, seat = ("hint-look", others[0]) if others else ("hint-look-last", game.turn)
        return self.say(word, brief(telling.name(game, seat, self.say)))

    def _arranged(self, dice: bytes, result: Result) -> list[int]:
        return sorted(dice, reverse=True)

    def mark(self, face: int, result: Result) -> Mark:
        if _is_on_the_sum(result.claim) or not self.game.die_counts(face, result):
            return super().mark(face, result)
        return Mark.MATCH if face == bids.face_of(result.claim) else Mark.WILD

    def found_so_far(self, turned: Sequence[int], result: Result) -> int | None:
        if _is_on_the_sum(result.claim):
            return None
        face = bids.face_of(result.claim)
        return bids.make(bids.count_in(bytes(turned), face, result.wild), face)

    def count_note(self, turned: Sequence[int], result: Result) -> str:
        marks = [self.mark(face, result) for face in turned]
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


class _BidPicture(Drawn):
    """The count beside a die."""

    # In sides of the die.
    LETTER_WIDTH = 0.62
    LINE_HEIGHT = 1.28
    GAP = 0.12

    def __init__(self, count: int, face: int) -> None:
        super().__init__()
        self.face = face
        self.words = Text(f"{count}×", 220, font=theme.DISPLAY, align="right")
        self.add_widget(self.words)

    def draw(self) -> None:
        words_span = self.LETTER_WIDTH * len(self.words.text)
        whole_span = words_span + self.GAP + 1
        side = min(self.height / self.LINE_HEIGHT, self.width / whole_span)
        left, line = self.center_x - side * whole_span / 2, side * self.LINE_HEIGHT
        paint.place(self.words, left, self.center_y - line / 2, side * words_span, line)
        die(self.face, left + side * whole_span - side / 2, self.center_y, side)
