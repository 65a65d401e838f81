"""The free cup: dice to shake, peek at and show, with no referee. A live game waits underneath."""

import os
import struct

from device.firmware import rare
from device.firmware.game.cup import Cup
from device.firmware.storage import settings
from device.firmware.ui import cues
from device.firmware.ui.input import controls
from device.firmware.ui.input.controls import GUARD_MS
from device.firmware.ui.kit.menu import Menu
from device.firmware.ui.kit.screen import Screen
from device.firmware.ui.play.drumroll import Drumroll
from shared_rules.refusal import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.box import Box
    from device.firmware.ui.kit.canvas import Canvas

_STATE = "<BHBBB"  # dice, rolls, looks, shown, whether the last shake can be taken back; then the cup


def resume(box: "Box", saved: bytes) -> None:
    """Raises ValueError if it is damaged."""
    if len(saved) < 7 or not 1 <= saved[0] <= 6:
        raise ValueError
    cup = FreeCup(box, saved[0])
    _, cup.rolls, cup.looks, cup.shown, cup.fresh = struct.unpack_from(_STATE, saved)
    cup.cup = Cup(box.radio, saved[6:])
    box.free_cup = cup


def bring_out(box: "Box", dice: int) -> None:
    """No dice puts it away."""
    if box.free_cup:
        box.free_cup.put_away()
    if dice:
        box.free_cup = FreeCup(box, dice)
        box.free_cup.changed(cues.CLICK)
    box.open(None, GUARD_MS)


class FreeCup(Screen):
    liftable = True

    def __init__(self, box: "Box", dice: int) -> None:
        self.box = box
        self.cup = Cup(box.radio)
        self.dice = dice
        self.rolls = self.looks = self.shown = self.fresh = 0
        self._peek_until = 0

    def _hand(self) -> bytes:
        return self.cup.hand([self.dice], 0)

    def status(self) -> "tuple[int, int, int, bytes]":
        return self.dice, self.rolls, self.looks, self._hand() if self.shown else b""

    def put_away(self) -> None:
        self.box.free_cup = None
        try:
            os.remove("/data/free-cup")
        except OSError:
            pass  # it was never saved

    def changed(self, cue: bytes) -> None:
        state = struct.pack(_STATE, self.dice, self.rolls, self.looks, self.shown, self.fresh)
        self.box.settings.save("free-cup", state + self.cup.pack())
        self.box.power.used()
        self.box.open()
        self.box.cues.play(cue)

    def rattles(self) -> bool:
        return True

    def key(self, event: int) -> None:
        box = self.box
        if event == controls.SHAKE and not self.fresh:
            self._roll()
        elif event == controls.LIFT:
            self._lift(True)
        elif event == controls.PEEK and self.rolls and not self.shown:
            if box.controls.hood_up:
                raise Refused("hood-up")
            self.looks, self.fresh = min(self.looks + 1, 255), 0
            self.changed(cues.LOUD if self.looks > 1 else cues.LOOK)
            box.seen, self._peek_until = self._hand(), box.now + 8000
        elif event == controls.MENU:
            keys = ["do-take-back"] * self.fresh + ["do-roll", "show", "put-away", "settings"]
            rows = [(box.say(key), "", key) for key in keys]
            box.open(Menu(box, box.say("free-cup"), rows, self._choose))

    def _choose(self, key: str) -> None:
        if key == "do-take-back":
            self.cup.take_back()
            self.rolls, self.fresh = self.rolls - 1, 0
            self.changed(cues.LOUD)
        elif key == "do-roll":
            self._roll()
        elif key == "show":
            self._lift(False)
        elif key == "settings":
            rare.leave_game_for(self.box, rare.show_settings)
        else:
            bring_out(self.box, 0)

    def _roll(self) -> None:
        self.cup.roll([self.dice])
        self.rolls, self.looks, self.shown, self.fresh = self.rolls % 9999 + 1, 0, 0, 1
        self.changed(cues.ROLL)

    def _lift(self, held: bool) -> None:
        def show() -> None:
            self.shown, self.fresh = 1, 0
            self.changed(cues.TRUE)

        box = self.box
        if self.rolls and not self.shown:
            box.open(Drumroll(box, box.say("free-cup"), box.say("show"), show, held))

    def step(self) -> None:
        box = self.box
        if box.seen and (not box.controls.held(controls.PEEK) or box.now > self._peek_until):
            box.hide()

    def draw(self, canvas: "Canvas") -> None:
        box, say = self.box, self.box.say
        canvas.title(say("free-cup"), say("roll-number", self.rolls) if self.rolls else "")
        faces = box.seen or (self._hand() if self.shown else bytes(self.dice))
        size = 26 if self.dice < 4 else 22 if self.dice < 6 else 18
        canvas.dice(faces, 27 - size // 2, size)
        if self.looks > 1:
            canvas.centre(say("looked", self.looks), 46)
        show = "peek-or-hood" if box.settings.values[settings.HOOD] else "peek-or-hold"
        canvas.hint(
            say(show if self.rolls and not self.shown else "menu-hint" if box.motion.missing else "shake")
        )
