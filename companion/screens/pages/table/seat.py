"""One player's place at the table: name, token and lives, lit up when it is their turn."""

from dataclasses import dataclass

from kivy.metrics import dp
from kivy.uix.widget import Widget

from companion.screens.kit import Action, Drawn, Lives, Look, Text, Tile, Token, paint, theme
from companion.screens.kit.turned import BOTTOM, Turned

PLATE = 76  # dp: the height at which a plate's number is read from a metre. Its parts scale from that
_NAME_POINTS = 28  # at most
_NUMERAL_POINTS = 54
_NUMERAL_WIDTH = 30  # dp


@dataclass(frozen=True)
class SeatState:
    look: Look
    lives: int
    full: int
    unit: str
    lit: bool
    absence: str  # why they aren't playing


class Plate(Drawn):
    """The name, and under it the token, and the lives as a large number and as pips."""

    def __init__(self, state: SeatState, zoom: float) -> None:
        super().__init__()
        self.state, self.zoom = state, zoom
        unlit = theme.MUTED if state.absence else theme.TEXT
        ink = theme.INK if state.lit else unlit
        self.title = Text(state.look.name, _NAME_POINTS * zoom, ink, theme.DISPLAY, "center", shorten=True)
        self.token = Token(state.look)
        self.token.rim = theme.INK if state.lit else None
        self.token.opacity = 0.5 if state.absence else 1
        count = "" if state.absence else str(state.lives)
        self.numeral = Text(count, _NUMERAL_POINTS * zoom, ink, theme.DISPLAY, "center")
        if state.absence:
            self.lives = Text(state.absence, 13 * zoom, ink, align="center")
        else:
            self.lives = Lives(state.lives, state.full, ink if state.lit else state.look.color, state.unit)
        for child in (self.title, self.token, self.numeral, self.lives):
            self.add_widget(child)

    def draw(self) -> None:
        self._draw_plate()
        unit = self.height / PLATE
        x, y, width = self.x + dp(5), self.y, self.width - dp(10)
        paint.place(self.title, x, y + 47 * unit, width, 27 * unit)
        token = min(32 * unit, width * 0.28)
        numeral = _NUMERAL_WIDTH * unit if self.numeral.text else 0
        paint.place(self.token, x, y + 22 * unit - token / 2, token, token)
        paint.place(self.numeral, x + token, y - 4 * unit, numeral, 51 * unit)
        rest = token + numeral + unit
        paint.place(self.lives, x + rest, y + 6 * unit, width - rest, 32 * unit)

    def _draw_plate(self) -> None:
        color, lit = self.state.look.color, self.state.lit
        radius, edge = dp(12) * self.zoom, dp(2.5 if lit else 1)
        rim = theme.TEXT if lit else theme.mix(theme.CARD, color, 0.6)
        paint.slab(rim, self.x, self.y, self.width, self.height, radius)
        inside = (self.x + edge, self.y + edge, self.width - 2 * edge, self.height - 2 * edge)
        paint.slab(color if lit else theme.CARD, *inside, radius - edge)


class Seat(Tile):
    def __init__(self, seat: int, plate: Plate, action: Action | None, facing: int = BOTTOM) -> None:
        content: Widget = plate if facing == BOTTOM else Turned(plate, facing)
        super().__init__(f"seat-{seat}", content, action, theme.CLEAR)
        self.plate, self.facing, self.lit = plate, facing, plate.state.lit

    def draw(self) -> None:
        paint.place(self.content, *self.pos, *self.size)
