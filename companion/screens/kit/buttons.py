"""Things to touch. Each has a `name`, which is the same in every language."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from kivy.input import MotionEvent
from kivy.metrics import dp
from kivy.uix.widget import Widget

from . import motion, paint, theme
from .guard import last_tap
from .icons import Icon, icon
from .layout import Column, Row, Stack, tall, wide
from .text import Paragraph, Text

Action = Callable[[], object]
HOLD_SECONDS = 0.7


class Tile(paint.Drawn):
    """Any content on a key that sinks when pressed. With no action it is flat, and may hold other keys."""

    def __init__(
        self,
        name: str,
        content: Widget,
        action: Action | None,
        fill: theme.Color = theme.RAISED,
        raised: bool = True,
        **layout: Any,
    ) -> None:
        super().__init__(**{**tall(52), **layout})
        self.name, self.content, self.action, self.fill = name, content, action, fill
        self.lip = dp(3) if raised and action and not theme.is_clear(fill) else 0
        self.pressed = False
        self.margin = 0.0  # round its content
        self.add_widget(content)

    def draw(self) -> None:
        rise, radius = 0 if self.pressed else self.lip, dp(theme.RADIUS)
        face_height = self.height - self.lip
        # A smooth edge spreads outwards, and would close the narrow gaps of the ladder.
        x, y, width, height = self.x + 1, self.y + 1, self.width - 2, face_height - 2
        if rise:
            paint.slab(theme.mix(self.fill, theme.NIGHT, 0.45), x, y, width, height, radius)
        fill = theme.mix(self.fill, theme.TEXT, 0.1) if self.pressed else self.fill
        paint.slab(fill, x, y + rise, width, height, radius)
        margin = self.margin
        inside = (self.width - 2 * margin, face_height - 2 * margin)
        paint.place(self.content, self.x + margin, self.y + rise + margin, *inside)

    def on_touch_down(self, touch: MotionEvent) -> bool:
        if not self.action:
            return bool(super().on_touch_down(touch))
        if touch.is_mouse_scrolling or not self.collide_point(*touch.pos):
            return False
        if last_tap.was_on_another(self):
            return True
        if touch.time_end > 0:
            # A list hands on a quick tap once it is over, and its release only 0.2 s later.
            last_tap.note(self, touch)
            self.release(inside=True)
        elif not self.pressed:
            touch.grab(self)
            self.press()
        return True

    def on_touch_up(self, touch: MotionEvent) -> bool:
        if touch.grab_current is not self:
            return False
        touch.ungrab(self)
        last_tap.note(self, touch)
        # A key that has been replaced under the finger no longer means what it said.
        self.release(self.collide_point(*touch.pos) and self.get_root_window() is not None)
        return True

    def press(self) -> None:
        self.pressed = True
        self.redraw()

    def release(self, inside: bool) -> None:
        self.pressed = False
        self.redraw()
        if inside and self.action:
            self.action()


class _Caption(paint.Drawn):
    """An icon and its words, together in the middle."""

    def __init__(self, text: str, shape: str, color: theme.Color, points: float) -> None:
        super().__init__()
        self.shape, self.color = shape, color
        self.words = Text(text, points, color, theme.DISPLAY, "center")
        self.add_widget(self.words)

    def draw(self) -> None:
        side = dp(max(22, self.words.points * 1.15))
        both = bool(self.shape and self.words.text)
        gap, margins = (dp(6), dp(16)) if both else (0, dp(6))
        lead = side + gap if self.shape else 0
        if both and self.words.breaks_a_word(self.width - lead - margins):
            lead, margins = 0, dp(6)  # the words matter more than the icon
        width = min(self.words.natural_width(), self.width - lead - margins)
        left = self.center_x - (lead + width) / 2
        if lead:
            icon(self.shape, self.color, left + side / 2, self.center_y, side)
        paint.place(self.words, left + lead, self.y + dp(2), width, self.height - dp(4))


class Button(Tile):
    """`fill=theme.GOLD` is for the one thing that a page is for."""

    def __init__(
        self,
        name: str,
        text: str,
        action: Action | None,
        icon: str = "",
        fill: theme.Color = theme.RAISED,
        points: float = 18,
        **layout: Any,
    ) -> None:
        fill = fill if action or theme.is_clear(fill) else theme.CARD
        color = theme.ink_on(fill) if action else theme.MUTED
        if icon:
            super().__init__(name, _Caption(text, icon, color, points), action, fill, **layout)
        else:
            super().__init__(name, Text(text, points, color, theme.DISPLAY, "center"), action, fill, **layout)
            self.margin = dp(3)


def icon_button(name: str, shape: str, action: Action | None, fill: theme.Color = theme.CLEAR) -> Button:
    size = {**tall(theme.TARGET), **wide(theme.TARGET), "pos_hint": {"center_y": 0.5}}
    return Button(name, "", action, shape, fill, **size)


class Hold(Button):
    """Acts once it has been held down, and fills up meanwhile. For what a slip must not do."""

    _filling: motion.Tween | None = None
    _share = 0.0

    def draw(self) -> None:
        super().draw()
        light = theme.faded(theme.TEXT, 0.55 if theme.ink_on(self.fill) == theme.INK else 0.2)
        paint.slab(light, self.x, self.y, self.width * self._share, self.height - self.lip, dp(theme.RADIUS))

    def press(self) -> None:
        super().press()
        self._filling = motion.Tween(HOLD_SECONDS, self._fill, self._full)

    def on_touch_move(self, touch: MotionEvent) -> bool:
        if touch.grab_current is self and not self.collide_point(*touch.pos):
            self.release(inside=False)
        return False

    def release(self, inside: bool) -> None:
        if self._filling:
            self._filling.cancel()
        self._fill(0)
        super().release(inside=False)

    def _fill(self, share: float) -> None:
        self._share = share
        self.redraw()

    def _full(self) -> None:
        if self.action and self.get_root_window():
            self.action()


def entry(
    name: str,
    title: str,
    action: Action | None,
    note: str = "",
    lead: Widget | str | None = None,
    trail: Widget | str | None = "next",
    fill: theme.Color = theme.CARD,
) -> Tile:
    """A line of a list. `lead` and `trail` are widgets of a fixed width, or the names of icons."""
    words = Stack(
        Paragraph(title, 17, font=theme.BOLD),
        Paragraph(note, 13, theme.MUTED) if note else None,
        gap=2,
        pos_hint={"center_y": 0.5},
    )
    first = Icon(lead, theme.GOLD) if isinstance(lead, str) else lead
    last = Icon(trail, theme.MUTED, 18) if isinstance(trail, str) else trail
    tile = Tile(name, Row(first, words, last, gap=12, pad=(14, 0)), action, fill, raised=False)
    words.bind(height=lambda _, height: setattr(tile, "height", max(dp(56), height + dp(20))))
    return tile


class _Knob(paint.Drawn):
    def __init__(self, on: bool) -> None:
        super().__init__(**wide(52))
        self.on = on

    def draw(self) -> None:
        y, x = self.center_y, self.x + dp(37 if self.on else 15)
        paint.slab(theme.GREEN if self.on else theme.RAISED, self.x, y - dp(15), dp(52), dp(30), dp(15))
        paint.disc(theme.INK if self.on else theme.MUTED, x, y, dp(12))
        icon("check" if self.on else "close", theme.GREEN if self.on else theme.INK, x, y, dp(15))


def switch(name: str, title: str, on: bool, change: Callable[[bool], object], note: str = "") -> Tile:
    return entry(name, title, lambda: change(not on), note, trail=_Knob(on))


def choices(
    name: str,
    options: Sequence[tuple[Any, str]],
    chosen: object,
    choose: Callable[[Any], object],
    lit: theme.Color = theme.GOLD,
) -> Row:
    """One of a few values, given with their words. The keys are named "NAME-VALUE"."""
    keys = []
    for value, text in options:
        fill = lit if value == chosen else theme.RAISED
        words = Text(text, 16, theme.ink_on(fill), theme.DISPLAY, "center")
        # The chosen key is also the one that stays down.
        key = Tile(
            f"{name}-{value}",
            Column(words, pad=(4, 2)),
            partial(choose, value),
            fill,
            raised=value != chosen,
            **tall(theme.TARGET),
        )
        keys.append(key)
    return Row(*keys, gap=6, **tall(theme.TARGET))


def stepper(
    name: str, value: int, values: Sequence[int], change: Callable[[int], object], **layout: Any
) -> Row:
    """Keys named "NAME-less" and "NAME-more" round a number."""
    lower = max((other for other in values if other < value), default=None)
    higher = min((other for other in values if other > value), default=None)
    return Row(
        icon_button(f"{name}-less", "minus", None if lower is None else lambda: change(lower), theme.RAISED),
        Text(str(value), 30, font=theme.DISPLAY, align="center"),
        icon_button(f"{name}-more", "plus", None if higher is None else lambda: change(higher), theme.RAISED),
        gap=2,
        **{**wide(148), **layout},
    )
