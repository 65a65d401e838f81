"""Common Hand on the box. PEEK believes, and dice are marked for a reroll while it is held."""

from device.firmware.ui.input import controls
from device.firmware.ui.kit import signs
from device.firmware.ui.kit.canvas import DIE_SIZE, Canvas
from device.firmware.ui.play.turn import Turn
from device.firmware.ui.play.turn_picture import DICE_Y
from shared_rules import moves
from shared_rules.games.common_hand.rules import Game

_DIE_PITCH = 25
_CURSOR_Y = 35
_CURSOR_ROWS = 2
_NAME_Y = 38
_KEYS_Y = 47


class GameTurn(Turn):
    SIGN = signs.CHIP
    USUAL_NOTES = ("rerolled", "kept-all")
    game: Game
    _marks = 0  # a bit for each die to reroll; as secret as the dice
    _cursor = 0

    def moved(self, kind: int) -> None:
        if kind != moves.LOOK and moves.class_of(kind) != moves.ASIDE:
            self._marks = self._cursor = 0
        super().moved(kind)
        if self._marking():
            self.picker = None

    def _marking(self) -> bool:
        return self.stage.seen != b"" and self.game.answered and not self.game.rolls

    def peek_ended(self, last_known_at: int) -> None:
        super().peek_ended(last_known_at)
        if self.must_enter() and not self._marks:
            self.bring_up_picker()

    def peek(self) -> None:
        if self.has_the_cup() or self.bots_turn() or not self.game.claimed():
            super().peek()
        else:
            self.choose(moves.BELIEVE)

    def choose(self, kind: int) -> None:
        if kind == moves.BELIEVE:
            self.require_hood_down()
        super().choose(kind)

    def key(self, event: int) -> None:
        if not self._marking() or event in (controls.MENU, controls.SHAKE, controls.LIFT):
            super().key(event)
            return
        if event == controls.OK:
            self._marks ^= 1 << self._cursor
        elif event in controls.STEPS:
            self._cursor = (self._cursor + controls.direction(event)) % self.game.DICE
        self.know_holder()

    def pressed_ok(self) -> None:
        if self._marks:
            self._reroll(self._marks)  # also for a box with no motion sensor
        else:
            super().pressed_ok()

    def shaken(self) -> None:
        if self._marks:
            self._reroll(self._marks)
        elif self.game.claimed() and not self.has_the_cup():
            self.play(moves.REROLL, None, self.game.DICE)  # which is refused, with the reason
        else:
            super().shaken()

    def shaken_after_a_look(self) -> None:
        if self.game.can(moves.REROLL):
            self.ask_whose_shake("reroll-all", lambda: self._reroll((1 << self.game.DICE) - 1))
        else:
            super().shaken_after_a_look()

    def next_player_shook(self) -> None:
        """They have yet to believe and to choose dice, so nothing is rolled."""

    def _reroll(self, marks: int) -> None:
        self.make(moves.make(moves.REROLL, self.game.turn, bin(marks).count("1")), marks)

    # The picture.

    def facing_hint(self) -> str:
        return self.stage.say(("believe-or-" if self.game.can_raise() else "only-") + self.lift_by())

    def under_the_scores(self) -> str:
        return self.stage.say("pot", self.game.pot)

    def holders_task(self) -> tuple[str, str]:
        if self._marks:
            return self.stage.say("shake"), self.stage.say("reroll-marked")
        return super().holders_task()

    def draw_seen(self, canvas: Canvas) -> None:
        marking = self._marking()
        for place, die in enumerate(self.stage.seen):
            marked = self._marks >> place & 1
            canvas.die(die, 3 + _DIE_PITCH * place, DICE_Y, DIE_SIZE, not marked)
        with self.stage.in_secret():
            name = self.game.tell(self.game.score(self.stage.seen), self.stage.words.say_in_secret)
            if marking:
                canvas.centre(name, _NAME_Y)
            else:
                self.name_the_dice(canvas, name)
        if marking:
            tip = 12 + _DIE_PITCH * self._cursor
            canvas.rect(tip - 7, _CURSOR_Y, DIE_SIZE - 4, _CURSOR_ROWS, 1, True)
            canvas.centre(self.stage.say("to-mark"), _KEYS_Y)
