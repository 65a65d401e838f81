"""This round's claims in a row, the newest sliding in."""

from kivy.metrics import dp

from companion.screens.kit import Avatar, Card, Drawn, Pop, Row, Text, motion, paint, tall, theme
from shared_rules import telling
from shared_rules.record import Record
from shared_rules.words import Say

from . import notes


class Trail(Drawn):
    def __init__(self, record: Record, say: Say, zoom: float) -> None:
        super().__init__(**tall(30 * zoom))
        self.record, self.say, self.zoom = record, say, zoom
        self._newest: Pop | None = None
        self._arrived = 1.0

    def bring_claim(self) -> None:
        motion.Tween(0.45, self._bring)

    def _bring(self, share: float) -> None:
        self._arrived = share
        if self._newest:
            self._newest.arrive(share, (dp(80), 0))

    def arrange(self) -> None:
        self.clear_widgets()
        game, zoom, gap = self.record.game, self.zoom, dp(4)
        claims = self.record.round_claims if game.standing else []
        shown: list[Pop | Text] = []
        if not claims:
            text = notes.last_round(game, self.say)
            shown.append(Text(text, 14 * zoom, theme.MUTED, align="center", width=self.width - dp(16)))
        # The newest first, for as long as there is room, and then how many came before.
        room = self.width - dp(44) * zoom
        for seat, claim in reversed(claims):
            chip = self._chip(seat, claim, newest=not shown)
            room -= chip.width + gap
            if room < 0 and shown:
                earlier = f"+{len(claims) - len(shown)}"
                shown.append(Text(earlier, 13 * zoom, theme.MUTED, theme.BOLD, "center", width=dp(32) * zoom))
                break
            shown.append(chip)
        x = self.center_x - (sum(child.width + gap for child in shown) - gap) / 2
        for child in reversed(shown):
            paint.place(child, x, self.y, child.width, self.height)
            self.add_widget(child)
            x += child.width + gap
        self._newest = shown[0] if isinstance(shown[0], Pop) else None
        self._bring(self._arrived)

    def _chip(self, seat: int, claim: int, newest: bool) -> Pop:
        game, zoom = self.record.game, self.zoom
        words = Text(
            game.tell(claim, self.say), 15 * zoom, theme.INK if newest else theme.TEXT, theme.DISPLAY
        )
        token = Avatar(telling.name(game, seat, self.say), seat, game.bots[seat], 24 * zoom)
        line = Row(token, words, gap=5 * zoom, pad=(3 * zoom, 0, 0, 0), **tall(30 * zoom))
        card = Card(line, fill=theme.IVORY if newest else theme.CARD, pad=0)
        return Pop(card, width=words.natural_width() + dp(42) * zoom)
