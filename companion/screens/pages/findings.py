"""What a lift has found, which comes before the dice: the totals, or the score beside the claim."""

from kivy.metrics import dp
from kivy.uix.widget import Widget

from companion.screens.games import view_of
from companion.screens.kit import Card, Column, Drawn, Row, Stage, Text, brief, paint, tall, theme
from shared_rules.reveal import Reveal
from shared_rules.table import Table
from shared_rules.words import Say


def findings(stage: Stage, game: Table, shown: Reveal, zoom: float = 1) -> Widget:
    say, result, view = stage.say, shown.result, view_of(game, stage.say)
    if shown.totals() and not shown.judged:
        return Totals(shown, say, zoom)

    def card(title: str, picture: Widget, note: str, color: theme.Color = theme.MUTED) -> Widget:
        return Card(
            Text(title, 13 * zoom, color, theme.BOLD, "center", **tall(17 * zoom)),
            Column(picture, **tall(46 * zoom)),
            Text(note, 13 * zoom, theme.GOLD, theme.BOLD, "center", **tall(17 * zoom)) if has_notes else None,
            gap=0,
            pad=(6, 4, 6, 2),
        )

    was = say("fact-was", game.describe(result.corrected, say)) if result.corrected else ""
    counted = view.count_note(shown)
    has_notes = bool(result.claim and was or counted)
    score = Text(
        game.describe(shown.found, say) if shown.found else "?", 40 * zoom, font=theme.DISPLAY, align="center"
    )
    cards = [card(say("reveal-found" if shown.dice else "reveal-hidden"), score, counted)]
    if result.claim:
        claimer = stage.people.at(game)[result.claimer]
        who = say("reveal-said", brief(claimer.name, 7))
        cards.insert(0, card(who, view.claim_picture(result.claim), was, claimer.color))
    return Row(*cards, **tall((80 if has_notes else 63) * zoom + 6))


class Totals(Drawn):
    """What a bid on each face would find, for a table that made its bids aloud."""

    def __init__(self, shown: Reveal, say: Say, zoom: float = 1) -> None:
        super().__init__(**tall(78 * zoom))
        self.zoom, totals = zoom, shown.totals()
        self.counts = [Text(f"{total}×", 30 * zoom, font=theme.DISPLAY, align="center") for total in totals]
        self.faces = [
            Text(say("pick-of-face", face), 17 * zoom, theme.GOLD, theme.DISPLAY, "center")
            for face in range(1, len(totals) + 1)
        ]
        self.note = Text(shown.about_totals(say), 15 * zoom, theme.STRAW, theme.BOLD, "center")
        for child in (*self.counts, *self.faces, self.note):
            self.add_widget(child)

    def draw(self) -> None:
        unit, step = dp(1) * self.zoom, self.width / len(self.counts)
        paint.place(self.note, self.x, self.y, self.width, 21 * unit)
        for place, (count, face) in enumerate(zip(self.counts, self.faces, strict=True)):
            x, width = self.x + place * step + unit, step - 2 * unit
            paint.slab(theme.CARD, x, self.y + 21 * unit, width, 57 * unit, dp(theme.RADIUS))
            paint.place(face, x, self.y + 22 * unit, width, 21 * unit)
            paint.place(count, x + unit, self.y + 43 * unit, width - 2 * unit, 35 * unit)
