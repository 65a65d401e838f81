"""The end of a game: the winner or a tie, who pays, the awards and the rematch."""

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
    Paragraph,
    Pop,
    Row,
    Scroll,
    Stack,
    Stage,
    Text,
    brief,
    footer,
    motion,
    narrow,
    paint,
    tall,
    theme,
)
from companion.screens.kit.icons import icon
from shared_rules import narration, telling
from shared_rules.table import Table
from shared_rules.words import Say

from . import ending
from .status import StatusBar
from .table.live import LiveGame

_FEW_PAYERS = 2  # whose names fit a large line
_CONFETTI = 70  # pieces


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
        game = record.game
        titles = [self._award(award, game) for award in awards(record)]
        self._podium = _podium(game, say)
        self._podium.celebrate(self._share)
        again = game.rematch()
        foot = footer(
            Row(
                Button("new-game", say("menu-new"), lambda: stage.open(self.new_game())),
                Button("rematch", say("rematch"), lambda: self.live.replace_with(again), "undo", theme.GOLD),
                **tall(56),
            )
        )
        title = Text(say("preset-" + narration.preset(record.setup)), 20, font=theme.DISPLAY, align="center")
        if self.landscape:
            beside = Column(self._bill(game), Scroll(*titles, middle=True), foot, gap=0, size_hint_x=1.2)
            body = Row(self._podium, beside, gap=0)
        else:
            self._podium.size_hint_min_y = dp(270)
            listed = Scroll(*titles)
            listed.size_hint_max_y = dp(72 * len(titles) + 16)
            body = Column(self._podium, self._bill(game), listed, foot, gap=0)
        return Column(self.bar.around(title), self.bar.warning(), body, gap=0)

    def _bill(self, game: Table) -> Widget | None:
        text = ending.who_pays(ending.names_of(game, self.say), game.payers, self.say)
        if not text:
            return None
        points = 24 if len(game.payers) <= _FEW_PAYERS else 16
        words = Paragraph(text, points * self.zoom, theme.INK, font=theme.DISPLAY, align="center")
        return narrow(Stack(Card(words, fill=theme.IVORY, pad=(12, 8)), pad=(0, 4)))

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


def _podium(game: Table, say: Say) -> "_Podium":
    seat = game.winner
    if seat is None:
        return _Podium(_TieToken(), theme.MUTED, say("tie"), say("winner-none"), crowned=False)
    name = telling.name(game, seat, say)
    token = Avatar(name, seat, game.bots[seat], side=200)
    return _Podium(token, theme.SEATS[seat], brief(name, 14), say("winner-is"), crowned=True)


class _TieToken(Drawn):
    """An equals sign on a disc."""

    def draw(self) -> None:
        side = min(self.size)
        paint.disc(theme.IVORY, self.center_x, self.center_y, side / 2)
        length, thickness = side * 0.46, side * 0.11
        for middle in (self.center_y - thickness, self.center_y + thickness):
            left, bottom = self.center_x - length / 2, middle - thickness / 2
            paint.slab(theme.INK, left, bottom, length, thickness, thickness / 2)


class _Podium(Drawn):
    def __init__(self, token: Widget, color: theme.Color, title: str, subtitle: str, crowned: bool) -> None:
        super().__init__()
        self.color, self.crowned, self.share = color, crowned, 1.0
        self.token = Pop(token)
        self.title = Text(title, 84, font=theme.DISPLAY, align="center", shorten=True)
        self.subtitle = Text(subtitle, 52, theme.GOLD, theme.DISPLAY, "center")
        for child in (self.token, self.title, self.subtitle):
            self.add_widget(child)

    def celebrate(self, share: float) -> None:
        self.share = share
        self.token.arrive(motion.between(share, 0, 0.2))
        self.redraw()

    def draw(self) -> None:
        unit = min(self.height, self.width * 1.05, dp(560)) / 100
        x, bottom = self.center_x, self.center_y - 50 * unit
        paint.glow(theme.faded(self.color, 0.45), x, bottom + 59 * unit, 100 * unit, 82 * unit)
        if self.crowned:
            self._confetti(bottom + 38 * unit, unit)
        paint.disc(theme.GOLD, x, bottom + 59 * unit, 20.5 * unit)
        paint.disc(theme.NIGHT, x, bottom + 59 * unit, 19.3 * unit)
        if self.crowned:
            drop = 1 - motion.ease(motion.between(self.share, 0.1, 0.35))
            icon("crown", theme.faded(theme.GOLD, 1 - drop), x, bottom + (87.5 + 8 * drop) * unit, 20 * unit)
        paint.place(self.token, x - 18 * unit, bottom + 41 * unit, 36 * unit, 36 * unit)
        paint.place(self.title, self.x + dp(12), bottom + 16.5 * unit, self.width - dp(24), 21 * unit)
        paint.place(self.subtitle, self.x, bottom + 3 * unit, self.width, 13 * unit)

    def _confetti(self, floor: float, unit: float) -> None:
        """It bursts from behind the token and hangs there, clear of the words."""
        scatter, flown = random.Random(21), motion.ease(self.share)
        for piece in range(_CONFETTI):
            x = self.center_x + scatter.uniform(-0.48, 0.48) * self.width * flown
            start = floor + 21 * unit
            y = start + (scatter.uniform(floor + 3 * unit, self.top - 3 * unit) - start) * flown
            PushMatrix()
            Rotate(angle=scatter.uniform(200, 900) * flown, origin=(x, y))
            Color(*theme.SEATS[piece % len(theme.SEATS)])
            Rectangle(pos=(x, y), size=(2.6 * unit, unit * (0.5 + abs(sin(piece + 14 * flown)))))
            PopMatrix()
