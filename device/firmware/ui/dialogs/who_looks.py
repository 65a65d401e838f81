"""Whose look is it to be? The box can't tell who holds it, so it asks by name before dice show again."""

from device.firmware.ui.input import controls
from device.firmware.ui.kit.canvas import BETWEEN_ARROWS, Canvas
from device.firmware.ui.kit.picker import CLAIM_Y
from device.firmware.ui.kit.screen import Screen
from device.firmware.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Answer = tuple[int | None, str]  # a seat or nobody, and the question that names it

_PATIENCE_MS = 6000  # then the box may be in other hands
_MIDDLE_Y = 32
_ARROWS_Y = 28


class WhoLooks(Screen):
    gives_way = liftable = True

    def __init__(self, stage: Stage, answers: "list[Answer]", admit: "Callable[[int], object]") -> None:
        self._stage = stage
        self._answers = answers
        self._admit = admit
        self._at = 0
        self._picked = False  # a name was picked, which answers the question too
        self._until = stage.now + _PATIENCE_MS

    def key(self, event: int) -> None:
        stage, (seat, _) = self._stage, self._answers[self._at]
        if event in controls.STEPS and len(self._answers) > 1:
            self._at = (self._at + controls.direction(event)) % len(self._answers)
            self._picked = True
            self._until = stage.now + _PATIENCE_MS
        elif seat is not None and (event == controls.OK or (event == controls.PEEK and self._picked)):
            stage.close()
            self._admit(seat)
        elif event in (controls.PEEK, controls.MENU):
            stage.close()

    def step(self) -> None:
        if self._stage.now > self._until:
            self._stage.close()

    def draw(self, canvas: Canvas) -> None:
        say, (seat, question) = self._stage.say, self._answers[self._at]
        canvas.title(say("who-looks"))
        if len(self._answers) == 1:
            canvas.paragraph(question, _MIDDLE_Y, 2)
            canvas.hint(say("yes-or-back"))
            return
        if " " in question and canvas.width(question) * 2 > BETWEEN_ARROWS:
            canvas.paragraph(question, _MIDDLE_Y, 2)
        else:
            canvas.headline(question, CLAIM_Y, BETWEEN_ARROWS)
            canvas.arrows(_ARROWS_Y)
        canvas.hint(say("to-pick-name" if seat is None else "to-peek" if self._picked else "yes-or-other"))
