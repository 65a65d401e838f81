"""Whose turn it is, in their colour and large enough for the far end of the table."""

from typing import Any

from kivy.metrics import dp

from companion.screens.games import view_of
from companion.screens.kit import Column, Drawn, Icon, Pop, Row, Text, brief, motion, paint, theme, wide
from shared_rules import telling
from shared_rules.table import Table
from shared_rules.words import Say

from . import notes


class Banner(Drawn):
    """Call `redraw()` when the game has changed."""

    def __init__(self, game: Table, say: Say, zoom: float, **layout: Any) -> None:
        super().__init__(**layout)
        self.game, self.say, self.zoom = game, say, zoom
        self.seat = game.waiting_for()
        self._words: Pop | None = None
        self._arrived = 1.0

    def _bring(self, share: float) -> None:
        self._arrived = share
        if self._words:
            self._words.arrive(share, (dp(60), 0))

    def arrange(self) -> None:
        game, zoom = self.game, self.zoom
        self.clear_widgets()
        name = brief(telling.name(game, game.waiting_for(), self.say), 14)
        line = min(self.height * 0.3, dp(30) * zoom)
        words = Column(
            Text(name, 72 * zoom, theme.INK, theme.DISPLAY),
            Text(notes.hint(game, self.say), 20 * zoom, theme.INK, theme.BOLD, size_hint_y=None, height=line),
            gap=0,
        )
        counts = [
            Row(
                Icon(shape, theme.INK, 20 * zoom),
                Text(f"{count}×", 17 * zoom, theme.INK, theme.DISPLAY),
                gap=4,
            )
            for shape, count in (("die", view_of(game, self.say).rolls_this_turn()), ("eye", game.looks))
            if count
        ]
        tally = Column(*counts, gap=0, **wide(52 * zoom)) if counts else None
        self._words = Pop(Row(words, tally, pad=(22, 3, 12, 6)), pos=self.pos, size=self.size)
        self.add_widget(self._words)
        if self.seat != game.waiting_for():
            self.seat = game.waiting_for()
            motion.Tween(0.3, self._bring)
        self._bring(self._arrived)

    def draw(self) -> None:
        paint.slab(theme.SEATS[self.seat], self.x + dp(6), self.y, self.width - dp(12), self.height, dp(14))
