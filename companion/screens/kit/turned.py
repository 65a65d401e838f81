"""A widget that faces one side of the table."""

from typing import Any

from kivy.graphics import PopMatrix, PushMatrix, Rotate
from kivy.uix.widget import Widget

from . import paint

# The edge of the screen from which it is read, as quarter turns with the clock.
BOTTOM, LEFT, TOP, RIGHT = range(4)
_QUARTER_DEGREES = 90


class Turned(paint.Drawn):
    """Its child fills it, and is only for reading: touches don't reach it."""

    def __init__(self, child: Widget, facing: int = BOTTOM, **layout: Any) -> None:
        super().__init__(**layout)
        self.child, self.facing = child, facing
        self.add_widget(child)
        with self.canvas.after:
            PopMatrix()
        # Pushed before the first frame too, or the pop above would have nothing to match.
        with self.canvas.before:
            PushMatrix()

    def face(self, facing: int) -> None:
        if facing != self.facing:
            self.facing = facing
            self.redraw()

    def draw(self) -> None:
        width, height = (self.height, self.width) if self.facing in (LEFT, RIGHT) else self.size
        paint.place(self.child, self.center_x - width / 2, self.center_y - height / 2, width, height)
        PushMatrix()
        Rotate(angle=-_QUARTER_DEGREES * self.facing, origin=self.center)

    def to_parent(self, x: float, y: float, **_: Any) -> tuple[float, float]:
        across, up = x - self.center_x, y - self.center_y
        for _turn in range(self.facing):
            across, up = up, -across
        return self.center_x + across, self.center_y + up

    def on_touch_down(self, _touch: object) -> bool:
        return False
