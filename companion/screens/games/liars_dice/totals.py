"""What a bid on each face would find, for a table that made its bids aloud."""

from collections.abc import Sequence

from kivy.metrics import dp

from companion.screens.kit import Drawn, Text, paint, tall, theme
from shared_rules.games.liars_dice import bids
from shared_rules.words import Say


class Totals(Drawn):
    def __init__(self, totals: Sequence[int], wild: bool, say: Say, zoom: float) -> None:
        super().__init__(**tall(74 * zoom))
        self.zoom, self.totals = zoom, totals
        self.counts = [Text(f"{total}×", 30 * zoom, font=theme.DISPLAY, align="center") for total in totals]
        self.faces = [
            Text(say("pick-of-face", face), 17 * zoom, theme.GOLD, theme.DISPLAY, "center")
            for face in range(1, len(totals) + 1)
        ]
        note = say("totals-wild", totals[bids.WILD_FACE - 1]) if wild else say("totals-plain")
        self.note = Text(note, 13 * zoom, theme.MUTED, align="center")
        for child in (*self.counts, *self.faces, self.note):
            self.add_widget(child)

    def draw(self) -> None:
        unit, step = dp(1) * self.zoom, self.width / len(self.counts)
        paint.place(self.note, self.x, self.y, self.width, 17 * unit)
        for place, (count, face) in enumerate(zip(self.counts, self.faces, strict=True)):
            x, width = self.x + place * step + unit, step - 2 * unit
            paint.slab(theme.CARD, x, self.y + 17 * unit, width, 57 * unit, dp(theme.RADIUS))
            paint.place(face, x, self.y + 18 * unit, width, 21 * unit)
            paint.place(count, x + unit, self.y + 39 * unit, width - 2 * unit, 35 * unit)
