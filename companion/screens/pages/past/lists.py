"""The lists of games and players, a page at a time, so that a long history draws as fast as a short one."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from kivy.uix.widget import Widget

from companion.history.reading import Entry, Player
from companion.screens.kit import (
    Button,
    Card,
    Column,
    Icon,
    Paragraph,
    Row,
    Scroll,
    Stack,
    Text,
    Tile,
    Token,
    card_title,
    choices,
    heading,
    icon_button,
    narrow,
    tall,
    theme,
    wide,
)
from companion.screens.kit.charts import Bar
from shared_rules import narration

from . import parts
from .context import HistoryPage, Past
from .league import LeaguePage
from .player import PlayerPage
from .tiles import game_tile
from .tonight import TonightPage
from .transfer import TransferSheet

PAGE = 12


class Listing(HistoryPage):
    """Games: everyone's, or one player's."""

    def __init__(self, past: Past, player: Player | None = None) -> None:
        super().__init__(past)
        self.player = player
        self.tab = "games"
        self.edges: list[Any] = []  # the last line of each page before this one

    def build(self) -> Widget:
        assert self.player
        return self.frame(self.player.name, Scroll(*self._lines()))

    def _lines(self) -> list[Widget]:
        history, after = self.history, self.edges[-1] if self.edges else None
        of_games = self.tab == "games"
        found: Sequence[Any] = (
            history.games(PAGE + 1, after, self.player) if of_games else history.players(PAGE + 1, after)
        )
        if not found and self.edges:
            self.edges.pop()
            return self._lines()
        if not found:
            return [
                parts.empty(
                    self.say(f"past-no-{self.tab}"), self.say(f"past-no-{self.tab}-about"), self.landscape
                )
            ]
        lines = list(self._games(found[:PAGE]) if of_games else map(self._player, found[:PAGE]))
        if self.edges or len(found) > PAGE:
            newer = (lambda: self._turn(self.tab, self.edges[:-1])) if self.edges else None
            older = (lambda: self._turn(self.tab, [*self.edges, found[PAGE - 1]])) if found[PAGE:] else None
            keys = (
                Button("newer", self.say("past-newer"), newer),
                Button("older", self.say("past-older"), older),
            )
            lines.append(Row(*keys, **tall(52)))
        return lines

    def _turn(self, tab: str, edges: list[Any]) -> None:
        self.tab, self.edges = tab, edges
        self.rebuild_from_top()

    def _games(self, entries: Sequence[Entry]) -> Iterator[Widget]:
        last = ""
        for entry in entries:
            day = parts.day(entry, self.history.clock(), self.say)
            if day != last:
                yield heading(last := day)
            yield game_tile(self.past, entry)

    def _player(self, player: Player) -> Tile:
        total = player.total
        won = Text(
            self.say("past-won-of", total.wins, total.games), 13, theme.MUTED, align="right", **wide(124)
        )
        words = Column(
            Row(parts.name(player.name), won), Bar(total.wins, total.games - total.wins, thick=8), gap=6
        )
        content = Row(Token(self.stage.people.one(player.name), 44), words, gap=12, pad=(12, 10, 14, 14))

        def show() -> None:
            their_games = partial(Listing, self.past)
            self.stage.open(PlayerPage(self.past, player, their_games))

        return Tile(f"player-{player.number}", content, show, theme.CARD, False, **tall(68))


class PastPage(Listing):
    def shows(self) -> Any:
        # Missed games arrive while the page is open.
        history = self.history
        return tuple(history.games(1)), history.revision, history.problem, history.dropped()

    def build(self) -> Widget:
        stage, lines = self.stage, self._lines()
        options = [(tab, self.say("past-" + tab)) for tab in ("games", "players")]
        tabs = choices("tab", options, self.tab, lambda tab: self._turn(tab, []))
        more = icon_button(
            "transfer", "more", lambda: stage.open(TransferSheet(stage, self.history, self.past.transfers))
        )
        body = Scroll(self._problem(), self._dropped(), None if self.edges else self._standings(), *lines)
        if self.landscape:
            return self.frame(self.say("menu-history"), body, Row(tabs, **wide(300)), more)
        return self.frame(
            self.say("menu-history"), Column(narrow(Stack(tabs, pad=(0, 0, 0, 4))), body, gap=0), more
        )

    def _standings(self) -> Widget:
        say, stage = self.say, self.stage
        return Row(
            Button(
                "evening", say("tonight"), lambda: stage.open(TonightPage(self.past)), "crown", theme.FELT
            ),
            Button("league", say("league"), lambda: stage.open(LeaguePage(self.past)), "chart", theme.FELT),
            gap=6,
            **tall(52),
        )

    def _dropped(self) -> Widget | None:
        if not (count := self.history.dropped()):
            return None
        read = Button("dropped-read", self.say("done"), partial(self.change, self.history.forget_dropped))
        return Card(Paragraph(self.say("past-dropped", count), 15), read)

    def _problem(self) -> Widget | None:
        history = self.history
        if not history.problem:
            return None
        aside, text = history.database.set_aside, self.say("past-rescue")
        return Card(
            Row(Icon("warning", theme.RED), card_title(self.say("past-problem")), **tall(24)),
            Paragraph(narration.refusal(history.problem, self.say), 15),
            Button("rescue", text, partial(self.past.transfers.rescue, aside), "undo")
            if aside and history.problem.why == "history-damaged"
            else None,
        )
