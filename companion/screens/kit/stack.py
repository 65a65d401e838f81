"""The stage itself: a home page, the pages opened over it, and a notice over them all."""

import asyncio
from collections.abc import Awaitable, Callable

from kivy.clock import Clock
from kivy.uix.floatlayout import FloatLayout
from kivy.uix.stencilview import StencilView

from shared_rules import narration
from shared_rules.refusal import Illegal, Refused
from shared_rules.words import Say

from . import paint, theme
from .looks import ColorOf, People
from .notice import Notice
from .page import Page


class _Backdrop(paint.Drawn):
    def draw(self) -> None:
        bleed = 2  # pixels, so that no smoothed edge shows
        paint.slab(theme.NIGHT, -bleed, -bleed, self.width + 2 * bleed, self.height + 2 * bleed, 0)


class PageStack(StencilView, FloatLayout):
    """Pages know it as their `Stage`. Its stencil keeps confetti and sheets inside the app."""

    home: Page  # set by the owner before the first refresh

    def __init__(self, say: Say, color_of: ColorOf = lambda name: None) -> None:
        super().__init__()
        self.say = say
        self.people = People(color_of, lambda: self.say)
        self.pages: list[Page] = []  # over the home page
        self.notice = Notice()
        self.tasks: set[asyncio.Task[None]] = set()
        self._shown: list[Page] = []
        self._layers = FloatLayout()
        for layer in (_Backdrop(), self._layers, self.notice):
            self.add_widget(layer)
        self._rebuild_soon = Clock.create_trigger(self.rebuild, paint.BEFORE_NEXT_FRAME)
        self.fbind("size", self._rebuild_soon)

    @property
    def page(self) -> Page:
        return self.pages[-1] if self.pages else self.home

    def open(self, page: Page) -> None:
        while not page.SHEET and self.pages and self.pages[-1].SHEET:
            self.pages.pop()
        self.pages.append(page)
        self._show()

    def back(self) -> bool:
        if not self.pages:
            return False
        self.pages.pop()
        self._show()
        return True

    def go_home(self) -> None:
        self.pages.clear()
        self._show()

    def replace_home(self, page: Page) -> None:
        """Sheets that lay over the old one close with it."""
        self.home = page
        if all(opened.SHEET for opened in self.pages):
            self.pages.clear()

    def refresh(self, move: bytes | None = None) -> None:
        self.pages = [page for page in self.pages if not page.stale()]
        self._show()
        for page in self._shown:
            page.changed(move)

    def rebuild(self, *_: object) -> None:
        for page in self._shown:
            page.rebuild()

    def _show(self) -> None:
        pages = [self.home, *self.pages]
        under = next(page for page in reversed(pages) if not page.SHEET)
        shown = [under, self.page] if self.page.SHEET else [under]
        if shown == self._shown:
            return
        self._layers.clear_widgets()
        for page in shown:
            self._layers.add_widget(page)
            if page is self.page or page not in self._shown:
                page.rebuild()
            if page not in self._shown:
                page.fade_in()
        self._shown = shown

    def send(
        self, command: Awaitable[object], then: Callable[[], object] = lambda: None
    ) -> asyncio.Task[None]:
        async def run() -> None:
            try:
                await command
            except Refused as refused:
                self.refuse(refused)
            else:
                then()

        task = asyncio.create_task(run())
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)
        return task

    def announce(self, text: str) -> None:
        self.notice.show(text, "info", theme.IVORY)

    def alert(self, text: str, shape: str) -> None:
        self.notice.show(text, shape, theme.GOLD, flash=True)

    def refuse(self, refused: Refused) -> None:
        """A move that the rules don't allow is part of play. Anything else is a fault, and is red."""
        fill = theme.GOLD if isinstance(refused, Illegal) else theme.RED
        self.notice.show(narration.refusal(refused, self.say), "warning", fill)
