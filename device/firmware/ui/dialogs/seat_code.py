"""A seat's code, shown as dice are: under the hood, while PEEK is held, and with a sound."""

from device.firmware.ui import cues
from device.firmware.ui.input import controls
from device.firmware.ui.kit.canvas import Canvas
from device.firmware.ui.kit.font import BIG
from device.firmware.ui.kit.screen import Screen
from device.firmware.ui.stage import Stage
from shared_rules.refusal import Illegal

_PATIENCE_MS = 120_000
# Two groups of five fill the screen's width.
_GROUP = 5
_PITCH = 12
_GROUP_GAP = 8
_LEFT = 1
_TOP = 22


class SeatCode(Screen):
    def __init__(self, stage: Stage, name: str, code: bytes) -> None:
        self._stage = stage
        self._name = name
        self._code = code
        self._until = stage.now + _PATIENCE_MS
        self._has_looked = False

    def key(self, event: int) -> None:
        stage = self._stage
        if event == controls.PEEK and not stage.seen:
            if stage.controls.hood_up:
                raise Illegal("hood-up")
            self._has_looked = True
            stage.show_secret(self._code)
            stage.cues.play(cues.LOOK)
        # A second press of the OK that agreed must not throw the code away.
        elif event == controls.MENU or (event == controls.OK and self._has_looked):
            stage.close(controls.GUARD_MS)

    def step(self) -> None:
        stage = self._stage
        if stage.now > self._until:
            stage.close(controls.GUARD_MS)
        elif stage.seen and not stage.controls.is_down(controls.PEEK):
            stage.hide()

    def draw(self, canvas: Canvas) -> None:
        stage = self._stage
        canvas.title(self._name)
        for place, letter in enumerate(stage.seen):
            canvas.text(chr(letter), _LEFT + place * _PITCH + place // _GROUP * _GROUP_GAP, _TOP, BIG)
        if not stage.seen:
            canvas.headline(stage.say("seat-code"), _TOP)
        canvas.hint(stage.say("done-looking" if self._has_looked else "to-peek"))
