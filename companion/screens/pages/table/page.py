"""The table: whose turn it is, everyone's lives, and the moves that can be made from here."""

from collections.abc import Hashable
from contextlib import suppress
from dataclasses import astuple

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
from shared_rules import narration, odds

from ..invite import OwnCup
from ..names import Regulars
from ..status import StatusBar
from . import claiming, notes
from .business import SeatSheet
from .dock import Dock
from .felt import Felt
from .live import LiveGame, identity, moment
from .middle import MiddleFelt
from .rules import RulesSheet

_TWO_LINES = 42  # ems
_LEAST_SIDE = 360  # dp, for the keys beside a table on its side: seven claim keys in a row
_MOST_ZOOM_BESIDE = 1.35
_BAR_WIDTH = 304  # dp, on its side: the battery and four buttons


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
        self._built_for: Hashable = None

    @property
    def in_the_middle(self) -> bool:
        return self.settings.preferences.middle

    def shows(self) -> Hashable:
        return self.live.record, self._has_keys_beside()

    def _has_keys_beside(self) -> bool:
        """A phone on its side has no height to spare for claim keys under the table."""
        return self.landscape and not self.in_the_middle and claiming.uses_claim_keys(self.live.record)

    def rebuild(self) -> None:
        """It comes back after each reveal and sheet, and making ten seats anew takes more than a frame."""
        built_for = (
            self.shows(),
            self.stage.width,
            self.stage.height,
            self.say,
            astuple(self.settings.preferences),
        )
        if built_for == self._built_for:
            self.felt.update()  # a regular's colour may have changed
            self._update()
        else:
            self._built_for = built_for
            super().rebuild()

    def build(self) -> Widget:
        self.top_bar, self.warning = Slot(), Slot(pad=(6, 0))
        self.facts, self.marks, self.small_print = Slot(), Slot(), Slot()
        self.actions, self.ladder, self.own_cup = Guarded(), Guarded(), Slot()
        # The keys are under the claim keys, so that they stay put while those come and go.
        self.dock = Stack(self.ladder, self.actions, self.own_cup, gap=4, pad=(6, 0, 6, 2))
        lines = Stack(self.facts, self.marks, self.small_print, gap=0, pad=(8, 4 * self.zoom - 2, 8, 2))
        self.felt = (MiddleFelt if self.in_the_middle else Felt)(self.stage, self.live.game, self._open_seat)
        self._update()
        if not self.landscape:
            return Column(self.top_bar, self.warning, self.felt, lines, self.dock, gap=2)
        if not self._has_keys_beside():
            return Column(self.warning, self.felt, lines, self._bar_beside_the_keys(), gap=2)
        side = Column(self.top_bar, self.warning, Widget(), lines, self.dock, gap=2, **wide(_LEAST_SIDE))
        side.width = max(side.width, self.stage.width * 0.4)
        return Row(Column(self.felt, pad=(0, 4)), side, gap=0)

    def _bar_beside_the_keys(self) -> Widget:
        self.top_bar.size_hint_x, self.top_bar.width = None, dp(_BAR_WIDTH)
        foot = Row(self.top_bar, self.dock, gap=0, size_hint_y=None)
        self.dock.bind(height=lambda _, height: setattr(foot, "height", max(height, dp(theme.TARGET))))
        return foot

    def _open_seat(self, seat: int) -> None:
        self.stage.open(SeatSheet(self.stage, self.live, seat, self.regulars))

    def changed(self, move: bytes | None) -> None:
        super().changed(move)
        self._update()

    def _update(self) -> None:
        game, say = self.live.game, self.say
        if game.count != self._moves:
            self._moves = game.count
            self.felt.update()
        status = self.bar.shows()
        self.top_bar.show(status, self._bar)
        self.warning.show(status, self.bar.warning)
        self._write(self.facts, notes.about_round(game, say), 15, theme.TEXT, theme.BOLD)
        self._write(self.marks, notes.marks(game, say), 15, theme.STRAW, theme.BOLD)
        self._write(self.small_print, brief(self._small_print(), _TWO_LINES), 13, theme.MUTED)
        self.cup.show(self.own_cup, game)
        self._update_keys()

    def _small_print(self) -> str:
        game, say = self.live.game, self.say
        waiting = notes.comings_and_goings(game, say)
        if waiting or self.in_the_middle:
            return waiting
        chance = odds.sentence(game, say) if self.settings.preferences.odds else ""
        return chance or notes.earlier(self.live.record, say)

    def _write(
        self, slot: Slot, text: str, points: float, color: theme.Color, font: str = theme.BODY
    ) -> None:
        size = points * self.zoom
        slot.show(text, lambda: Paragraph(text, size, color, font=font, align="center") if text else None)

    def _update_keys(self) -> None:
        stage, live = self.stage, self.live
        zoom = min(self.zoom, _MOST_ZOOM_BESIDE) if self.landscape else self.zoom
        # In the middle of the table the claim keys would crowd out the seats.
        offer = claiming.on_the_table(live.record) if live.connected and not self.in_the_middle else None
        self.ladder.show(
            offer and (identity(offer), moment(live.game)),
            lambda: claiming.claim_keys(stage, live, offer, zoom) if offer else None,
        )
        if live.connected:
            keys = Dock(stage, live, bool(offer), self._half_entered)
            self.actions.show((moment(live.game), keys.shows()), lambda: keys.row(zoom))
        else:
            self.actions.show(self.bar.situation(), self.bar.away_note)

    def _half_entered(self) -> bool:
        return any(picker.half_entered for picker in self.ladder.children)

    def _bar(self) -> Widget:
        if self.landscape and not self._has_keys_beside():
            rules = icon_button("rules", "book", self.live.opening(RulesSheet))
        else:
            title = self.say("preset-" + narration.preset(self.live.record.setup))
            rules = Button("rules", title, self.live.opening(RulesSheet), "book", theme.CLEAR, **tall(48))
        layout = icon_button("middle", "phone" if self.in_the_middle else "middle", self._change_layout)
        return self.bar.around(Row(rules, layout, gap=0))

    def _change_layout(self) -> None:
        with suppress(OSError):  # it holds for this run all the same
            self.settings.change(middle=not self.in_the_middle)
