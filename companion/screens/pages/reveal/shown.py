"""The dice after a spoken claim, and the question of who loses."""

from collections.abc import Hashable

from kivy.uix.widget import Widget

from companion.screens.games import view_of
from companion.screens.kit import Column, Page, Paragraph, Row, Slot, Stack, Stage, Text, theme
from companion.screens.kit.cloth import Cloth
from companion.screens.kit.guard import Guarded
from shared_rules import narration, reveal

from ..findings import findings
from ..status import StatusBar
from ..table import notes
from ..table.live import LiveGame
from ..table.verdicts import VerdictKeys
from .board import Board

_MOST_ZOOM_OF_KEYS = 1.35


class ShownPage(Page):
    def __init__(self, stage: Stage, live: LiveGame, bar: StatusBar) -> None:
        super().__init__(stage)
        self.live, self.bar = live, bar

    def shows(self) -> Hashable:
        return self.live.record, self.live.game.shown, tuple(self.live.game.names)

    def build(self) -> Widget:
        game, say, zoom = self.live.game, self.say, self.zoom
        shown = reveal.of(game)
        assert shown
        self.shown = shown
        self.top_bar, self.warning, self.keys = Slot(), Slot(pad=(6, 0)), Guarded(pad=(6, 0, 6, 4))
        found = Stack(findings(self.stage, game, shown, zoom), pad=(6, 0))
        board = Column(Board(view_of(game, say), shown, zoom), pad=(12, 10))
        cloth = Column(Cloth(board, round_ends=False), pad=(6, 2))
        marked = notes.marks(game, say)
        in_yellow = Paragraph(marked, 14 * zoom, theme.STRAW, font=theme.BOLD, align="center")
        marks = Stack(in_yellow, pad=(6, 0)) if marked else None
        self._update()
        if not self.landscape:
            return Column(self.top_bar, self.warning, found, cloth, marks, self.keys, gap=3)
        dice = Column(self.warning, found, cloth, marks, gap=2, pad=(0, 4))
        return Row(dice, Column(self.top_bar, Widget(), self.keys, gap=2), gap=0)

    def changed(self, move: bytes | None) -> None:
        super().changed(move)
        self._update()

    def _update(self) -> None:
        title = self.say("preset-" + narration.preset(self.live.record.setup))
        self.top_bar.show(
            self.bar.shows(), lambda: self.bar.around(Text(title, 20, font=theme.DISPLAY, align="center"))
        )
        self.warning.show(self.bar.shows(), self.bar.warning)
        if self.live.connected:
            zoom = min(self.zoom, _MOST_ZOOM_OF_KEYS)
            self.keys.show("verdicts", lambda: VerdictKeys(self.stage, self.live, self.shown, zoom))
        else:
            self.keys.show(self.bar.situation(), self.bar.away_note)
