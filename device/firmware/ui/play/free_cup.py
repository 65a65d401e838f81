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
_SHOWN_MIDDLE_Y = 32
_DICE_MIDDLE_Y = 26
_BIG_Y = 24
_BIG_OVER_NOTES_Y = 14
_NOTE_Y = 33
_MARK_Y = 44
_DRAWING_SLOTS = 4  # of fixed time, for up to six dice


class FreeCupScreen(CupScreen):
    liftable = True

    def __init__(self, stage: Stage, navigation: "Navigation", free_cup: FreeCup) -> None:
        super().__init__(stage, navigation)
        self._cup = free_cup

    def save(self, cue: tuple[int, ...]) -> None:
        self.cursor = None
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
        if event == controls.SHAKE and self._cup.before_shake and self.stage.controls.shakes_on:
            self.stage.cues.play(cues.CLICK)  # nobody has looked, so it is the same roll
        elif event == controls.SHAKE:
            self._roll()
        elif event == controls.LIFT:
            self._lift(by_hand=True)
        elif event == controls.FIRST_LIFT:
            self.adopt_hood()
        elif event == controls.PEEK and (self.stage.seen or self._cup.shown):
            self.end_peek(let_go=False)
        elif event == controls.PEEK and self._cup.is_hidden():
            self._peek()
        elif event == controls.MENU:
            self._open_menu()
        elif event in (controls.MINUS, controls.PLUS, controls.OK) and self._dice_in_view():
            self._keep(self.mark_with(event, self._cup.dice))

    def _keep(self, die: int) -> None:
        if die:
            self._cup.keeping ^= die
            self._store()

    def _open_menu(self) -> None:
        self.cursor = None
        say = self.stage.say
        keys = ["cup-undo"] if self._cup.before_shake else []
        keys.append("do-roll")
        if self._cup.keeping:
            keys.append("roll-all")
        if self._cup.is_hidden():
            keys.append("show")
        rows = [(say(key), "", key) for key in keys + ["put-away", "settings"]]
        self.stage.open(Menu(self.stage, say("free-cup"), rows, self._choose))

    def _choose(self, key: str) -> None:
        stage = self.stage
        if key == "cup-undo":
            self._cup.take_back()
            self.save(cues.LOUD)
        elif key == "roll-all":
            self._roll(every_die=True)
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

    def _roll(self, every_die: bool = False) -> None:
        self._cup.roll(every_die)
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
        keeping, shown = self._cup.keeping, self._cup.shown
        for_all_to_see = shown and self.cursor is None
        size = (_SHOWN_SIZES if for_all_to_see else _DIE_SIZES)[len(faces) - 1]
        top = (_SHOWN_MIDDLE_Y if for_all_to_see else _DICE_MIDDLE_Y) - size // 2
        hollow = ~keeping if keeping or self.cursor is not None else 0
        if shown:
            self.draw_marked(canvas, faces, hollow, top, size)
            return
        with self.stage.in_secret(_DRAWING_SLOTS):
            self.draw_marked(canvas, faces, hollow, top, size)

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
            canvas.dark_text(mark, MIDDLE - canvas.width(mark) // 2, _MARK_Y)

    def _hint(self) -> str:
        cup, say = self._cup, self.stage.say
        if cup.keeping:
            return say("cup-keeping", cup.how_many_to_keep())
        if self.stage.seen or (cup.shown and self.cursor is not None):
            return say("to-mark")
        if cup.is_hidden():
            return say("peek-or-" + self.lift_by())
        return say("shake-or-keep" if cup.shown and self.stage.controls.feels_shakes() else "menu-hint")
