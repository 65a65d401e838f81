"""A claim is a poker hand of five dice."""

from collections.abc import Sequence
from itertools import combinations_with_replacement

from kivy.uix.widget import Widget

from companion.screens.kit import Column, Row, Stack, Text, tall, theme, wide
from companion.screens.kit.charts import Bar, Hand
from shared_rules import odds
from shared_rules.games.common_hand.rules import TWO_PAIR, make_claim

from ..default.picker import Picker
from ..default.view import GameView
from .picker import HandPicker

_EXAMPLE_FACES = (5, 3, 6, 2, 4, 1)  # in the order in which the lesson's examples take them


class View(GameView):
    TIP_CLAIM = make_claim(TWO_PAIR)

    def art(self) -> Sequence[int]:
        return 6, 6, 6, 3, 3

    def lesson_ladder(self) -> Widget:
        examples: dict[int, Sequence[int]] = {}
        for roll in combinations_with_replacement(_EXAMPLE_FACES, self.game.DICE):
            examples.setdefault(self.game.score(bytes(roll)), roll)
        return Stack(*(self._example(claim, examples[claim]) for claim in self.game.ladder()), gap=7)

    def _example(self, claim: int, roll: Sequence[int]) -> Widget:
        largest_group_first = sorted(roll, key=lambda face: (-roll.count(face), face))
        lit = [face for face in roll if roll.count(face) > 1] or roll
        ways, rolls = odds.holds(self.game, claim)
        name = Text(self.game.describe(claim, self.say), 15, font=theme.BOLD)
        return Row(
            Hand(largest_group_first, lit, theme.RAISED, **wide(122)),
            Column(name, Bar(ways, rolls - ways, thick=4), gap=2),
            Text(self.chance(claim), 12, theme.MUTED, align="right", **wide(58)),
            **tall(28),
        )

    def _picker_class(self) -> type[Picker]:
        return HandPicker
