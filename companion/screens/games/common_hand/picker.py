"""Naming a hand: its rank, and then a tap for each face that the rank needs."""

from functools import partial

from kivy.uix.widget import Widget

from companion.screens.kit import Action, Button, Text, tall, theme
from shared_rules.games.common_hand.rules import RANKS, make_claim
from shared_rules.table import FACES

from ..default.picker import WORD_COLUMNS, Picker

Choices = tuple[int, ...]  # a rank, and the faces chosen so far


class HandPicker(Picker):
    def begin(self) -> None:
        keys = []
        for rank in range(1, len(RANKS) + 1):
            name, action = self._step((rank,))
            keys.append(self.key(name, self.game.describe(make_claim(rank), self.say), action, 16))
        self.show(self.key_grid(keys, WORD_COLUMNS))

    def _ask_for_face(self, chosen: Choices) -> None:
        keys: list[Widget] = []
        for face in range(1, FACES + 1):
            name, action = self._step((*chosen, face))
            keys.append(self.key(name, self.say("pick-of-face", face), action, 24))
        so_far = self.game.describe(make_claim(*chosen), self.say)
        ask = self.say("pick-face" if len(chosen) == 1 else "pick-second-face")
        self.show(
            Button("hands", so_far, self.begin, "back", **tall(self.key_height)),
            Text(ask, 14 * self.zoom, theme.MUTED, align="center", **tall(self.key_height - 4)),
            self.key_row(keys),
        )

    def _step(self, chosen: Choices) -> tuple[str, Action | None]:
        """A key's name and action: it makes the claim, asks for another face, or leads to nothing legal."""
        claim = make_claim(*chosen)
        if claim in self.legal:
            return f"claim-{claim}", self.claiming(claim)
        leads_on = any(self.game.parts(other)[: len(chosen)] == chosen for other in self.legal)
        return f"hand-{claim}", partial(self._ask_for_face, chosen) if leads_on else None
