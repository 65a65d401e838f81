"""The whole app as one widget: it joins the link, the history and the settings to the pages."""

from collections.abc import Collection
from enum import Enum, auto
from pathlib import Path
from typing import Any

from kivy.clock import Clock
from kivy.core.image import Image
from kivy.core.window import Window
from kivy.input import MotionEvent
from kivy.lang import Builder
from kivy.uix.relativelayout import RelativeLayout
from kivy.uix.textinput import TextInput

from companion.guests import Hosting
from companion.history import History
from companion.link import Link, State
from companion.platforms import Platform
from companion.settings import Settings
from companion.words import speaker
from shared_rules.refusal import Refused
from shared_rules.table import Table

from .feedback import Feedback
from .home import Home
from .kit import motion, paint, theme
from .kit.camera import photograph
from .kit.stack import PageStack
from .pages.invite import state_of
from .routes import Routes


class _Due(Enum):
    """Whether the box is still to be told the app's language, and why."""

    NO = auto()
    AT_START = auto()
    CHOSEN = auto()


class AppRoot(RelativeLayout):
    """Lays itself out by its own size, and opens nothing outside itself.

    The caller runs the link, and closes `hosting` at the end.
    `language` stands in for the device's own; a choice in the settings outranks both.
    """

    def __init__(
        self, link: Link, history: History, platform: Platform, language: str | None = None, **layout: Any
    ) -> None:
        super().__init__(**layout)
        self.link, self.history, self.platform = link, history, platform
        self.settings = Settings(platform.data_folder / "preferences.json", language or platform.language())
        self.feedback = Feedback(platform, self.settings)
        self.stage = PageStack(speaker(self.settings.language), history.color_of)
        self.add_widget(self.stage)
        self.hosting = Hosting(link, platform.addresses, platform.data_folder, self._seat_colors)
        self._guests_shown = state_of(self.hosting)
        # Not at once, as the guests hear of the link's news before the pages do.
        self.hosting.notifier.listeners.append(
            Clock.create_trigger(self._guests_changed, paint.BEFORE_NEXT_FRAME)
        )
        routes = Routes(self.stage, link, history, platform, self.settings, self.feedback, self.hosting)
        self._in_play = False
        self._home = Home(self.stage, link, routes, self.feedback.cue, self._keep_awake)
        self._language_due = _Due.AT_START
        self._told: Refused | None = None
        link.listeners.append(self._link_changed)
        self.settings.listeners.append(self._settings_changed)
        self._link_changed(None)

    @property
    def typing(self) -> bool:
        """From the moment that a name is asked for: some people type before they have tapped the field."""
        return any(isinstance(child, TextInput) for child in self.walk(restrict=True))

    def back(self) -> bool:
        """Whether there was anywhere to go back to."""
        return self.stage.back() or self._home.back()

    def _link_changed(self, move: bytes | None) -> None:
        self._home.changed(move)
        # While connected, no page is there to show a problem of the link, such as an unsaved pairing.
        link_problem = self.link.problem if self.link.state is State.CONNECTED else None
        problem = self.history.problem or link_problem
        if problem and problem is not self._told:
            self._told = problem
            self.stage.refuse(problem)
        self._send_language()

    def _guests_changed(self, *_: object) -> None:
        state = state_of(self.hosting)
        if state != self._guests_shown:
            self._guests_shown = state
            self.stage.refresh()
            self._keep_awake(self._in_play)

    def _keep_awake(self, in_play: bool) -> None:
        """A host whose screen is off serves no guests."""
        self._in_play = in_play
        awake = in_play or self.hosting.invitation.is_open
        self.platform.keep_awake(awake)
        Window.allow_screensaver = not awake  # on a laptop

    def _seat_colors(self, game: Table) -> list[int]:
        return [theme.SEATS.index(look.color) for look in self.stage.people.at(game)]

    def _settings_changed(self, names: Collection[str]) -> None:
        self.stage.say = speaker(self.settings.language)
        self.stage.rebuild()
        if "language" in names:
            self._language_due = _Due.CHOSEN
            self._send_language()

    def _send_language(self) -> None:
        """Once at the start and after each choice. A guest who joins mid-game doesn't get to change it."""
        link = self.link
        if link.state is not State.CONNECTED or self._language_due is _Due.NO:
            return
        in_play = link.record and not link.record.game.over
        if self._language_due is _Due.CHOSEN or not in_play:
            self.stage.send(link.language(self.settings.language))
        self._language_due = _Due.NO

    def on_touch_down(self, touch: MotionEvent) -> bool:
        if not self.collide_point(*touch.pos):
            return False
        self.link.touched()
        return bool(super().on_touch_down(touch))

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
