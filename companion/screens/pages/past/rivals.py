"""One regular's record against each of the others."""

from kivy.uix.widget import Widget

from companion.history.league import Duels, Scope
from companion.screens.kit import Button, Card, Column, Row, Scroll, Text, Token, heading, tall, theme, wide
from companion.screens.kit.charts import Bar

from . import parts
from .context import Past
from .figures import FiguresPage

ROWS = 10  # at first, and more with each tap


class RivalsPage(FiguresPage):
    def __init__(self, past: Past, player: int, name: str, scope: Scope, about: str) -> None:
        super().__init__(past, scope)
        self.player, self.player_name, self.about, self.count = player, name, about, ROWS

    def build(self) -> Widget:
        title = heading(f"{self.say('league-duels')} · {self.about}")
        return self.frame(self.player_name, Scroll(title, *self.when_ready(self._rivals)))

    def _rivals(self) -> list[Widget]:
        say, found = self.say, self.history.duels(self.player, self.scope, self.count + 1)
        if not found:
            return [parts.empty(say("league-none"), say("league-none-about"), small=True)]
        lines: list[Widget] = [self._rival(duels) for duels in found[: self.count]]
        if len(found) > self.count:
            lines.append(Button("more", say("past-more"), self._more))
        return [*lines, parts.note(say("league-duels-about"))]

    def _rival(self, duels: Duels) -> Card:
        score = Text(f"{duels.ahead} : {duels.behind}", 22, font=theme.DISPLAY, align="right", **wide(96))
        record = self.say("league-record", duels.ahead, duels.level, duels.behind)
        words = Column(
            Row(parts.name(self.say("past-against", duels.rival)), score, **tall(27)),
            Bar(duels.ahead, duels.behind, (theme.GREEN, theme.RED), 8),
            Text(record, 13, theme.MUTED, **tall(18)),
            gap=3,
        )
        return Card(
            Row(Token(self.stage.people.one(duels.rival), 40), words, gap=12, **tall(59)), pad=(12, 8)
        )

    def _more(self) -> None:
        self.count += ROWS
        self.rebuild()
