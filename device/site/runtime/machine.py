"""Pins for the page's keys, so that the firmware's own driver reads them."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_pins: "dict[int, Pin]" = {}
_low = 0  # a bit for each pin


class Pin:
    IN = PULL_UP = IRQ_FALLING = IRQ_RISING = 0

    def __init__(self, number: int) -> None:
        self._number = number
        self.handler: Callable[[Pin], None] | None = None
        _pins[number] = self

    def init(self, mode: int, pull: int) -> None:
        pass

    def irq(self, handler: "Callable[[Pin], None]", edges: int) -> None:
        self.handler = handler

    def value(self) -> int:
        return 0 if _low >> self._number & 1 else 1


def pull_low(pins: int) -> None:
    """These, a bit for each, and no others."""
    global _low
    changed, _low = _low ^ pins, pins
    for number, pin in _pins.items():
        if changed >> number & 1 and pin.handler:
            pin.handler(pin)
