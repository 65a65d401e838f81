"""One past game at a glance: who won, how the lives ran out, and the awards."""

from functools import partial
from itertools import zip_longest

from kivy.uix.widget import Widget

from companion.history import Award, History, awards
from companion.history.reading import Entry
from companion.history.rounds import Story
from companion.screens.kit import (
    Button,
    Card,
    Column,
    Icon,
    Page,
    Paragraph,
    Row,
    Stack,
    Stage,
    Text,
    card_title,
    icon_button,
    tall,
    theme,
    wide,
)
from companion.screens.kit.charts import LifeLine
from shared_rules import telling
from shared_rules.record import Record

from . import parts
from .replay import ReplayPage
from .transfer import Transfers


class GamePage(Page):
    def __init__(
        self, stage: Stage, history: History, transfers: Transfers, entry: Entry, record: Record
    ) -> None:
        super().__init__(stage)
        self.history, self.transfers = history, transfers
        self.entry, self.record, self.story = entry, record, Story.of(record)
        self.awards = awards(record) if record.game.over else []

    def build(self) -> Widget:
        say = self.say
        replay = Button("replay", say("past-replay"), self._replay, "play", theme.GOLD)
        honours = (
            Card(card_title(say("past-awards")), *map(self._award, self.awards)) if self.awards else None
        )
        first: list[Widget | None] = [self._outcome(), replay, self._rules()]
        second: list[Widget | None] = [self._lives()]
        (first if self.landscape else second).append(honours)
        return self.frame(
            parts.game_name(self.record.setup, say),
            self.side_by_side(first, second),
            icon_button("export", "export", lambda: self.transfers.export_game(self.record, self.entry.date)),
            icon_button("delete", "trash", self._ask),
        )

    def _outcome(self) -> Card:
        say, date = self.say, self.entry.date
        outcome, bill = parts.outcome(self.entry, say, room=9), parts.who_pays(self.entry, say)
        rounds = say("past-rounds", len(self.story.results()))
        when = f"{parts.day(date, self.history.clock(), say)}, {parts.hour(date, say)} · {rounds}"
        words = Column(
            Text(outcome, 28, theme.GOLD, theme.DISPLAY, least=16, shorten=True),
            Text(when, 14, theme.MUTED, **tall(20)),
            gap=2,
        )
        return Card(
            Row(parts.outcome_token(self.entry, say, 64), words, gap=14, **tall(66)),
            Paragraph(bill, 17, font=theme.BOLD) if bill else None,
        )

    def _rules(self) -> Widget | None:
        changed = [
            f"{self.say('rule-' + name)}: {telling.choice(value, self.say)}"
            for name, value in self.record.setup.changed_rules().items()
        ]
        return Stack(Paragraph(" · ".join(changed), 13, theme.MUTED), pad=(6, 2)) if changed else None

    def _lives(self) -> Card:
        game, start = self.record.game, self.record.setup.start()
        columns = [
            start.lives,
            *(each.lives for each in self.story.rounds if each.over or each.lives != start.lives),
        ]
        most = max(map(max, columns))
        # Those who joined later have no lives in the early columns.
        by_seat = [list(lives) for lives in zip_longest(*columns, fillvalue=0)]
        rows = []
        # Whoever lasted longest comes first.
        for seat in sorted(game.order, key=lambda seat: [-lives for lives in reversed(by_seat[seat])]):
            color = theme.SEATS[seat]
            name = parts.name(telling.name(game, seat, self.say), 14, color, **wide(84))
            left = Text(str(game.lives[seat]), 17, font=theme.DISPLAY, align="right", **wide(14))
            rows.append(Row(name, LifeLine(by_seat[seat], most, color), left, **tall(26)))
        return Card(card_title(self.say("past-lives", self.say("rule-" + game.LIVES))), *rows)

    def _award(self, award: Award) -> Row:
        say, game = self.say, self.record.game
        words = Column(
            parts.name(f"{award.title(say)}: {award.holders(game, say)}", 16),
            Text(award.reason(say), 13, theme.MUTED, **tall(18)),
            gap=0,
        )
        return Row(Icon("star", theme.SEATS[award.seats[0]], 26), words, gap=12, **tall(40))

    def _replay(self) -> None:
        self.stage.open(ReplayPage(self.stage, self.record, self.story.rounds))

    def _ask(self) -> None:
        delete = partial(self.history.delete_game, self.entry.number)
        parts.ask_to_delete(self, self.say("past-delete-game"), self.say("past-delete-game-about"), delete)
