"""The league of the regulars, for a chosen period and game."""

from functools import partial

from kivy.uix.widget import Widget

from companion.history import league, periods
from companion.history.league import Scope
from companion.history.periods import Period
from companion.screens.kit import (
    Button,
    Column,
    Row,
    Text,
    Tile,
    Token,
    choices,
    icon_button,
    tall,
    theme,
    wide,
)
from shared_rules import games

from . import parts, poster, result
from .context import Past
from .figures import FiguresPage
from .rivals import RivalsPage

ROWS = 12  # at first, and more with each tap
_KINDS_IN_HALF_A_ROW = 2  # more would break their names
_SPANS = {"month": periods.month, "year": periods.year, "always": lambda _moment: periods.ALL_TIME}


class LeaguePage(FiguresPage):
    def __init__(self, past: Past) -> None:
        self.span, self.count = "year", ROWS
        super().__init__(past, Scope(periods.year(self._latest(past))))

    @staticmethod
    def _latest(past: Past) -> float:
        """On New Year's Day, last year's league is the one that has games."""
        now = past.history.clock()
        return past.history.last_finished(Period(0, periods.evening(now).until)) or now

    def build(self) -> Widget:
        say = self.say
        spans = [(span, say("league-" + span)) for span in _SPANS]
        controls = [
            choices("span", spans, self.span, self._choose_span),
            self._period() if self.scope.period != periods.ALL_TIME else None,
            *self._kinds(),
        ]
        self.rows: list[league.Row] = []
        table = self.when_ready(self._table)
        share = [icon_button("share", "share", self._share)] if self.rows else []
        return self.frame(say("league"), self.side_by_side(controls, table), *share)

    def _kinds(self) -> list[Row]:
        say, chosen = self.say, self.scope.kind or "all"
        kinds = [("all", say("league-all-games")), *((game, say("game-" + game)) for game in games.GAMES)]
        in_a_row = _KINDS_IN_HALF_A_ROW if self.landscape else len(kinds)
        rows = [kinds[first : first + in_a_row] for first in range(0, len(kinds), in_a_row)]
        return [choices("kind", row, chosen, self._choose_kind) for row in rows]

    def _period(self) -> Row:
        """The arrows skip the periods in which nothing was played."""
        period, history = self.scope.period, self.history
        earlier = history.last_finished(Period(0, period.since))
        later = history.first_finished(Period(period.until, periods.ALL_TIME.until))
        return Row(
            icon_button("earlier", "back", partial(self._go_to, earlier) if earlier else None, theme.RAISED),
            Text(self._period_name(), 20, font=theme.DISPLAY, align="center"),
            icon_button("later", "next", partial(self._go_to, later) if later else None, theme.RAISED),
            **tall(theme.TARGET),
        )

    def _period_name(self) -> str:
        day = self.scope.period.first_day
        if self.span == "month":
            return f"{parts.month_name(day, self.say)} {day.year}"
        return str(day.year) if self.span == "year" else self.say("league-always")

    def _about(self) -> str:
        kind = self.scope.kind
        return f"{self._period_name()} · {self.say('game-' + kind)}" if kind else self._period_name()

    def _table(self) -> list[Widget]:
        say = self.say
        self.rows = self.history.league(self.scope, self.count + 1)
        if not self.rows:
            return [parts.empty(say("league-none"), say("league-none-about"), small=True)]
        lines: list[Widget] = [self._row(row) for row in self.rows[: self.count]]
        if len(self.rows) > self.count:
            lines.append(Button("more", say("past-more"), self._more))
        return [*lines, parts.note(say("league-explained", league.START))]

    def _row(self, row: league.Row) -> Tile:
        words = Column(
            parts.name(row.name),
            Text(result.outlasted(row, self.say), 14, **tall(18)),
            Text(self.say("past-won-of", row.wins, row.games), 13, theme.MUTED, **tall(17)),
            gap=0,
        )
        content = Row(
            Text(str(row.place), 18, theme.MUTED, theme.DISPLAY, "center", **wide(26)),
            Token(self.stage.people.one(row.name), 38),
            words,
            Text(str(row.rating), 24, theme.GOLD, theme.DISPLAY, "right", **wide(64)),
            pad=(8, 8, 14, 8),
        )
        return Tile(f"player-{row.player}", content, partial(self._open, row), theme.CARD, False, **tall(74))

    def _open(self, row: league.Row) -> None:
        self.stage.open(RivalsPage(self.past, row.player, row.name, self.scope, self._about()))

    def _share(self) -> None:
        self.past.transfers.share(result.of_league(self.rows[: poster.MOST_LINES], self._about(), self.stage))

    def _choose_span(self, span: str) -> None:
        self.span = span
        self._go_to(self.history.last_finished(self.scope.period) or self._latest(self.past))

    def _choose_kind(self, kind: str) -> None:
        self._show(self.scope._replace(kind=kind if kind in games.GAMES else ""))

    def _go_to(self, moment: float) -> None:
        self._show(self.scope._replace(period=_SPANS[self.span](moment)))

    def _show(self, scope: Scope) -> None:
        self.scope, self.count = scope, ROWS
        self.rebuild()

    def _more(self) -> None:
        self.count += ROWS
        self.rebuild()
