"""Mia on the box."""

from device.firmware.ui.kit.canvas import DIE_SIZE
from device.firmware.ui.kit.font import BIG
from device.firmware.ui.kit.picker import ARROWS_BELOW, Picker
from device.firmware.ui.play.turn import Turn
from device.firmware.ui.play.turn_picture import DICE_Y
from shared_rules import moves
from shared_rules.games.mia.rules import MIA

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.ui.kit.canvas import Canvas

_SCORE_X = 72
_SCORE_WIDTH = 56


class GameTurn(Turn):
    def new_picker(self, kind: int) -> Picker:
        return Picker(self.game.claims(kind), self._draw_pick)

    def _draw_pick(self, canvas: "Canvas", claim: int, y: int, huge: bool) -> None:
        self.draw_claim(canvas, claim, y, huge)
        # A bare number would be taken for the roll.
        canvas.text(self.stage.say("say"), 7, y + ARROWS_BELOW)

    def label(self, kind: int) -> str:
        if kind == moves.ROLL and self.game.rolls:
            return self.stage.say("blind-roll")
        if kind == moves.CLAIM and not self.game.rolls:
            return self.stage.say("pass-on")
        return super().label(kind)

    def answer(self) -> None:
        say = self.stage.say
        if self.game.can(moves.GIVE_UP):
            self.confirm(say("sure-give-up"), lambda: self.play(moves.GIVE_UP))
        elif self.game.can(moves.CLAIM):
            self.ask_claim(say("pass-on"), moves.CLAIM, self.game.turn)

    def shaken(self) -> None:
        if self.game.looks and self.game.can(moves.ROLL):
            self.ask_which("blind-roll", self.roll_if_legal, super().shaken)
        else:
            super().shaken()

    def facing_hint(self) -> str:
        return super().facing_hint() if self.game.can_raise() else self.stage.say("risk-" + self.lift_by())

    def draw_standing(self, canvas: "Canvas") -> None:
        if self.game.can_raise() or self.bots_turn():
            super().draw_standing(canvas)
        else:
            self.draw_says(canvas, roomy=False)
            canvas.centre(self.stage.say("to-give-up"), 45)

    def draw_seen(self, canvas: "Canvas") -> None:
        seen = self.stage.seen
        canvas.dice(bytes(reversed(seen)), DICE_Y, DIE_SIZE, 26)
        canvas.text("=", 58, 16, BIG)
        # Both are drawn, the true one last, so that every roll takes the same work.
        score = self.game.score(seen)
        number, name = str(score), self.captions.claim(MIA)
        for text in (number, name) if score == MIA else (name, number):
            canvas.rect(_SCORE_X, DICE_Y, _SCORE_WIDTH, DIE_SIZE, 0, True)
            canvas.headline(text, 16, 52, 96)
