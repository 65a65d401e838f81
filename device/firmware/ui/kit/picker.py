"""Picking a claim. A picker starts at the lowest legal one: where it stands says nothing about the dice."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.ui.kit.canvas import Canvas
    from device.firmware.ui.play.turn import Turn

_BELOW_TITLE = 11
_BELOW_DICE = 34
_HINT_TOP = 54


class Picker:
    def __init__(self, turn: "Turn", do: int) -> None:
        self.turn = turn
        self._claims = list(turn.game.claims(do))
        self.claim = self._claims[0]

    def step(self, by: int) -> None:
        self.claim = self._claims[(self._claims.index(self.claim) + by) % len(self._claims)]

    def ok(self) -> bool:
        """Whether the claim is complete."""
        return True

    def redraw(self, canvas: "Canvas", low: bool) -> None:
        top = _BELOW_DICE if low else _BELOW_TITLE
        canvas.rect(0, top, 128, _HINT_TOP - top, 0, True)
        self.draw(canvas, low)

    def draw(self, canvas: "Canvas", low: bool) -> None:
        """`low` leaves the upper half to the dice. Either way a step changes few of the OLED's pages."""
        self.turn.draw_claim(canvas, self.claim, 36 if low else 25, not low)
        canvas.arrows(39 if low else 28)
