"""The open screen, and what every screen may use: the time, words, sounds and controls."""

from device.firmware.board.boards import Board
from device.firmware.game.fixed_time import FixedTime
from device.firmware.storage import settings
from device.firmware.storage.settings import Settings
from device.firmware.ui import cues
from device.firmware.ui.cues import Cues
from device.firmware.ui.display import Display
from device.firmware.ui.input import controls
from device.firmware.ui.input.controls import Controls
from device.firmware.ui.kit import memo
from device.firmware.ui.kit.canvas import HIDDEN_PAGES
from device.firmware.ui.kit.rattle import draw_rattle
from device.firmware.ui.kit.screen import Screen
from device.firmware.ui.words import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


_NOTICE_MS = 2500
_WARNING_MS = 5000
_NOTICE_Y = 32


class _InSecret(FixedTime):
    def __enter__(self) -> None:
        super().__enter__()
        memo.secrets = {}

    def __exit__(self, *_: object) -> None:
        memo.secrets = None
        super().__exit__()


class Stage:
    def __init__(
        self, display: Display, inputs: Controls, sounds: Cues, saved_settings: Settings, board: Board
    ) -> None:
        self.board = board
        self.display = display
        self.controls = inputs
        self.cues = sounds
        self.settings = saved_settings
        # Milliseconds in which the box could see and hear. A stall doesn't count, so no guard, notice or
        # time limit runs out in one. Unlike the chip's ticks it doesn't wrap.
        self.now = 0
        self.boot_ms = 0  # for the self-test
        self.used_at = 0  # when it last did what no bag does, such as a move or a new game
        self.lull_until = 0  # a player has just looked, and is thinking what to say
        self.screen = Screen()
        self.base = self.screen  # the game or free cup that closing a screen goes back to
        self.seen = b""  # the hidden dice on the screen, during a rightful peek
        self.notice = ""
        self.signs = ""  # for the title: a low battery, a connected phone
        self.dirty = True  # the picture is out of date
        self._picked = False  # or just its picker is
        self._new_screen = True  # whose picture isn't up yet
        self._drawn_secret = self._drawn_shaking = False
        self._notice_until = 0
        self.say: Callable[..., str]
        self.set_language(saved_settings.language)

    def set_language(self, language: str) -> None:
        self.settings.set_language(language)
        self.words = Words(language)
        self.say = self.words.say
        self.dirty = True

    def has_hood(self) -> bool:
        # The setting may have been restored from another box.
        return self.settings.values[settings.HOOD] == settings.HOOD_ON and self.board.has_hood

    # Screens.

    def open(self, screen: Screen, quiet_ms: int = 0) -> None:
        """For `quiet_ms` the buttons are then deaf."""
        self.hide()
        self.notice = ""
        self.screen = screen
        if screen is not self.base:
            self.base.covered()
        self._new_screen = True
        self.controls.guard(self.now, quiet_ms)

    def close(self, quiet_ms: int = 0) -> None:
        self.open(self.base, quiet_ms)

    def show_secret(self, dice: bytes) -> None:
        self.seen = dice
        self._drawn_secret = False  # so that they are sent whole, even over other dice

    def in_secret(self, slots: int) -> _InSecret:
        """`with` it, hidden dice are drawn and named. It takes a fixed time, and nothing of it is kept.

        Give it `slots` for twice its work, as test_fixed_time_margin.py checks.
        """
        return _InSecret(slots * self.board.chip.drawing_us)

    def hide(self) -> None:
        """Ends a peek."""
        self.seen = b""
        self.dirty = True

    def notify(self, text: str, ms: int = _NOTICE_MS) -> None:
        self.notice = text
        self._notice_until = self.now + ms
        self.dirty = True

    def warn(self, key: str) -> None:
        self.notify(self.say(key), _WARNING_MS)
        self.cues.play(cues.WARNING)

    # For the loop.

    def handle(self, event: int) -> None:
        dismisses = self.notice and event == controls.OK and not self.seen
        if event in controls.STEPS and self.screen.picker and not self.notice:
            self._picked = True
        elif event != controls.TAP:
            self.notice = ""
            self.dirty = True
        if self.screen.gives_way and event in (controls.SHAKE, controls.LIFT):
            self.close()
        if not dismisses:
            self.screen.key(event)

    def watch(self) -> None:
        if self.notice and self.now >= self._notice_until:
            self.notice = ""
            self.dirty = True
        if self.display.needs_picture(self.now):
            self.dirty = True

    def rattle(self) -> None:
        if self.controls.rattled:
            self.controls.rattled = False
            if self.screen.rattles():
                self.cues.play(cues.RATTLE)
                self.dirty = True

    def draw(self, dim: bool) -> bool:
        """False if the picture was up to date."""
        shaking = self.controls.shaking and self.screen.rattles()
        if not (self.dirty or self._picked or shaking != self._drawn_shaking):
            return False
        secret = bool(self.seen) and not shaking
        self._paint(shaking, secret)
        # Sending only what differs would take a time that depends on the dice.
        whole = HIDDEN_PAGES if secret != self._drawn_secret else 0
        self.dirty = not self.display.show(self.now, whole, dim or bool(self.seen))
        self._picked = False
        self._drawn_secret = secret
        self._drawn_shaking = shaking
        if self._new_screen:
            self._new_screen = False
            self.controls.forget(self.now)
        return True

    def _paint(self, shaking: bool, secret: bool) -> None:
        canvas, picker = self.display.canvas, self.screen.picker
        if picker and not (self.dirty or shaking or self._drawn_shaking):
            picker.redraw(canvas, secret)
            return
        canvas.clear()
        if shaking:
            draw_rattle(canvas, self.controls.swings)
        elif self.notice and not secret:
            canvas.frame()
            canvas.paragraph(self.notice, _NOTICE_Y)
        else:
            self.screen.draw(canvas)
