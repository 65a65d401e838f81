"""A past game, round by round: what was said, what lay there, and the lives afterwards."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from kivy.uix.widget import Widget

from companion.history.rounds import Round, Story
from companion.screens.games import view_of
from companion.screens.games.default.view import Mark
from companion.screens.kit import (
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
    Token,
    grid,
    icon_button,
    tall,
    theme,
    wide,
)
from companion.screens.kit.charts import Hand, Track
from companion.screens.kit.layout import balanced_columns
from shared_rules import moves, narration, telling, undoing
from shared_rules.record import Record
from shared_rules.result import Result
from shared_rules.table import Table

from .. import ending
from ..lives import full_lives
from . import parts

ONE_LINE = 36  # letters
MOST_LINES = 60  # the last of a round; a real one has a few
# What goes with every turn would bury what was said.
ROUTINE = (moves.ROLL, moves.LOOK, moves.HAND_OVER, moves.READY, moves.BELIEVE, moves.DEAL)


class _Line(NamedTuple):
    move_index: int
    widget: Widget


class ReplayPage(Page):
    def __init__(self, stage: Stage, record: Record, story: Story) -> None:
        super().__init__(stage)
        self.record, self.story, self.rounds, self.at = record, story, story.rounds, 0

    def build(self) -> Widget:
        now, count = self.rounds[self.at], len(self.rounds)
        self.looks = self.stage.people.at(self.record.game)
        said, reveal, afterwards = self._tell(now)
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
        title, after = parts.game_name(self.record.setup, self.say), [*afterwards, self._lives(now)]
        if self.landscape:
            body = self.side_by_side(said, [reveal, *after])
            return self.frame(title, body, Row(keys, **wide(340)))
        return self.frame(title, self.side_by_side([*said, reveal], after), foot=keys)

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

    def _tell(self, now: Round) -> tuple[list[Widget], Widget | None, list[Widget]]:
        lines, reveal = self._lines(now)
        judged_at = len(self.record.moves) if now.judged_at is None else now.judged_at
        said = [line.widget for line in lines if line.move_index < judged_at]
        afterwards = [line.widget for line in lines if line.move_index >= judged_at]
        game = self.record.game
        if not now.over and not game.over:
            reveal = self._note(self.say("past-broken-off"), "center")
        if now is self.rounds[-1] and game.over:
            afterwards.extend(self._ending(game))
        return said, reveal, afterwards

    def _lines(self, now: Round) -> tuple[list[_Line], Widget | None]:
        """A move that was taken back leaves only a note."""
        span, say = self.story.moves_in(self.at), self.say
        lines: list[_Line] = []
        reveal = None
        undoable, undo_from, undo_text = b"", 0, ""
        for index, (move, game) in enumerate(islice(self.record.steps(), span.start, span.stop), span.start):
            kind = moves.kind_of(move)
            if index == now.judged_at and game.result:
                reveal = self._reveal(game, game.result, now.void)
                lines += self._round_the_reveal(index, game, game.result)
            elif index < span.stop - MOST_LINES:
                continue
            elif kind == moves.TAKE_BACK:
                lines = [line for line in lines if line.move_index < undo_from]
                was_told = undo_text and moves.kind_of(game.undone) not in moves.SHAKES
                text = say("past-taken-back", undo_text) if was_told else self._sentence(index, game)
                lines.append(_Line(index, self._note(text)))
            elif widget := self._line(index, game, now):
                lines.append(_Line(index, widget))
            if game.undoable == move:
                undo_from = undo_from if undoing.undone_together(undoable, kind) else index
                undo_text = self._sentence(index, game)
            undoable = game.undoable
        return lines, reveal

    def _round_the_reveal(self, index: int, game: Table, result: Result) -> Iterator[_Line]:
        """The call before it, and after it the comings and goings that had waited."""
        if result.kind != moves.VERDICT:
            call = self.say("do-" + moves.name(result.kind))
            yield _Line(index - 1, self._bubble(result.caller, call, theme.GOLD))
        if waited := self._sentence(index, game).removeprefix(narration.result(game, self.say)).strip():
            yield _Line(index, self._note(waited))

    def _ending(self, game: Table) -> Iterator[Widget]:
        names = ending.names_of(game, self.say)
        outcome = ending.who_wins(names, game.winner, self.say)
        yield Text(outcome, 26, theme.GOLD, theme.DISPLAY, "center", shorten=True, **tall(44))
        if bill := ending.who_pays(names, game.payers, self.say):
            yield Paragraph(bill, 17, font=theme.BOLD, align="center")

    def _line(self, index: int, game: Table, now: Round) -> Widget | None:
        kind, say = moves.kind_of(self.record.moves[index]), self.say
        if kind in (moves.CLAIM, moves.SAID, moves.SPEAK):
            how = say("past-passed") if game.was_a_pass() else ""
            if game.spoken():
                return self._bubble(game.claimer, say("past-aloud"), theme.MUTED, how)
            return self._bubble(game.claimer, game.tell(game.standing, say), theme.TEXT, how)
        if kind == moves.SHOW and now.result and game.claimed():
            return self._bubble(game.turn, say("do-lift"), theme.GOLD)
        if kind == moves.SHOW and now.result:
            return self._note(say("past-shown"))
        if game.result and game.result.kind == kind:
            # It was overruled, and what had waited for it is told after the result that stands.
            return self._note(narration.result(game, say))
        remarkable = game.again or (kind == moves.ROLL and game.rolls > 1)
        return self._note(self._sentence(index, game)) if kind not in ROUTINE or remarkable else None

    def _sentence(self, index: int, game: Table) -> str:
        return ending.tell_last_move(self.record.moves[max(0, index - 1) : index + 1], game, self.say)

    def _bubble(self, seat: int, text: str, color: theme.Color, how: str = "") -> Card:
        look = self.looks[seat]
        words = Text(text, 20, color, theme.DISPLAY, "right", size_hint_x=min(1.5, 0.2 + len(text) / 14))
        row = Row(Token(look, 28), parts.name(look.name, 15), words, gap=10, **tall(28))
        remark = Text(how, 13, theme.GOLD, align="right", **tall(18)) if how else None
        return Card(row, remark, gap=0, pad=(8, 6, 14, 6))

    def _note(self, text: str, align: str = "left") -> Stack:
        return Stack(Paragraph(text, 14, theme.MUTED, align=align), pad=(12, 0))

    def _reveal(self, game: Table, result: Result, void: bool) -> Card:
        say = self.say
        verdict = self.say("past-void") if void else telling.verdict(result, say)
        outcome = telling.outcome(game, result, telling.name(game, result.seat, say), say)
        found = self._found(game, result)
        return Card(
            Text(verdict, 28, theme.GOLD, theme.DISPLAY, "center", **tall(36)),
            self._dice(game, result),
            Paragraph(found, 15, align="center") if found else None,
            None if void else Paragraph(outcome, 17, font=theme.BOLD, align="center"),
            fill=theme.RAISED if void else theme.FELT,
            gap=6,
        )

    def _found(self, game: Table, result: Result) -> str:
        say = self.say
        if not result.dice:
            return say("past-stayed-hidden")
        if result.kind == moves.VERDICT:
            return say("past-there", game.tell(result.found, say)) if result.found else ""
        both = say("past-found", game.tell(result.claim, say), game.tell(result.found, say))
        return both.replace(" · ", "\n") if len(both) > ONE_LINE else both

    def _dice(self, game: Table, result: Result) -> Widget:
        view, cells = view_of(game, self.say), []
        for hand in view.revealed_hands(result):
            if hand.seat is None:
                return Dice(hand.dice, 52, **tall(56))
            lit = [face for face in hand.dice if view.mark(face, result) is not Mark.MISS]
            token = Token(self.looks[hand.seat], 24)
            cells.append(Row(token, Hand(hand.dice, lit, theme.FELT_EDGE), gap=5))
        return grid(cells, 2, 28, 6)

    def _lives(self, now: Round) -> Card:
        game, start, cells = self.record.game, self.record.setup.start().lives, []
        before = self.rounds[self.at - 1].lives if self.at else start
        for seat, lives in enumerate(now.lives):
            just_joined = seat >= len(before)
            lost, color = 0 if just_joined else max(0, before[seat] - lives), self.looks[seat].color
            name = parts.name(
                telling.name(game, seat, self.say), 14, color if lives else theme.MUTED, align="center"
            )
            pips = Lives(lives, full_lives(game), color, game.UNIT, lost, **tall(13))
            cells.append(Column(name, pips, gap=2))
        return Card(grid(cells, balanced_columns(len(cells)), 34, 10), pad=12)
