"""One player's place at the table: name, token and lives, lit up when it is their turn."""

from dataclasses import dataclass

from kivy.metrics import dp
from kivy.uix.widget import Widget

from companion.screens.kit import Action, Drawn, Lives, Look, Text, Tile, Token, paint, theme
from companion.screens.kit.turned import BOTTOM, Turned

PLATE = 48  # dp: the height of a name plate
LARGE_PLATE = 76
_NUMERAL_POINTS = 42  # its digits are 4.7 mm high, which is easily read from a metre
_ROOM_FOR_A_TOKEN = 100  # dp of a plate's width


@dataclass(frozen=True)
class SeatState:
    look: Look
    lives: int
    full: int
    unit: str
    lit: bool
    absence: str  # why they aren't playing


class Plate(Drawn):
    """Under the token if there is room, and else with the token beside the name."""

    NAME_POINTS = 17

    def __init__(self, state: SeatState, zoom: float) -> None:
        super().__init__()
        self.state, self.zoom = state, zoom
        unlit = theme.MUTED if state.absence else theme.TEXT
        self.ink = theme.INK if state.lit else unlit
        self.title = Text(
            state.look.name, self.NAME_POINTS * zoom, self.ink, theme.DISPLAY, "center", shorten=True
        )
        self.token = Token(state.look)
        if state.absence:
            self.lives = Text(state.absence, 13 * zoom, self.ink, align="center")
        else:
            self.lives = Lives(
                state.lives, state.full, theme.INK if state.lit else state.look.color, state.unit
            )
        for child in (self.title, self.lives, self.token):
            self.add_widget(child)

    def draw(self) -> None:
        unit = dp(1) * self.zoom
        x, y, width, plate = self.x + 4 * unit, self.y, self.width - 8 * unit, PLATE * unit
        self._draw_plate(plate)
        lead = 0.0
        if self.height > plate + unit:
            side = self.height - plate + 4 * unit
            self._draw_token(self.center_x - side / 2, self.top - side, side)
        else:
            lead = 24 * unit if self.width > _ROOM_FOR_A_TOKEN * unit else 0
            self._draw_token(x + unit, y + 20 * unit, lead)
        paint.place(self.title, x + lead, y + 19 * unit, width - lead, 26 * unit)
        low, high = (4, 16) if self.state.absence else (6, 11)
        paint.place(self.lives, x + 2 * unit, y + low * unit, width - 4 * unit, high * unit)

    def _draw_plate(self, height: float) -> None:
        color, lit = self.state.look.color, self.state.lit
        radius, edge = dp(12) * self.zoom, dp(2.5 if lit else 1)
        if lit:
            light = theme.faded(color, 0.55)
            paint.glow(light, self.center_x, self.center_y, self.width * 1.5, self.height * 1.5)
        rim = theme.TEXT if lit else theme.mix(theme.CARD, color, 0.6)
        paint.slab(rim, self.x, self.y, self.width, height, radius)
        inside = (self.x + edge, self.y + edge, self.width - 2 * edge, height - 2 * edge)
        paint.slab(color if lit else theme.CARD, *inside, radius - edge)

    def _draw_token(self, x: float, y: float, side: float) -> None:
        self.token.rim = theme.INK if self.state.lit else None
        self.token.opacity = 0.5 if self.state.absence else 1
        paint.place(self.token, x, y, side, side)


class LargePlate(Plate):
    """For reading across a table: the lives are a large number as well."""

    NAME_POINTS = 24

    def __init__(self, state: SeatState, zoom: float) -> None:
        super().__init__(state, zoom)
        count = "" if state.absence else str(state.lives)
        self.numeral = Text(count, _NUMERAL_POINTS * zoom, self.ink, theme.DISPLAY, "center")
        self.add_widget(self.numeral)

    def draw(self) -> None:
        unit = dp(1) * self.zoom
        x, y, width = self.x + 6 * unit, self.y, self.width - 12 * unit
        self._draw_plate(self.height)
        paint.place(self.title, x, y + 47 * unit, width, 27 * unit)
        self._draw_token(x, y + 6 * unit, 32 * unit)
        numeral = 30 * unit if self.numeral.text else 0
        paint.place(self.numeral, x + 33 * unit, y - 4 * unit, numeral, 51 * unit)
        rest = 35 * unit + numeral
        paint.place(self.lives, x + rest, y + 6 * unit, width - rest, 32 * unit)


class Seat(Tile):
    def __init__(self, seat: int, plate: Plate, action: Action | None, facing: int = BOTTOM) -> None:
        content: Widget = plate if facing == BOTTOM else Turned(plate, facing)
        super().__init__(f"seat-{seat}", content, action, theme.CLEAR)
        self.plate, self.facing, self.lit = plate, facing, plate.state.lit

    def draw(self) -> None:
        paint.place(self.content, *self.pos, *self.size)
