"""A regular's record in charts."""

from collections.abc import Callable
from functools import partial

from kivy.uix.widget import Widget

from companion.history import History
from companion.history.reading import Player
from companion.history.rounds import Tally
from companion.screens.kit import (
    Card,
    Column,
    Page,
    Paragraph,
    Row,
    Stack,
    Stage,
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
from shared_rules import odds

from . import parts


class PlayerPage(Page):
    def __init__(
        self, stage: Stage, history: History, player: Player, their_games: Callable[[], Page]
    ) -> None:
        super().__init__(stage)
        self.history, self.player, self.their_games = history, player, their_games

    def build(self) -> Widget:
        say, stage = self.say, self.stage
        # Their games may have been deleted since this page was last on top.
        player = self.history.player(self.player.number) or Player(
            self.player.number, 0, self.player.name, {}
        )
        total = player.total
        wins = [self._wins(player), self._by_game(player)]
        reveals = [
            self._pair("past-lifted", ("past-doubted", total.doubted), ("past-caught", total.caught)),
            self._pair(
                "past-lifting", ("past-good-lifts", total.good_lifts), ("past-bad-lifts", total.bad_lifts)
            ),
            Stack(Paragraph(say("past-secret"), 13, theme.MUTED), pad=(6, 2)),
            entry(
                "their-games", say("past-all-games"), lambda: stage.open(self.their_games()), lead="history"
            ),
        ]
        delete = icon_button("delete", "trash", self._ask)
        return self.frame(player.name, self.side_by_side(wins, reveals), delete)

    def _wins(self, player: Player) -> Card:
        say, total, form = self.say, player.total, self.history.form(player, Form.PLACES)
        share = total.wins / total.games if total.games else 0
        percent = odds.percent((total.wins, total.games), say) if total.games else "–"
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

    def _ask(self) -> None:
        about = self.say("past-delete-player-about", brief(self.player.name))
        delete = partial(self.history.delete_player, self.player.number)
        parts.ask_to_delete(self, self.say("past-delete-player"), about, delete)
