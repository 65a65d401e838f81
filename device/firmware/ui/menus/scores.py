"""Everyone's lives, as a page of the menu."""

from device.firmware.ui.input import controls
from device.firmware.ui.kit.canvas import Canvas
from device.firmware.ui.kit.screen import Screen
from device.firmware.ui.play.turn import Turn


class Scores(Screen):
    gives_way = True

    def __init__(self, turn: Turn) -> None:
        self._turn = turn

    def key(self, event: int) -> None:
        if event in (controls.OK, controls.PEEK, controls.MENU, controls.TAP):
            self._turn.stage.close()

    def draw(self, canvas: Canvas) -> None:
        self._turn.draw_scores(canvas)
