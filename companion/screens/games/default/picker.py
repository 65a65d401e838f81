"""Ways to name a claim. Only those in `game.claims(kind)` can be tapped."""

from collections.abc import Callable, Sequence
from functools import partial

from kivy.uix.widget import Widget

from companion.screens.kit import Action, Button, Stack, grid, theme
from shared_rules.table import Table
from shared_rules.words import Say

Pick = Callable[[int], object]

_GAP = 2
SHORT_LABEL = 5  # letters
# For short labels. Seven keys of 48 dp fill a small phone.
_COLUMNS = 6
_MOST_COLUMNS = 7
WORD_COLUMNS = 3


class Picker(Stack):
    half_entered = False  # a part of a claim has been tapped, and the rest not

    def __init__(self, game: Table, say: Say, kind: int, pick: Pick, zoom: float, color: theme.Color) -> None:
        """`color` is the claimer's."""
        super().__init__(gap=4)
        self.game, self.say, self.pick, self.zoom = game, say, pick, zoom
        self.color = color
        self.legal = list(game.claims(kind))
        self.key_height = theme.TARGET * zoom
        self.begin()

    def begin(self) -> None:
        """Show the first keys."""
        raise NotImplementedError

    def show(self, *rows: Widget) -> None:
        self.clear_widgets()
        for row in rows:
            self.add_widget(row)

    def claiming(self, claim: int) -> Action | None:
        return partial(self.pick, claim) if claim in self.legal else None

    def key(
        self, name: str, text: str, action: Action | None, points: float, fill: theme.Color = theme.IVORY
    ) -> Widget:
        return Button(name, text, action, fill=fill, points=points * self.zoom)

    def key_grid(self, keys: Sequence[Widget], columns: int) -> Widget:
        return grid(keys, columns, self.key_height, _GAP)

    def key_row(self, keys: Sequence[Widget]) -> Widget:
        return self.key_grid(keys, len(keys))


class LadderPicker(Picker):
    """Every claim in its own place, whether it can be made or not, so that thumbs learn the way."""

    def begin(self) -> None:
        labels = {claim: self.label(claim) for claim in self.game.ladder()}
        if max(map(len, labels.values())) > SHORT_LABEL:
            columns, points = WORD_COLUMNS, 16
        else:
            fits_two_rows = len(labels) <= 2 * _COLUMNS
            columns, points = (_COLUMNS if fits_two_rows else _MOST_COLUMNS), 22
        keys = [
            self.key(f"claim-{claim}", label, self.claiming(claim), points, self.fill(claim))
            for claim, label in labels.items()
        ]
        self.show(self.key_grid(keys, columns))

    def label(self, claim: int) -> str:
        return self.game.describe(claim, self.say)

    def fill(self, claim: int) -> theme.Color:
        return theme.IVORY
