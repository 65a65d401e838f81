"""Naming a bid."""

from functools import partial

from kivy.uix.widget import Widget

from companion.screens.kit import Button, theme
from shared_rules.games.liars_dice import bids
from shared_rules.table import FACES

from ..default.picker import LadderPicker, Picker

_COUNTS_IN_VIEW = 5  # between the two arrows
# How far below the expected count the keys for an opening bid begin.
_CAUTION_WITH_WILD_ONES = 3
_CAUTION = 1


class BidPicker(Picker):
    """A row of counts, and under it a key for each bid of the chosen count."""

    def begin(self) -> None:
        self.counts = sorted({bids.count_of(bid) for bid in self.legal})
        # With Perudo's raises the lowest count is for ones alone, which is seldom what is meant.
        usual = [bid for bid in self.legal if bids.face_of(bid) != bids.WILD_FACE] or self.legal
        least = bids.count_of(usual[0])
        if not self.game.standing:
            faces_that_match, caution = (2, _CAUTION_WITH_WILD_ONES) if self.game.wild else (1, _CAUTION)
            expected = sum(self.game.hands()) * faces_that_match // FACES
            least = max(least, expected - caution)
        self._begin_at(self.counts.index(least))

    def _begin_at(self, place: int) -> None:
        place = max(0, min(place, len(self.counts) - 1))
        self.first = max(0, min(place, len(self.counts) - _COUNTS_IN_VIEW))
        self._choose(self.counts[place])

    def _tap_count(self, count: int) -> None:
        self.half_entered = True
        self._choose(count)

    def _choose(self, chosen: int) -> None:
        first, end = self.first, self.first + _COUNTS_IN_VIEW
        counts = [
            self.key(
                f"count-{count}",
                f"{count}×",
                partial(self._tap_count, count),
                20,
                self._fill(count == chosen),
            )
            for count in self.counts[first:end]
        ]
        fewer = self._arrow("count-less", "back", first - _COUNTS_IN_VIEW if first else None)
        more = self._arrow("count-more", "next", end if end < len(self.counts) else None)
        keys = [self._bid_key(bids.make(chosen, face)) for face in range(1, FACES + 1)]
        self.show(self.key_row([fewer, *counts, more]), self.key_row(keys))

    def _fill(self, chosen: bool) -> theme.Color:
        return self.color if chosen else theme.RAISED

    def _arrow(self, name: str, shape: str, place: int | None) -> Widget:
        return Button(name, "", None if place is None else partial(self._begin_at, place), shape)

    def _bid_key(self, bid: int) -> Widget:
        face = self.say("pick-of-face", bids.face_of(bid))
        return self.key(f"claim-{bid}", face, self.claiming(bid), 24, self.color)


class SumPicker(LadderPicker):
    def label(self, claim: int) -> str:
        return str(bids.count_of(claim))

    def fill(self, claim: int) -> theme.Color:
        return self.color
