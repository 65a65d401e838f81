"""Mia on the box."""

from device.firmware.ui.kit.font import BIG
from device.firmware.ui.kit.picker import Picker
from device.firmware.ui.play.turn import Turn
from shared_rules import moves
from shared_rules.games.mia.rules import MIA

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.ui.kit.canvas import Canvas


class _ScorePicker(Picker):
    def draw(self, canvas: "Canvas", low: bool) -> None:
        super().draw(canvas, low)
        # A bare number would be taken for the roll.
        canvas.text(self.turn.box.say("say"), 7, 39 if low else 28)


class GameTurn(Turn):
    def answer(self) -> None:
        box = self.box
        if self.game.can(moves.GIVE_UP):
            box.ask(box.say("sure-give-up"), lambda: self.play(moves.GIVE_UP))
        elif self.game.can(moves.CLAIM):
            self.ask_claim(box.say("pass-on"), moves.CLAIM, self.game.turn)

    def shaken(self) -> None:
        if self.game.looks and self.game.can(moves.ROLL):
            self.ask_which("blind-roll", self._roll_if_legal, super().shaken)
        else:
            super().shaken()

    def choices(self) -> str:
        return super().choices() if self.game.can_raise() else self.box.say("risk-" + self.lift_by())

    def notes(self) -> str:
        rolls = self.game.claimer_rolls
        return "" if rolls == 1 else self.box.say("blind" if rolls else "passed")

    def new_picker(self, do: int) -> Picker:
        return _ScorePicker(self, do)

    def draw_standing(self, canvas: "Canvas") -> None:
        if self.game.can_raise() or self.bots_turn():
            super().draw_standing(canvas)
        else:
            self.draw_says(canvas, False)
            canvas.centre(self.box.say("to-give-up"), 45)

    def draw_seen(self, canvas: "Canvas") -> None:
        seen = self.box.seen
        canvas.dice(bytes(reversed(seen)), 12, 22, 26)
        canvas.text("=", 58, 16, BIG)
        # Both are drawn, the true one last, so that every roll takes the same work.
        score = self.game.score(seen)
        number, name = str(score), self.tell(MIA)
        for text in (number, name) if score == MIA else (name, number):
            canvas.rect(72, 12, 56, 22, 0, True)
            canvas.headline(text, 16, 52, 96)
