"""The table: whose turn it is, everyone's lives, the claims, and the moves that can be made from here."""

from collections.abc import Callable, Hashable
from contextlib import suppress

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
    icon_button,
    motion,
    tall,
    theme,
)
from companion.settings import Settings
from shared_rules import moves, narration, odds

from ..status import StatusBar
from . import claiming, dock
from .banner import Banner
from .business import SeatSheet
from .felt import Felt
from .live import LiveGame, moment
from .middle import MiddleFelt
from .rules import RulesSheet
from .trail import Trail

GUARD_SECONDS = 0.7


class _Guarded(Slot):
    """Deaf for a moment after its keys change, so that a tap meant for one turn can't land in the next."""

    guard: motion.Tween | None = None

    def show(self, key: Hashable, build: Callable[[], Widget | None]) -> bool:
        changed = super().show(key, build)
        if changed:
            self._hold_off()
        return changed

    def _hold_off(self) -> None:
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
        self._moves = -1
        self._parts: list[Felt | Banner | Trail] = []

    @property
    def in_the_middle(self) -> bool:
        return self.settings.preferences.middle

    def shows(self) -> Hashable:
        return self.live.record

    def build(self) -> Widget:
        self.top_bar, self.warning = Slot(), Slot(pad=(6, 0))
        self.odds, self.actions, self.ladder = Slot(pad=(8, 0)), _Guarded(), _Guarded()
        self.dock = Stack(self.actions, self.ladder, gap=4, pad=(6, 0, 6, 4))
        layout = self._for_the_middle() if self.in_the_middle else self._for_the_hand()
        self._update()
        return layout

    def _for_the_hand(self) -> Widget:
        stage, zoom = self.stage, self.zoom
        high = tall((88 if stage.height > dp(720) else 70) * zoom)
        room = {"size_hint_max_y": dp(130) * zoom} if self.landscape else high
        banner = Banner(stage, self.live.game, zoom, **room)
        self.felt = Felt(stage, self.live.game, self._open_seat)
        trail = Trail(stage, self.live.record, zoom)
        self._parts = [self.felt, banner, trail]
        if not self.landscape:
            return Column(self.top_bar, self.warning, banner, self.felt, trail, self.odds, self.dock, gap=3)
        side = Column(self.top_bar, banner, Widget(size_hint_y=0.001), self.dock, gap=3, size_hint_x=None)
        side.width = max(dp(360), stage.width * 0.4)
        return Row(Column(self.warning, self.felt, trail, self.odds, gap=3, pad=(0, 2)), side, gap=0)

    def _for_the_middle(self) -> Widget:
        self.felt = MiddleFelt(self.stage, self.live.game, self._open_seat)
        self._parts = [self.felt]
        if not self.landscape:
            return Column(self.top_bar, self.warning, self.felt, self.dock, gap=3)
        self.top_bar.size_hint_x, self.top_bar.width = None, dp(260)
        foot = Row(self.top_bar, self.dock, gap=0, size_hint_y=None)
        self.dock.bind(height=lambda _, height: setattr(foot, "height", max(height, dp(theme.TARGET))))
        return Column(self.warning, self.felt, foot, gap=3)

    def _open_seat(self, seat: int) -> None:
        self.stage.open(SeatSheet(self.stage, self.live, seat))

    def changed(self, move: bytes | None) -> None:
        super().changed(move)
        self._update()
        if move and moves.kind_of(move) in moves.CLAIMS:
            for part in self._parts:
                if not isinstance(part, Banner):
                    part.bring_claim()

    def _update(self) -> None:
        stage, live, game, zoom = self.stage, self.live, self.live.game, self.zoom
        if game.count != self._moves:
            self._moves = game.count
            for part in self._parts:
                part.update()
        self.top_bar.show(self.bar.shows(), self._bar)
        self.warning.show(self.bar.shows(), self.bar.warning)
        chance = odds.line(game, self.say) if self.settings.preferences.odds else ""
        self.odds.show(
            chance, lambda: Paragraph(chance, 13 * zoom, theme.MUTED, align="center") if chance else None
        )
        if not live.connected:
            self.actions.show(self.bar.situation(), self.bar.away_note)
            self.ladder.show(None, lambda: None)
            return
        keys = min(zoom, 1.35) if self.landscape else zoom
        # In the middle of the table the picker would crowd out the seats, so it is a sheet.
        with_ladder = not self.in_the_middle
        offers = (moment(game), dock.offers(stage, live, with_ladder))
        self.actions.show(offers, lambda: dock.actions(stage, live, with_ladder, keys))
        if with_ladder:
            self.ladder.show(claiming.ladder_of(game), lambda: claiming.ladder(stage, live, keys))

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
