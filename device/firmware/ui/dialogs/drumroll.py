"""The second before a reveal, in which it can still be called off."""

from device.firmware.ui import cues
from device.firmware.ui.input import controls
from device.firmware.ui.kit.canvas import Canvas
from device.firmware.ui.kit.screen import Screen
from device.firmware.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


_LASTS_MS = 1000
_TIME_TO_READ_MS = 1400
_BEATS = 12
_BAR_WIDTH = 124
_BAR_HEIGHT = 5
_BAR_Y = 45


class Drumroll(Screen):
    lifts = True

    def __init__(
        self,
        stage: Stage,
        title: str,
        claim: str,
        reveal: "Callable[[], object]",
        by_hand: bool,
        not_before: int = 0,
        above: str = "",
    ) -> None:
        """`by_hand`: from the hood or holding OK, and not from the menu. Undoing that calls it off."""
        self._stage = stage
        self._title = title
        self._claim = claim
        self._above = above
        self._lasts = _LASTS_MS
        self._not_that_one: Callable[[], object] | None = None
        self._reveal = reveal
        self._by_hood = stage.controls.hood_up
        self._by_holding = by_hand and not self._by_hood and stage.controls.is_down(controls.OK)
        self._began = max(stage.now, not_before - _LASTS_MS)
        self._beat = 0

    def offer(self, not_that_one: "Callable[[], object]") -> None:
        """For − and +: the claim that it names is not the one that is doubted."""
        self._not_that_one = not_that_one
        self._lasts = _TIME_TO_READ_MS

    def key(self, event: int) -> None:
        if not self._not_that_one or event in (controls.OK, controls.PEEK, controls.MENU):
            self._stage.close()
        elif event in controls.STEPS:
            self._reveal = self._not_that_one
            self._above, self._claim = "", self._stage.say("do-wave-off")

    def step(self) -> None:
        stage = self._stage
        let_go = self._by_holding and not stage.controls.is_down(controls.OK)
        lowered = self._by_hood and not stage.controls.hood_up
        beat = (stage.now - self._began) * _BEATS // self._lasts
        if let_go or lowered:
            stage.close()
        elif beat >= _BEATS:
            stage.close()
            self._reveal()
        elif beat > self._beat:
            self._beat = beat
            stage.dirty = True
            stage.cues.play(cues.DRUM)

    def draw(self, canvas: Canvas) -> None:
        canvas.title(self._title)
        canvas.centre(self._above, 14)
        canvas.headline(self._claim, 25 if self._above else 20)
        canvas.rect(2, _BAR_Y, _BAR_WIDTH, _BAR_HEIGHT, 1)
        canvas.rect(2, _BAR_Y, _BAR_WIDTH * self._beat // (_BEATS - 1), _BAR_HEIGHT, 1, True)
        if self._not_that_one:
            canvas.hint(self._stage.say("to-wave-off"))
        elif self._by_holding:
            canvas.hint(self._stage.say("stop-held"))
        else:
            canvas.hint(self._stage.say("stop-raised" if self._by_hood else "stop-key"))
