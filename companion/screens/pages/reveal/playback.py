"""What they really had: a round played back turn by turn, under the house rule tell-all."""

from collections.abc import Sequence

from kivy.metrics import dp

from companion.screens.kit import Dice, Drawn, Look, Stack, Stage, Text, Token, brief, paint, tall, theme
from shared_rules.reveal import Told
from shared_rules.table import Table
from shared_rules.words import Say

_ROW = 54  # dp
_DIE = 28


class Playback(Stack):
    """A row for each turn, for any list. With `shown=0` it begins empty, and `show` adds the rows."""

    def __init__(
        self, stage: Stage, game: Table, turns: Sequence[Told], zoom: float = 1, shown: int | None = None
    ) -> None:
        super().__init__(gap=4)
        self.stage, self.game, self.turns, self.zoom = stage, game, turns, zoom
        self.show(len(turns) if shown is None else shown)

    def show(self, count: int) -> None:
        """The first so many turns."""
        for turn in self.turns[len(self.children) : count]:
            look = self.stage.people.at(self.game)[turn.seat]
            self.add_widget(ToldRow(turn, look, self.game, self.stage.say, self.zoom))


class ToldRow(Drawn):
    """A player's real dice, over what they said. A bluff that got through is gold, and says so."""

    def __init__(self, turn: Told, look: Look, game: Table, say: Say, zoom: float) -> None:
        super().__init__(**tall(_ROW * zoom))
        self.turn, self.zoom = turn, zoom
        self.fill = theme.GOLD if turn.got_through else theme.CARD
        ink, had = theme.ink_on(self.fill), game.describe(turn.found, say)
        name = say("got-through", brief(look.name, 4.5)) if turn.got_through else look.name
        words = (
            say("said-and-had", game.describe(turn.claim, say), had) if turn.claim else say("only-had", had)
        )
        self.token, self.dice = Token(look), Dice(list(turn.dice), _DIE * zoom, align="right")
        self.token.rim = theme.INK if turn.got_through else None
        self.title = Text(name, 17 * zoom, ink, theme.DISPLAY, shorten=not turn.got_through)
        self.words = Text(words, 16 * zoom, ink, theme.BOLD)
        for child in (self.token, self.title, self.words, self.dice):
            self.add_widget(child)

    def draw(self) -> None:
        unit = dp(1) * self.zoom
        paint.slab(self.fill, self.x, self.y, self.width, self.height, dp(theme.RADIUS))
        x, right, upper = self.x + 44 * unit, self.right - 8 * unit, self.y + 23 * unit
        dice = min(len(self.turn.dice) * (_DIE + 4) * unit, self.width * 0.36)
        paint.place(self.token, self.x + 6 * unit, self.center_y - 16 * unit, 32 * unit, 32 * unit)
        paint.place(self.dice, right - dice, upper, dice, _DIE * unit)
        paint.place(self.title, x, upper, right - dice - x - 4 * unit, 29 * unit)
        paint.place(self.words, x, self.y + 2 * unit, right - x, 21 * unit)
