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
        self.player, self.choose, self.count = player, choose, STEP

    def build(self) -> Widget:
        say, others = self.say, self.history.never_met(self.player, self.count + 1)
        about = say("past-merge-who" if others else "past-merge-nobody", brief(self.player.name))
        more = Button("more", say("past-more"), self._more) if len(others) > self.count else None
        lines = map(self._line, others[: self.count])
        return self.frame(say("past-merge"), Scroll(parts.note(about, 16), *lines, more))

    def _line(self, other: Player) -> Widget:
        played = self.say("tonight-games", other.total.games)
        token = Token(self.stage.people.one(other.name))
        return entry(f"player-{other.number}", other.name, partial(self._choose, other), played, token)

    def _more(self) -> None:
        self.count += STEP
        self.rebuild()

    def _choose(self, other: Player) -> None:
        self.stage.back()
        self.choose(other)
