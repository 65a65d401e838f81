"""The box goes round: it shows a name, and on PEEK a fresh code for that seat, to scan or to type."""

import gc

from device.firmware.ui import cues
from device.firmware.ui.input import controls
from device.firmware.ui.kit.canvas import BETWEEN_ARROWS, HEIGHT, WIDTH, Canvas
from device.firmware.ui.kit.font import BIG
from device.firmware.ui.kit.screen import Screen
from device.firmware.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_CODE_MS = 55_000  # the box's clock stands still in a stall, and a code must be gone within a minute
_NAME_MS = 120_000
_DARK_MS = 300  # between two guests. The keys are deaf for longer.
_NAME_Y = 25
_ARROWS_Y = 28
# The QR code is dark on a lit square, as scanners expect.
_MODULE = 2  # pixels
_MARGIN = 3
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
        seats: list[int],
        due: list[int],
        name_of: "Callable[[int], str]",
        new_code: "Callable[[], bytes]",
        address: "Callable[[], bytes]",
    ) -> None:
        """Of the `seats` it goes round those that are `due`."""
        self._stage = stage
        self._seats = seats
        self._name_of = name_of
        self._due = due
        self._new_code = new_code
        self._address = address  # of the guests' page
        self._next_code = new_code()
        self._dark_until = 0
        self._has_garbage = False
        self._encoded = b""
        self._rows: list[bytearray] = []  # of that text's QR code
        self._show_name(due[0])

    def _show_name(self, seat: int) -> None:
        self.seat = seat
        self.code = b""
        self._until = self._stage.now + _NAME_MS
        self._stage.used_at = self._stage.now
        self._stage.dirty = True

    def _show_code(self) -> None:
        stage = self._stage
        self._encode()
        self._has_garbage = True
        self.code, self._next_code = self._next_code, self._new_code()
        self._until = stage.now + _CODE_MS
        stage.cues.play(cues.LOOK)
        stage.controls.guard(stage.now, controls.GUARD_MS)  # a doubled press must not take it away

    def _prepare(self) -> None:
        """One piece of slow work, while a name is shown."""
        if self._has_garbage:
            # A seat makes much garbage and few pictures, so the loop's own collection would come too late.
            self._has_garbage = False
            gc.collect()
        else:
            self._encode()

    def _encode(self) -> None:
        from device.firmware.ui.kit import qr  # slow to import, so not in the step that opens this screen

        text = self._address() + b"#" + self._next_code
        if text != self._encoded:
            self._encoded = text
            self._rows = qr.encode(text) if self._address() else []  # a host on no network can only type

    def go_on(self) -> None:
        """Its code has been proved. Whoever was skipped on the way here stays skipped."""
        due = self._due
        self._due = due[due.index(self.seat) + 1 :] if self.seat in due else due
        self._show_name(self._due[0] if self._due else self.seat)
        self._dark_until = self._stage.now + _DARK_MS
        self._stage.open(self, controls.GUARD_MS)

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
        stage = self._stage
        if self._dark_until and stage.now >= self._dark_until:
            self._dark_until = 0
            stage.dirty = True
            if not self._due:
                stage.close(controls.SHORT_GUARD_MS)
        elif stage.now >= self._until and self.code:
            self._show_name(self.seat)
        elif stage.now >= self._until:
            stage.close(controls.GUARD_MS)
        elif not (self.code or stage.dirty):
            self._prepare()

    def draw(self, canvas: Canvas) -> None:
        say, name = self._stage.say, self._name_of(self.seat)
        if self._dark_until:
            return
        if self.code:
            self._draw_modules(canvas)
            self._draw_letters(canvas, name)
            return
        canvas.title(say("seat-title"))
        canvas.headline(name, _NAME_Y, BETWEEN_ARROWS)
        canvas.arrows(_ARROWS_Y)
        canvas.hint(say("seat-keys"))

    def _draw_modules(self, canvas: Canvas) -> None:
        rect = canvas.rect
        if self._rows:
            rect(0, 0, HEIGHT, HEIGHT, 1, True)
        for number, row in enumerate(self._rows):
            x, y = _MARGIN, _MARGIN + number * _MODULE
            for dark in row:
                if dark:
                    rect(x, y, _MODULE, _MODULE, 0, True)
                x += _MODULE

    def _draw_letters(self, canvas: Canvas, name: str) -> None:
        canvas.text(canvas.clip(name, WIDTH - _BESIDE_X), _BESIDE_X, _SMALL_NAME_Y)
        for place, letter in enumerate(self.code):
            row, column = divmod(place, _ROW_LETTERS)
            canvas.text(chr(letter), _BESIDE_X + column * _LETTER_PITCH, _LETTERS_Y + row * _ROW_PITCH, BIG)
