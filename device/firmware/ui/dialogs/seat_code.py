"""The box goes round: it shows a name, and on PEEK a fresh code for that seat, to scan or to type."""

from device.firmware.ui import cues
from device.firmware.ui.input import controls
from device.firmware.ui.kit import qr
from device.firmware.ui.kit.canvas import BETWEEN_ARROWS, HEIGHT, WIDTH, Canvas
from device.firmware.ui.kit.font import BIG
from device.firmware.ui.kit.screen import Screen
from device.firmware.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_CODE_MS = 55_000  # the box's clock stands still in a stall, and a code must be gone within a minute
_NAME_MS = 120_000
_NAME_Y = 25
_ARROWS_Y = 28
# The QR code is dark on a lit square, as scanners expect.
_MODULE = 2  # pixels
_MARGIN = (HEIGHT - qr.SIDE * _MODULE) // 2
# Beside it are the name, and the letters in two rows.
_BESIDE_X = HEIGHT + 4
_SMALL_NAME_Y = 4
_LETTERS_Y = 21
_ROW_LETTERS = 5
_LETTER_PITCH = 12
_ROW_PITCH = 21


class SeatCode(Screen):
    """A code lives only as long as it is on the screen."""

    def __init__(
        self,
        stage: Stage,
        names: list[tuple[int, str]],
        due: list[int],
        new_code: "Callable[[], tuple[bytes, bytes]]",
    ) -> None:
        """Of the seats in `names` it goes round those that are `due`. A code comes with its address."""
        self._stage = stage
        self._seats = [seat for seat, _ in names]
        self._names = dict(names)
        self._due = due
        self._new_code = new_code
        self._show_name(due[0])

    def _show_name(self, seat: int) -> None:
        self.seat = seat
        self.code = b""
        self._modules = bytearray()
        self._until = self._stage.now + _NAME_MS
        self._stage.used_at = self._stage.now
        self._stage.dirty = True

    def _show_code(self) -> None:
        stage = self._stage
        self.code, address = self._new_code()
        if address:
            self._modules = qr.encode(address + b"#" + self.code)
        self._until = stage.now + _CODE_MS
        stage.cues.play(cues.LOOK)
        stage.controls.guard(stage.now, controls.GUARD_MS)  # a doubled press must not take it away

    def go_on(self) -> None:
        """Its code has been proved. Whoever was skipped on the way here stays skipped."""
        due = self._due
        self._due = due[due.index(self.seat) + 1 :] if self.seat in due else due
        if self._due:
            self._show_name(self._due[0])
            self._stage.open(self, controls.GUARD_MS)
        else:
            self._stage.close(controls.GUARD_MS)

    def key(self, event: int) -> None:
        stage = self._stage
        if event == controls.PEEK and self.code:
            self._show_name(self.seat)
        elif event == controls.PEEK:
            self._show_code()
        elif event in controls.STEPS:
            place = self._seats.index(self.seat) + controls.direction(event)
            self._show_name(self._seats[place % len(self._seats)])
        elif event in (controls.OK, controls.MENU):
            stage.close(controls.GUARD_MS)
        elif event == controls.SHAKE:
            stage.close()
            stage.screen.key(event)

    def rattles(self) -> bool:
        return self._stage.base.rattles()

    def step(self) -> None:
        if self._stage.now < self._until:
            return
        if self.code:
            self._show_name(self.seat)
        else:
            self._stage.close(controls.GUARD_MS)

    def draw(self, canvas: Canvas) -> None:
        say, name = self._stage.say, self._names[self.seat]
        if self.code:
            self._draw_modules(canvas)
            self._draw_letters(canvas, name)
            return
        canvas.title(say("seat-title"))
        canvas.headline(name, _NAME_Y, BETWEEN_ARROWS)
        canvas.arrows(_ARROWS_Y)
        canvas.hint(say("seat-keys"))

    def _draw_modules(self, canvas: Canvas) -> None:
        modules, rect = self._modules, canvas.rect
        if not modules:
            return  # the host is on no network, and can only type
        rect(0, 0, HEIGHT, HEIGHT, 1, True)
        for row in range(qr.SIDE):
            x, y = _MARGIN, _MARGIN + row * _MODULE
            for dark in modules[row * qr.SIDE : (row + 1) * qr.SIDE]:
                if dark:
                    rect(x, y, _MODULE, _MODULE, 0, True)
                x += _MODULE

    def _draw_letters(self, canvas: Canvas, name: str) -> None:
        canvas.text(canvas.clip(name, WIDTH - _BESIDE_X), _BESIDE_X, _SMALL_NAME_Y)
        for place, letter in enumerate(self.code):
            row, column = divmod(place, _ROW_LETTERS)
            canvas.text(chr(letter), _BESIDE_X + column * _LETTER_PITCH, _LETTERS_Y + row * _ROW_PITCH, BIG)
