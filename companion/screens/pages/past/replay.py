"""A past game, round by round: what was said, what lay there, and the lives afterwards."""

from collections.abc import Iterator, Sequence
from itertools import islice

from kivy.uix.widget import Widget

from companion.history.rounds import Round
from companion.screens.games import view_of
from companion.screens.games.default.view import Mark
from companion.screens.kit import (
    Avatar,
    Card,
    Column,
    Dice,
    Lives,
    Page,
    Paragraph,
    Row,
    Stack,
    Stage,
    Text,
    grid,
    icon_button,
    tall,
    theme,
    wide,
)
from companion.screens.kit.charts import Hand, Track
from companion.screens.kit.layout import balanced_columns
from shared_rules import moves, telling
from shared_rules.record import Record
from shared_rules.result import Result
from shared_rules.table import Table

from .. import ending
from ..lives import full_lives
from . import parts

ONE_LINE = 36  # letters
MOST_LINES = 60  # the last of a round; a real one has a few
# What goes with every turn would bury what was said.
ROUTINE = (moves.ROLL, moves.LOOK, moves.HAND_OVER, moves.READY, moves.BELIEVE)


class ReplayPage(Page):
    def __init__(self, stage: Stage, record: Record, rounds: Sequence[Round]) -> None:
        super().__init__(stage)
        self.record, self.rounds, self.at = record, rounds, 0

    def build(self) -> Widget:
        now, count = self.rounds[self.at], len(self.rounds)
        said, reveal, afterwards = self._tell(now)
        track = Track(self.at, count, lambda at: self.say("past-round-of", at + 1, count), self._go)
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
        title, after = parts.game_name(self.record.setup, self.say), [*afterwards, self._lives(now)]
        if self.landscape:
            body = self.side_by_side(said, [reveal, *after])
            return self.frame(title, body, Row(keys, **wide(340)))
        return self.frame(title, self.side_by_side([*said, reveal], after), foot=keys)

    def _go(self, at: int) -> None:
        self.at = at
        self.rebuild_from_top()

    def _tell(self, now: Round) -> tuple[list[Widget], Widget | None, list[Widget]]:
        said: list[Widget] = []
        afterwards: list[Widget] = []
        reveal = None
        for index, (move, game) in enumerate(islice(self.record.steps(), now.first, now.end), now.first):
            if now.result and moves.kind_of(move) == now.result.kind:
                call = self.say("do-" + moves.name(now.result.kind))
                said.append(self._bubble(game, now.result.caller, call, theme.GOLD))
                reveal = self._reveal(game, now.result, now.void)
            elif index >= now.end - MOST_LINES:
                (afterwards if reveal else said).extend(self._line(index, game))
        game = self.record.game
        if not now.over and not game.over:
            reveal = self._note(self.say("past-broken-off"), "center")
        if now is self.rounds[-1] and game.over:
            afterwards.extend(self._ending(game))
        return said, reveal, afterwards

    def _ending(self, game: Table) -> Iterator[Widget]:
        names = ending.names_of(game, self.say)
        outcome = ending.who_wins(names, game.winner, self.say)
        yield Text(outcome, 26, theme.GOLD, theme.DISPLAY, "center", shorten=True, **tall(44))
        if bill := ending.who_pays(names, game.payers, self.say):
            yield Paragraph(bill, 17, font=theme.BOLD, align="center")

    def _line(self, index: int, game: Table) -> Iterator[Widget]:
        move = self.record.moves[index]
        kind = moves.kind_of(move)
        remarkable = game.again or (kind == moves.ROLL and game.rolls > 1)
        if kind in (moves.CLAIM, moves.SAID):
            yield self._bubble(game, moves.seat_of(move), game.tell(game.standing, self.say), theme.TEXT)
        elif kind not in ROUTINE or remarkable:
            yield self._note(ending.tell_last_move(self.record.moves[: index + 1], game, self.say))

    def _bubble(self, game: Table, seat: int, text: str, color: theme.Color) -> Card:
        name = telling.name(game, seat, self.say)
        words = Text(text, 20, color, theme.DISPLAY, "right", size_hint_x=min(1.5, 0.2 + len(text) / 14))
        row = Row(Avatar(name, seat, game.bots[seat], 28), parts.name(name, 15), words, gap=10, **tall(28))
        return Card(row, pad=(8, 6, 14, 6))

    def _note(self, text: str, align: str = "left") -> Stack:
        return Stack(Paragraph(text, 14, theme.MUTED, align=align), pad=(12, 0))

    def _reveal(self, game: Table, result: Result, void: bool) -> Card:
        say = self.say
        verdict = self.say("past-void") if void else telling.verdict(result, say)
        outcome = telling.outcome(game, result, telling.name(game, result.seat, say), say)
        if result.dice:
            found = say("past-found", game.tell(result.claim, say), game.tell(result.found, say))
            found = found.replace(" · ", "\n") if len(found) > ONE_LINE else found
        else:
            found = say("past-stayed-hidden")
        return Card(
            Text(verdict, 28, theme.GOLD, theme.DISPLAY, "center", **tall(36)),
            self._dice(game, result),
            Paragraph(found, 15, align="center"),
            None if void else Paragraph(outcome, 17, font=theme.BOLD, align="center"),
            fill=theme.RAISED if void else theme.FELT,
            gap=6,
        )

    def _dice(self, game: Table, result: Result) -> Widget:
        view, cells = view_of(game, self.say), []
        for hand in view.revealed_hands(result):
            if hand.seat is None:
                return Dice(hand.dice, 52, **tall(56))
            lit = [face for face in hand.dice if view.mark(face, result) is not Mark.MISS]
            token = Avatar(telling.name(game, hand.seat, self.say), hand.seat, game.bots[hand.seat], 22)
            cells.append(Row(token, Hand(hand.dice, lit, theme.FELT_EDGE), gap=5))
        return grid(cells, 2, 28, 6)

    def _lives(self, now: Round) -> Card:
        game, start, cells = self.record.game, self.record.setup.start().lives, []
        before = self.rounds[self.at - 1].lives if self.at else start
        for seat, lives in enumerate(now.lives):
            just_joined = seat >= len(before)
            lost, color = 0 if just_joined else max(0, before[seat] - lives), theme.SEATS[seat]
            name = parts.name(
                telling.name(game, seat, self.say), 14, color if lives else theme.MUTED, align="center"
            )
            pips = Lives(lives, full_lives(game), color, game.UNIT, lost, **tall(13))
            cells.append(Column(name, pips, gap=2))
        return Card(grid(cells, balanced_columns(len(cells)), 34, 10), pad=12)
