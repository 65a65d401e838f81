"""The end of a game: who pays or else who wins, the awards and the rematch."""

import random
from collections.abc import Callable, Hashable, Sequence
from math import sin

from kivy.graphics import Color, PopMatrix, PushMatrix, Rectangle, Rotate
from kivy.metrics import dp
from kivy.uix.widget import Widget

from companion.history.awards import Award, awards
from companion.history.rounds import Story
from companion.screens.kit import (
    Button,
    Card,
    Column,
    Drawn,
    Icon,
    Look,
    Page,
    Pop,
    Row,
    Scroll,
    Text,
    Token,
    brief,
    footer,
    motion,
    paint,
    tall,
    theme,
    wide,
)
from companion.screens.kit.guard import Guarded
from companion.screens.kit.icons import icon
from shared_rules import narration
from shared_rules.table import Table
from shared_rules.words import Say

from . import ending
from .past import Past, result, tonight
from .status import StatusBar
from .table.dock import corrections
from .table.live import LiveGame

_LEAST_PODIUM = 190  # dp
_CARD_HEIGHT = 72
_CONFETTI = 70  # pieces


class GameOverPage(Page):
    def __init__(self, past: Past, live: LiveGame, bar: StatusBar, new_game: Callable[[], Page]) -> None:
        super().__init__(past.stage)
        self.past, self.live, self.bar = past, live, bar
        self.new_game = new_game
        self._podium: _Podium | None = None
        self._share = 0.0
        motion.Tween(3, self._celebrate)

    def _celebrate(self, share: float) -> None:
        self._share = share
        if self._podium:
            self._podium.celebrate(share)

    def shows(self) -> Hashable:
        history = self.past.history
        return self.bar.shows(), self.live.game.count, tuple(history.evening(history.clock()).games)

    def build(self) -> Widget:
        say, history = self.say, self.past.history
        record = history.as_known(self.live.record)
        game, story = record.game, Story.of(record)
        looks = self.stage.people.at(game)
        entry = history.entry_of(record.setup.id)
        date = entry.date if entry else int(history.clock())
        evening = history.evening(date)
        is_tonight = evening.games and history.clock() in evening.period
        cards = [tonight.summary(self.past, evening)] if is_tonight else []
        cards += [self._award(award, game, looks) for award in awards(story)]
        self._podium = _podium(game, looks, say)
        self._podium.celebrate(self._share)
        # It comes by itself after the last reveal, and Rematch is where that had its key.
        foot = Guarded()
        foot.show(None, lambda: footer(self._corrections(), self._keys(story, date)))
        title = Text(say("preset-" + narration.preset(record.setup)), 20, font=theme.DISPLAY, align="center")
        if self.landscape:
            beside = Column(Scroll(*cards, middle=True), foot, gap=0, size_hint_x=1.2)
            body = Row(Column(self._podium, self._winner(game), gap=0), beside, gap=0)
        else:
            self._podium.size_hint_min_y = dp(_LEAST_PODIUM)
            listed = Scroll(*cards)
            listed.size_hint_max_y = dp(_CARD_HEIGHT * len(cards) + 32)
            body = Column(self._podium, self._winner(game), listed, foot, gap=0)
        return Column(self.bar.around(title), self.bar.warning(), body, gap=0)

    def _corrections(self) -> Widget | None:
        keys = [key.button(self.stage, zoom=1, with_icon=True) for key in corrections(self.stage, self.live)]
        return Row(*keys, **tall(52)) if keys else None

    def _keys(self, story: Story, date: int) -> Widget:
        stage, say, again = self.stage, self.say, story.game.rematch()

        def share() -> None:
            self.past.transfers.share(result.of_game(story, date, stage))

        return Row(
            Button("share", "", share, "share", **wide(theme.TARGET)),
            Button("new-game", say("menu-new"), lambda: stage.open(self.new_game())),
            Button(
                "rematch",
                say("rematch"),
                lambda: self.live.replace_with(again),
                "undo",
                theme.GOLD,
                size_hint_x=1.25,
            ),
            gap=6,
            **tall(56),
        )

    def _winner(self, game: Table) -> Widget | None:
        """Where the podium is the payers'."""
        if not game.payers or game.winner is None:
            return None
        text = ending.who_wins(ending.names_of(game, self.say), game.winner, self.say)
        return Text(text, 22 * self.zoom, font=theme.DISPLAY, align="center", **tall(32 * self.zoom))

    def _award(self, award: Award, game: Table, looks: Sequence[Look]) -> Widget:
        say = self.say
        words = Column(
            Row(
                Text(award.title(say), 17, theme.GOLD, theme.DISPLAY),
                Text(award.holders(game, say), 15, font=theme.BOLD, align="right", shorten=True),
                size_hint_y=1.5,
            ),
            Text(award.reason(say), 13, theme.MUTED),
            gap=0,
        )
        holder = Token(looks[award.seats[0]])
        return Card(Row(Icon("star", theme.GOLD), words, holder, gap=10, **tall(48)), pad=(12, 8))


def _podium(game: Table, looks: Sequence[Look], say: Say) -> "_Podium":
    if len(game.payers) == len(looks):
        return _Podium(_TieToken(), theme.MUTED, say("everyone"), say("payer-is"), crowned=False)
    if len(game.payers) > 1:
        names = ", ".join(brief(looks[seat].name, 7) for seat in game.payers)
        return _Podium(_TieToken(), theme.MUTED, names, say("payers-are"), crowned=False)
    seat = game.payers[0] if game.payers else game.winner
    assert seat is not None  # a game ends in a tie only where somebody pays
    look, news = looks[seat], say("payer-is" if game.payers else "winner-is")
    return _Podium(Token(look, 200), look.color, brief(look.name, 14), news, crowned=not game.payers)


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
        paint.place(self.token, x - 15 * unit, bottom + 44 * unit, 30 * unit, 30 * unit)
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
