"""The players round the table, and the standing claim in the middle of it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from kivy.metrics import dp

from companion.screens.kit import Drawn, Pop, Stage, motion, paint
from companion.screens.kit.cloth import cloth
from companion.screens.kit.turned import BOTTOM
from shared_rules.table import Table

from ..lives import absence, full_lives
from .centre import Centre
from .seat import PLATE, Plate, Seat, SeatState

# Seats along the bottom, each side and the top, by number of players. A phone keeps its sides clear
# for as long as it can, so that the claim has the whole width.
_NARROW = {2: (1, 0, 1), 3: (1, 0, 2), 4: (2, 0, 2), 5: (2, 0, 3), 6: (3, 0, 3)}
_ROOMY = {
    2: (1, 0, 1), 3: (1, 0, 2), 4: (1, 1, 1), 5: (1, 1, 2), 6: (2, 1, 2),
    7: (2, 1, 3), 8: (3, 1, 3), 9: (2, 2, 3), 10: (3, 2, 3),
}  # fmt: skip
_SMALLEST_TOKEN = 30  # dp; with less room it goes inside the plate


class Place(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    facing: int = BOTTOM


class Felt(Drawn):
    """Call `update()` when the game has changed. It needs about 280 by 210 dp for ten.

    Only the seats that have changed are made anew, so that a move takes less than a frame.
    """

    PLATE_CLASS = Plate

    def __init__(self, stage: Stage, game: Table, on_seat: Callable[[int], object]) -> None:
        super().__init__()
        self.stage, self.game, self.on_seat = stage, game, on_seat
        self.seats: dict[int, Seat] = {}
        self.centre = Centre(game, stage.say)
        self.flying = Pop(self.centre)
        self.zoom = 1.0
        self.rim = (0.0, 0.0)
        self.add_middle()

    def add_middle(self) -> None:
        self.add_widget(self.flying)

    def update(self) -> None:
        self.redraw()
        self.centre.update()

    def bring_claim(self) -> None:
        """The standing claim flies in from whoever made it."""
        motion.Tween(0.45, self._bring)

    def _bring(self, share: float) -> None:
        self.flying.arrive(share, self.from_claimer())

    def from_claimer(self) -> tuple[float, float]:
        seat = self.seats.get(self.game.claimer, self)
        return seat.center_x - self.center_x, seat.center_y - self.center_y

    def arrange(self) -> None:
        game = self.game
        places, looks = self.lay_out(), self.stage.people.at(game)
        for number in set(self.seats) - set(game.order):
            self.remove_widget(self.seats.pop(number))
        for number, place in zip(game.order, places, strict=True):
            away = "" if number in game.playing() else self.stage.say(absence(game, number))
            lit = number == game.waiting_for() and not game.over
            state = SeatState(looks[number], game.lives[number], full_lives(game), game.UNIT, lit, away)
            paint.place(self._seat(number, state, place.facing), place.x, place.y, place.width, place.height)

    def _seat(self, number: int, state: SeatState, facing: int) -> Seat:
        seat = self.seats.get(number)
        if seat and (seat.plate.state, seat.plate.zoom, seat.facing) == (state, self.zoom, facing):
            return seat
        if seat:
            self.remove_widget(seat)
        plate = self.PLATE_CLASS(state, self.zoom)
        self.seats[number] = Seat(number, plate, partial(self.on_seat, number), facing)
        self.add_widget(self.seats[number], index=len(self.children))
        return self.seats[number]

    def lay_out(self) -> list[Place]:
        """Place the middle, and return the seats' places with the clock from the bottom."""
        count = len(self.game.order)
        roomy = self.width > dp(520) or count not in _NARROW
        bottom, sides, top = (_ROOMY if roomy else _NARROW)[count]
        fits = min(1.9, self.width / dp(400 if count > 4 else 300), self.height / dp(370))
        # In steps, so that the seats keep their size while keys come and go under them.
        zoom = self.zoom = self.centre.zoom = max(1, int(fits * 4) / 4)
        width = min((self.width - dp(6)) / max(bottom, top) - dp(6), dp(132) * zoom)
        side_width = min(width, self.width * 0.26)
        plate = dp(PLATE) * zoom
        beside_claim = (self.height - dp(170) * zoom) / 2 - plate
        between_seats = self.height / (2 + sides) - plate
        token = min(dp(46) * zoom, beside_claim, between_seats)
        height = plate + (token - dp(8) if token > dp(_SMALLEST_TOKEN) else 0)

        def along(seats: int, y: float) -> list[Place]:
            step = min((self.width - dp(6)) / seats, width * 1.4)
            first = self.center_x - (seats - 1) / 2 * step - width / 2
            return [Place(first + at * step, y, width, height) for at in range(seats)]

        self.rim = (side_width * 0.4 if sides else dp(8), plate * 0.55)
        across = min(self.width - 2 * (side_width + dp(8) if sides else dp(30)), dp(320) * zoom)
        up = min(self.height - 2 * height - dp(8), dp(260) * zoom)
        paint.place(self.flying, self.center_x - across / 2, self.center_y - up / 2, across, up)
        rises = [self.y + (self.height - height) * (at + 1) / (sides + 1) for at in range(sides)]
        return [
            *reversed(along(bottom, self.y)),
            *(Place(self.x + dp(3), y, side_width, height) for y in rises),
            *along(top, self.top - height),
            *(Place(self.right - side_width - dp(3), y, side_width, height) for y in reversed(rises)),
        ]

    def draw(self) -> None:
        across, up = self.rim
        width, height = self.width - 2 * across, self.height - 2 * up - dp(4)
        cloth(self.x + across, self.y + up, width, height, min(width, height) * 0.42)
