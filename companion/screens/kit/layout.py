"""Rows, columns, cards and lists. Sizes are in dp."""

from collections.abc import Callable, Hashable, Sequence
from math import ceil
from typing import Any

from kivy.effects.scroll import ScrollEffect
from kivy.metrics import dp
from kivy.uix.anchorlayout import AnchorLayout
from kivy.uix.boxlayout import BoxLayout
from kivy.uix.scrollview import ScrollView
from kivy.uix.widget import Widget

from . import paint, theme
from .text import Paragraph, Text

Padding = float | tuple[float, ...]


def tall(height: float) -> dict[str, Any]:
    """A fixed height, as in `Text("...", **tall(24))`."""
    return {"size_hint_y": None, "height": dp(height)}


def wide(width: float) -> dict[str, Any]:
    return {"size_hint_x": None, "width": dp(width)}


class Row(BoxLayout):
    """Children that are None are left out."""

    def __init__(
        self, *children: Widget | None, gap: float = theme.GAP, pad: Padding = 0, **layout: Any
    ) -> None:
        padding = [dp(side) for side in pad] if isinstance(pad, tuple) else dp(pad)
        super().__init__(spacing=dp(gap), padding=padding, **layout)
        for child in children:
            if child is not None:
                self.add_widget(child)

    def apply_class_lang_rules(self, *_: Any, **__: Any) -> None:
        """Kivy has no style for it, and looking for one takes time."""

    def do_layout(self, *_: object) -> None:
        paint.painter.stirred = True
        super().do_layout()


class Column(Row):
    """Shares its height among its children."""

    def __init__(self, *children: Widget | None, **style: Any) -> None:
        super().__init__(*children, orientation="vertical", **style)


class Stack(Column):
    """A column as tall as its children, which need heights of their own."""

    def __init__(self, *children: Widget | None, **style: Any) -> None:
        super().__init__(*children, size_hint_y=None, height=0, **style)
        self.bind(minimum_height=self.setter("height"))


class Card(Stack, paint.Drawn):
    def __init__(
        self, *children: Widget | None, fill: theme.Color = theme.CARD, pad: Padding = 14, **style: Any
    ) -> None:
        super().__init__(*children, pad=pad, **style)
        self.fill = fill

    def draw(self) -> None:
        paint.slab(self.fill, self.x, self.y, self.width, self.height, dp(theme.RADIUS))


class Grid(paint.Drawn):
    """Cells of one size, placed in a single pass."""

    def __init__(self, cells: Sequence[Widget], columns: int, height: float, gap: float = theme.GAP) -> None:
        rows = ceil(len(cells) / columns)
        super().__init__(**tall(max(0, rows * (height + gap) - gap)))
        self.cells, self.columns, self.cell_height, self.gap = cells, columns, dp(height), dp(gap)
        for cell in cells:
            self.add_widget(cell)

    def draw(self) -> None:
        width, height = (self.width + self.gap) / self.columns - self.gap, self.cell_height
        for place, cell in enumerate(self.cells):
            row, column = divmod(place, self.columns)
            x, top = self.x + column * (width + self.gap), self.top - row * (height + self.gap)
            paint.place(cell, x, top - height, width, height)


def grid(cells: Sequence[Widget], columns: int, height: float, gap: float = theme.GAP) -> Widget:
    return Grid(cells, columns, height, gap)


def balanced_columns(cells: int) -> int:
    """Up to three, but four cells make a square."""
    return 2 if cells == 4 else min(cells, 3)


def heading(text: str) -> Widget:
    return Stack(Paragraph(text, 17, theme.MUTED, font=theme.DISPLAY), pad=(4, 8, 4, 0))


def card_title(text: str) -> Widget:
    return Text(text, 17, font=theme.DISPLAY, **tall(24))


def narrow(column: BoxLayout) -> BoxLayout:
    """Keep a column's children to a readable width, in the middle."""

    def pad(_: Widget, width: float) -> None:
        side = max(dp(theme.MARGIN), (width - dp(theme.COLUMN)) / 2)
        column.padding = [side, column.padding[1], side, column.padding[3]]

    column.bind(width=pad)
    pad(column, column.width)
    return column


class Scroll(ScrollView):
    """A list. Its children need heights of their own; `middle` centres them while they fit."""

    def __init__(self, *children: Widget | None, gap: float = theme.GAP, middle: bool = False) -> None:
        super().__init__(do_scroll_x=False, effect_cls=ScrollEffect, bar_width=dp(3), bar_margin=dp(3))
        self.stack = narrow(Stack(*children, gap=gap, pad=(0, 4, 0, theme.MARGIN)))
        frame = AnchorLayout(size_hint_y=None, anchor_y="center" if middle else "top")
        frame.add_widget(self.stack)
        self.add_widget(frame)

        def grow(*_: object) -> None:
            frame.height = max(self.height, self.stack.height)

        self.bind(height=grow)
        self.stack.bind(height=grow)


class Slot(Stack):
    """Holds one widget, and replaces it only when its key changes, so a finger on it isn't disturbed."""

    key: Hashable = object()

    def show(self, key: Hashable, build: Callable[[], Widget | None]) -> bool:
        if key == self.key:
            return False
        self.key = key
        self.clear_widgets()
        if (child := build()) is not None:
            self.add_widget(child)
        return True
