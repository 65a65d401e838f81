"""A page is a function of the app's state: `build` is called again whenever that may look different."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Sequence
from typing import Protocol

from kivy.input import MotionEvent
from kivy.metrics import dp
from kivy.uix.boxlayout import BoxLayout
from kivy.uix.widget import Widget

from shared_rules.refusal import Refused
from shared_rules.words import Say

from . import motion, paint, theme
from .buttons import Action, Button, icon_button
from .layout import Column, Row, Scroll, Stack, narrow, tall
from .looks import People
from .text import Paragraph, Text

TABLET_FROM = 440  # dp of the shorter side, above which things are drawn larger
MOST_ZOOM = 1.7


class Stage(Protocol):
    """Where a page is shown: its room and language, the way to other pages, and notices."""

    say: Say
    people: People
    width: float
    height: float
    home: "Page"  # under all that are opened

    @property
    def page(self) -> "Page":
        """The one on top."""

    def open(self, page: "Page") -> None:
        """A whole page takes the place of any sheets, so that going back skips them."""

    def back(self) -> bool:
        """Whether there was anywhere to go back to."""

    def go_home(self) -> None: ...

    def refresh(self, move: bytes | None = None) -> None:
        """Close the pages that are stale, and pass the news on to those in sight."""

    def send(self, command: Awaitable[object], then: Callable[[], object] = ...) -> asyncio.Task[None]:
        """Await a command in the background, and show its refusal if there is one."""

    def announce(self, text: str) -> None: ...

    def alert(self, text: str, shape: str) -> None:
        """Flash news that the whole table should notice."""

    def refuse(self, refused: Refused) -> None: ...


class Page(BoxLayout):
    """Keep what the user has chosen in attributes, and call `rebuild()` after changing them.

    The stage rebuilds a page when it comes to the top, and when its size, the language or `shows()` changes.
    """

    SHEET = False  # whether it lies over the page before it

    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self.stage = stage
        self._shown: Hashable = None

    @property
    def say(self) -> Say:
        return self.stage.say

    @property
    def is_home(self) -> bool:
        return self.stage.home is self

    @property
    def landscape(self) -> bool:
        return self.stage.width > self.stage.height

    @property
    def zoom(self) -> float:
        """How much larger than on a phone to draw what is read from across a table."""
        shorter_side = min(self.stage.width, self.stage.height)
        return min(MOST_ZOOM, max(1, shorter_side / dp(TABLET_FROM)))

    def build(self) -> Widget:
        raise NotImplementedError

    def shows(self) -> Hashable:
        """Whatever of the link's state this page shows."""
        return None

    def changed(self, move: bytes | None) -> None:
        """The link has news, which may be a fresh move."""
        if self.shows() != self._shown:
            self.rebuild()

    def stale(self) -> bool:
        """Whether the game has moved on so that the page should close."""
        return False

    def fade_in(self) -> None:
        motion.Tween(0.15, lambda share: setattr(self, "opacity", 0.3 + 0.7 * share))

    def rebuild(self) -> None:
        lists = [child for child in self.walk(restrict=True) if isinstance(child, Scroll)]
        self._shown = self.shows()
        self.clear_widgets()
        self.add_widget(self.build())
        rebuilt = (child for child in self.walk(restrict=True) if isinstance(child, Scroll))
        for old, new in zip(lists, rebuilt, strict=False):
            new.scroll_y = old.scroll_y

    def rebuild_from_top(self) -> None:
        """For new contents, which shouldn't start where the old ones were scrolled to."""
        self.clear_widgets()
        self.rebuild()

    def side_by_side(self, first: Sequence[Widget | None], second: Sequence[Widget | None]) -> Widget:
        """One list upright, and two on its side."""
        return Row(Scroll(*first), Scroll(*second), gap=0) if self.landscape else Scroll(*first, *second)

    def frame(self, title: str, body: Widget, *tools: Widget, foot: Widget | None = None) -> Widget:
        """The usual page: a bar with the way back, the title and `tools`; the body; buttons at the foot."""
        bar = Row(
            icon_button("back", "back", self.stage.back),
            Text(title, 22, font=theme.DISPLAY, shorten=True),
            *tools,
            gap=4,
            pad=(4, 4, 8, 4),
            **tall(56),
        )
        return Column(bar, body, footer(foot) if foot else None, gap=0)


def footer(*buttons: Widget) -> Widget:
    return narrow(Stack(*buttons, pad=(0, theme.GAP, 0, theme.MARGIN)))


class _Panel(paint.Drawn):
    def __init__(self, bar: Widget, body: Scroll, close: Action) -> None:
        super().__init__()
        self.bar, self.body, self.close = bar, body, close
        self.add_widget(bar)
        self.add_widget(body)
        body.stack.bind(height=self.redraw)

    def draw(self) -> None:
        width = min(self.width, dp(theme.COLUMN))
        height = min(self.body.stack.height, self.height - self.bar.height - dp(16))
        x, top = self.center_x - width / 2, height + self.bar.height
        paint.slab(theme.faded(theme.BLACK, 0.72), self.x, self.y, self.width, self.height, 0)
        paint.slab(theme.RAISED, x, self.y - dp(24), width, top + dp(26), dp(24))
        paint.slab(theme.NIGHT, x, self.y - dp(24), width, top + dp(24), dp(24))
        paint.place(self.body, x, self.y, width, height)
        paint.place(self.bar, x, self.y + height, width, self.bar.height)

    def on_touch_down(self, touch: MotionEvent) -> bool:
        if self.bar.collide_point(*touch.pos) or self.body.collide_point(*touch.pos):
            super().on_touch_down(touch)
        elif not touch.is_mouse_scrolling:
            self.close()
        return True


class Sheet(Page):
    """Lies over the foot of the page before it. A tap outside closes it."""

    SHEET = True

    def sheet(self, title: str, *children: Widget | None) -> Widget:
        bar = Row(
            Text(title, 20, font=theme.DISPLAY, shorten=True),
            icon_button("back", "close", self.stage.back),
            pad=(18, 6, 6, 2),
            **tall(56),
        )
        return _Panel(bar, Scroll(*children), self.stage.back)


class Confirm(Sheet):
    def __init__(self, stage: Stage, title: str, text: str, yes: str, action: Action) -> None:
        super().__init__(stage)
        self.title, self.text, self.yes, self.action = title, text, yes, action

    def build(self) -> Widget:
        return self.sheet(
            self.title,
            Stack(Paragraph(self.text, 16, theme.MUTED), pad=(6, 0, 6, 8)),
            Row(
                Button("cancel", self.say("cancel"), self.stage.back),
                Button("confirm", self.yes, self._confirm, fill=theme.RED),
                **tall(52),
            ),
        )

    def _confirm(self) -> None:
        self.stage.back()
        self.action()
