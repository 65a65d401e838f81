"""The lists of games and players, a page at a time, so that a long history draws as fast as a short one."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from kivy.uix.widget import Widget

from companion.history import History
from companion.history.reading import Entry, Player
from companion.screens.kit import (
    Button,
    Card,
    Column,
    Dice,
    Icon,
    Page,
    Paragraph,
    Row,
    Scroll,
    Stack,
    Stage,
    Text,
    Tile,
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
from .game import GamePage
from .player import PlayerPage
from .transfer import Transfers, TransferSheet

PAGE = 12


class Listing(Page):
    """Games: everyone's, or one player's."""

    def __init__(
        self, stage: Stage, history: History, transfers: Transfers, player: Player | None = None
    ) -> None:
        super().__init__(stage)
        self.history, self.transfers, self.player = history, transfers, player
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
            return [self._empty()]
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
            day = parts.day(entry.date, self.history.clock(), self.say)
            if day != last:
                yield heading(last := day)
            yield self._game(entry)

    def _game(self, entry: Entry) -> Tile:
        say, setup = self.say, entry.setup
        names = parts.seat_names(setup, say)
        rivals = ", ".join(name for seat, name in enumerate(names) if seat != entry.winner)
        about = f"{parts.game_name(setup, say)} · {say('past-rounds', entry.rounds)}"
        others = rivals if entry.winner is None else say("past-against", rivals)
        words = Column(
            Row(
                parts.name(parts.outcome(entry, say, room=8)),
                Text(parts.hour(entry.date, say), 13, theme.MUTED, align="right", **wide(40)),
                **tall(23),
            ),
            Text(about, 14, theme.GOLD, **tall(19)),
            Text(parts.who_pays(entry, say) or others, 13, theme.MUTED, least=13, shorten=True, **tall(18)),
            gap=0,
        )
        content = Row(parts.outcome_token(entry, say, 44), words, gap=12, pad=(12, 9, 14, 9))
        return Tile(f"game-{entry.number}", content, lambda: self._open(entry), theme.CARD, False, **tall(78))

    def _open(self, entry: Entry) -> None:
        if record := self.history.record(entry.number):
            self.stage.open(GamePage(self.stage, self.history, self.transfers, entry, record))
        else:
            self._turn(self.tab, [])

    def _player(self, player: Player) -> Tile:
        total = player.total
        won = Text(
            self.say("past-won-of", total.wins, total.games), 13, theme.MUTED, align="right", **wide(124)
        )
        words = Column(
            Row(parts.name(player.name), won), Bar(total.wins, total.games - total.wins, thick=8), gap=6
        )
        content = Row(parts.token(player, 44), words, gap=12, pad=(12, 10, 14, 14))

        def show() -> None:
            their_games = partial(Listing, self.stage, self.history, self.transfers, player)
            self.stage.open(PlayerPage(self.stage, self.history, player, their_games))

        return Tile(f"player-{player.number}", content, show, theme.CARD, False, **tall(68))

    def _empty(self) -> Widget:
        return Stack(
            None if self.landscape else Dice((2, 1), 64, tilt=9, **tall(120)),
            Paragraph(self.say(f"past-no-{self.tab}"), 22, font=theme.DISPLAY, align="center"),
            Paragraph(self.say(f"past-no-{self.tab}-about"), 16, theme.MUTED, align="center"),
            pad=(20, 32),
        )


class PastPage(Listing):
    def shows(self) -> Any:
        # Missed games arrive while the page is open.
        return tuple(self.history.games(1)), self.history.problem

    def build(self) -> Widget:
        stage, lines = self.stage, self._lines()
        options = [(tab, self.say("past-" + tab)) for tab in ("games", "players")]
        tabs = choices("tab", options, self.tab, lambda tab: self._turn(tab, []))
        more = icon_button(
            "transfer", "more", lambda: stage.open(TransferSheet(stage, self.history, self.transfers))
        )
        body = Scroll(self._problem(), *lines)
        if self.landscape:
            return self.frame(self.say("menu-history"), body, Row(tabs, **wide(300)), more)
        return self.frame(
            self.say("menu-history"), Column(narrow(Stack(tabs, pad=(0, 0, 0, 4))), body, gap=0), more
        )

    def _problem(self) -> Widget | None:
        history = self.history
        if not history.problem:
            return None
        aside, text = history.database.set_aside, self.say("past-rescue")
        return Card(
            Row(Icon("warning", theme.RED), card_title(self.say("past-problem")), **tall(24)),
            Paragraph(narration.refusal(history.problem, self.say), 15),
            Button("rescue", text, partial(self.transfers.rescue, aside), "undo")
            if aside and history.problem.why == "history-damaged"
            else None,
        )
