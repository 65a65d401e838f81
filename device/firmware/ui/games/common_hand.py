"""Common Hand on the box: believe, mark dice and reroll them, or keep all."""

from device.firmware.ui.input import controls
from device.firmware.ui.kit import signs
from device.firmware.ui.kit.canvas import DIE_SIZE
from device.firmware.ui.play.turn import Turn
from device.firmware.ui.play.turn_picture import DICE_Y
from shared_rules import moves
from shared_rules.refusal import Illegal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.ui.kit.canvas import Canvas
    from shared_rules.games.common_hand.rules import Game

_DONE = 5  # the cursor's place after the last die
_DIE_PITCH = 25
_LABEL_Y = 44
_CURSOR_ROWS = 5


class GameTurn(Turn):
    SIGN = signs.CHIP
    game: "Game"
    _marks = 0  # a bit for each die to reroll; as secret as the dice
    _cursor = 0
    _keeps_all = False

    def moved(self, kind: int) -> None:
        if kind != moves.LOOK:
            self._marks = self._cursor = 0
            self._keeps_all = False
        super().moved(kind)

    def _marking(self) -> bool:
        return self.game.can(moves.REROLL) and not self._keeps_all and not self.bots_turn()

    def claiming(self) -> bool:
        return self.game.can(moves.CLAIM) and not self._marking() and not self.bots_turn()

    def stays_lit(self) -> bool:
        return self._marking() or super().stays_lit()

    def answer(self) -> None:
        self.require_hood_down()
        self.play(moves.BELIEVE)

    def choose(self, kind: int) -> None:
        if kind == moves.BELIEVE:
            self.answer()
        elif kind == moves.REROLL:
            self._keeps_all = False
            self.picker = None
        else:
            super().choose(kind)

    def key(self, event: int) -> None:
        if event == controls.OK and self._marking():
            self._mark()
        elif event in controls.STEPS and self._marking():
            if self.stage.seen:
                self._cursor = (self._cursor + controls.direction(event)) % (_DONE + 1)
                self.know_holder()
        else:
            super().key(event)

    def _mark(self) -> None:
        lit = self.stage.seen
        if lit and self._cursor != _DONE:
            self._marks ^= 1 << self._cursor
            self.know_holder()
        elif lit and self._marks:
            self.shaken()
        else:
            self._keeps_all = True
            self._marks = 0
            self.picker = self.new_picker(moves.CLAIM)

    def rattles(self) -> bool:
        return bool(self._marks) or super().rattles()

    def shaken(self) -> None:
        if self._marks:
            count = bin(self._marks).count("1")
            self.make(moves.make(moves.REROLL, self.game.turn, count), self._marks)
        elif self._marking():
            raise Illegal("marks")
        elif self._keeps_all:
            self.ask_for_forgotten_claim(None)
        else:
            super().shaken()

    def facing_hint(self) -> str:
        return self.stage.say(("believe-or-" if self.game.can_raise() else "only-") + self.lift_by())

    def scores_title(self) -> str:
        return self.stage.say("pot", self.game.pot)

    def draw(self, canvas: "Canvas") -> None:
        if not self._marking():
            super().draw(canvas)
            return
        self.draw_title(canvas, self.game.turn)
        if self.stage.seen:
            self._draw_marking(canvas)
        else:
            canvas.paragraph(self.stage.say("marking-dark"), 32)

    def _draw_marking(self, canvas: "Canvas") -> None:
        say = self.stage.say
        for place, die in enumerate(self.stage.seen):
            marked = self._marks >> place & 1
            canvas.die(die, 3 + _DIE_PITCH * place, DICE_Y, DIE_SIZE, not marked)
        label = say("reroll-marked" if self._marks else "keep-all")
        canvas.centre(label, _LABEL_Y)
        if self._cursor == _DONE:
            canvas.text(signs.RIGHT, 56 - canvas.width(label) // 2, _LABEL_Y)
        else:
            tip = 13 + _DIE_PITCH * self._cursor
            for row in range(_CURSOR_ROWS):
                canvas.rect(tip - row, 35 + row, 2 + 2 * row, 1, 1)
        canvas.hint(say("to-mark"))
