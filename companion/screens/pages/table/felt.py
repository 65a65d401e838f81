"""The players round the table, and the standing claim in the middle of it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from kivy.metrics import dp
from kivy.uix.widget import Widget

from companion.screens.games import view_of
from companion.screens.kit import (
    Avatar,
    Column,
    Dice,
    Drawn,
    Pop,
    Text,
    Tile,
    brief,
    motion,
    paint,
    tall,
    theme,
)
from companion.screens.kit.cloth import cloth
from shared_rules import telling
from shared_rules.table import Table
from shared_rules.words import Say

from ..lives import absence, lives_of
from . import notes

# Seats along the bottom, each side and the top, by number of players. A phone keeps its sides clear
# for as long as it can, so that the claim has the whole width.
_NARROW = {2: (1, 0, 1), 3: (1, 0, 2), 4: (2, 0, 2), 5: (2, 0, 3), 6: (3, 0, 3)}
_ROOMY = {
    2: (1, 0, 1), 3: (1, 0, 2), 4: (1, 1, 1), 5: (1, 1, 2), 6: (2, 1, 2),
    7: (2, 1, 3), 8: (3, 1, 3), 9: (2, 2, 3), 10: (3, 2, 3),
}  # fmt: skip
PLATE = 48  # dp: the height of a name plate
_SMALLEST_TOKEN = 30  # dp; with less room there is none


class Felt(Drawn):
    """Call `redraw()` when the game has changed. It needs about 280 by 210 dp for ten."""

    def __init__(
        self, game: Table, say: Say, on_seat: Callable[[int], object] | None = None, **layout: Any
    ) -> None:
        super().__init__(**layout)
        self.game, self.say, self.on_seat = game, say, on_seat
        self.seats: dict[int, Seat] = {}
        self._middle: Pop | None = None
        self._arrived = 1.0
        self._rim = (0.0, 0.0)

    def bring_claim(self) -> None:
        """The standing claim flies in from whoever made it."""
        motion.Tween(0.45, self._bring)

    def _bring(self, share: float) -> None:
        self._arrived = share
        if self._middle and (seat := self.seats.get(self.game.claimer)):
            self._middle.arrive(share, (seat.center_x - self.center_x, seat.center_y - self.center_y))

    def arrange(self) -> None:
        self.clear_widgets()
        count = len(self.game.order)
        roomy = self.width > dp(520) or count not in _NARROW
        bottom, sides, top = (_ROOMY if roomy else _NARROW)[count]
        zoom = max(1, min(1.9, self.width / dp(400 if count > 4 else 300), self.height / dp(370)))
        width = min((self.width - dp(6)) / max(bottom, top) - dp(6), dp(132) * zoom)
        side_width = min(width, self.width * 0.26)
        plate = dp(PLATE) * zoom
        beside_claim = (self.height - dp(170) * zoom) / 2 - plate
        between_seats = self.height / (2 + sides) - plate
        token = min(dp(46) * zoom, beside_claim, between_seats)
        height = plate + (token - dp(8) if token > dp(_SMALLEST_TOKEN) else 0)

        def along(seats: int, y: float) -> list[tuple[float, float, float]]:
            step = min((self.width - dp(6)) / seats, width * 1.4)
            return [
                (self.center_x + (at - (seats - 1) / 2) * step - width / 2, y, width) for at in range(seats)
            ]

        rises = [self.y + (self.height - height) * (at + 1) / (sides + 1) for at in range(sides)]
        places = [
            *reversed(along(bottom, self.y)),
            *((self.x + dp(3), y, side_width) for y in rises),
            *along(top, self.top - height),
            *((self.right - side_width - dp(3), y, side_width) for y in reversed(rises)),
        ]
        self.seats = {}
        for seat, (x, y, wide) in zip(self.game.order, places, strict=True):
            action = partial(self.on_seat, seat) if self.on_seat else None
            self.seats[seat] = Seat(self.game, seat, self.say, zoom, action)
            paint.place(self.seats[seat], x, y, wide, height)
            self.add_widget(self.seats[seat])
        self._rim = (side_width * 0.4 if sides else dp(8), plate * 0.55)
        across = min(self.width - 2 * (side_width + dp(8) if sides else dp(30)), dp(320) * zoom)
        up = min(self.height - 2 * height - dp(8 if sides else 16), dp(260) * zoom)
        self._middle = Pop(self._centrepiece(zoom, up > dp(150)))
        paint.place(self._middle, self.center_x - across / 2, self.center_y - up / 2, across, up)
        self.add_widget(self._middle)
        self._bring(self._arrived)

    def _centrepiece(self, zoom: float, roomy: bool) -> Widget:
        game, say = self.game, self.say

        def line(text: str, color: theme.Color, height: float) -> Widget | None:
            size = (16 if roomy else 14) * zoom
            return Text(text, size, color, theme.BOLD, "center", **tall(height * zoom)) if text else None

        view, about = view_of(game, say), notes.about_claim(game, say)
        foot = line(
            " · ".join(about or notes.about_round(game, say)), theme.STRAW if about else theme.TEXT, 28
        )
        if game.standing:
            head = line(say("says", brief(telling.name(game, game.claimer, say), 6.5)), theme.TEXT, 20)
            return Column(head, view.claim_picture(game.standing, with_dice=roomy), foot, gap=0)
        head = line(say("rolled" if game.rolls else "new-round"), theme.TEXT, 20)
        hidden = Dice(view.hidden_dice(), 68 * zoom, tilt=9 if game.rolls else 0)
        return Column(
            Widget(size_hint_y=0.2), head, Column(hidden, pad=6), foot, Widget(size_hint_y=0.2), gap=0
        )

    def draw(self) -> None:
        across, up = self._rim
        width, height = self.width - 2 * across, self.height - 2 * up - dp(4)
        cloth(self.x + across, self.y + up, width, height, min(width, height) * 0.42)


class Seat(Tile):
    """A name plate with the lives, lit up for the one whose turn it is, under a token if there is room."""

    def __init__(
        self, game: Table, seat: int, say: Say, zoom: float, action: Callable[[], object] | None
    ) -> None:
        self.lit = seat == game.waiting_for() and not game.over
        self.color, self.zoom = theme.SEATS[seat], zoom
        name, playing = telling.name(game, seat, say), seat in game.playing()
        unlit = theme.TEXT if playing else theme.MUTED
        ink = theme.INK if self.lit else unlit
        if playing:
            lives = lives_of(game, seat, theme.INK if self.lit else self.color)
        else:
            lives = Text(say(absence(game, seat)), 11 * zoom, ink, align="center")
        content = Column(
            Text(name, 17 * zoom, ink, theme.DISPLAY, "center", shorten=True),
            Column(lives, pad=(2, 0), **tall((11 if playing else 14) * zoom)),
            gap=0,
            pad=(4, 3 * zoom, 4, 5 * zoom),
        )
        super().__init__(f"seat-{seat}", content, action, self.color if self.lit else theme.CARD)
        self.token = Avatar(name, seat, game.bots[seat], 40 * zoom)
        if not playing:
            self.token.color = theme.MUTED

    def arrange(self) -> None:
        if self.height > dp(PLATE + 1) * self.zoom and not self.token.parent:
            self.add_widget(self.token)

    def draw(self) -> None:
        plate, radius, edge = dp(PLATE) * self.zoom, dp(12) * self.zoom, dp(2.5 if self.lit else 1)
        side = self.height - plate + dp(4)
        if self.lit:
            paint.glow(
                theme.faded(self.color, 0.55),
                self.center_x,
                self.center_y,
                self.width * 1.5,
                self.height * 1.5,
            )
        rim = theme.TEXT if self.lit else theme.mix(theme.CARD, self.color, 0.45)
        paint.slab(rim, self.x, self.y, self.width, plate, radius)
        paint.slab(
            self.fill, self.x + edge, self.y + edge, self.width - 2 * edge, plate - 2 * edge, radius - edge
        )
        paint.place(self.content, self.x, self.y, self.width, plate)
        if self.token.parent:
            paint.disc(
                theme.TEXT if self.lit else theme.CARD, self.center_x, self.top - side / 2, side / 2 + dp(2)
            )
            paint.place(self.token, self.center_x - side / 2, self.top - side, side, side)
