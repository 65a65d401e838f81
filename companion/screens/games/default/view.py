"""All that the pages ask about a game's looks. A game's own `View` overrides what it does differently."""

from collections.abc import Sequence
from enum import Enum, auto

from kivy.uix.widget import Widget

from companion.screens.kit import HIDDEN_FACE, Row, Stack, Text, tall, theme, wide
from shared_rules import chance, odds
from shared_rules.reveal import Reveal
from shared_rules.table import Table
from shared_rules.words import Say

from .claim import ClaimPicture
from .picker import LadderPicker, Pick, Picker


class Mark(Enum):
    """How a revealed die is drawn."""

    PLAIN = auto()
    MATCH = auto()
    WILD = auto()
    MISS = auto()


class GameView:
    LADDER_ABOUT = "learn-ladder-chances"  # the word that explains `lesson_ladder`
    LADDER_RULES: tuple[str, ...] = ()  # the house rules that change it
    TIP_CLAIM = 0  # whose chance fills the blank in the lesson's tips

    def __init__(self, game: Table, say: Say) -> None:
        self.game, self.say = game, say

    # Choosing and learning the game.

    def art(self) -> Sequence[int]:
        """The dice on its tile."""
        return self.hidden_dice()

    def lesson_ladder(self) -> Widget:
        rows = [
            Row(
                Text(self.game.describe(claim, self.say), 17, font=theme.DISPLAY),
                Text(self.chance(claim), 12, theme.MUTED, align="right", **wide(58)),
                **tall(24),
            )
            for claim in self.game.ladder()
        ]
        return Stack(*rows, gap=4)

    def chance(self, claim: int) -> str:
        return chance.percent(odds.holds(self.game, claim), self.say)

    # The table.

    def picker(self, kind: int, pick: Pick, zoom: float = 1, color: theme.Color = theme.IVORY) -> Widget:
        """Keys for the claims that a move of this kind may name. `color` is the claimer's."""
        return self._picker_class()(self.game, self.say, kind, pick, zoom, color)

    def _picker_class(self) -> type[Picker]:
        return LadderPicker

    def claim_picture(self, claim: int) -> Widget:
        return ClaimPicture(self.game.describe(claim, self.say), self._claim_fill(claim))

    def _claim_fill(self, claim: int) -> theme.Color:
        return theme.IVORY

    def hidden_dice(self) -> Sequence[int]:
        """What stands for dice that nobody gets to see."""
        return [HIDDEN_FACE] * self.game.DICE

    def rolls_this_turn(self) -> int:
        return self.game.rolls

    # A reveal.

    def arranged(self, dice: bytes) -> list[int]:
        """The largest group first, and of two as large the higher."""
        return sorted(dice, key=lambda face: (dice.count(face), face), reverse=True)

    def mark_of(self, face: int, shown: Reveal) -> Mark:
        return Mark.PLAIN if shown.counts(face) else Mark.MISS

    def count_note(self, shown: Reveal) -> str:
        """How the dice were counted, if that needs saying."""
        return ""
