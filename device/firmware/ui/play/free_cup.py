"""The free cup: dice to shake, peek at, keep and show, with no referee. A live game waits underneath."""

from device.firmware.game.free_cup import FILE, FreeCup
from device.firmware.ui import cues
from device.firmware.ui.dialogs.drumroll import Drumroll
from device.firmware.ui.dialogs.menu import Menu
from device.firmware.ui.dialogs.question import Question
from device.firmware.ui.input import controls
from device.firmware.ui.kit.canvas import LINE_HEIGHT, MIDDLE, WIDTH, Canvas
from device.firmware.ui.kit.font import BIG
from device.firmware.ui.play.cup_screen import CupScreen
from device.firmware.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.ui.navigation import Navigation

# For one to six dice: as large as the screen's width and its hidden pages allow.
_DIE_SIZES = (28, 28, 28, 28, 22, 20)
_SHOWN_SIZES = (38, 38, 38, 28, 22, 20)
_WIDEST_GAP = 4
_SHOWN_MIDDLE_Y = 32
_DICE_MIDDLE_Y = 26
_CURSOR_Y = 43
_CURSOR_ROWS = 6
_BIG_Y = 24
_BIG_OVER_NOTES_Y = 14
_NOTE_Y = 33
_MARK_Y = 44


class FreeCupScreen(CupScreen):
    liftable = True

    def __init__(self, stage: Stage, navigation: "Navigation", free_cup: FreeCup) -> None:
        super().__init__(stage, navigation)
        self._cup = free_cup
        self._cursor: int | None = None  # the die that OK would keep

    def save(self, cue: tuple[int, ...]) -> None:
        self._cursor = None
        self._store()
        self.stage.close()
        self.stage.cues.play(cue)

    def _store(self) -> None:
        self.stage.settings.save(FILE, self._cup.pack())
        self.stage.used_at = self.stage.now

    def _dice_in_view(self) -> bytes:
        return self._cup.hand() if self._cup.shown else self.stage.seen

    def rattles(self) -> bool:
        return True

    def key(self, event: int) -> None:
        if event == controls.SHAKE and self._cup.before_shake:
            self.stage.cues.play(cues.CLICK)  # nobody has looked, so it is the same roll
        elif event == controls.SHAKE:
            self._roll()
        elif event == controls.LIFT:
            self._lift(by_hand=True)
        elif event == controls.PEEK and self._cup.is_hidden():
            self._peek()
        elif event == controls.MENU:
            self._open_menu()
        elif event in controls.STEPS and self._dice_in_view():
            self._move_cursor(controls.direction(event))
        elif event == controls.OK and self._dice_in_view():
            self._keep()

    def _move_cursor(self, by: int) -> None:
        if self._cursor is None:
            self._cursor = 0 if by > 0 else self._cup.dice - 1
        else:
            self._cursor = (self._cursor + by) % self._cup.dice
        self.busy_at = self.stage.now

    def _keep(self) -> None:
        if self._cursor is None:
            self._cursor = 0
        else:
            self._cup.keeping ^= 1 << self._cursor
            self._store()
        self.busy_at = self.stage.now

    def _open_menu(self) -> None:
        self._cursor = None
        say = self.stage.say
        keys = ["cup-undo"] if self._cup.before_shake else []
        keys.append("do-roll")
        if self._cup.is_hidden():
            keys.append("show")
        rows = [(say(key), "", key) for key in keys + ["put-away", "settings"]]
        self.stage.open(Menu(self.stage, say("free-cup"), rows, self._choose))

    def _choose(self, key: str) -> None:
        stage = self.stage
        if key == "cup-undo":
            self._cup.take_back()
            self.save(cues.LOUD)
        elif key == "do-roll":
            self._roll()
        elif key == "show":
            self._lift(by_hand=False)
        elif key == "settings":
            self.navigation.open_settings()
        elif self._cup.is_in_play():
            stage.open(Question(stage, stage.say("sure-put-away"), self._throw_away))
        else:
            self.navigation.bring_out_free_cup(0)

    def _throw_away(self) -> None:
        self.stage.cues.play(cues.RESTART)
        self.navigation.bring_out_free_cup(0)

    def _roll(self) -> None:
        self._cup.roll()
        self.save(cues.ROLL)

    def _peek(self) -> None:
        self.require_hood_down()
        self._cup.look()
        self.save(cues.LOUD if self._cup.looks > 1 else cues.LOOK)
        self.stage.show_secret(self._cup.hand())
        self.busy_at = self.stage.now

    def _lift(self, by_hand: bool) -> None:
        say = self.stage.say
        if self._cup.is_hidden():
            self.stage.open(Drumroll(self.stage, say("free-cup"), say("show"), self._show, by_hand))

    def _show(self) -> None:
        self._cup.show()
        self.save(cues.TRUE)

    def draw(self, canvas: Canvas) -> None:
        cup, say = self._cup, self.stage.say
        mark = say("cup-extra-looks", cup.extra_looks) if cup.extra_looks else ""
        if faces := self._dice_in_view():
            canvas.title(say("roll-number", cup.rolls), mark)
            self._draw_dice(canvas, faces)
        else:
            canvas.title(say("free-cup"), say("cup-round", cup.round))
            self._draw_closed(canvas, mark)
        canvas.hint(self._hint())

    def _draw_dice(self, canvas: Canvas, faces: bytes) -> None:
        """Once any is kept, those that a shake would roll are hollow."""
        keeping = self._cup.keeping
        for_all_to_see = self._cup.shown and self._cursor is None
        size = (_SHOWN_SIZES if for_all_to_see else _DIE_SIZES)[len(faces) - 1]
        top = (_SHOWN_MIDDLE_Y if for_all_to_see else _DICE_MIDDLE_Y) - size // 2
        pitch = min(size + _WIDEST_GAP, WIDTH // len(faces))
        left = MIDDLE - (pitch * (len(faces) - 1) + size) // 2
        for place, face in enumerate(faces):
            stays = not keeping or bool(keeping >> place & 1)
            canvas.die(face, left + place * pitch, top, size, stays)
        if self._cursor is not None:
            tip = left + self._cursor * pitch + size // 2 - 1
            for row in range(_CURSOR_ROWS):
                canvas.rect(tip - row, _CURSOR_Y + row, 2 + 2 * row, 1, 1)

    def _draw_closed(self, canvas: Canvas, mark: str) -> None:
        cup, say = self._cup, self.stage.say
        if cup.rolls:
            big = say("roll-number", cup.rolls)
        else:
            big = say("shake" if self.stage.controls.feels_shakes() else "do-roll")
        canvas.centre(big, _BIG_OVER_NOTES_Y if cup.kept or mark else _BIG_Y, BIG)
        if cup.kept:
            canvas.centre(say("cup-kept", cup.kept), _NOTE_Y)
        if mark:
            canvas.rect(0, _MARK_Y - 1, WIDTH, LINE_HEIGHT, 1, True)
            canvas.text(mark, MIDDLE - canvas.width(mark) // 2, _MARK_Y, lit=False)

    def _hint(self) -> str:
        cup, say = self._cup, self.stage.say
        if cup.keeping:
            return say("cup-keeping", cup.how_many_to_keep())
        if self.stage.seen or (cup.shown and self._cursor is not None):
            return say("to-keep")
        if cup.is_hidden():
            return say("peek-or-" + self.lift_by())
        return say("shake-or-keep" if cup.shown and self.stage.controls.feels_shakes() else "menu-hint")
