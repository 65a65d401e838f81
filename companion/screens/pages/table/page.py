"""The table: whose turn it is, everyone's lives, the claims, and the moves that can be made from here."""

from collections.abc import Hashable

from kivy.input import MotionEvent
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
    motion,
    tall,
    theme,
)
from companion.settings import Settings
from shared_rules import moves, narration, odds

from ..status import StatusBar
from . import dock
from .banner import Banner
from .business import SeatSheet
from .felt import Felt
from .live import LiveGame
from .rules import RulesSheet
from .trail import Trail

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
    def __init__(self, stage: Stage, live: LiveGame, bar: StatusBar, settings: Settings) -> None:
        super().__init__(stage)
        self.live, self.bar, self.settings = live, bar, settings
        self._moment: Hashable = None
        self._moves = -1

    def shows(self) -> Hashable:
        return self.live.record

    def build(self) -> Widget:
        stage, zoom = self.stage, self.zoom
        self.top_bar, self.warning = Slot(), Slot(pad=(6, 0))
        high = tall((88 if stage.height > dp(720) else 70) * zoom)
        room = {"size_hint_max_y": dp(130) * zoom} if self.landscape else high
        self.banner = Banner(self.live.game, self.say, zoom, **room)
        self.odds, self.actions, self.ladder = Slot(pad=(8, 0)), Slot(), Slot()
        self.felt = Felt(self.live.game, self.say, lambda seat: stage.open(SeatSheet(stage, self.live, seat)))
        self.trail = Trail(self.live.record, self.say, zoom)
        self.dock = _Dock(self.actions, self.ladder, gap=4, pad=(6, 0, 6, 4))
        # Coming from another page, the finger that closed it may still be tapping.
        self._moment = None
        self._update()
        if not self.landscape:
            parts = (self.top_bar, self.warning, self.banner, self.felt, self.trail, self.odds, self.dock)
            return Column(*parts, gap=3)
        side = Column(
            self.top_bar, self.banner, Widget(size_hint_y=0.001), self.dock, gap=3, size_hint_x=None
        )
        side.width = max(dp(360), stage.width * 0.4)
        return Row(Column(self.warning, self.felt, self.trail, self.odds, gap=3, pad=(0, 2)), side, gap=0)

    def changed(self, move: bytes | None) -> None:
        super().changed(move)
        self._update()
        if move and moves.kind_of(move) in moves.CLAIMS:
            self.felt.bring_claim()
            self.trail.bring_claim()

    def _update(self) -> None:
        stage, live, game, zoom = self.stage, self.live, self.live.game, self.zoom
        if game.count != self._moves:
            self._moves = game.count
            for part in (self.banner, self.felt, self.trail):
                part.redraw()
        self.top_bar.show(self.bar.shows(), self._bar)
        self.warning.show(self.bar.shows(), self.bar.warning)
        chance = odds.line(game, self.say) if self.settings.preferences.odds else ""
        self.odds.show(
            chance, lambda: Paragraph(chance, 13 * zoom, theme.MUTED, align="center") if chance else None
        )
        if live.connected:
            keys = min(zoom, 1.35) if self.landscape else zoom
            offers = (game.turn, game.standing, tuple(dock.calls(game)), tuple(dock.tapped_moves(game)))
            self.actions.show(offers, lambda: dock.actions(stage, live, keys))
            self.ladder.show(dock.ladder_of(game), lambda: dock.ladder(self.say, live, keys))
        else:
            self.actions.show(self.bar.situation(), self.bar.away_note)
            self.ladder.show(None, lambda: None)
        moment = (game.turn, game.standing, live.connected)
        if moment != self._moment:
            self._moment = moment
            self.dock.hold_off()

    def _bar(self) -> Widget:
        stage, title = self.stage, self.say("preset-" + narration.preset(self.live.record.setup))
        rules = Button(
            "rules", title, lambda: stage.open(RulesSheet(stage, self.live)), "book", theme.CLEAR, **tall(48)
        )
        return self.bar.around(rules)
