"""Shapes with smooth edges, for use inside a widget's `draw`. Sizes here are in pixels."""

from collections.abc import Sequence
from typing import Any

from kivy.clock import Clock
from kivy.graphics import (
    Color,
    Mesh,
    PopMatrix,
    PushMatrix,
    Rectangle,
    Scale,
    SmoothEllipse,
    SmoothLine,
    SmoothRoundedRectangle,
    Translate,
)
from kivy.uix.widget import Widget

from . import motion, stamps, theme

BEFORE_NEXT_FRAME = -1  # as the delay of a Kivy trigger
_SPARE_ROOM_ON_THE_LEFT = {"left": 0, "center": 0.5, "right": 1}
_LARGEST_STAMPED_RADIUS = 60
_SMOOTHING = 0.55  # of a line's width, which Kivy's soft edge takes away


class Drawn(Widget):
    """Calls `draw` before a frame in which it has moved, been resized or had `redraw()` called.

    What `draw` paints lies under the children, which it may also place.
    """

    def __init__(self, **layout: Any) -> None:
        super().__init__(**layout)
        self.fbind("pos", self.redraw)
        self.fbind("size", self.redraw)
        self.redraw()

    def apply_class_lang_rules(self, *_: Any, **__: Any) -> None:
        """Kivy styles widgets by their class's name, and would take our Button for its own."""

    def redraw(self, *_: object) -> None:
        painter.add(self)

    def repaint(self) -> None:
        self.arrange()
        self.canvas.before.clear()
        with self.canvas.before:
            self.draw()

    def arrange(self) -> None:
        """The place to make children that depend on the size. Kivy would paint those made in `draw` twice."""

    def draw(self) -> None:
        pass


class Leaf(Drawn):
    """One that never has children, and so can be painted last."""


class _Painter:
    """Kivy lays a page out in many passes. This paints once they are over, and from the outside in."""

    def __init__(self) -> None:
        self.stirred = False
        self.paintings = 0  # so far
        self._holders: dict[Drawn, None] = {}
        self._leaves: dict[Drawn, None] = {}
        self._soon = Clock.create_trigger(self._paint, BEFORE_NEXT_FRAME)

    def add(self, widget: Drawn) -> None:
        waiting = self._leaves if isinstance(widget, Leaf) else self._holders
        waiting[widget] = None
        self.stirred = True
        self._soon()

    def _paint(self, _seconds: float) -> None:
        if self.stirred:
            self.stirred = False
        elif self._holders:
            for widget in [each for each in self._holders if not self._inside_another(each)]:
                del self._holders[widget]
                widget.repaint()
        else:
            while self._leaves:
                leaf, _ = self._leaves.popitem()
                leaf.repaint()
            self.paintings += 1
            return
        self._soon()

    def _inside_another(self, widget: Widget) -> bool:
        while widget.parent not in (None, widget):
            widget = widget.parent
            if widget in self._holders:
                return True
        return False


painter = _Painter()


class Pop(Drawn):
    """Brings its child in, growing from a point, as `arrive` goes from 0 to 1."""

    def __init__(self, child: Widget, **layout: Any) -> None:
        super().__init__(**layout)
        self.child = child
        self._share, self._start = 1.0, (0.0, 0.0)
        self.add_widget(child)
        with self.canvas.after:
            PopMatrix()
        # Pushed before the first frame too, or the pop above would have nothing to match.
        self.repaint()

    def arrive(self, share: float, start: tuple[float, float] = (0, 0)) -> None:
        """`start` is where it comes from, counted from where it ends."""
        if (share, start) != (self._share, self._start):
            self._share, self._start = share, start
            self.opacity = min(1, share * 3)
            self.redraw()

    def draw(self) -> None:
        place(self.child, *self.pos, *self.size)
        away, scale = 1 - motion.ease(self._share), 0.3 + 0.7 * motion.bounce(self._share)
        PushMatrix()
        start_x, start_y = self._start
        Translate(start_x * away, start_y * away)
        Scale(scale, scale, 1, origin=self.center)


def place(widget: Widget, x: float, y: float, width: float, height: float) -> None:
    widget.pos = (x, y)
    widget.size = (max(0, width), max(0, height))


def left_edge(widget: Widget, width: float, align: str) -> float:
    """Of something this wide inside the widget."""
    return float(widget.x + (widget.width - width) * _SPARE_ROOM_ON_THE_LEFT[align])


def slab(color: theme.Color, x: float, y: float, width: float, height: float, radius: float) -> None:
    if width > 0 and height > 0 and not theme.is_clear(color):
        Color(*color)
        radius = min(radius, width / 2, height / 2)
        SmoothRoundedRectangle(
            pos=(x, y), size=(width, height), radius=[radius], segments=max(6, int(radius / 3))
        )


def stamp(
    parts: tuple[stamps.Part, ...], pen: float, color: theme.Color, x: float, y: float, side: float
) -> None:
    Color(*color)
    texture = stamps.drawing(parts, stamps.texture_side(side), pen)
    Rectangle(texture=texture, pos=(x - side / 2, y - side / 2), size=(side, side))


def disc(color: theme.Color, x: float, y: float, radius: float) -> None:
    if radius > _LARGEST_STAMPED_RADIUS:
        Color(*color)
        SmoothEllipse(pos=(x - radius, y - radius), size=(2 * radius, 2 * radius))
    else:
        # A circle of no size, drawn with a pen that leaves a margin for its smooth edge.
        pen = stamps.GRID - 2
        stamp(((stamps.MIDDLE, stamps.MIDDLE, 0),), pen, color, x, y, 2 * radius * stamps.GRID / pen)


def shape(
    color: theme.Color, outline: Sequence[tuple[float, float]], x: float, y: float, radius: float
) -> None:
    """Every point of the outline must be in sight from its middle."""
    points: list[float] = []
    vertices = [x, y, 0.0, 0.0]
    for across, up in outline:
        point = (x + across * (radius - _SMOOTHING), y + up * (radius - _SMOOTHING))
        points += point
        vertices += (*point, 0, 0)
    Color(*color)
    Mesh(vertices=vertices, indices=[*range(len(outline) + 1), 1], mode="triangle_fan")
    SmoothLine(points=points, close=True, width=1, overdraw_width=1)


def ring(color: theme.Color, x: float, y: float, radius: float, width: float) -> None:
    Color(*color)
    SmoothLine(circle=(x, y, radius), width=width / 2 + _SMOOTHING, overdraw_width=1)


def stroke(color: theme.Color, points: list[tuple[float, float]], width: float) -> None:
    """A line through the points, with round ends and corners."""
    Color(*color)
    for start, end in zip(points, points[1:], strict=False):
        SmoothLine(points=[*start, *end], width=width / 2 + _SMOOTHING, overdraw_width=1)
    for x, y in points:
        disc(color, x, y, width / 2 - 0.3)


def glow(color: theme.Color, x: float, y: float, width: float, height: float) -> None:
    """A pool of light around (x, y)."""
    Color(*color)
    Rectangle(texture=stamps.light(), pos=(x - width / 2, y - height / 2), size=(width, height))
