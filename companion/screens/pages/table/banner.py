"""Whose turn it is, in their colour and large enough for the far end of the table."""

from typing import Any

from kivy.metrics import dp

from companion.screens.games import view_of
from companion.screens.kit import Drawn, Pop, Stage, Text, brief, motion, paint, theme
from companion.screens.kit.icons import icon
from shared_rules.table import Table

from . import notes

_LOW = 64  # dp; a lower banner has only the name


class Banner(Drawn):
    """Call `update()` when the game has changed. `counts` are those of this turn's rolls and looks."""

    def __init__(
        self, stage: Stage, game: Table, zoom: float = 1, counts: bool = True, **layout: Any
    ) -> None:
        super().__init__(**layout)
        self.stage, self.game, self.zoom, self.with_counts = stage, game, zoom, counts
        self.seat = game.waiting_for()
        self._shown: object = None

    def update(self) -> None:
        self.redraw()

    def arrange(self) -> None:
        game, say, zoom = self.game, self.stage.say, self.zoom
        self.look = self.stage.people.at(game)[game.waiting_for()]
        hint = notes.hint(game, say) if self.height >= dp(_LOW) else ""
        tally = (("die", view_of(game, say).rolls_this_turn()), ("eye", game.looks))
        counts = [(shape, count) for shape, count in tally if count and self.with_counts]
        if (self.look, hint, counts, zoom) == self._shown:
            return
        self._shown = (self.look, hint, counts, zoom)
        align = "left" if self.with_counts else "center"
        name = Text(brief(self.look.name, 14), 72 * zoom, theme.INK, theme.DISPLAY, align, shorten=True)
        self._name, self._hint = Pop(name), Text(hint, 20 * zoom, theme.INK, theme.BOLD, align)
        self._counts = {
            shape: Text(f"{count}×", 17 * zoom, theme.INK, theme.DISPLAY) for shape, count in counts
        }
        self.clear_widgets()
        for child in (self._name, self._hint, *self._counts.values()):
            self.add_widget(child)
        if self.seat != game.waiting_for():
            self.seat = game.waiting_for()
            motion.Tween(0.3, lambda share: self._name.arrive(share, (dp(60), 0)))

    def draw(self) -> None:
        unit, margin = dp(1) * self.zoom, dp(22 if self.with_counts else 12)
        paint.slab(self.look.color, self.x + dp(6), self.y, self.width - dp(12), self.height, dp(14))
        x, y = self.x + margin, self.y + dp(4)
        width, height = self.width - margin - dp(12) - (56 * unit if self._counts else 0), self.height - dp(6)
        line = min(self.height * (0.3 if self.with_counts else 0.4), 32 * unit) if self._hint.text else 0
        paint.place(self._hint, x, y, width, line)
        paint.place(self._name, x, y + line, width, height - line)
        for place, (shape, count) in enumerate(self._counts.items()):
            row = height / len(self._counts)
            bottom = y + height - row * (place + 1)
            icon(shape, theme.INK, x + width + 14 * unit, bottom + row / 2, min(row, 20 * unit))
            paint.place(count, x + width + 28 * unit, bottom, 28 * unit, row)
