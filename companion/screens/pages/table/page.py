"""The table: whose turn it is, everyone's lives, the claims, and the moves that can be made from here."""

from collections.abc import Hashable
from typing import TYPE_CHECKING

from kivy.input import MotionEvent
from kivy.metrics import dp
from kivy.uix.widget import Widget

from companion.link import State
from companion.screens.kit import (
    Button,
    Column,
    Icon,
    Page,
    Paragraph,
    Row,
    Slot,
    Stack,
    entry,
    motion,
    tall,
    theme,
)
from shared_rules import moves, narration, odds
from shared_rules.record import Record

from .. import status
from ..connect import ConnectPage, situation
from ..menu import RulesSheet
from . import dock
from .banner import Banner
from .business import SeatSheet
from .felt import Felt
from .trail import Trail

if TYPE_CHECKING:
    from companion.screens.root import AppRoot

GUARD_SECONDS = 0.7


class _Dock(Stack):
    """Deaf for a moment after the turn changes, so that a tap meant for one turn can't land in the next."""

    guard: motion.Tween | None = None

    def hold_off(self) -> None:
        if self.guard:
            self.guard.cancel()
        self.guard = motion.Tween(
            GUARD_SECONDS, lambda share: setattr(self, "opacity", 0.25 + 0.75 * share**3)
        )

    def on_touch_down(self, touch: MotionEvent) -> bool:
        return not (self.guard and self.guard.running) and bool(super().on_touch_down(touch))


class TablePage(Page):
    def __init__(self, phone: "AppRoot") -> None:
        super().__init__(phone)
        self._moment: Hashable = None
        self._moves = -1

    @property
    def record(self) -> Record:
        assert self.phone.link.record
        return self.phone.link.record

    def shows(self) -> Hashable:
        return self.record

    def build(self) -> Widget:
        phone, zoom = self.phone, self.zoom
        self.bar, self.warning = Slot(), Slot(pad=(6, 0))
        high = tall((88 if phone.height > dp(720) else 70) * zoom)
        room = {"size_hint_max_y": dp(130) * zoom} if self.landscape else high
        self.banner = Banner(self.record.game, self.say, zoom, **room)
        self.odds, self.actions, self.ladder = Slot(pad=(8, 0)), Slot(), Slot()
        self.felt = Felt(self.record.game, self.say, lambda seat: phone.open(SeatSheet(phone, seat)))
        self.trail = Trail(self.record, self.say, zoom)
        self.dock = _Dock(self.actions, self.ladder, gap=4, pad=(6, 0, 6, 4))
        # Coming from another page, the finger that closed it may still be tapping.
        self._moment = None
        self._update()
        if not self.landscape:
            parts = (self.bar, self.warning, self.banner, self.felt, self.trail, self.odds, self.dock)
            return Column(*parts, gap=3)
        side = Column(self.bar, self.banner, Widget(size_hint_y=0.001), self.dock, gap=3, size_hint_x=None)
        side.width = max(dp(360), phone.width * 0.4)
        return Row(Column(self.warning, self.felt, self.trail, self.odds, gap=3, pad=(0, 2)), side, gap=0)

    def changed(self, move: bytes | None) -> None:
        super().changed(move)
        self._update()
        if move and move[0] in moves.CLAIMS:
            self.felt.bring_claim()
            self.trail.bring_claim()

    def _update(self) -> None:
        phone, link, game, zoom = self.phone, self.phone.link, self.record.game, self.zoom
        if game.count != self._moves:
            self._moves = game.count
            for part in (self.banner, self.felt, self.trail):
                part.redraw()
        self.bar.show(status.status_of(link), self._bar)
        self.warning.show(status.status_of(link), lambda: status.warning(phone))
        chance = odds.line(game, self.say) if phone.preferences.odds else ""
        self.odds.show(
            chance, lambda: Paragraph(chance, 13 * zoom, theme.MUTED, align="center") if chance else None
        )
        if link.state is State.CONNECTED:
            keys = min(zoom, 1.35) if self.landscape else zoom
            offers = (game.turn, game.standing, tuple(dock.holds(game)), tuple(dock.mends(game)))
            self.actions.show(offers, lambda: dock.actions(phone, game, keys))
            self.ladder.show(dock.ladder_of(game), lambda: dock.ladder(phone, game, keys))
        else:
            self.actions.show(situation(link, self.say), self._away)
            self.ladder.show(None, lambda: None)
        moment = (game.turn, game.standing, link.state is State.CONNECTED)
        if moment != self._moment:
            self._moment = moment
            self.dock.hold_off()

    def _bar(self) -> Widget:
        phone, title = self.phone, self.say("preset-" + narration.preset(self.record.setup))
        rules = Button("rules", title, lambda: phone.open(RulesSheet(phone)), "book", theme.CLEAR, **tall(48))
        return status.bar(phone, rules)

    def _away(self) -> Widget:
        title, advice = situation(self.phone.link, self.say)
        lead = Icon("unlinked", theme.RED)
        return entry("away", title, lambda: self.phone.open(ConnectPage(self.phone)), advice, lead)
