"""The table's green cloth and its rail."""

from kivy.metrics import dp
from kivy.uix.widget import Widget

from . import paint, theme
from .paint import Drawn


def cloth(x: float, y: float, width: float, height: float, radius: float) -> None:
    rail = min(dp(9), width / 40)
    paint.slab(theme.mix(theme.RAIL, theme.BLACK, 0.5), x, y - dp(3), width, height, radius)
    paint.slab(theme.RAIL, x, y, width, height, radius)
    paint.slab(theme.FELT_EDGE, x + rail, y + rail, width - 2 * rail, height - 2 * rail, radius - rail)
    paint.glow(theme.FELT, x + width / 2, y + height / 2, width * 1.05, height * 1.05)


class Cloth(Drawn):
    """A bare table under one widget."""

    def __init__(self, child: Widget, round_ends: bool = True) -> None:
        super().__init__()
        self.child, self.round_ends = child, round_ends
        self.add_widget(child)

    def draw(self) -> None:
        cloth(self.x, self.y, self.width, self.height, min(self.size) * 0.3 if self.round_ends else dp(24))
        paint.place(self.child, self.x, self.y, self.width, self.height)
