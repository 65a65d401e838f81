"""Picking a claim. A picker starts at the lowest legal one: where it stands says nothing about the dice."""

from device.firmware.board.oled import WIDTH
from device.firmware.ui.kit.canvas import BELOW_DICE, BELOW_TITLE, HINT_TOP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from device.firmware.ui.kit.canvas import Canvas

# The top of a claim's capitals, with the screen to itself and under the dice of a peek.
CLAIM_Y = 25
LOW_CLAIM_Y = 36
ARROWS_BELOW = 3


class Picker:
    def __init__(
        self, claims: "Iterator[int]", draw_claim: "Callable[[Canvas, int, int, bool], None]"
    ) -> None:
        """`draw_claim` is given the claim, its y, and whether it may be huge."""
        self._claims = list(claims)
        self._draw_claim = draw_claim
        self.claim = self._claims[0]

    def step(self, by: int) -> None:
        place = self._claims.index(self.claim) + by
        self.claim = self._claims[place % len(self._claims)]

    def ok(self) -> bool:
        """Whether the claim is complete."""
        return True

    def draw(self, canvas: "Canvas", low: bool) -> None:
        """`low` leaves the upper half to the dice. Either way a step changes few of the OLED's pages."""
        y = LOW_CLAIM_Y if low else CLAIM_Y
        self._draw_claim(canvas, self.claim, y, not low)
        self.draw_arrows(canvas, y + ARROWS_BELOW)

    def draw_arrows(self, canvas: "Canvas", y: int) -> None:
        canvas.arrows(y)

    def redraw(self, canvas: "Canvas", low: bool) -> None:
        """Over the last picture, which is much quicker than drawing all of it."""
        top = BELOW_DICE if low else BELOW_TITLE
        canvas.rect(0, top, WIDTH, HINT_TOP - top, 0, True)
        self.draw(canvas, low)
