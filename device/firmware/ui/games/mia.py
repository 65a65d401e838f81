"""Mia on the box."""

from device.firmware.ui.dialogs.menu import Menu
from device.firmware.ui.dialogs.question import Question
from device.firmware.ui.kit.canvas import HINT_TOP, MIDDLE, WIDTH, Canvas
from device.firmware.ui.kit.font import BIG, HUGE
from device.firmware.ui.play.turn import Turn
from device.firmware.ui.play.turn_picture import DICE_Y
from shared_rules import moves
from shared_rules.games.mia.rules import MIA

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


_DIE_SIZE = 28
_DICE_MIDDLE = 33
_SCORE_X = 68
_SCORE_ROOM = WIDTH - _SCORE_X
_SCORE_MIDDLE = 98
_NAME_Y = 19
_SHOUT_Y = 15
_SHOUT_ROWS = 45
_RAY_PITCH = 9


class GameTurn(Turn):
    def label(self, kind: int) -> str:
        if kind == moves.ROLL and self.game.rolls:
            return self.stage.say("blind-roll")
        if kind in (moves.SPEAK, moves.CLAIM) and not self.game.rolls:
            return self.stage.say("pass-on" if kind == moves.SPEAK else "pass-and-enter")
        return super().label(kind)

    def pressed_ok(self) -> None:
        if self.has_the_cup():
            super().pressed_ok()
        else:
            self._offer_rare_answers()

    def _offer_rare_answers(self) -> None:
        """Giving up and passing are always asked about."""
        stage, game = self.stage, self.game
        passing = moves.SPEAK if game.can(moves.SPEAK) else moves.CLAIM
        kinds = [kind for kind in (passing, moves.GIVE_UP) if game.can(kind)]
        if len(kinds) > 1:
            rows: list[tuple[str, str, Any]] = [(self.label(kind), "", kind) for kind in kinds]
            self.ask(Menu(stage, self.name(game.turn), rows, self.choose))
        elif kinds:
            text = stage.say("sure-give-up" if kinds[0] == moves.GIVE_UP else "sure-pass")
            self.ask(Question(stage, text, lambda: self.choose(kinds[0])))

    def shaken_after_a_look(self) -> None:
        if self.game.can(moves.ROLL):
            self.ask_whose_shake("blind-roll", lambda: self.play(moves.ROLL))
        else:
            super().shaken_after_a_look()

    def draw_standing(self, canvas: Canvas, hint: str) -> None:
        if self.game.standing == MIA:
            self._shout(canvas, hint)
        else:
            super().draw_standing(canvas, hint)

    def _shout(self, canvas: Canvas, hint: str) -> None:
        """A claim of Mia is the only picture that lights the screen."""
        say, game = self.stage.say, self.game
        if not self.bots_turn():
            hint = say("risk-" + self.lift_by())
        lines = self.mark_lines(canvas, self.notes())[:2]
        if not lines and not self.bots_turn():
            lines = [say("to-give-up")]
        lines = (lines + [hint])[:2]
        canvas.rect(0, 0, WIDTH, _SHOUT_ROWS - 1 if len(lines) > 1 else HINT_TOP - 1, 1, True)
        says, word = say("says", self.name(game.claimer)), self.captions.claim(MIA) + "!"
        canvas.text(says, MIDDLE - canvas.width(says) // 2, 3, lit=False)
        size = HUGE if canvas.width(word, HUGE) <= WIDTH else BIG
        left = MIDDLE - canvas.width(word, size) // 2
        canvas.text(word, left, _SHOUT_Y - 2 if size == HUGE else _NAME_Y, size, False)
        for y in range(_SHOUT_Y + 1, _SHOUT_ROWS - _RAY_PITCH, _RAY_PITCH):
            for x in (2, WIDTH - left + 6):
                canvas.rect(x, y, left - 8, 3, 0, True)
        self.draw_footer(canvas, lines)

    def draw_seen(self, canvas: Canvas) -> None:
        seen = self.stage.seen
        canvas.dice(bytes(reversed(seen)), DICE_Y, _DIE_SIZE, _DICE_MIDDLE)
        # Both are drawn, the true one last, so that every roll takes the same work.
        score = self.game.score(seen)
        for by_name in (False, True) if score == MIA else (True, False):
            canvas.rect(_SCORE_X, DICE_Y, _SCORE_ROOM, _DIE_SIZE, 0, True)
            if by_name:
                canvas.headline(self.captions.claim(MIA), _NAME_Y, _SCORE_ROOM, _SCORE_MIDDLE)
            else:
                canvas.centre(str(score), DICE_Y, HUGE, _SCORE_MIDDLE)
