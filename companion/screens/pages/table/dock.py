"""The moves that the rules offer a phone: three on keys at most, and the rest under ⋯."""

from collections.abc import Hashable

from kivy.uix.widget import Widget

from companion.screens.kit import Button, Row, Stage, tall, theme, wide
from shared_rules import offers

from .live import LiveGame, MoveSheet
from .offer import HalfEntered, Key, key_for


class Dock:
    def __init__(
        self, stage: Stage, live: LiveGame, has_claim_keys: bool, half_entered: HalfEntered = lambda: False
    ) -> None:
        self.stage, self.live, self.has_claim_keys = stage, live, has_claim_keys
        claim, main, rest = offers.lay_out(offers.for_phone(live.game))
        if claim and not has_claim_keys:
            # One key stands for the claim keys. It takes the second place, which a rarer call may have had.
            main, rest = [*main[:1], claim, *main[1:][-1:]], [*main[1:-1], *rest]
        self.keys = tuple(key_for(offer, stage, live, half_entered) for offer in main)
        self._rest = rest

    def shows(self) -> Hashable:
        return self.keys, bool(self._rest)

    def others(self) -> tuple[Key, ...]:
        return tuple(key_for(offer, self.stage, self.live) for offer in self._rest)

    def row(self, zoom: float) -> Widget:
        """It is as high with no keys, so that the table above it stays put."""
        with_icon = len(self.keys) < offers.MOST_MAIN_KEYS
        keys = [key.button(self.stage, zoom, with_icon) for key in self.keys]
        more = self.live.opening(MoreSheet, self.has_claim_keys)
        dots = Button("more", "", more, "more", size_hint_y=1, **wide(theme.TARGET * zoom))
        return Row(*keys or [Widget()], dots if self._rest else None, gap=4, **tall(52 * zoom))


def corrections(stage: Stage, live: LiveGame) -> tuple[Key, ...]:
    """Overrule and Undo, for the pages that show how a round has ended."""
    return Dock(stage, live, has_claim_keys=False).keys if live.connected else ()


class MoreSheet(MoveSheet):
    """The moves that have no key on the table, each with what it does. It closes if they change."""

    def __init__(self, stage: Stage, live: LiveGame, has_claim_keys: bool) -> None:
        super().__init__(stage, live)
        self.has_claim_keys = has_claim_keys
        self.keys = self._offered()

    def _offered(self) -> tuple[Key, ...]:
        return Dock(self.stage, self.live, self.has_claim_keys).others()

    def stale(self) -> bool:
        return super().stale() or self._offered() != self.keys

    def build(self) -> Widget:
        return self.sheet(self.say("more-moves"), *(key.line() for key in self.keys))
