"""Was a second shake the next player's? Nothing has been rolled yet, and that answer is the easy one."""

from device.firmware.ui.input import controls
from device.firmware.ui.kit.canvas import Canvas
from device.firmware.ui.kit.screen import Screen
from device.firmware.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class WhoseShake(Screen):
    def __init__(
        self,
        stage: Stage,
        next_player: str,
        theirs: "Callable[[], object]",
        other: str,
        holders: "Callable[[], object]",
    ) -> None:
        self._stage = stage
        self._answers = ((next_player, theirs), (other, holders))
        self._at = 0

    def key(self, event: int) -> None:
        stage = self._stage
        _, answer = self._answers[self._at]
        if event in controls.STEPS:
            self._at = 1 - self._at
        elif event == controls.OK:
            stage.close(controls.SHORT_GUARD_MS)
            answer()
        elif event == controls.PEEK and not self._at:
            # The next player needn't have read the question.
            stage.close()
            answer()
            stage.screen.key(event)
        elif event == controls.LIFT:
            stage.close()
            stage.screen.key(event)
        elif event in (controls.PEEK, controls.MENU):
            stage.close()

    def draw(self, canvas: Canvas) -> None:
        say = self._stage.say
        (chosen, _), (other, _) = self._answers[self._at], self._answers[1 - self._at]
        canvas.title(say("whose-shake"))
        canvas.paragraph(chosen, 29, 1)
        canvas.centre(say("or-else", other), 45)
        canvas.hint(say("ok-confirms" if self._at else "ok-or-peek"))
