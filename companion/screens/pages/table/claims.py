"""A claim, as large as its place allows."""

from typing import Any

from kivy.metrics import dp

from companion.screens.kit import Drawn, Text, paint, theme
from companion.screens.kit.dice import die
from shared_rules.table import Table
from shared_rules.words import Say


class ClaimView(Drawn):
    """A bid is its count beside a die. Other claims are words, over their dice if `dice` asks for them."""

    def __init__(self, game: Table, claim: int, say: Say, dice: bool = True, **layout: Any) -> None:
        super().__init__(**layout)
        self.face = claim % 10 if game.OWN_HANDS else 0
        self.example = EXAMPLES[game.setup.game](claim) if dice else []
        # A hand's faces needn't be spelled out over its dice.
        named = claim // 100 * 100 if len(self.example) > 1 and claim > 100 else claim
        text = f"{claim // 10}×" if self.face else game.tell(named, say)
        self.words = Text(text, 220, font=theme.DISPLAY, align="right" if self.face else "center")
        self.add_widget(self.words)

    def draw(self) -> None:
        if self.face:
            span = 0.62 * len(self.words.text)  # of the words, in sides of the die
            side = min(self.height * 0.78, self.width / (span + 1.12))
            left = self.center_x - side * (span + 1.12) / 2
            paint.place(self.words, left, self.center_y - side * 0.64, side * span, side * 1.28)
            die(self.face, left + side * (span + 0.62), self.center_y, side)
            return
        count = len(self.example)
        side = min(self.height * 0.27, self.width / (count * 1.15)) if count else 0
        high = min(self.height - side, self.width * (0.4 if len(self.words.text) > 4 else 1) + dp(24))
        bottom = self.center_y - (high + side) / 2
        paint.place(self.words, self.x, bottom + side, self.width, high)
        for place, face in enumerate(self.example):
            die(face, self.center_x + (place - (count - 1) / 2) * side * 1.15, bottom + side / 2, side)


def _hand(claim: int) -> list[int]:
    """The dice that a Common Hand claim names, if it names any."""
    rank, first, second = claim // 100, claim // 10 % 10, claim % 10
    if rank in (5, 6):
        return list(range(rank - 4, rank + 1))
    many, more = {2: (2, 0), 3: (2, 2), 4: (3, 0), 7: (3, 2), 8: (4, 0), 9: (5, 0)}.get(rank, (0, 0))
    return [first] * many + [second] * more if first else []


EXAMPLES = {"mia": lambda claim: divmod(claim, 10), "liars-dice": lambda claim: [], "common-hand": _hand}
