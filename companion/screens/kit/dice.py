"""Dice with pips."""

from collections.abc import Sequence
from typing import Any

from kivy.graphics import PopMatrix, PushMatrix, Rotate
from kivy.metrics import dp

from . import paint, theme
from .icons import icon

HIDDEN_FACE = 0
# For each face, where its pips are on a grid of three by three.
_PIPS = ((), (4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))
_GAP = 0.14  # between two dice in a row, in sides
_PITCH = 1 + _GAP


def die(
    face: int, x: float, y: float, side: float, fill: theme.Color = theme.IVORY, angle: float = 0
) -> None:
    """Paint a die around (x, y)."""
    fill = fill if face else theme.HIDDEN
    PushMatrix()
    Rotate(angle=angle, origin=(x, y))
    left, bottom, edge = x - side / 2, y - side / 2, side * 0.07
    paint.slab(theme.mix(fill, theme.INK, 0.35), left, bottom, side, side, side * 0.22)
    paint.slab(fill, left, bottom + edge, side, side - edge, side * 0.22)
    if not face:
        icon("question", theme.ink_on(fill), x, y + edge / 2, side * 0.7)
    for pip in _PIPS[face]:
        row, column = divmod(pip, 3)
        across, up = (column - 1) * side * 0.25, (1 - row) * side * 0.235 + edge / 2
        paint.disc(theme.ink_on(fill), x + across, y + up, side * (0.14 if face == 1 else 0.092))
    PopMatrix()


class Dice(paint.Leaf):
    """A row of dice, as large as fits up to `side`."""

    def __init__(
        self,
        faces: Sequence[int],
        side: float = 200,
        fill: theme.Color = theme.IVORY,
        align: str = "center",
        tilt: float = 0,
        **layout: Any,
    ) -> None:
        super().__init__(**layout)
        self.faces, self.side, self.fill, self.align, self.tilt = faces, dp(side), fill, align, tilt

    def draw(self) -> None:
        span = len(self.faces) * _PITCH - _GAP
        side = min(self.side, self.height, self.width / span)
        left = paint.left_edge(self, side * span, self.align)
        for place, face in enumerate(self.faces):
            angle = -self.tilt if place % 2 else self.tilt
            die(face, left + side * (0.5 + _PITCH * place), self.center_y, side, self.fill, angle)
