"""A claim, as large as its place allows."""

from collections.abc import Sequence

from kivy.metrics import dp

from companion.screens.kit import Drawn, Text, paint, theme
from companion.screens.kit.dice import die

_PITCH = 1.15  # from one die to the next, in sides
_SHORT = 4  # letters; longer words get a lower line


class ClaimPicture(Drawn):
    """Its words, over any dice."""

    def __init__(self, text: str, dice: Sequence[int] = ()) -> None:
        super().__init__()
        self.dice = dice
        self.words = Text(text, 220, font=theme.DISPLAY, align="center")
        self.add_widget(self.words)

    def draw(self) -> None:
        count = len(self.dice)
        side = min(self.height * 0.27, self.width / (count * _PITCH)) if count else 0
        aspect = 1 if len(self.words.text) <= _SHORT else 0.4
        words_height = min(self.height - side, self.width * aspect + dp(24))
        bottom = self.center_y - (words_height + side) / 2
        paint.place(self.words, self.x, bottom + side, self.width, words_height)
        for place, face in enumerate(self.dice):
            from_middle = place - (count - 1) / 2
            die(face, self.center_x + from_middle * side * _PITCH, bottom + side / 2, side)
