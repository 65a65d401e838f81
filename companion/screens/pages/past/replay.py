"""A past game, round by round: how it ended, what was said, and the lives afterwards."""

from kivy.uix.widget import Widget

from companion.history.rounds import Round, Story
from companion.screens.kit import (
    Card,
    Column,
    Lives,
    Page,
    Paragraph,
    Row,
    Scroll,
    Stack,
    Stage,
    Text,
    Token,
    grid,
    heading,
    icon_button,
    tall,
    theme,
    wide,
)
from companion.screens.kit.charts import Track
from companion.screens.kit.layout import balanced_columns
from shared_rules import phrases, reveal
from shared_rules.record import Record
from shared_rules.table import NOBODY

from .. import ending
from ..lives import full_lives
from ..reveal.playback import Playback
from . import parts, round_log
from .reveal_card import reveal_card


class ReplayPage(Page):
    def __init__(self, stage: Stage, record: Record, story: Story) -> None:
        super().__init__(stage)
        self.record, self.story, self.rounds, self.at = record, story, story.rounds, 0

    def build(self) -> Widget:
        now, count = self.rounds[self.at], len(self.rounds)
        self.looks = self.stage.people.at(self.record.game)
        game = self.record.game
        revealed = reveal.Reveal(game, now.result) if now.result else None
        news = [self._ending(now), reveal_card(self.stage, game, revealed, now.void) if revealed else None]
        details = [*self._said(revealed.told() if revealed else []), self._broken_off(now), self._lives(now)]
        track = Track(self.at, count, self._title, self._go)
        keys = Row(
            icon_button(
                "earlier", "back", (lambda: self._go(self.at - 1)) if self.at else None, theme.RAISED
            ),
            track,
            icon_button(
                "later", "next", (lambda: self._go(self.at + 1)) if self.at + 1 < count else None, theme.GOLD
            ),
            **tall(theme.TARGET),
        )
        title = parts.game_name(self.record.setup, self.say)
        body = self.side_by_side(news, details) if any(news) else Scroll(*details)
        if self.landscape:
            return self.frame(title, body, Row(keys, **wide(340)))
        return self.frame(title, body, foot=keys)

    def _go(self, at: int) -> None:
        self.at = at
        self.rebuild_from_top()

    def _title(self, at: int) -> str:
        """Only the rounds that count have numbers, so that there are as many as the game's page says."""
        now = self.rounds[at]
        if not now.counts:
            return self.say("past-round-void" if now.void else "past-round-open")
        number = sum(each.counts for each in self.rounds[: at + 1])
        return self.say("past-round-of", number, len(self.story.results()))

    def _ending(self, now: Round) -> Widget | None:
        game = self.record.game
        if now is not self.rounds[-1] or not game.over:
            return None
        headline, more = parts.news(
            ending.names_of(game, self.say), game.winner, game.payers, self.say, room=9
        )
        second_line = Paragraph(more, 17, font=theme.BOLD, align="center") if more else None
        return Stack(parts.who_pays_card(headline, 28), second_line)

    def _broken_off(self, now: Round) -> Widget | None:
        return None if now.over or self.record.game.over else self._note(self.say("past-broken-off"))

    def _said(self, told: list[reveal.Told]) -> list[Widget]:
        lines = round_log.lines(self.record, self.story, self.at, self.say)
        said = [self._note(line.text) if line.claimer == NOBODY else self._claim(line) for line in lines]
        if not told:
            return said
        return [heading(self.say("past-really-had")), Playback(self.stage, self.record.game, told), *said]

    def _claim(self, line: round_log.LogLine) -> Card:
        look, share = self.looks[line.claimer], min(1.5, 0.2 + len(line.text) / 14)
        words = Text(line.text, 20, theme.TEXT, theme.DISPLAY, "right", size_hint_x=share)
        row = Row(Token(look, 28), parts.name(look.name, 15), words, gap=10, **tall(28))
        remark = Text(line.remark, 13, theme.GOLD, align="right", **tall(18)) if line.remark else None
        return Card(row, remark, gap=0, pad=(8, 6, 14, 6))

    def _note(self, text: str) -> Stack:
        return Stack(Paragraph(text, 15, theme.MUTED), pad=(12, 0))

    def _lives(self, now: Round) -> Card:
        game, start, cells = self.record.game, self.record.setup.start().lives, []
        before = self.rounds[self.at - 1].lives if self.at else start
        for seat, lives in enumerate(now.lives):
            just_joined = seat >= len(before)
            lost, color = 0 if just_joined else max(0, before[seat] - lives), self.looks[seat].color
            name = parts.name(
                phrases.name(game, seat, self.say), 14, color if lives else theme.MUTED, align="center"
            )
            pips = Lives(lives, full_lives(game), color, game.UNIT, lost, **tall(13))
            cells.append(Column(name, pips, gap=2))
        return Card(grid(cells, balanced_columns(len(cells)), 34, 10), pad=12)
