"""The table says who loses: a key for each seat, so that a verdict is one tap."""

from collections.abc import Hashable
from functools import partial

from kivy.metrics import dp
from kivy.uix.widget import Widget

from companion.screens.games import view_of
from companion.screens.kit import Button, Drawn, Paragraph, Stack, Stage, Text, Tile, grid, paint, theme
from shared_rules import moves
from shared_rules.result import Result
from shared_rules.table import NOBODY

from .live import LiveGame, MoveSheet

_MOST_IN_TWO_COLUMNS = 6  # seats, on an upright phone


def verdict_keys(stage: Stage, live: LiveGame, about: Result, zoom: float = 1) -> Widget:
    """A name is the usual cost. Any other has a narrow key beside it."""
    game, looks = live.game, stage.people.at(live.game)
    seats, costs = game.verdicts()
    cells = []
    for seat in seats:
        likely = about.claimer == NOBODY or seat in (about.claimer, about.caller)
        fill, usual = looks[seat].color if likely else theme.RAISED, game.usual_cost(seat, about.dice)
        rule = {cost: partial(live.finish, moves.make(moves.VERDICT, seat, cost)) for cost in costs}
        words = _NameAndCost(looks[seat].name, _signed(usual), theme.ink_on(fill), zoom)
        others = [
            Button(f"verdict-{seat}-cost{cost}", _signed(cost), rule[cost], fill=theme.CARD, points=18 * zoom)
            for cost in costs
            if cost != usual
        ]
        cells.append(_Cell(Tile(f"verdict-{seat}", words, rule[usual], fill), others, zoom))
    upright = stage.height > stage.width
    columns = 3 if upright and len(seats) > _MOST_IN_TWO_COLUMNS else 2
    return grid(cells, columns, theme.TARGET * zoom, gap=3)


def question(stage: Stage, live: LiveGame) -> str:
    _, costs = live.game.verdicts()
    return stage.say("verdict-ask-exact" if min(costs, default=0) < 0 else "verdict-ask")


def _signed(cost: int) -> str:
    return f"−{cost}" if cost > 0 else f"+{-cost}"


class _NameAndCost(Drawn):
    def __init__(self, name: str, cost: str, ink: theme.Color, zoom: float) -> None:
        super().__init__()
        self.title = Text(name, 18 * zoom, ink, theme.DISPLAY, "center", shorten=True)
        self.cost = Text(cost, 13 * zoom, ink, theme.BOLD, "center")
        self.add_widget(self.title)
        self.add_widget(self.cost)

    def draw(self) -> None:
        low = self.height * 0.4
        paint.place(self.cost, self.x, self.y + dp(1), self.width, low)
        paint.place(
            self.title, self.x + dp(4), self.y + low + dp(1), self.width - dp(8), self.height - low - dp(3)
        )


class _Cell(Drawn):
    def __init__(self, main: Widget, others: list[Button], zoom: float) -> None:
        super().__init__()
        self.main, self.others, self.narrow = main, others, dp(theme.TARGET) * zoom
        for key in (main, *others):
            self.add_widget(key)

    def draw(self) -> None:
        rest = self.width - self.narrow * len(self.others)
        paint.place(self.main, self.x, self.y, rest, self.height)
        for place, key in enumerate(self.others):
            paint.place(key, self.x + rest + place * self.narrow, self.y, self.narrow, self.height)


class OverruleSheet(MoveSheet):
    def stale(self) -> bool:
        return super().stale() or not any(self.game.verdicts())

    def shows(self) -> Hashable:
        return tuple(self.game.names)

    def build(self) -> Widget:
        result = self.game.result
        assert result
        return self.sheet(
            self.say("do-verdict"),
            view_of(self.game, self.say).totals(result),
            Paragraph(question(self.stage, self.live), 15, theme.MUTED, align="center"),
            Stack(verdict_keys(self.stage, self.live, result), pad=(-6, 0)),
        )
