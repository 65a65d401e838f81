"""One past game at a glance: who won, how the lives ran out, and the awards."""

from functools import partial

from kivy.uix.widget import Widget

from companion.history import Award, History, awards
from companion.history.reading import Entry
from companion.history.rounds import Story
from companion.screens.kit import (
    Avatar,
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
    brief,
    card_title,
    icon_button,
    tall,
    theme,
    wide,
)
from companion.screens.kit.charts import LifeLine
from shared_rules import narration, telling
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
        self.awards = awards(record) if record.game.winner is not None else []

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
        say, game, date = self.say, self.record.game, self.entry.date
        if game.winner is None:
            lead, outcome = Icon("pause", theme.MUTED, 40, **wide(64)), say("past-unfinished")
        else:
            name = telling.name(game, game.winner, say)
            lead, outcome = Avatar(name, game.winner, game.bots[game.winner], 64), say("wins", brief(name))
        rounds = say("past-rounds", len(self.story.results()))
        when = f"{parts.day(date, self.history.clock(), say)}, {parts.hour(date, say)} · {rounds}"
        words = Column(
            Text(outcome, 28, theme.GOLD, theme.DISPLAY, least=16, shorten=True),
            Text(when, 14, theme.MUTED, **tall(20)),
            gap=2,
        )
        return Card(Row(lead, words, gap=14, **tall(66)))

    def _rules(self) -> Widget | None:
        setup = self.record.setup
        changed = [
            f"{self.say('rule-' + option)}: {narration.choice(setup.rules[option], self.say)}"
            for _, option, default, _ in setup.game_class.all_options()
            if setup.rules[option] != default
        ]
        return Stack(Paragraph(" · ".join(changed), 13, theme.MUTED), pad=(6, 2)) if changed else None

    def _lives(self) -> Card:
        game, start = self.record.game, self.record.setup.start()
        columns = [
            start.lives,
            *(each.lives for each in self.story.rounds if each.over or each.lives != start.lives),
        ]
        most = max(map(max, columns))
        by_seat = [[(lives[seat:] or [0])[0] for lives in columns] for seat in range(len(game.names))]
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
