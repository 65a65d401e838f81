"""A claim is something said, so it is words in a speech bubble and never dice."""

from kivy.metrics import dp

from companion.screens.kit import Drawn, Text, paint, theme

_LARGEST_POINTS = 200
_SHORT = 4  # letters; longer words get a lower bubble
_ROUNDEST = 36  # dp; a rounder corner would cut into two lines of words
_TAIL = ((-0.9, -0.5), (0.9, -0.5), (-0.6, 1))  # it points up, at the claimer's name


class ClaimPicture(Drawn):
    """As large as its place allows."""

    def __init__(self, text: str, fill: theme.Color = theme.IVORY) -> None:
        super().__init__()
        self.fill = fill
        self.words = Text(text, _LARGEST_POINTS, theme.ink_on(fill), theme.DISPLAY, "center")
        self.add_widget(self.words)

    def draw(self) -> None:
        short = len(self.words.text) <= _SHORT
        tail = min(self.height * 0.1, dp(14))
        height = min(self.height - tail, self.width * (0.7 if short else 0.55))
        width = min(self.width, height * 1.9) if short else self.width
        left, bottom = self.center_x - width / 2, self.center_y - (height + tail) / 2
        paint.shape(self.fill, _TAIL, self.center_x, bottom + height, tail)
        paint.slab(self.fill, left, bottom, width, height, min(height * 0.36, dp(_ROUNDEST)))
        margin = min(height * 0.16, dp(12))
        paint.place(self.words, left + margin, bottom, width - 2 * margin, height)
