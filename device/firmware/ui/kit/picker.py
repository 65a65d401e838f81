"""Picking a claim or a seat. Where a picker starts says nothing about the dice."""

from device.firmware.ui.kit import signs
from device.firmware.ui.kit.canvas import BELOW_TITLE, BETWEEN_ARROWS, HINT_TOP, WIDTH, Canvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Protocol

    class Captions(Protocol):
        def claim(self, claim: int) -> str: ...

        def to_say(self, claim: str) -> str: ...


CLAIM_Y = 24  # the top of a big claim's capitals
_ARROWS_BELOW = 3
_LOW_Y = 45  # of the small line under the dice of a peek
_BELOW_DICE = 44


class Picker:
    def __init__(self, claims: "Iterator[int]", captions: "Captions") -> None:
        self._claims = list(claims)
        self.captions = captions
        self.claim = self._claims[0]

    def step(self, by: int) -> None:
        place = self._claims.index(self.claim) + by
        self.claim = self._claims[place % len(self._claims)]

    def ok(self) -> bool:
        """Whether the claim is complete."""
        return True

    def draw(self, canvas: Canvas, low: bool) -> None:
        """`low` leaves the rest of the screen to the dice."""
        if low:
            canvas.centre(self.captions.to_say(self.low_text()), _LOW_Y)
        else:
            self.draw_large(canvas)

    def low_text(self) -> str:
        return between_arrows(self.captions.claim(self.claim))

    def draw_large(self, canvas: Canvas) -> None:
        canvas.speech(self.captions.claim(self.claim), CLAIM_Y)
        canvas.arrows(CLAIM_Y + _ARROWS_BELOW)

    def redraw(self, canvas: Canvas, low: bool) -> None:
        """Over the last picture, which is much quicker than drawing all of it."""
        top = _BELOW_DICE if low else BELOW_TITLE
        canvas.rect(0, top, WIDTH, HINT_TOP - top, 0, True)
        self.draw(canvas, low)


def between_arrows(text: str) -> str:
    return signs.LEFT + " " + text + " " + signs.RIGHT


class SeatPicker:
    """It starts at nobody, so that no stray press names anyone: + goes to `first`, − to the seat before."""

    def __init__(self, seats: list[int], first: int, name: "Callable[[int], str]") -> None:
        place = seats.index(first) if first in seats else 0
        self._ring: list[int | None] = [None]
        self._ring += seats[place:] + seats[:place]
        self._name = name
        self.seat: int | None = None

    def step(self, by: int) -> None:
        self.seat = self._ring[(self._ring.index(self.seat) + by) % len(self._ring)]

    def draw(self, canvas: Canvas, y: int) -> None:
        canvas.headline("?" if self.seat is None else self._name(self.seat), y, BETWEEN_ARROWS)
        canvas.arrows(y + _ARROWS_BELOW)
