"""A claim out of the usual order: forgotten, corrected, made aloud, or a pass."""

from device.firmware.ui.input import controls
from device.firmware.ui.kit.screen import Screen
from shared_rules import moves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from device.firmware.ui.kit.canvas import Canvas
    from device.firmware.ui.kit.picker import Picker
    from device.firmware.ui.play.turn import Turn


class AskClaim(Screen):
    def __init__(
        self, turn: "Turn", title: str, do: int, seat: int, then: "Callable[[], object] | None" = None
    ) -> None:
        self.box = turn.box
        self._title, self._do, self._seat, self._then = title, do, seat, then
        # What was dialled and never entered is most likely what was said.
        self.picker: Picker = turn.picker if turn.picker and do == moves.CLAIM else turn.new_picker(do)

    def key(self, event: int) -> None:
        if event in (controls.MINUS, controls.PLUS):
            self.picker.step(2 * event - 1)
        elif event == controls.OK and self.picker.ok():
            self.box.play(moves.make(self._do, self._seat, self.picker.claim))
            if self._then:
                self._then()
        elif event in (controls.PEEK, controls.MENU):
            self.box.open()

    def draw(self, canvas: "Canvas") -> None:
        canvas.title(self._title)
        self.picker.draw(canvas, False)
        canvas.hint(self.box.say("menu-keys"))
