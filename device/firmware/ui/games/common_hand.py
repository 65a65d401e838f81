"""Common Hand on the box. A believer sees the hand with its useless dice marked, for a shake to reroll."""

from device.firmware.ui.input import controls
from device.firmware.ui.kit import signs
from device.firmware.ui.kit.canvas import DIE_SIZE, Canvas
from device.firmware.ui.play.turn import ADMITTED_MS, Turn
from device.firmware.ui.play.turn_picture import DICE_Y
from shared_rules import moves, offers
from shared_rules.games.common_hand.rules import Game
from shared_rules.offers import Offer
from shared_rules.refusal import Illegal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.ui.dialogs.who_looks import Answer

_NAME_Y = 38
_BEAT_Y = 47
_KEYS_Y = 56
_DRAWING_SLOTS = 6  # of fixed time, for five dice and their name
_MARKING_KEYS = (controls.MINUS, controls.PLUS, controls.OK)


class GameTurn(Turn):
    SIGN = signs.CHIP
    USUAL_MARKS = ("rerolled", "kept-all")
    game: Game
    _rolling: int | None = None  # a bit for each die to reroll, once they were seen; as secret as the dice

    def moved(self, kind: int) -> None:
        if kind == moves.BELIEVE:
            self._rolling = None
        super().moved(kind)

    def _may_reroll(self) -> bool:
        return self.game.answered and not self.game.rolls

    def must_enter(self) -> bool:
        return super().must_enter() and not self._may_reroll()

    # Believing.

    def looker(self) -> int | None:
        unasked = self.admitted == self.game.turn or not self.has_company()
        return self.game.turn if unasked and self._may_believe() else super().looker()

    def _may_believe(self) -> bool:
        return not self.bots_turn() and self.game.can(moves.BELIEVE)

    def who_may_look(self) -> "list[Answer]":
        game, answers = self.game, super().who_may_look()
        if self._may_believe():
            believer = game.turn
        elif offers.implied_speak(game):
            believer = game.after(game.turn)
        else:
            return answers
        believes: Answer = (believer, self.stage.say("believes", self.name(believer)))
        return [believes] + answers

    def admit(self, seat: int) -> None:
        if seat != self.game.turn:
            self.imply(offers.implied_speak(self.game))
        super().admit(seat)

    def look(self, seat: int) -> None:
        self.require_hood_down()
        if self._may_reroll():
            self.picker = None
        self.play(moves.BELIEVE if self._may_believe() else moves.LOOK, seat)

    # Rerolling.

    def key(self, event: int) -> None:
        if not (self.stage.seen and self._may_reroll()):
            super().key(event)
        elif event in _MARKING_KEYS:
            self._rolling = (self._rolling or 0) ^ self.mark_with(event, self.game.DICE)
        elif event != controls.TAP:
            super().key(event)

    def roll(self, offer: Offer) -> None:
        if offer.kind != moves.REROLL:
            super().roll(offer)
        elif self._rolling:
            self.take(offer, bin(self._rolling).count("1"), marks=self._rolling)
        else:
            # The turn is still the shaker's, so the peek that follows needs no question.
            self.end_peek(let_go=False)
            self.let_look(self.game.turn, ADMITTED_MS, announce=False)
            raise Illegal("peek-first" if self._rolling is None else "none-marked")

    # The picture.

    def answers(self) -> str:
        return self.stage.say(("believe-or-" if self.game.can_raise() else "only-") + self.lift_by())

    def under_the_scores(self) -> str:
        return self.stage.say("pot", self.game.pot)

    def draw_round(self, canvas: Canvas) -> None:
        game, say = self.game, self.stage.say
        if self.bots_turn() or not self._may_reroll():
            super().draw_round(canvas)
            return
        following = game.after(game.turn)
        then = say("to-keep-and-enter") if game.bots[following] else say("then-next", self.name(following))
        canvas.title(self.captions.to_beat())
        self.draw_task(canvas, self.name(game.turn), say("reroll-or-say"), then)

    def draw_peek(self, canvas: Canvas) -> None:
        if not self._may_reroll():
            super().draw_peek(canvas)
            return
        say, seen = self.stage.say, self.stage.seen
        canvas.title(self.captions.to_beat() or self.name(self.seen_by))
        with self.stage.in_secret(_DRAWING_SLOTS):
            if self._rolling is None:
                self._rolling = self.game.useless(seen)
            self.draw_marked(canvas, seen, self._rolling, DICE_Y, DIE_SIZE)
            canvas.centre(self.game.describe(self.game.score(seen), self.stage.say), _NAME_Y)
        canvas.centre(say("shake-rolls-hollow"), _BEAT_Y)
        canvas.centre(say("to-mark"), _KEYS_Y)

    def draw_seen(self, canvas: Canvas) -> None:
        game, seen = self.game, self.stage.seen
        with self.stage.in_secret(_DRAWING_SLOTS):
            canvas.dice(seen, DICE_Y, DIE_SIZE)
            self.name_the_dice(canvas, game.describe(game.score(seen), self.stage.say))
