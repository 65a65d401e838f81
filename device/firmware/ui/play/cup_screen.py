"""What a game and the free cup share: a peek, which needs the hood down and doesn't last."""

from device.firmware.ui.input import controls
from device.firmware.ui.kit.screen import Screen
from device.firmware.ui.stage import Stage
from shared_rules.refusal import Illegal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.ui.navigation import Navigation

_PEEK_MS = 8000
_LULL_MS = 250


class CupScreen(Screen):
    def __init__(self, stage: Stage, navigation: "Navigation") -> None:
        self.stage = stage
        self.navigation = navigation
        self.busy_at = stage.now  # of the look, or of the last press that keeps it lit

    def require_hood_down(self) -> None:
        if self.stage.controls.hood_up:
            raise Illegal("hood-up")

    def stays_lit(self) -> bool:
        return self.stage.controls.is_down(controls.PEEK)

    def peek_ended(self, last_known_at: int) -> None:
        """`last_known_at`: when the player was last known to be there."""

    def step(self) -> None:
        stage = self.stage
        if stage.seen:
            timed_out = stage.now - self.busy_at > _PEEK_MS
            if timed_out or not self.stays_lit():
                stage.hide()
                stage.lull_until = stage.now + _LULL_MS
                self.peek_ended(self.busy_at if timed_out else stage.now)

    def lift_by(self) -> str:
        """The ending of the words that say how to lift."""
        return "hood" if self.stage.has_hood() else "hold"
