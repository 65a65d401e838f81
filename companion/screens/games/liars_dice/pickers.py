"""Naming a bid."""

from companion.screens.kit import Row, Text, stepper, tall, theme
from shared_rules.games.liars_dice import bids
from shared_rules.table import FACES

from ..default.picker import LadderPicker, Picker


class BidPicker(Picker):
    """A count, and then one tap on a face."""

    def begin(self) -> None:
        # With Perudo's raises the lowest count is for ones alone, which is seldom what is meant.
        usual = [bid for bid in self.legal if bids.face_of(bid) != bids.WILD_FACE] or self.legal
        self._show_count(bids.count_of(usual[0]))

    def _show_count(self, count: int) -> None:
        counts = sorted({bids.count_of(bid) for bid in self.legal})
        ask = Text(self.say("pick-count"), 14 * self.zoom, theme.MUTED)
        counter = stepper("count", count, counts, self._show_count)
        keys = []
        for face in range(1, FACES + 1):
            bid = bids.make(count, face)
            keys.append(self.face_key(f"claim-{bid}", face, self.claiming(bid)))
        self.show(Row(counter, ask, gap=12, pad=(2, 0), **tall(self.key_height)), self.face_row(keys))


class SumPicker(LadderPicker):
    def label(self, claim: int) -> str:
        return str(bids.count_of(claim))
