"""The dice after a spoken claim, and the question of who loses."""

from collections.abc import Hashable

from kivy.uix.widget import Widget

from companion.screens.games import view_of
from companion.screens.kit import Column, Page, Paragraph, Row, Slot, Stack, Stage, Text, tall, theme
from companion.screens.kit.cloth import Cloth
from companion.screens.kit.guard import Guarded
from shared_rules import moves
from shared_rules.result import Result
from shared_rules.table import Table

from ..status import StatusBar
from ..table import notes
from ..table.live import LiveGame
from ..table.verdicts import question, verdict_keys
from .board import Board


def _unjudged(game: Table) -> Result:
    show = moves.make(moves.SHOW, value=game.shown)
    return Result(game, show, game.score(game.shown), held=False, seat=game.turn, change=0)


class ShownPage(Page):
    def __init__(self, stage: Stage, live: LiveGame, bar: StatusBar) -> None:
        super().__init__(stage)
        self.live, self.bar = live, bar

    def shows(self) -> Hashable:
        return self.live.record, self.live.game.shown, tuple(self.live.game.names)

    def build(self) -> Widget:
        game, say, zoom = self.live.game, self.say, self.zoom
        self.dice, view = _unjudged(game), view_of(game, say)
        self.top_bar, self.warning, self.keys = Slot(), Slot(pad=(6, 0)), Guarded(pad=(4, 0, 4, 4))
        if self.dice.found:
            found = Text(game.tell(self.dice.found, say), 64 * zoom, font=theme.DISPLAY, align="center")
            total: Widget | None = Column(found, pad=(8, 0), **tall(60 * zoom))
        else:
            total = Stack(view.totals(self.dice, zoom), pad=(6, 0))
        cloth = Column(
            Cloth(Column(Board(view, self.dice, zoom), pad=(12, 10)), round_ends=False), pad=(6, 2)
        )
        marked = notes.marks(game, say)
        in_yellow = Paragraph(marked, 14 * zoom, theme.STRAW, font=theme.BOLD, align="center")
        marks = Stack(in_yellow, pad=(6, 0)) if marked else None
        ask = Paragraph(question(self.stage, self.live), 15 * zoom, font=theme.BOLD, align="center")
        self._update()
        if not self.landscape:
            return Column(self.top_bar, self.warning, total, cloth, marks, ask, self.keys, gap=3)
        dice = Column(self.warning, total, cloth, marks, gap=2, pad=(0, 4))
        return Row(dice, Column(self.top_bar, Widget(), ask, self.keys, gap=2), gap=0)

    def changed(self, move: bytes | None) -> None:
        super().changed(move)
        self._update()

    def _update(self) -> None:
        title = self.say("reveal-found")
        self.top_bar.show(
            self.bar.shows(), lambda: self.bar.around(Text(title, 20, font=theme.DISPLAY, align="center"))
        )
        self.warning.show(self.bar.shows(), self.bar.warning)
        if self.live.connected:
            zoom = min(self.zoom, 1.35)
            self.keys.show("verdicts", lambda: verdict_keys(self.stage, self.live, self.dice, zoom))
        else:
            self.keys.show(self.bar.situation(), self.bar.away_note)
