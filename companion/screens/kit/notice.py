"""A line over the top of any page: a refusal, or news that the whole table should notice."""

from math import pi, sin

from kivy.clock import Clock
from kivy.input import MotionEvent
from kivy.metrics import dp

from . import motion, paint, theme
from .icons import Icon
from .layout import Card, Row
from .paint import Drawn
from .text import Paragraph

SECONDS = 5


class Notice(Drawn):
    def __init__(self) -> None:
        super().__init__()
        self.text = ""
        self._card: Card | None = None
        self._arrived, self._flash = 1.0, 0.0
        self._expire = Clock.create_trigger(self.hide, SECONDS)

    def show(self, text: str, shape: str, fill: theme.Color, flash: bool = False) -> None:
        self.hide()
        self.text = text
        words = Paragraph(text, 19 if flash else 16, theme.INK, font=theme.BOLD)
        line = Row(Icon(shape, theme.INK, 26), words, gap=12, size_hint_y=None, height=words.height)
        words.bind(height=line.setter("height"))
        self._card = Card(line, fill=fill, pad=(14, 10))
        self._card.bind(height=self.redraw)
        self.add_widget(self._card)
        self._expire()

        def step(share: float) -> None:
            self._arrived = motion.ease(motion.between(share, 0, 0.2))
            # Two slow pulses: quicker ones can bring on a seizure.
            self._flash = flash * sin(2 * pi * share) ** 2
            self.redraw()

        motion.Tween(1.2, step)

    def hide(self, *_: object) -> None:
        self._expire.cancel()
        self.text, self._card = "", None
        self.clear_widgets()
        self.redraw()

    def draw(self) -> None:
        if card := self._card:
            paint.slab(theme.faded(card.fill, 0.45 * self._flash), self.x, self.y, self.width, self.height, 0)
            card.width = min(self.width - dp(8), dp(theme.COLUMN))
            card.pos = (self.center_x - card.width / 2, self.top - (card.height + dp(4)) * self._arrived)
            edge = dp(3)
            paint.slab(
                theme.BLACK,
                card.x - edge,
                card.y - edge,
                card.width + 2 * edge,
                card.height + 2 * edge,
                5 * edge,
            )

    def on_touch_down(self, touch: MotionEvent) -> bool:
        if not self._card or not self._card.collide_point(*touch.pos):
            return False
        self.hide()
        return True
