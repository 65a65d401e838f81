"""The whole app as one widget: a stack of pages over whichever page the link's state calls for."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from kivy.clock import Clock
from kivy.core.image import Image
from kivy.input import MotionEvent
from kivy.lang import Builder
from kivy.uix.floatlayout import FloatLayout
from kivy.uix.relativelayout import RelativeLayout
from kivy.uix.stencilview import StencilView
from kivy.uix.textinput import TextInput

from companion.history import History
from companion.link import Link, State
from companion.platforms import Platform
from companion.preferences import Preferences
from companion.words import speaker
from shared_rules import narration
from shared_rules.refusal import Refused

from .feedback import Feedback
from .home import Home
from .kit import Drawn, Page, motion, paint, theme
from .kit.camera import photograph
from .kit.notice import Notice


class _Glass(StencilView, FloatLayout):
    """Keeps confetti and sheets inside the phone."""


class _Night(Drawn):
    def draw(self) -> None:
        paint.slab(theme.NIGHT, -2, -2, self.width + 4, self.height + 4, 0)


class AppRoot(RelativeLayout):
    """Lays itself out by its own size, and opens nothing outside itself. The caller runs the link.

    `language` stands in for the device's own; a choice in the settings outranks both.
    """

    def __init__(
        self, link: Link, history: History, platform: Platform, language: str | None = None, **layout: Any
    ) -> None:
        super().__init__(**layout)
        self.link, self.history, self.platform = link, history, platform
        self.own_language = language or platform.language()
        self.preferences = Preferences.load(platform.data_folder / "preferences.json")
        self.say = speaker(self.language)
        self.feedback = Feedback(platform, lambda: self.preferences)
        self.pages: list[Page] = []  # over the home page
        self.notice = Notice()
        self.tasks: set[asyncio.Task[None]] = set()
        self._language_due = "at-start"
        self._told: Refused | None = None
        self._moving: asyncio.Task[None] | None = None
        self._shown: list[Page] = []
        self._layers = FloatLayout()
        glass = _Glass()
        for layer in (_Night(), self._layers, self.notice):
            glass.add_widget(layer)
        self.add_widget(glass)
        self.home = Home(self)
        self._rebuild_soon = Clock.create_trigger(self._rebuild, -1)
        self.fbind("size", self._rebuild_soon)
        link.listeners.append(self._changed)
        self.refresh()

    # Navigation.

    @property
    def page(self) -> Page:
        """The one on top."""
        return self.pages[-1] if self.pages else self.home.page

    @property
    def typing(self) -> bool:
        """From the moment that a name is asked for: some people type before they have tapped the field."""
        return any(isinstance(child, TextInput) for child in self.walk(restrict=True))

    def open(self, page: Page) -> None:
        """A whole page takes the place of any sheets, so that going back skips them."""
        while not page.SHEET and self.pages and self.pages[-1].SHEET:
            self.pages.pop()
        self.pages.append(page)
        self._show()

    def back(self) -> bool:
        """Whether there was anywhere to go back to."""
        if self.pages:
            self.pages.pop()
        elif not self.home.back():
            return False
        self._show()
        return True

    def go_home(self) -> None:
        self.pages.clear()
        self._show()

    def refresh(self) -> None:
        """Bring the home page up to date."""
        self._changed(None)

    def _show(self) -> None:
        pages = [self.home.page, *self.pages]
        under = next(page for page in reversed(pages) if not page.SHEET)
        shown = [under, self.page] if self.page.SHEET else [under]
        if shown == self._shown:
            return
        if self._shown and self._shown[-1] is not self.page:
            self._shown[-1].left()
        self._layers.clear_widgets()
        for page in shown:
            self._layers.add_widget(page)
            if page is self.page or page not in self._shown:
                page.rebuild()
            if page not in self._shown:
                page.fade_in()
        self._shown = shown

    def _rebuild(self, *_: object) -> None:
        for page in self._shown:
            page.rebuild()

    def _changed(self, move: bytes | None) -> None:
        if move:
            self.notice.hide()
        if self.home.changed(move) and all(page.SHEET for page in self.pages):
            self.pages.clear()
        self.pages = [page for page in self.pages if not page.stale()]
        self._show()
        for page in self._shown:
            page.changed(move)
        # While connected, no page is there to show a problem of the link, such as an unsaved pairing.
        problem = self.history.problem or (self.link.problem if self.link.state is State.CONNECTED else None)
        if problem and problem is not self._told:
            self._told = problem
            self.refuse(problem)
        self._send_language()

    def _send_language(self) -> None:
        """Once at the start and after each choice. A guest who joins mid-game doesn't get to change it."""
        link = self.link
        if link.state is State.CONNECTED and self._language_due:
            in_play = link.record and link.record.game.winner is None
            if self._language_due == "chosen" or not in_play:
                self.send(link.language(self.language))
            self._language_due = ""

    def on_touch_down(self, touch: MotionEvent) -> bool:
        if not self.collide_point(*touch.pos):
            return False
        self.link.touched()
        return bool(super().on_touch_down(touch))

    # Acting.

    def send(
        self, command: Awaitable[object], then: Callable[[], object] = lambda: None
    ) -> asyncio.Task[None]:
        """Await a command in the background, and show its refusal if there is one."""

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

    def play(self, move: bytes) -> None:
        """Make a move in the game as the user saw it. A second tap while it is on its way does nothing."""
        record = self.link.record
        seen = record and len(record.moves)

        async def send() -> None:
            if self.link.record is not record or (record and len(record.moves) != seen):
                raise Refused("stale")
            await self.link.move(move)

        if not self._moving or self._moving.done():
            self._moving = self.send(send())

    def tell(self, text: str) -> None:
        self.notice.show(text, "info", theme.IVORY)

    def refuse(self, refused: Refused) -> None:
        self.notice.show(narration.refusal(refused, self.say), "warning", theme.RED)

    @property
    def language(self) -> str:
        return self.preferences.language or self.own_language

    def prefer(self, **changes: Any) -> None:
        self.preferences = replace(self.preferences, **changes)
        self.say = speaker(self.language)
        self._rebuild()
        if "language" in changes:
            self._language_due = "chosen"
            self._send_language()
        try:
            self.preferences.save(self.platform.data_folder / "preferences.json")
        except OSError as error:
            self.tell(self.say("settings-unsaved", error.strerror))

    # For pictures.

    def settle(self) -> None:
        """Run every animation to its end and lay everything out, with no need of a running app."""
        Clock.tick_draw()
        motion.finish()
        Clock.tick_draw()
        Builder.sync()  # the clipping of lists

    def save_picture(self, path: Path) -> None:
        self.settle()
        Image(photograph(self)).save(str(path), flipped=False)
