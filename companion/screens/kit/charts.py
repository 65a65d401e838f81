"""Charts. Each stands beside its numbers in words, so none depends on its colours."""

from collections.abc import Callable, Container, Sequence
from itertools import groupby
from math import cos, pi, sin
from typing import Any

from kivy.graphics import Color, SmoothLine
from kivy.input import MotionEvent
from kivy.metrics import dp

from . import paint, theme
from .dice import die
from .icons import icon
from .layout import tall
from .paint import Drawn
from .text import Text


class Bar(paint.Leaf):
    """Two counts that make a whole."""

    def __init__(
        self,
        first: int,
        second: int,
        colors: Sequence[theme.Color] = (theme.GOLD, theme.RAISED),
        thick: float = 10,
    ) -> None:
        super().__init__(**tall(thick))
        self.first, self.second, self.colors = first, second, colors

    def draw(self) -> None:
        radius, gap = self.height / 2, dp(3)
        if not (self.first and self.second):
            color = self.colors[0] if self.first else self.colors[1] if self.second else theme.RAISED
            paint.slab(color, self.x, self.y, self.width, self.height, radius)
            return
        room = self.width - gap
        left = max(self.height, min(room - self.height, room * self.first / (self.first + self.second)))
        paint.slab(self.colors[0], self.x, self.y, left, self.height, radius)
        paint.slab(self.colors[1], self.x + left + gap, self.y, room - left, self.height, radius)


class Ring(Drawn):
    def __init__(self, share: float, text: str, **layout: Any) -> None:
        super().__init__(**layout)
        self.share = share
        self.words = Text(text, 24, font=theme.DISPLAY, align="center")
        self.add_widget(self.words)

    def draw(self) -> None:
        thick, (x, y) = dp(10), self.center
        radius = (min(self.size) - thick) / 2 - 1
        paint.ring(theme.RAISED, x, y, radius, thick)
        if self.share:
            Color(*theme.GOLD)
            SmoothLine(
                circle=(x, y, radius, 0, 360 * self.share, 72), width=thick / 2 + 0.4, overdraw_width=1
            )
            for angle in (0, 2 * pi * self.share):
                paint.disc(theme.GOLD, x + radius * sin(angle), y + radius * cos(angle), thick / 2)
        paint.place(self.words, x - radius * 0.78, y - radius / 2, radius * 1.56, radius)


class Form(paint.Leaf):
    """A crown for each game won and a dash for each lost."""

    PLACES = 10

    def __init__(self, won: Sequence[bool]) -> None:
        super().__init__(**tall(30))
        self.won = won

    def draw(self) -> None:
        step = self.width / self.PLACES
        radius = min(step * 0.45, self.height / 2)
        for place, won in enumerate(self.won):
            x = self.x + step * place + radius
            paint.disc(theme.GOLD if won else theme.RAISED, x, self.center_y, radius)
            icon(
                "crown" if won else "minus", theme.INK if won else theme.MUTED, x, self.center_y, radius * 1.2
            )


class LifeLine(paint.Leaf):
    """One player's lives through a game, as steps: those at the start, then those after each round."""

    def __init__(self, lives: Sequence[int], most: int, color: theme.Color) -> None:
        super().__init__()
        self.lives, self.most, self.color = lives, most, color

    def draw(self) -> None:
        x, step = self.x, self.width / len(self.lives)
        for lives, rounds in groupby(self.lives):
            width, height = step * len(list(rounds)), max(dp(2), self.height * lives / self.most)
            paint.slab(self.color if lives else theme.RAISED, x, self.y, width - dp(1), height, dp(2))
            x += width


class Hand(paint.Leaf):
    """Up to five dice, of which those that count are lit."""

    def __init__(self, faces: Sequence[int], lit: Container[int], dark: theme.Color, **layout: Any) -> None:
        super().__init__(**layout)
        self.faces, self.lit, self.dark = faces, lit, dark

    def draw(self) -> None:
        step = min(self.height * 1.1, self.width / 5)
        for place, face in enumerate(self.faces):
            fill = theme.IVORY if face in self.lit else self.dark
            die(face, self.x + step * (place + 0.5), self.center_y, step / 1.1, fill)


class Track(Drawn):
    """Where in the game a replay is. Letting go anywhere along it goes there."""

    name = "track"

    def __init__(
        self, at: int, count: int, describe: Callable[[int], str], go: Callable[[int], object]
    ) -> None:
        super().__init__(**tall(theme.TARGET))
        self.at, self.count, self.describe, self.go = at, count, describe, go
        self.words = Text(describe(at), 16, font=theme.DISPLAY, align="center")
        self.add_widget(self.words)

    def draw(self) -> None:
        edge, y = dp(10), self.y + dp(11)
        span = self.width - 2 * edge
        done = span * self.at / (self.count - 1) if self.count > 1 else span
        paint.slab(theme.RAISED, self.x + edge, y - dp(3), span, dp(6), dp(3))
        paint.slab(theme.GOLD, self.x + edge, y - dp(3), done, dp(6), dp(3))
        paint.disc(theme.GOLD, self.x + edge + done, y, dp(9))
        paint.place(self.words, self.x, self.y + dp(24), self.width, dp(24))

    def on_touch_down(self, touch: MotionEvent) -> bool:
        if touch.is_mouse_scrolling or not self.collide_point(*touch.pos):
            return False
        touch.grab(self)
        return self.on_touch_move(touch, down=True)

    def on_touch_move(self, touch: MotionEvent, down: bool = False) -> bool:
        if not down and touch.grab_current is not self:
            return False
        share = (touch.x - self.x - dp(10)) / (self.width - dp(20))
        self.at = round(min(1, max(0, share)) * (self.count - 1))
        self.words.change(self.describe(self.at))
        self.redraw()
        return True

    def on_touch_up(self, touch: MotionEvent) -> bool:
        if touch.grab_current is not self:
            return False
        touch.ungrab(self)
        self.go(self.at)
        return True
