"""The revealed dice, each hand under its owner's name."""

from collections.abc import Callable
from functools import partial
from math import ceil

from kivy.metrics import dp

from companion.screens.games.default.view import GameView, Mark
from companion.screens.kit import Drawn, Text, brief, paint, theme
from companion.screens.kit.dice import die
from companion.screens.kit.icons import icon
from shared_rules import phrases
from shared_rules.reveal import Reveal
from shared_rules.table import NOBODY

_PITCH = 1.12  # from one die to the next, in sides
_COLUMNS = (1, 2, 3)
_FEW = 4  # hands, whose names have room to be larger
_CROWD = 7  # hands, from which the rows move closer together


class Board(Drawn):
    """In as many columns as make the dice largest."""

    def __init__(self, view: GameView, shown: Reveal, zoom: float) -> None:
        super().__init__()
        self.zoom = zoom
        self.hands: list[BoardHand] = []
        self.points = (17 if len(shown.hands()) <= _FEW else 13) * zoom
        for seat, dice in shown.hands() or [(NOBODY, bytes(view.hidden_dice()))]:
            name = "" if seat == NOBODY else phrases.name(view.game, seat, view.say)
            label = Text(brief(name, 13), self.points, font=theme.BOLD, align="center", shorten=True)
            self.hands.append(BoardHand(view.arranged(dice), partial(view.mark_of, shown=shown), label))
            self.add_widget(self.hands[-1])

    def turn(self, share: float) -> None:
        """Show this share of each hand."""
        for hand in self.hands:
            hand.turn(ceil(share * len(hand.dice)))

    def draw(self) -> None:
        named = any(hand.label.text for hand in self.hands)
        label_height = dp(self.points * 1.3) if named else 0
        columns = max(_COLUMNS, key=lambda columns: self._side(columns, label_height))
        rows, side = ceil(len(self.hands) / columns), self._side(columns, label_height)
        width, height = self.width / columns, min(self.height / rows, (side + label_height) * 1.5)
        top = self.center_y + rows * height / 2
        for place, hand in enumerate(self.hands):
            row, column = divmod(place, columns)
            in_this_row = min(columns, len(self.hands) - row * columns)
            left = self.center_x - in_this_row * width / 2
            hand.side, hand.label_height = side, label_height
            paint.place(hand, left + column * width, top - (row + 1) * height, width, height)
            hand.redraw()

    def _side(self, columns: int, label_height: float) -> float:
        """Of the largest die that fits."""
        longest = max(len(hand.dice) for hand in self.hands)
        column_gap = dp(8 + 4 * columns) * self.zoom
        by_width = (self.width / columns - column_gap) / (longest * _PITCH)
        rows, row_gap = ceil(len(self.hands) / columns), dp(7 if len(self.hands) < _CROWD else 3)
        by_height = self.height / rows - label_height - row_gap
        return min(by_width, by_height, dp(130) * self.zoom)


class BoardHand(Drawn):
    def __init__(self, dice: list[int], mark: Callable[[int], Mark], label: Text) -> None:
        super().__init__()
        self.dice, self.mark, self.label = dice, mark, label
        self.turned = len(dice)
        self.side, self.label_height = 1.0, 0.0
        self.add_widget(label)

    def turn(self, turned: int) -> None:
        if turned != self.turned:
            self.turned = turned
            self.redraw()

    def draw(self) -> None:
        side, y = self.side, self.center_y - self.label_height / 2
        paint.place(self.label, self.x + dp(4), y + side / 2, self.width - dp(8), self.label_height)
        for place, face in enumerate(self.dice[: self.turned]):
            from_middle = place - (len(self.dice) - 1) / 2
            self._draw_die(face, self.center_x + from_middle * side * _PITCH, y)

    def _draw_die(self, face: int, x: float, y: float) -> None:
        side, mark = self.side, self.mark(face)
        if mark is Mark.MISS:
            # Smaller as well as darker, so that it isn't told by colour alone.
            die(face, x, y, side * 0.8, theme.RAISED)
            return
        die(face, x, y, side, theme.GOLD if mark is Mark.MATCH else theme.IVORY)
        if mark is Mark.WILD:
            paint.disc(theme.GOLD, x + side * 0.3, y + side * 0.3, side * 0.27)
            icon("star", theme.INK, x + side * 0.3, y + side * 0.31, side * 0.4)
