"""The middle of the cloth: the claim to beat, or the cup before there is a claim."""

from collections.abc import Hashable

from kivy.metrics import dp
from kivy.uix.widget import Widget

from companion.screens.games import view_of
from companion.screens.kit import Dice, Drawn, Text, brief, paint, theme
from shared_rules import telling
from shared_rules.table import Table
from shared_rules.words import Say

from . import notes

_ROOMY = 150  # dp of height


class Centre(Drawn):
    """Call `update()` when the game has changed."""

    def __init__(self, game: Table, say: Say) -> None:
        super().__init__()
        self.game, self.say, self.zoom = game, say, 1.0
        self._shown: Hashable = None
        self._parts: tuple[Widget, ...] = ()

    def update(self) -> None:
        self.redraw()

    def arrange(self) -> None:
        game, say, zoom = self.game, self.say, self.zoom
        head, foot = self._head(), notes.about_round(game, say)
        shown = (head, foot, game.standing, zoom)
        if shown == self._shown:
            return
        self._shown = shown
        self._parts = (
            Text(head, 18 * zoom, theme.TEXT, theme.BOLD, "center"),
            self._picture(),
            Text(foot, 16 * zoom, theme.TEXT, theme.BOLD, "center"),
        )
        self.clear_widgets()
        for part in self._parts:
            self.add_widget(part)

    def _head(self) -> str:
        game = self.game
        if game.claimed():
            return self.say("says", brief(telling.name(game, game.claimer, self.say), 6.5))
        return self.say("rolled" if game.rolls else "new-round")

    def _picture(self) -> Widget:
        game, view = self.game, view_of(self.game, self.say)
        if game.claimed():
            return view.claim_picture(game.standing)
        return Dice(view.hidden_dice(), 68 * self.zoom, tilt=9 if game.rolls else 0)

    def draw(self) -> None:
        head, picture, foot = self._parts
        roomy = self.height > dp(_ROOMY)
        above = dp(24 if roomy else 17) * self.zoom
        below = dp(42 if roomy else 28) * self.zoom if foot.text else dp(4)
        between = min(self.height - above - below, self.width * 0.75)
        bottom = self.center_y - (above + between + below) / 2
        paint.place(foot, self.x, bottom, self.width, below)
        paint.place(picture, self.x, bottom + below, self.width, between)
        paint.place(head, self.x, bottom + below + between, self.width, above)
