"""A regular's record in charts."""

from collections.abc import Callable
from functools import partial

from kivy.uix.widget import Widget

from companion.history import History, periods
from companion.history.league import Scope
from companion.history.progress import Progress
from companion.history.reading import Player
from companion.history.rounds import Tally
from companion.screens.kit import (
    Card,
    Column,
    Confirm,
    Page,
    Paragraph,
    Row,
    Stack,
    Text,
    brief,
    card_title,
    entry,
    icon_button,
    tall,
    theme,
    wide,
)
from companion.screens.kit.charts import Bar, Form, Ring
from shared_rules import chance
from shared_rules.refusal import Illegal

from ..names import NameSheet
from . import parts
from .context import HistoryPage, Past
from .merging import MergePage
from .rivals import RivalsPage
from .working import ask_to_delete_player, change_games


class PlayerPage(HistoryPage):
    def __init__(self, past: Past, player: Player, their_games: Callable[[Player], Page]) -> None:
        super().__init__(past)
        self.player, self.their_games = player, their_games

    def build(self) -> Widget:
        say, stage = self.say, self.stage
        # Their games may have been deleted since this page was last on top.
        found = self.history.player(self.player.number)
        player = self.player = found or Player(self.player.number, 0, self.player.name, {})
        total = player.total
        wins = [self._wins(player), self._by_game(player)]
        reveals = [
            self._pair("past-lifted", ("past-doubted", total.doubted), ("past-caught", total.caught)),
            self._pair(
                "past-lifting", ("past-good-lifts", total.good_lifts), ("past-bad-lifts", total.bad_lifts)
            ),
            self._bluffing(total),
            entry("rivals", say("league-duels"), self._show_rivals, lead="swap"),
            entry(
                "their-games",
                say("past-all-games"),
                lambda: stage.open(self.their_games(player)),
                lead="history",
            ),
            entry("merge", say("past-merge"), self._choose_other, say("past-merge-about"), "person"),
            *map(self._alias, player.aliases),
        ]
        tools = icon_button("rename", "pencil", self._ask_for_name), icon_button("delete", "trash", self._ask)
        return self.frame(player.name, self.side_by_side(wins, reveals), *(tools if found else ()))

    def _wins(self, player: Player) -> Card:
        say, total, form = self.say, player.total, self.history.form(player, Form.PLACES)
        share = total.wins / total.games if total.games else 0
        percent = chance.percent((total.wins, total.games), say) if total.games else "–"
        words = Column(
            Text(say("past-wins", total.wins), 30, theme.GOLD, theme.DISPLAY),
            Text(say("past-finished", total.games), 15, theme.MUTED, **tall(24)),
            gap=0,
            pad=(0, 14),
        )
        return Card(
            Row(Ring(share, percent, **wide(96)), words, gap=18, **tall(96)),
            Text(say("past-form"), 13, theme.MUTED, **tall(20)) if form else None,
            Form(form) if form else None,
        )

    def _by_game(self, player: Player) -> Card | None:
        played = [self._game(game, tally) for game, tally in player.by_game.items() if tally.games]
        return Card(*played, gap=10) if len(played) > 1 else None

    def _game(self, game: str, tally: Tally) -> Stack:
        won = Text(self.say("past-won-of", tally.wins, tally.games), 13, theme.MUTED, align="right")
        name = Text(self.say("game-" + game), 15, font=theme.BOLD)
        return Stack(Row(name, won, **tall(20)), Bar(tally.wins, tally.games - tally.wins, thick=8), gap=4)

    def _pair(self, title: str, good: tuple[str, int], bad: tuple[str, int]) -> Card:
        numbers, labels = Row(**tall(36)), Row(**tall(20))
        for (key, count), color, align in ((good, theme.GREEN, "left"), (bad, theme.RED, "right")):
            numbers.add_widget(Text(str(count), 30, color, theme.DISPLAY, align))
            labels.add_widget(Text(self.say(key), 14, theme.MUTED, align=align))
        bar = Bar(good[1], bad[1], (theme.GREEN, theme.RED), 14)
        return Card(card_title(self.say(title)), numbers, bar, labels, gap=4)

    def _bluffing(self, total: Tally) -> Widget:
        say, rule = self.say, self.say("rule-tell-all")
        if not total.claims:
            return parts.note(say("past-bluffs-secret", rule))
        return Card(
            card_title(say("past-bluffing")),
            self._share("past-bluffs", total.bluffs, total.claims),
            self._share("past-got-away", total.got_through, total.bluffs) if total.bluffs else None,
            Paragraph(say("past-bluffs-about", rule), 13, theme.MUTED),
        )

    def _share(self, key: str, part: int, whole: int) -> Stack:
        percent = Text(
            chance.percent((part, whole), self.say), 22, theme.GOLD, theme.DISPLAY, "right", **wide(64)
        )
        words = Text(self.say(key, whole, part), 15)
        return Stack(Row(words, percent, **tall(28)), Bar(part, whole - part, thick=8), gap=2)

    def _ask(self) -> None:
        ask_to_delete_player(self.stage, self.history, self.player, self._close)

    def _close(self) -> None:
        if self.stage.page is self:
            self.stage.back()

    def _show_rivals(self) -> None:
        player, always = self.player, Scope(periods.ALL_TIME)
        self.stage.open(RivalsPage(self.past, player.number, player.name, always, self.say("league-always")))

    def _ask_for_name(self) -> None:
        self.stage.open(NameSheet(self.stage, self.say("past-rename"), self._rename, [], self.player.name))

    def _rename(self, name: str) -> None:
        player, other = self.player, self.history.player_named(name)
        if other and other.number != player.number:
            self._ask_to_merge(other)
            return

        def rename(history: History, progress: Progress) -> None:
            history.rename(player.number, name, progress)

        change_games(
            self.stage, self.history, rename, partial(self.past.rename_at_table, player.name, name.strip())
        )

    def _choose_other(self) -> None:
        self.stage.open(MergePage(self.past, self.player, self._ask_to_merge))

    def _ask_to_merge(self, other: Player) -> None:
        if self.history.have_met(self.player, other):
            self.stage.refuse(Illegal("name-of-a-rival", brief(other.name)))
            return
        say = self.say
        about = say("past-merge-means", brief(self.player.name), brief(other.name))
        merge = partial(self._merge, other)
        self.stage.open(Confirm(self.stage, say("past-merge-question"), about, say("past-merge-yes"), merge))

    def _merge(self, other: Player) -> None:
        player = self.player

        def merge(history: History, progress: Progress) -> None:
            history.merge(player.number, other.number, progress)

        def merged() -> None:
            self.player = other
            self.rebuild()
            self.past.rename_at_table(player.name, other.name)

        change_games(self.stage, self.history, merge, merged)

    def _alias(self, name: str) -> Widget:
        drop = partial(self.change, partial(self.history.drop_alias, name))
        title = self.say("past-alias", brief(name))
        return entry("alias-" + name, title, drop, self.say("past-alias-about"), "person", "close")
