"""What a game and the free cup share: a peek, which needs the hood down and doesn't last, and marking dice.

Wherever dice are marked, a solid one is kept and a hollow one is rolled by the next shake.
"""

from device.firmware.storage import settings
from device.firmware.ui.input import controls
from device.firmware.ui.kit.canvas import MIDDLE, WIDTH, Canvas
from device.firmware.ui.kit.screen import Screen
from device.firmware.ui.stage import Stage
from shared_rules.refusal import Illegal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.ui.navigation import Navigation

_PEEK_MS = 8000
_MARKING_MS = 4000  # after the last press, with PEEK let go
_LULL_MS = 250
_WIDEST_GAP = 4
_CURSOR_INSET = 2
_CURSOR_ROWS = 2


class CupScreen(Screen):
    def __init__(self, stage: Stage, navigation: "Navigation") -> None:
        self.stage = stage
        self.navigation = navigation
        self.busy_at = stage.now  # of the look, or of the last press that keeps it lit
        self.cursor: int | None = None  # the die that OK would keep or give back

    # Looking.

    def require_hood_down(self) -> None:
        if self.stage.controls.hood_up:
            raise Illegal("hood-up")

    def peek_ended(self, let_go: bool) -> None:
        """Unless PEEK was `let_go`, its time ran out."""

    def step(self) -> None:
        stage = self.stage
        if not stage.seen:
            return
        idle, held = stage.now - self.busy_at, stage.controls.is_down(controls.PEEK)
        if held:
            if idle > _PEEK_MS:
                self.end_peek(let_go=False)
        elif self.cursor is None:
            self.end_peek(let_go=True)
        elif idle > _MARKING_MS:
            self.end_peek(let_go=False)

    def end_peek(self, let_go: bool) -> None:
        stage = self.stage
        self.cursor = None
        stage.hide()
        stage.lull_until = stage.now + _LULL_MS
        self.peek_ended(let_go)

    # Marking. Once it has begun, the dice stay lit without PEEK, so that one hand is enough.

    def mark_with(self, event: int, dice: int) -> int:
        """Takes −, + or OK. Returns the bit of the die that changes sides, or 0."""
        self.busy_at = self.stage.now
        if self.cursor is None:
            self.cursor = dice - 1 if event == controls.MINUS else 0
        elif event == controls.OK:
            return 1 << self.cursor
        else:
            self.cursor = (self.cursor + controls.direction(event)) % dice
        return 0

    def draw_marked(self, canvas: Canvas, faces: bytes, hollow: int, top: int, size: int) -> None:
        """`hollow` has a bit for each die."""
        pitch = min(size + _WIDEST_GAP, WIDTH // len(faces))
        left = MIDDLE - (pitch * (len(faces) - 1) + size) // 2
        for place, face in enumerate(faces):
            draw = canvas.hollow_die if hollow >> place & 1 else canvas.die
            draw(face, left + place * pitch, top, size)
        if self.cursor is not None:
            x = left + self.cursor * pitch + _CURSOR_INSET
            canvas.rect(x, top + size + 1, size - 2 * _CURSOR_INSET, _CURSOR_ROWS, 1, True)

    # The hood.

    def lift_by(self) -> str:
        """The ending of the words that say how to lift."""
        stage = self.stage
        hood = stage.settings.values[settings.HOOD]
        is_there = hood == settings.HOOD_UNKNOWN and stage.controls.hood_was_down
        return "hood" if hood == settings.HOOD_ON or is_there else "hold"

    def adopt_hood(self) -> None:
        """A hood that was down and has been raised has a sensor, so its first lift counts."""
        stage = self.stage
        if stage.settings.values[settings.HOOD] == settings.HOOD_UNKNOWN:
            stage.settings.set(settings.HOOD, settings.HOOD_ON)
            stage.controls.hood_up = True
            stage.hide()
            self.key(controls.LIFT)
