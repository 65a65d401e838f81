"""The winner's moment, the awards and the rematch."""

import random
from collections.abc import Callable, Hashable
from math import sin

from kivy.graphics import Color, PopMatrix, PushMatrix, Rectangle, Rotate
from kivy.metrics import dp
from kivy.uix.widget import Widget

from companion.history.awards import Award, awards
from companion.screens.kit import (
    Avatar,
    Button,
    Card,
    Column,
    Drawn,
    Icon,
    Page,
    Pop,
    Row,
    Scroll,
    Stage,
    Text,
    brief,
    footer,
    motion,
    paint,
    tall,
    theme,
)
from companion.screens.kit.icons import icon
from shared_rules import narration, telling
from shared_rules.table import Table

from .setup.draft import Draft
from .status import StatusBar
from .table.live import LiveGame


class GameOverPage(Page):
    def __init__(self, stage: Stage, live: LiveGame, bar: StatusBar, new_game: Callable[[], Page]) -> None:
        super().__init__(stage)
        self.live, self.bar, self.new_game = live, bar, new_game
        self._podium: _Podium | None = None
        self._share = 0.0
        motion.Tween(3, self._celebrate)

    def _celebrate(self, share: float) -> None:
        self._share = share
        if self._podium:
            self._podium.celebrate(share)

    def shows(self) -> Hashable:
        return self.bar.shows(), self.live.game.count

    def build(self) -> Widget:
        stage, say, record = self.stage, self.say, self.live.record
        assert record.game.winner is not None
        game, seat = record.game, record.game.winner
        titles = [self._award(award, game) for award in awards(record)]
        self._podium = _Podium(telling.name(game, seat, say), seat, game.bots[seat], say("winner-is"))
        self._podium.celebrate(self._share)
        again = Draft.after(game).setup()
        foot = footer(
            Row(
                Button("new-game", say("menu-new"), lambda: stage.open(self.new_game())),
                Button("rematch", say("rematch"), lambda: self.live.replace_with(again), "undo", theme.GOLD),
                **tall(56),
            )
        )
        title = Text(say("preset-" + narration.preset(record.setup)), 20, font=theme.DISPLAY, align="center")
        if self.landscape:
            body = Row(
                self._podium, Column(Scroll(*titles, middle=True), foot, gap=0, size_hint_x=1.2), gap=0
            )
        else:
            self._podium.size_hint_min_y = dp(270)
            listed = Scroll(*titles)
            listed.size_hint_max_y = dp(72 * len(titles) + 16)
            body = Column(self._podium, listed, foot, gap=0)
        return Column(self.bar.around(title), self.bar.warning(), body, gap=0)

    def _award(self, award: Award, game: Table) -> Widget:
        say, seat = self.say, award.seats[0]
        words = Column(
            Row(
                Text(award.title(say), 17, theme.GOLD, theme.DISPLAY),
                Text(award.holders(game, say), 15, font=theme.BOLD, align="right", shorten=True),
                size_hint_y=1.5,
            ),
            Text(award.reason(say), 13, theme.MUTED),
            gap=0,
        )
        holder = Avatar(telling.name(game, seat, say), seat, game.bots[seat])
        return Card(Row(Icon("star", theme.GOLD), words, holder, gap=10, **tall(48)), pad=(12, 8))


class _Podium(Drawn):
    def __init__(self, name: str, seat: int, bot: int, wins: str) -> None:
        super().__init__()
        self.color, self.share = theme.SEATS[seat], 1.0
        self.token = Pop(Avatar(name, seat, bot, side=200))
        self.title = Text(brief(name, 14), 84, font=theme.DISPLAY, align="center", shorten=True)
        self.wins = Text(wins, 52, theme.GOLD, theme.DISPLAY, "center")
        for child in (self.token, self.title, self.wins):
            self.add_widget(child)

    def celebrate(self, share: float) -> None:
        self.share = share
        self.token.arrive(motion.between(share, 0, 0.2))
        self.redraw()

    def draw(self) -> None:
        unit = min(self.height, self.width * 1.05, dp(560)) / 100
        x, bottom = self.center_x, self.center_y - 50 * unit
        paint.glow(theme.faded(self.color, 0.45), x, bottom + 59 * unit, 100 * unit, 82 * unit)
        self._confetti(bottom + 38 * unit, unit)
        paint.disc(theme.GOLD, x, bottom + 59 * unit, 20.5 * unit)
        paint.disc(theme.NIGHT, x, bottom + 59 * unit, 19.3 * unit)
        drop = 1 - motion.ease(motion.between(self.share, 0.1, 0.35))
        icon("crown", theme.faded(theme.GOLD, 1 - drop), x, bottom + (87.5 + 8 * drop) * unit, 20 * unit)
        paint.place(self.token, x - 18 * unit, bottom + 41 * unit, 36 * unit, 36 * unit)
        paint.place(self.title, self.x + dp(12), bottom + 16.5 * unit, self.width - dp(24), 21 * unit)
        paint.place(self.wins, self.x, bottom + 3 * unit, self.width, 13 * unit)

    def _confetti(self, floor: float, unit: float) -> None:
        """It bursts from behind the token and hangs there, clear of the words."""
        scatter, flown = random.Random(21), motion.ease(self.share)
        for piece in range(70):
            x = self.center_x + scatter.uniform(-0.48, 0.48) * self.width * flown
            start = floor + 21 * unit
            y = start + (scatter.uniform(floor + 3 * unit, self.top - 3 * unit) - start) * flown
            PushMatrix()
            Rotate(angle=scatter.uniform(200, 900) * flown, origin=(x, y))
            Color(*theme.SEATS[piece % len(theme.SEATS)])
            Rectangle(pos=(x, y), size=(2.6 * unit, unit * (0.5 + abs(sin(piece + 14 * flown)))))
            PopMatrix()
