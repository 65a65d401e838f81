"""The players round the table, and whose turn it is in the middle of it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from kivy.metrics import dp

from companion.screens.kit import Drawn, Stage, paint, theme
from companion.screens.kit.cloth import cloth
from companion.screens.kit.turned import BOTTOM
from shared_rules.table import Table

from ..lives import absence, full_lives
from .centre import Centre
from .seat import PLATE, Plate, Seat, SeatState

_ROOM_FOR_FIVE = 480  # dp of width. A narrower row has three seats
_WIDEST_PLATE = 170
_HIGHEST_PLATE = 96
_HIGH_TABLE = 660  # which has room for the highest plates
_LEAST_MIDDLE = 150  # dp of height, below which the plates shrink
_LARGEST_MIDDLE = (440, 420)
_GAP = 4
_FLANKS = 2  # the seats beside a full row


class Place(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    facing: int = BOTTOM


class Felt(Drawn):
    """Call `update()` when the game has changed. It needs about 280 by 290 dp for ten.

    Only the seats that have changed are made anew, so that a move takes less than a frame.
    """

    def __init__(self, stage: Stage, game: Table, on_seat: Callable[[int], object]) -> None:
        super().__init__()
        self.stage, self.game, self.on_seat = stage, game, on_seat
        self.seats: dict[int, Seat] = {}
        self.centre = Centre(stage, game)
        self.zoom = 1.0
        self.rim = (0.0, 0.0)
        self.add_middle()

    def add_middle(self) -> None:
        self.add_widget(self.centre)

    def update(self) -> None:
        self.redraw()
        self.centre.redraw()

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
        plate = Plate(state, self.zoom)
        self.seats[number] = Seat(number, plate, partial(self.on_seat, number), facing)
        self.add_widget(self.seats[number], index=len(self.children))
        return self.seats[number]

    def lay_out(self) -> list[Place]:
        """Place the middle, and return the seats' places with the clock from the bottom.

        Half sit along the bottom and half along the top, so that the middle has the whole width.
        """
        count = len(self.game.order)
        fits = min(1.9, self.width / dp(360), self.height / dp(440))
        # In steps, so that the seats keep their size while keys come and go under them.
        zoom = self.zoom = self.centre.zoom = max(1, int(fits * 4) / 4)
        gap, halves = dp(_GAP), (count // 2, count - count // 2)
        most_in_a_row = 3 if self.width < dp(_ROOM_FOR_FIVE) * zoom else 5
        in_a_row = [half if half <= most_in_a_row else half - _FLANKS for half in halves]
        rows = [1 if half <= most_in_a_row else 2 for half in halves]
        fitting = (self.height - dp(_LEAST_MIDDLE) * zoom) / sum(rows) - gap
        highest_plate = _HIGHEST_PLATE if self.height > dp(_HIGH_TABLE) * zoom else PLATE
        height = max(dp(theme.TARGET), min(fitting, dp(highest_plate) * zoom))
        width = min((self.width - gap) / max(2, *in_a_row) - gap, dp(_WIDEST_PLATE) * zoom)

        def half(seats: int, row: int, y: float, inwards: float) -> list[Place]:
            """From left to right. Those who don't fit the row sit at its ends, nearer the middle."""
            first = self.center_x - (row * (width + gap) - gap) / 2
            places = [Place(first + at * (width + gap), y, width, height) for at in range(row)]
            if seats == row:
                return places
            left, right = self.x + gap, self.right - gap - width
            return [
                Place(left, y + inwards, width, height),
                *places,
                Place(right, y + inwards, width, height),
            ]

        below, above = (number * (height + gap) + gap for number in rows)
        room = self.height - below - above
        widest, highest = (dp(side) * zoom for side in _LARGEST_MIDDLE)
        across, up = min(self.width - dp(44), widest), min(room - gap, highest)
        paint.place(self.centre, self.center_x - across / 2, self.y + below + (room - up) / 2, across, up)
        self.rim = (dp(6), height / 2)
        return [
            *reversed(half(halves[0], in_a_row[0], self.y, height + gap)),
            *half(halves[1], in_a_row[1], self.top - height, -height - gap),
        ]

    def draw(self) -> None:
        across, up = self.rim
        width, height = self.width - 2 * across, self.height - 2 * up - dp(4)
        cloth(self.x + across, self.y + up, width, height, min(width, height) * 0.25)
