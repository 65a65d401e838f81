"""The second before a reveal, in which it can still be called off."""

from device.firmware.ui import cues
from device.firmware.ui.input import controls
from device.firmware.ui.kit.screen import Screen
from shared_rules.marks import seldom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from device.firmware.ui.kit.canvas import Canvas
    from device.firmware.ui.stage import Stage

_LASTS_MS = 1000
_BEATS = 12
_BAR_WIDTH = 124


@seldom
class Drumroll(Screen):
    def __init__(
        self,
        stage: "Stage",
        title: str,
        claim: str,
        reveal: "Callable[[], object]",
        by_hand: bool,
        not_before: int = 0,
    ) -> None:
        """`by_hand`: from the hood or holding OK, and not from the menu. Undoing that calls it off."""
        self._stage = stage
        self._title = title
        self._claim = claim
        self._reveal = reveal
        self._by_holding = by_hand and stage.controls.is_down(controls.OK)
        self._by_hood = stage.controls.hood_up
        self._began = max(stage.now, not_before - _LASTS_MS)
        self._beat = 0

    def key(self, event: int) -> None:
        self._stage.close()

    def step(self) -> None:
        stage = self._stage
        let_go = self._by_holding and not stage.controls.is_down(controls.OK)
        lowered = self._by_hood and not stage.controls.hood_up
        beat = (stage.now - self._began) * _BEATS // _LASTS_MS
        if let_go or lowered:
            stage.close()
        elif beat >= _BEATS:
            stage.close()
            self._reveal()
        elif beat > self._beat:
            self._beat = beat
            stage.dirty = True
            stage.cues.play(cues.DRUM)

    def draw(self, canvas: "Canvas") -> None:
        canvas.title(self._title)
        canvas.headline(self._claim, 19)
        canvas.rect(2, 41, _BAR_WIDTH, 7, 1)
        canvas.rect(2, 41, _BAR_WIDTH * self._beat // (_BEATS - 1), 7, 1, True)
        if self._by_holding:
            canvas.hint(self._stage.say("stop-held"))
        else:
            canvas.hint(self._stage.say("stop-raised" if self._by_hood else "stop-key"))
