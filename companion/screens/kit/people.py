"""A player's token and lives."""

from math import ceil
from typing import Any

from kivy.metrics import dp

from . import paint, stamps, theme
from .icons import icon
from .looks import Look
from .shapes import OUTLINES
from .text import letters

_RING = (stamps.MIDDLE, stamps.MIDDLE, 8)
_RING_PEN = 4


class Token(paint.Leaf):
    """A player's colour, shape and letters, so that no one of them is all that tells two apart."""

    def __init__(self, look: Look, side: float = 36, **layout: Any) -> None:
        super().__init__(**{"size_hint_x": None, "width": dp(side), **layout})
        self.look = look
        self.rim: theme.Color | None = None  # for a token that lies on a bright colour

    def draw(self) -> None:
        look, side, (x, y) = self.look, min(self.size), self.center
        if not side:
            return
        edge = dp(2) if self.rim else 0
        if self.rim:
            paint.shape(self.rim, OUTLINES[look.shape], x, y, side / 2)
        paint.shape(look.color, OUTLINES[look.shape], x, y, side / 2 - edge)
        if look.bot:
            icon("bot", theme.INK, x, y + side * 0.02, side * 0.58)
        else:
            self._label = letters(look.letters, theme.INK, x, y, side * 0.76 - edge, side * 0.52)


class Lives(paint.Leaf):
    """A pip for each life, die or chip, a ring for each one gone, and a cross for those just `lost`."""

    def __init__(
        self, lives: int, full: int, color: theme.Color, unit: str = "life", lost: int = 0, **layout: Any
    ) -> None:
        super().__init__(**layout)
        self.lives, self.full, self.color, self.unit, self.lost = lives, full, color, unit, lost

    def draw(self) -> None:
        count = max(self.full, self.lives + self.lost)
        # On two lines where that makes them larger.
        step, in_a_row = max(
            (min(self.height * 1.3, self.width / count), count),
            (min(self.height / 2, self.width / ceil(count / 2)), ceil(count / 2)),
        )
        radius, rows = step * 0.39, ceil(count / in_a_row)
        for pip in range(count):
            row, column = divmod(pip, in_a_row)
            x = self.center_x + (column - (in_a_row - 1) / 2) * step
            y = self.center_y - (row - (rows - 1) / 2) * step
            if self.lives <= pip < self.lives + self.lost:
                icon("close", self.color, x, y, radius * 3)
            elif pip >= self.lives:
                paint.stamp((_RING,), _RING_PEN, theme.faded(self.color, 0.55), x, y, 2 * radius)
            elif self.unit == "die":
                paint.slab(self.color, x - radius, y - radius, 2 * radius, 2 * radius, radius * 0.45)
            else:
                paint.disc(self.color, x, y, radius)
