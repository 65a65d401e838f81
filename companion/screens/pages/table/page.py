"""The table: whose turn it is, everyone's lives, the claims, and the moves that can be made from here."""

from collections.abc import Hashable
from contextlib import suppress

from kivy.metrics import dp
from kivy.uix.widget import Widget

from companion.screens.kit import (
    Button,
    Column,
    Page,
    Paragraph,
    Row,
    Slot,
    Stack,
    Stage,
    brief,
    icon_button,
    tall,
    theme,
    wide,
)
from companion.screens.kit.guard import Guarded
from companion.settings import Settings
from shared_rules import moves, narration, odds

from ..invite import OwnCup
from ..names import Regulars
from ..status import StatusBar
from . import claiming, dock, mending, notes
from .banner import Banner
from .business import SeatSheet
from .felt import Felt
from .live import LiveGame, moment
from .middle import MiddleFelt
from .rules import RulesSheet
from .trail import Trail

_UNDO_WIDTH = 124  # dp
_TWO_LINES = 42  # ems


class TablePage(Page):
    def __init__(
        self,
        stage: Stage,
        live: LiveGame,
        bar: StatusBar,
        settings: Settings,
        regulars: Regulars,
        cup: OwnCup,
    ) -> None:
        super().__init__(stage)
        self.live, self.bar, self.settings = live, bar, settings
        self.regulars, self.cup = regulars, cup
        self._moves = -1
        self._parts: list[Felt | Banner | Trail] = []

    @property
    def in_the_middle(self) -> bool:
        return self.settings.preferences.middle

    def shows(self) -> Hashable:
        return self.live.record

    def build(self) -> Widget:
        self.top_bar, self.warning = Slot(), Slot(pad=(6, 0))
        self.marks, self.small_print = Slot(pad=(6, 0)), Slot(pad=(8, 0))
        self.undo, self.actions, self.ladder = Guarded(**wide(0)), Guarded(), Guarded()
        self.own_cup = Slot()
        self.dock = Stack(self.actions, self.ladder, self.own_cup, gap=4, pad=(6, 0, 6, 4))
        layout = self._for_the_middle() if self.in_the_middle else self._for_the_hand()
        self._update()
        return layout

    def _for_the_hand(self) -> Widget:
        stage, zoom = self.stage, self.zoom
        high = tall((88 if stage.height > dp(720) else 66) * zoom)
        room = {"size_hint_max_y": dp(130) * zoom} if self.landscape else high
        banner = Banner(stage, self.live.game, zoom, **room)
        felt, trail = Felt(stage, self.live.game, self._open_seat), Trail(stage, self.live.record, zoom)
        self._parts = [felt, banner, trail]
        so_far = Row(trail, self.undo, gap=0, pad=(0, 0, 6, 0), **tall(theme.TARGET * zoom))
        if not self.landscape:
            table = (felt, self.marks, self.small_print, so_far)
            return Column(self.top_bar, self.warning, banner, *table, self.dock, gap=2)
        side = Column(self.top_bar, banner, Widget(size_hint_y=0.001), so_far, self.dock, gap=3)
        side.size_hint_x, side.width = None, max(dp(360), stage.width * 0.4)
        return Row(Column(self.warning, felt, self.marks, self.small_print, gap=3, pad=(0, 2)), side, gap=0)

    def _for_the_middle(self) -> Widget:
        felt = MiddleFelt(self.stage, self.live.game, self._open_seat)
        self._parts = [felt]
        if not self.landscape:
            return Column(self.top_bar, self.warning, felt, self.marks, self.small_print, self.dock, gap=2)
        self.top_bar.size_hint_x, self.top_bar.width = None, dp(260)
        foot = Row(self.top_bar, self.dock, gap=0, size_hint_y=None)
        self.dock.bind(height=lambda _, height: setattr(foot, "height", max(height, dp(theme.TARGET))))
        return Column(self.warning, felt, self.marks, self.small_print, foot, gap=2)

    def _open_seat(self, seat: int) -> None:
        self.stage.open(SeatSheet(self.stage, self.live, seat, self.regulars))

    def changed(self, move: bytes | None) -> None:
        super().changed(move)
        self._update()
        if move and moves.kind_of(move) in (*moves.CLAIMS, moves.SPEAK):
            for part in self._parts:
                if not isinstance(part, Banner):
                    part.bring_claim()

    def _update(self) -> None:
        game, say = self.live.game, self.say
        if game.count != self._moves:
            self._moves = game.count
            for part in self._parts:
                part.update()
        status = self.bar.shows()
        self.top_bar.show(status, self._bar)
        self.warning.show(status, self.bar.warning)
        self._write(self.marks, notes.marks(game, say), 16, theme.STRAW, theme.BOLD)
        chance = odds.line(game, say) if self.settings.preferences.odds and not self.in_the_middle else ""
        waiting = brief(notes.comings_and_goings(game, say), _TWO_LINES)
        self._write(self.small_print, waiting or chance, 13, theme.MUTED)
        self.cup.show(self.own_cup, game)
        self._update_keys()

    def _write(
        self, slot: Slot, text: str, points: float, color: theme.Color, font: str = theme.BODY
    ) -> None:
        size = points * self.zoom
        slot.show(text, lambda: Paragraph(text, size, color, font=font, align="center") if text else None)

    def _update_keys(self) -> None:
        stage, live, game = self.stage, self.live, self.live.game
        zoom = min(self.zoom, 1.35) if self.landscape else self.zoom
        if live.connected:
            offers = (moment(game), dock.offers(stage, live, self.in_the_middle))
            self.actions.show(
                offers, lambda: dock.actions(stage, live, self.in_the_middle, zoom, self._half_entered)
            )
        else:
            self.actions.show(self.bar.situation(), self.bar.away_note)
        if self.in_the_middle:
            return  # the picker would crowd out the seats, so there it is a sheet
        picker = live.connected and claiming.ladder_of(game)
        self.ladder.show(picker, lambda: claiming.ladder(stage, live, zoom) if picker else None)
        undo = mending.undo(stage, live)
        self.undo.width = dp(_UNDO_WIDTH) * zoom if undo else 0
        self.undo.show(tuple(undo), lambda: undo[0].key(zoom, **tall(theme.TARGET * zoom)) if undo else None)

    def _half_entered(self) -> bool:
        return any(picker.half_entered for picker in self.ladder.children)

    def _bar(self) -> Widget:
        title = self.say("preset-" + narration.preset(self.live.record.setup))
        rules = Button("rules", title, self.live.opening(RulesSheet), "book", theme.CLEAR, **tall(48))
        if self.in_the_middle and self.landscape:
            rules = icon_button("rules", "book", rules.action)
        layout = icon_button("middle", "phone" if self.in_the_middle else "middle", self._change_layout)
        return self.bar.around(Row(rules, layout, gap=0))

    def _change_layout(self) -> None:
        with suppress(OSError):  # it holds for this run all the same
            self.settings.change(middle=not self.in_the_middle)
