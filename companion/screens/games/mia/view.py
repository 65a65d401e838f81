"""A score is two dice, and Mia stands out in gold."""

from collections.abc import Sequence

from kivy.uix.widget import Widget

from companion.screens.kit import Column, Dice, Paragraph, Row, Stack, Text, grid, tall, theme
from shared_rules.games.mia.rules import MIA

from ..default.picker import SHORT_LABEL, LadderPicker, Picker
from ..default.view import GameView

_LOWEST_DOUBLE = 11
_DOUBLES_COLOR = theme.SEATS[1]


class View(GameView):
    LADDER_RULES = ("order",)
    TIP_CLAIM = _LOWEST_DOUBLE

    def art(self) -> Sequence[int]:
        return self.game.parts(MIA)

    def lesson_ladder(self) -> Widget:
        scores = grid([self._score(claim) for claim in self.game.ladder()], columns=7, height=65, gap=2)
        meaning = f"{MIA} = {self.game.describe(MIA, self.say)}"
        named = Text(meaning, 15, theme.GOLD, theme.DISPLAY, "right", **tall(20))
        return Stack(scores, named, Paragraph(self.say("about-order"), 13, theme.MUTED), gap=2)

    def _score(self, claim: int) -> Widget:
        high, low = self.game.parts(claim)
        usual = _DOUBLES_COLOR if high == low else theme.IVORY
        color = theme.GOLD if claim == MIA else usual
        return Column(
            Row(Dice((high, low), 20, color), pad=(3, 0)),
            Text(str(claim), 19, color, theme.DISPLAY, "center", **tall(24)),
            Text(self.chance(claim), 11, theme.MUTED, align="center", **tall(15)),
            gap=0,
            pad=(0, 4),
        )

    def _picker_class(self) -> type[Picker]:
        return _ScorePicker

    def _claim_fill(self, claim: int) -> theme.Color:
        return _fill(claim)


class _ScorePicker(LadderPicker):
    def label(self, claim: int) -> str:
        """Some languages' word for Mia is too long for a key."""
        told = super().label(claim)
        return told if len(told) <= SHORT_LABEL else str(claim)

    def fill(self, claim: int) -> theme.Color:
        return _fill(claim)


def _fill(claim: int) -> theme.Color:
    return theme.GOLD if claim == MIA else theme.IVORY
