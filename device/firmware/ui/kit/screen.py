"""A screen that shows nothing and does nothing. Every other one builds on it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.ui.kit.canvas import Canvas
    from device.firmware.ui.kit.picker import Picker


class Screen:
    liftable = False  # with no hood sensor, holding OK lifts, so a press of OK counts when it ends
    lifts = False  # somebody has begun to lift, so the claim is final
    gives_way = False  # a shake or a lift closes it, and goes to the game
    locks = False  # the box may be in a bag
    takes_name = False  # it asks for a name, which a board with a keyboard may also type
    picker: "Picker | None" = None  # which − and + move, changing nothing else in the picture

    def key(self, event: int) -> None:
        """One of the events in `controls`."""

    def take_name(self, name: str) -> None:
        """A typed one, as `read_name` has passed it. It counts as if it had been picked and confirmed."""

    def step(self) -> None:
        """Time has passed."""

    def draw(self, canvas: "Canvas") -> None:
        """On a blank canvas."""

    def rattles(self) -> bool:
        """Whether a shake means something here."""
        return False

    def covered(self) -> None:
        """Another screen has opened over it."""
