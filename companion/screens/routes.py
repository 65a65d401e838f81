"""Makes each page that the home screen and the menu lead to, and hands it what it needs."""

from collections.abc import Callable
from functools import partial

from companion.guests import Hosting
from companion.history import History
from companion.history.names import regular, regulars_at
from companion.link import Link
from companion.platforms import Platform
from companion.settings import Settings
from shared_rules import moves

from .feedback import Feedback
from .kit import Action, Page, Stage
from .pages.connect import ConnectPage
from .pages.free_cup import FreeCupPage
from .pages.game_over import GameOverPage
from .pages.invite import InvitePage, OwnCup
from .pages.learn import LearnPage
from .pages.menu import MenuItem, MenuSheet
from .pages.past import Past, PastPage, TonightPage, Transfers
from .pages.reveal import RevealPage, ShownPage
from .pages.settings import SettingsPage
from .pages.setup.draft import Draft, opening_table
from .pages.setup.page import SetupPage
from .pages.status import StatusBar
from .pages.table.business import BusinessSheet
from .pages.table.confirm import ask_to_stop
from .pages.table.live import LiveGame
from .pages.table.page import TablePage


class Routes:
    def __init__(
        self,
        stage: Stage,
        link: Link,
        history: History,
        platform: Platform,
        settings: Settings,
        feedback: Feedback,
        hosting: Hosting,
    ) -> None:
        self._stage, self._link, self._history, self._hosting = stage, link, history, hosting
        self._platform, self._settings, self._feedback = platform, settings, feedback
        self._live = LiveGame(stage, link)
        self._past = Past(stage, history, Transfers(stage, history, platform), self._rename_at_table)
        self._bar = StatusBar(stage, link, self.menu, self.connect, self._tonight)
        cup = OwnCup(stage, hosting)
        self._table = TablePage(stage, self._live, self._bar, settings, history.regulars, cup)

    def connect(self) -> Page:
        return ConnectPage(self._stage, self._link, self._platform, self.menu)

    def setup(self) -> Page:
        record = self._link.record
        draft = Draft(
            opening_table(self._history.as_known(record).game if record else None, self._history.last_table())
        )
        return SetupPage(self._stage, self._link, self._bar, draft, self._settings, self._history.regulars)

    def table(self) -> Page:
        """Always the same one, so that it keeps its widgets from round to round."""
        return self._table

    def shown(self) -> Page:
        return ShownPage(self._stage, self._live, self._bar)

    def reveal(self, leave: Action) -> RevealPage:
        return RevealPage(self._stage, self._live, leave)

    def free_cup(self) -> Page:
        return FreeCupPage(self._stage, self._link, self._bar, self._feedback.cue)

    def game_over(self) -> Page:
        return GameOverPage(self._past, self._live, self._bar, self.setup)

    def menu(self) -> Page:
        return MenuSheet(self._stage, self._menu_items)

    def _menu_items(self) -> list[MenuItem]:
        record = self._link.record
        items = []
        if record:
            items.append(MenuItem("business", "business", "person", self._business))
        if record and record.game.result:
            items.append(MenuItem("last-reveal", "reveal-again", "lift", self._last_reveal))
        if record and record.game.can(moves.STOP):
            items.append(MenuItem("stop", "do-stop", "flag", lambda: ask_to_stop(self._stage, self._live)))
        if self._link.status and not isinstance(self._stage.home, SetupPage):
            items.append(MenuItem("new-game", "menu-new", "die", self.setup))
        return [
            *items,
            MenuItem("invite", "menu-invite", "phone", partial(InvitePage, self._stage, self._hosting)),
            MenuItem("learn", "menu-learn", "book", self._learn),
            MenuItem("history", "menu-history", "history", partial(PastPage, self._past)),
            MenuItem("box", "menu-box", "bluetooth", self.connect),
            MenuItem("settings", "settings", "settings", lambda: SettingsPage(self._stage, self._settings)),
        ]

    def _business(self) -> Page:
        return BusinessSheet(self._stage, self._live, self._history.regulars)

    def _last_reveal(self) -> Page:
        return self.reveal(self._stage.back)

    def _tonight(self) -> Callable[[], Page] | None:
        return partial(TonightPage, self._past) if self._history.played_tonight() else None

    def _learn(self) -> Page:
        record = self._link.record
        return LearnPage(self._stage, record.setup if record else None)

    def _rename_at_table(self, old: str, new: str) -> None:
        """Or the box would bring the old name back with the next game."""
        record = self._link.record
        if not record or record.game.over or not self._live.connected:
            return
        for seat in regulars_at(record.game, record.game.names).get(regular(old), [])[-1:]:
            self._live.play(moves.make(moves.RENAME, seat, new.encode()))
