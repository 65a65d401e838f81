"""One past game at a glance: who won, how the lives ran out, and the awards."""

from collections.abc import Callable
from functools import partial

from kivy.uix.widget import Widget

from companion.history import Award, awards
from companion.history.dating import Known
from companion.history.reading import Entry
from companion.history.rounds import Story
from companion.screens.kit import (
    Button,
    Card,
    Column,
    Icon,
    Paragraph,
    Row,
    Sheet,
    Stage,
    Text,
    Token,
    brief,
    card_title,
    entry,
    icon_button,
    tall,
    theme,
    wide,
)
from companion.screens.kit.charts import LifeLine
from shared_rules import phrases
from shared_rules.record import Record
from shared_rules.table import Table

from ..names import NameSheet
from . import parts, result
from .context import HistoryPage, Past
from .replay import ReplayPage


class GamePage(HistoryPage):
    def __init__(self, past: Past, entry: Entry, record: Record) -> None:
        super().__init__(past)
        self._take(entry, record)

    def _take(self, entry: Entry, record: Record) -> None:
        self.entry, self.record, self.story = entry, record, Story.of(record)
        self.awards = awards(self.story) if record.game.over else []

    def build(self) -> Widget:
        say = self.say
        self.looks = self.stage.people.at(self.record.game)
        replay = Row(
            Button("replay", say("past-replay"), self._replay, "play", theme.GOLD),
            Button("share", say("past-share"), self._share, "share") if self.record.game.over else None,
            **tall(52),
        )
        honours = (
            Card(card_title(say("past-awards")), *map(self._award, self.awards)) if self.awards else None
        )
        first: list[Widget | None] = [self._outcome(), replay, self._rules()]
        second: list[Widget | None] = [self._lives()]
        (first if self.landscape else second).append(honours)
        second.append(self._seats())
        return self.frame(
            parts.game_name(self.record.setup, say),
            self.side_by_side(first, second),
            icon_button("export", "export", lambda: self.past.transfers.export_game(self.record, self.entry)),
            icon_button("delete", "trash", self._ask),
        )

    def _outcome(self) -> Card:
        say = self.say
        headline, more = parts.outcome(self.entry, say, room=9)
        rounds = say("past-rounds", len(self.story.results()))
        day, hour = parts.day(self.entry, self.history.clock(), say), parts.hour(self.entry, say)
        when = f"{day}, {hour} · {rounds}" if hour else f"{day} · {rounds}"
        words = Column(
            Text(headline, 28, theme.GOLD, theme.DISPLAY, least=16, shorten=True),
            Text(when, 14, theme.MUTED, **tall(20)),
            gap=2,
        )
        return Card(
            Row(parts.outcome_token(self.entry, self.stage, 64), words, gap=14, **tall(66)),
            Paragraph(more, 17, font=theme.BOLD) if more else None,
        )

    def _rules(self) -> Widget | None:
        changed = [
            f"{self.say('rule-' + name)}: {phrases.choice(value, self.say)}"
            for name, value in self.record.setup.changed_rules().items()
        ]
        return parts.note(" · ".join(changed)) if changed else None

    def _lives(self) -> Card:
        game, by_seat, places = self.record.game, self.story.lives_by_seat(), self.story.places()
        most, rows = max(map(max, by_seat)), []
        for seat in sorted(game.order, key=places.__getitem__):
            look = self.looks[seat]
            name = parts.name(look.name, 14, look.color, **wide(84))
            left = Text(str(game.lives[seat]), 17, font=theme.DISPLAY, align="right", **wide(14))
            rows.append(Row(name, LifeLine(by_seat[seat], most, look.color), left, **tall(26)))
        return Card(card_title(self.say("past-lives", self.say("rule-" + game.LIVES))), *rows)

    def _seats(self) -> Widget:
        return entry(
            "seats",
            self.say("past-name-seats"),
            self._choose_seat,
            self.say("past-name-seats-about"),
            "pencil",
        )

    def _choose_seat(self) -> None:
        self.stage.open(_SeatsSheet(self.stage, lambda: self.record.game, self._ask_for_name))

    def _ask_for_name(self, seat: int) -> None:
        names, done = self.record.game.names, partial(self._name_seat, seat)
        others = names[:seat] + names[seat + 1 :]
        default = phrases.default_name(seat, 0, self.say)
        title = self.say("past-who-was", brief(self.looks[seat].name, 7))
        self.stage.open(
            NameSheet(self.stage, title, done, others, names[seat], default, self.history.regulars)
        )

    def _name_seat(self, seat: int, name: str) -> None:
        history, number = self.history, self.entry.number

        def rename() -> None:
            history.name_seat(number, seat, name)
            self._take(history.entry(number) or self.entry, history.record(number) or self.record)

        if name != self.record.game.names[seat]:
            self.change(rename)
            self.stage.page.rebuild()

    def _share(self) -> None:
        date = None if self.entry.known == Known.NOTHING else self.entry.date
        self.past.transfers.share(result.of_game(self.story, date, self.stage))

    def _award(self, award: Award) -> Row:
        say, game = self.say, self.record.game
        words = Column(
            parts.name(f"{award.title(say)}: {award.holders(game, say)}", 16),
            Text(award.reason(say), 13, theme.MUTED, **tall(18)),
            gap=0,
        )
        return Row(Icon("star", self.looks[award.seats[0]].color, 26), words, gap=12, **tall(40))

    def _replay(self) -> None:
        self.stage.open(ReplayPage(self.stage, self.record, self.story))

    def _ask(self) -> None:
        question, about = self.say("past-delete-game"), self.say("past-delete-game-about")
        parts.ask_to_delete(self.stage, question, about, self._delete)

    def _delete(self) -> None:
        if self.change(partial(self.history.delete_game, self.entry.number)):
            self.stage.back()


class _SeatsSheet(Sheet):
    """It stays open under the question for a name, as a table with default names has several to give."""

    def __init__(self, stage: Stage, game: Callable[[], Table], choose: Callable[[int], object]) -> None:
        super().__init__(stage)
        self.game, self.choose = game, choose

    def build(self) -> Widget:
        game = self.game()
        lines = [
            entry(f"seat-{seat}", look.name, partial(self.choose, seat), "", Token(look), "pencil")
            for seat, look in enumerate(self.stage.people.at(game))
            if not look.bot
        ]
        return self.sheet(self.say("past-name-seats"), *lines)
