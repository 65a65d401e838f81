"""Common Hand on the box: believe, mark dice and reroll them, or keep all."""

from device.firmware.ui.input import controls
from device.firmware.ui.kit.canvas import RIGHT
from device.firmware.ui.play.turn import Turn
from shared_rules import moves
from shared_rules.refusal import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.ui.kit.canvas import Canvas
    from shared_rules.games.common_hand.rules import Game

_DONE = 5  # the cursor's place after the last die


class GameTurn(Turn):
    SIGN = "\x82"
    game: "Game"
    _marks = _cursor = 0  # which dice are marked is as secret as the dice
    _kept = False

    def moved(self, do: int) -> None:
        if do != moves.LOOK:
            self._marks = self._cursor = 0
            self._kept = False
        super().moved(do)

    def _marking(self) -> bool:
        return self.game.can(moves.REROLL) and not self._kept and not self.bots_turn()

    def claiming(self) -> bool:
        return self.game.can(moves.CLAIM) and not self._marking() and not self.bots_turn()

    def stays_lit(self) -> bool:
        return self._marking() or super().stays_lit()

    def answer(self) -> None:
        if self.box.controls.hood_up:
            raise Refused("hood-up")
        self.play(moves.BELIEVE)

    def mark_again(self) -> None:
        self._kept, self.picker = False, None

    def key(self, event: int) -> None:
        if not self._marking() or event not in (controls.MINUS, controls.PLUS, controls.OK):
            super().key(event)
        elif not self.box.seen:
            if event == controls.OK:
                self._keep()
        elif event != controls.OK:
            self._cursor = (self._cursor + 2 * event - 1) % (_DONE + 1)
            self._wait()
        elif self._cursor != _DONE:
            self._marks ^= 1 << self._cursor
            self._wait()
        elif self._marks:
            self.shaken()
        else:
            self._keep()

    def _keep(self) -> None:
        self._kept, self._marks = True, 0
        self.picker = self.new_picker(moves.CLAIM)

    def rattles(self) -> bool:
        return bool(self._marks) or super().rattles()

    def shaken(self) -> None:
        game = self.game
        if self._marks:
            self.box.play(moves.make(moves.REROLL, game.turn, bin(self._marks).count("1")), self._marks)
        elif self._marking():
            raise Refused("marks")
        elif self._kept:
            self.forgotten(None)
        else:
            super().shaken()

    def choices(self) -> str:
        return self.box.say(("believe-or-" if self.game.can_raise() else "only-") + self.lift_by())

    def notes(self) -> str:
        game = self.game
        if not game.floor:
            return ""
        return self.box.say("rerolled" if game.claimer_rolls else "kept-all", game.rerolled)

    def draw(self, canvas: "Canvas") -> None:
        box, say = self.box, self.box.say
        if not self._marking():
            super().draw(canvas)
            return
        self.draw_title(canvas, self.game.turn)
        if not box.seen:
            canvas.paragraph(say("marking-dark"), 32)
            return
        for place, die in enumerate(box.seen):
            canvas.die(die, 3 + 25 * place, 12, 22, not self._marks >> place & 1)
        label = say("reroll-marked" if self._marks else "keep-all")
        canvas.centre(label, 44)
        if self._cursor == _DONE:
            canvas.text(RIGHT, 56 - canvas.width(label) // 2, 44)
        else:
            for row in range(5):
                canvas.rect(13 + 25 * self._cursor - row, 35 + row, 2 + 2 * row, 1, 1)
        canvas.hint(say("to-mark"))
