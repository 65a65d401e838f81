"""Mia on the box."""

from device.firmware.ui.kit.canvas import HINT_TOP, MIDDLE, WIDTH, Canvas
from device.firmware.ui.kit.font import BIG, HUGE
from device.firmware.ui.play.turn import Turn
from device.firmware.ui.play.turn_picture import DICE_Y
from shared_rules import moves, offers
from shared_rules.games.mia.rules import MIA

_DIE_SIZE = 28
_DICE_MIDDLE = 33
_SCORE_X = 68
_SCORE_ROOM = WIDTH - _SCORE_X
_SCORE_MIDDLE = 98
_HALF_A_DIGIT = 12
_DIGITS = ("1", "2", "3", "4", "5", "6")
_NAME_Y = 19
_SHOUT_Y = 15
_SHOUT_ROWS = 45
_RAY_PITCH = 9
_DRAWING_SLOTS = 3  # of fixed time, for two dice and their score


class GameTurn(Turn):
    def pressed_ok(self) -> None:
        """The picture of a claim of Mia offers giving up."""
        offer = offers.give_up(self.game) if self.game.standing == MIA else None
        if offer:
            self.choose(offer)

    def draw_rolled(self, canvas: Canvas) -> None:
        """A second shake was the next player's or a blind one, and the picture is right for both."""
        game, say = self.game, self.stage.say
        if not (game.claimed() and game.can(moves.WAS_BLIND, game.claimer)):
            super().draw_rolled(canvas)
            return
        canvas.title(self.about_the_round(), self.signs_and_lives(game.turn))
        self.draw_task(canvas, self.name(game.turn), say("peek-if-yours"), say("if-blind"))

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
        lines = self.mark_lines()[:2]
        if not lines and not self.bots_turn():
            lines = [say("to-give-up")]
        lines = (lines + [hint])[:2]
        canvas.rect(0, 0, WIDTH, _SHOUT_ROWS - 1 if len(lines) > 1 else HINT_TOP - 1, 1, True)
        says, word = say("says", self.name(game.claimer)), self.captions.claim(MIA) + "!"
        canvas.dark_text(says, MIDDLE - canvas.width(says) // 2, 3)
        size = HUGE if canvas.width(word, HUGE) <= WIDTH else BIG
        left = MIDDLE - canvas.width(word, size) // 2
        canvas.dark_text(word, left, _SHOUT_Y - 2 if size == HUGE else _NAME_Y, size)
        for y in range(_SHOUT_Y + 1, _SHOUT_ROWS - _RAY_PITCH, _RAY_PITCH):
            for x in (2, WIDTH - left + 6):
                canvas.rect(x, y, left - 8, 3, 0, True)
        self.draw_footer(canvas, lines)

    def draw_seen(self, canvas: Canvas) -> None:
        seen, mia = self.stage.seen, self.captions.claim(MIA)
        # The canvas keeps what is drawn in the open, so in secret no roll has anything of its own to make.
        for digit in _DIGITS:
            canvas.centre(digit, DICE_Y, HUGE, _SCORE_MIDDLE)
        canvas.headline(mia, _NAME_Y, _SCORE_ROOM, _SCORE_MIDDLE)
        with self.stage.in_secret(_DRAWING_SLOTS):
            low, high = seen
            canvas.dice(bytes((high, low)), DICE_Y, _DIE_SIZE, _DICE_MIDDLE)
            # Both are drawn, the true one last, so that every roll takes the same work.
            for by_name in (False, True) if self.game.score(seen) == MIA else (True, False):
                canvas.rect(_SCORE_X, DICE_Y, _SCORE_ROOM, _DIE_SIZE, 0, True)
                if by_name:
                    canvas.headline(mia, _NAME_Y, _SCORE_ROOM, _SCORE_MIDDLE)
                else:
                    canvas.centre(_DIGITS[high - 1], DICE_Y, HUGE, _SCORE_MIDDLE - _HALF_A_DIGIT)
                    canvas.centre(_DIGITS[low - 1], DICE_Y, HUGE, _SCORE_MIDDLE + _HALF_A_DIGIT)
