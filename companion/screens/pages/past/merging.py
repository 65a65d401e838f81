"""Picks the regular that somebody really is."""

from collections.abc import Callable
from functools import partial

from kivy.uix.widget import Widget

from companion.history.reading import Player
from companion.screens.kit import Button, Scroll, Token, brief, entry

from . import parts
from .context import HistoryPage, Past

STEP = 12


class MergePage(HistoryPage):
    def __init__(self, past: Past, player: Player, choose: Callable[[Player], object]) -> None:
        super().__init__(past)
        self.player, self.choose = player, choose
        self.others: list[Player] = []
        self._last_read: Player | None = None
        self._all_read = False
        self._read_more()

    def _read_more(self) -> None:
        """Those who have sat at one table with them are other people."""
        wanted = len(self.others) + STEP
        while len(self.others) < wanted and not self._all_read:
            page = self.history.players(STEP, self._last_read)
            self.others += [other for other in page if not self.history.have_met(self.player, other)]
            self._all_read = len(page) < STEP
            self._last_read = page[-1] if page else None

    def build(self) -> Widget:
        say = self.say
        about = say("past-merge-who" if self.others else "past-merge-nobody", brief(self.player.name))
        more = None if self._all_read else Button("more", say("past-more"), self._more)
        return self.frame(
            say("past-merge"), Scroll(parts.note(about, 16), *map(self._line, self.others), more)
        )

    def _line(self, other: Player) -> Widget:
        played = self.say("tonight-games", other.total.games)
        token = Token(self.stage.people.one(other.name))
        return entry(f"player-{other.number}", other.name, partial(self._choose, other), played, token)

    def _more(self) -> None:
        self._read_more()
        self.rebuild()

    def _choose(self, other: Player) -> None:
        self.stage.back()
        self.choose(other)
