"""Whose turn it is and what they do next, in their colour and as large as there is room for."""

from dataclasses import dataclass

from kivy.metrics import dp

from companion.screens.kit import Drawn, Look, Text, brief, paint, theme
from companion.screens.kit.icons import icon

_NAME_POINTS = 96
_HINT_POINTS = 22
_FOLLOWING_SHARE = 0.42  # of the height
_ROOMY = 130  # dp of height


@dataclass(frozen=True)
class Step:
    look: Look
    hint: str


@dataclass(frozen=True)
class Turn:
    steps: tuple[Step, ...]  # after a peek the box may have been handed on, so the next player's follows
    counts: tuple[tuple[str, int], ...]  # this turn's rolls and looks, each with its icon


class Banner(Drawn):
    def __init__(self, turn: Turn, zoom: float) -> None:
        super().__init__()
        self.zoom = zoom
        first, *following = turn.steps
        self.look = first.look
        self.title, self.hint = self._words(first)
        self.following = [(step.look.color, *self._words(step)) for step in following]
        self.counts = {
            shape: Text(f"{count}×", 15 * zoom, theme.INK, theme.DISPLAY) for shape, count in turn.counts
        }
        for count in self.counts.values():
            self.add_widget(count)

    def _words(self, step: Step) -> tuple[Text, Text]:
        name = brief(step.look.name, 12)
        title = Text(name, _NAME_POINTS * self.zoom, theme.INK, theme.DISPLAY, "center", shorten=True)
        hint = Text(step.hint, _HINT_POINTS * self.zoom, theme.INK, theme.BOLD, "center")
        self.add_widget(title)
        self.add_widget(hint)
        return title, hint

    def draw(self) -> None:
        unit = dp(1) * self.zoom
        lower = self.height * _FOLLOWING_SHARE if self.following else 0
        # Where there is room, the counts have a line whether they show or not, so that the name stays put.
        roomy = self.height - lower > _ROOMY * unit
        counts = 24 * unit if roomy else 18 * unit * bool(self.counts)
        self._draw_step(self.look.color, self.title, self.hint, self.y + lower, self.height - lower, counts)
        self._draw_counts(counts, unit)
        for color, title, hint in self.following:
            self._draw_step(color, title, hint, self.y, lower - dp(3), 0)

    def _draw_step(
        self, color: theme.Color, title: Text, hint: Text, y: float, height: float, above: float
    ) -> None:
        unit = dp(1) * self.zoom
        paint.slab(color, self.x, y, self.width, height, min(height / 5, 28 * unit))
        below = height / 25
        room = height - above - below
        lower = min(room * 0.42, 56 * unit)
        upper = min(room - lower, 120 * unit)
        x, bottom, width = self.x + dp(8), y + below + (room - lower - upper) / 2, self.width - dp(16)
        paint.place(hint, x, bottom, width, lower)
        paint.place(title, x, bottom + lower, width, upper)

    def _draw_counts(self, height: float, unit: float) -> None:
        step = 52 * unit
        x, y = self.center_x - step * len(self.counts) / 2, self.top - height
        for shape, count in self.counts.items():
            icon(shape, theme.INK, x + 12 * unit, y + height / 2, 15 * unit)
            paint.place(count, x + 24 * unit, y, 28 * unit, height)
            x += step
