"""A past game, round by round: what was said, what lay there, and the lives afterwards."""

from collections.abc import Iterator, Sequence
from itertools import islice

from kivy.uix.widget import Widget

from companion.history.rounds import Round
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
    brief,
    grid,
    icon_button,
    tall,
    theme,
    wide,
)
from companion.screens.kit.charts import Hand, Track
from shared_rules import moves, narration, telling
from shared_rules.record import Record
from shared_rules.table import Result, Table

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
        said, ending, afterwards = self._tell(now)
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
            body = self.side_by_side(said, [ending, *after])
            return self.frame(title, body, Row(keys, **wide(340)))
        return self.frame(title, self.side_by_side([*said, ending], after), foot=keys)

    def _go(self, at: int) -> None:
        self.at = at
        self.rebuild_from_top()

    def _tell(self, now: Round) -> tuple[list[Widget], Widget | None, list[Widget]]:
        said: list[Widget] = []
        afterwards: list[Widget] = []
        ending = None
        for index, (move, game) in enumerate(islice(self.record.steps(), now.first, now.end), now.first):
            if now.result and move[0] == now.result.kind:
                said.append(self._bubble(game, move[1], self.say("do-" + moves.name(move[0])), theme.GOLD))
                ending = self._reveal(game, now.result, now.void)
            elif index >= now.end - MOST_LINES:
                (afterwards if ending else said).extend(self._line(move, game))
        game = self.record.game
        if not now.over:
            ending = self._note(self.say("past-broken-off"), "center") if game.winner is None else None
        if now is self.rounds[-1] and game.winner is not None:
            winner = self.say("wins", brief(telling.name(game, game.winner, self.say)))
            afterwards.append(Text(winner, 26, theme.GOLD, theme.DISPLAY, "center", shorten=True, **tall(44)))
        return said, ending, afterwards

    def _line(self, move: bytes, game: Table) -> Iterator[Widget]:
        if move[0] in (moves.CLAIM, moves.SAID):
            yield self._bubble(game, move[1], game.tell(game.standing, self.say), theme.TEXT)
        elif move[0] not in ROUTINE or game.again or (move[0] == moves.ROLL and game.rolls > 1):
            yield self._note(narration.move(move, game, self.say))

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
        if not game.OWN_HANDS:
            return Dice(sorted(result.dice, reverse=True) or [0] * game.DICE, 52, **tall(56))
        hands, cells, face = result.dice.split(b"\0"), [], result.claim % 10
        lit = range(1, 7) if not face else (face, 1) if result.wild else (face,)
        for seat in game.order:
            if hands[seat]:
                token = Avatar(telling.name(game, seat, self.say), seat, game.bots[seat], 22)
                cells.append(Row(token, Hand(sorted(hands[seat]), lit, theme.FELT_EDGE), gap=5))
        return grid(cells, 2, 28, 6)

    def _lives(self, now: Round) -> Card:
        game, start, cells = self.record.game, self.record.setup.start().lives, []
        before, full = self.rounds[self.at - 1].lives if self.at else start, start[0]
        for seat, lives in enumerate(now.lives):
            lost, color = max(0, (before[seat:] or [lives])[0] - lives), theme.SEATS[seat]
            name = parts.name(
                telling.name(game, seat, self.say), 14, color if lives else theme.MUTED, align="center"
            )
            pips = Lives(lives, full, color, game.UNIT, lost, **tall(13))
            cells.append(Column(name, pips, gap=2))
        columns = len(cells) if len(cells) <= 3 else 2 if len(cells) == 4 else 3
        return Card(grid(cells, columns, 34, 10), pad=12)
