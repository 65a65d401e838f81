"""The free cup: dice to shake, peek at and show, with no referee. A live game waits underneath."""

from device.firmware.ui import cues
from device.firmware.ui.dialogs.drumroll import Drumroll
from device.firmware.ui.dialogs.menu import Menu
from device.firmware.ui.input import controls
from device.firmware.ui.play.cup_screen import CupScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.game.free_cup import FreeCup
    from device.firmware.ui.kit.canvas import Canvas
    from device.firmware.ui.navigation import Navigation
    from device.firmware.ui.stage import Stage

_DIE_SIZES = (26, 26, 26, 22, 22, 18)  # for one to six dice
_DICE_MIDDLE_Y = 27


class FreeCupScreen(CupScreen):
    liftable = True

    def __init__(self, stage: "Stage", navigation: "Navigation", free_cup: "FreeCup") -> None:
        super().__init__(stage, navigation)
        self._cup = free_cup

    def save(self, cue: "tuple[int, ...]") -> None:
        stage = self.stage
        stage.settings.save("free-cup", self._cup.pack())
        stage.used_at = stage.now
        stage.close()
        stage.cues.play(cue)

    def _hides_dice(self) -> bool:
        return self._cup.rolls > 0 and not self._cup.shown

    def rattles(self) -> bool:
        return True

    def key(self, event: int) -> None:
        if event == controls.SHAKE and not self._cup.before_shake:
            self._roll()
        elif event == controls.LIFT:
            self._lift(by_hand=True)
        elif event == controls.PEEK and self._hides_dice():
            self._peek()
        elif event == controls.MENU:
            self._open_menu()

    def _open_menu(self) -> None:
        say = self.stage.say
        keys = ["do-roll", "show", "put-away", "settings"]
        if self._cup.before_shake:
            keys.insert(0, "do-take-back")
        rows = [(say(key), "", key) for key in keys]
        self.stage.open(Menu(self.stage, say("free-cup"), rows, self._choose))

    def _choose(self, key: str) -> None:
        if key == "do-take-back":
            self._cup.take_back()
            self.save(cues.LOUD)
        elif key == "do-roll":
            self._roll()
        elif key == "show":
            self._lift(by_hand=False)
        elif key == "settings":
            self.navigation.open_settings()
        else:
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
        if self._hides_dice():
            self.stage.open(Drumroll(self.stage, say("free-cup"), say("show"), self._show, by_hand))

    def _show(self) -> None:
        self._cup.show()
        self.save(cues.TRUE)

    def draw(self, canvas: "Canvas") -> None:
        cup, say = self._cup, self.stage.say
        canvas.title(say("free-cup"), say("roll-number", cup.rolls) if cup.rolls else "")
        blank_dice = bytes(cup.dice)
        faces = cup.hand() if cup.shown else self.stage.seen or blank_dice
        size = _DIE_SIZES[cup.dice - 1]
        canvas.dice(faces, _DICE_MIDDLE_Y - size // 2, size)
        if cup.looks > 1:
            canvas.centre(say("looked", cup.looks), 46)
        if self._hides_dice():
            canvas.hint(say("peek-or-" + self.lift_by()))
        else:
            canvas.hint(say("shake" if self.stage.controls.feels_shakes() else "menu-hint"))
