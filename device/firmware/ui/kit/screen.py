from device.firmware.ui.kit.font import BIG

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.box import Box
    from device.firmware.ui.kit.canvas import Canvas
    from device.firmware.ui.kit.picker import Picker


class Screen:
    liftable = False  # with no hood sensor, holding OK lifts, so a press of OK counts when it ends
    picker: "Picker | None" = None  # which − and + move, changing nothing else in the picture
    locks = False  # the box may be in a bag

    def __init__(self, box: "Box") -> None:
        self.box = box

    def key(self, event: int) -> None:
        raise NotImplementedError

    def draw(self, canvas: "Canvas") -> None:
        raise NotImplementedError

    def redraw_picker(self, canvas: "Canvas") -> None:
        """Over the last picture, which is much quicker than drawing all of it."""
        if self.picker:
            self.picker.redraw(canvas, bool(self.box.seen))

    def step(self) -> None:
        """Time has passed."""

    def rattles(self) -> bool:
        """Whether a shake means something here."""
        return False

    def draw_rattle(self, canvas: "Canvas") -> None:
        """Dice with no pips, so that nobody takes them for a roll."""
        swing = self.box.motion.shake.swings
        for die in (0, 1):
            x, y = 34 + 34 * die + (swing * 5 + die * 3) % 7, 17 + (swing * 3 + die * 5) % 8
            canvas.die(0, x, y, 22)
            canvas.text("?", x + 7, y + 4, BIG, False)
            for line in range(3):
                x = 64 + (2 * die - 1) * (42 + 6 * line + swing % 2 * 3)
                canvas.rect(x, 20 + 4 * line, 1, 24 - 8 * line, 1)
