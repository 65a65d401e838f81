"""Liar's Dice on the box: the look round, and saying who looks. Bids need entering only for bots."""

from device.firmware.ui.games.liars_dice.bid_picker import BidPicker
from device.firmware.ui.games.liars_dice.count import Count
from device.firmware.ui.kit import signs
from device.firmware.ui.kit.canvas import Canvas
from device.firmware.ui.kit.picker import Picker
from device.firmware.ui.play.turn import Turn
from device.firmware.ui.play.turn_picture import ABOVE_PICKER_Y
from shared_rules import moves
from shared_rules.games.liars_dice.rules import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.ui.dialogs.who_looks import Answer

_UNDER_DICE_Y = 40


class GameTurn(Turn):
    SIGN = signs.DIE
    DICE_PAGES = Count
    game: Game

    # Who has the box.

    def _due_to_look(self) -> int | None:
        """In the look round."""
        game = self.game
        if not game.look_round:
            return None
        holder = game.holder
        return holder if holder is not None and not game.hand_looks[holder] else game.next_to_look()

    def looker(self) -> int | None:
        game = self.game
        if not game.under_way():
            return None
        if self.admitted is not None:
            return self.admitted
        has_just_shaken = game.holder == game.starter and not game.hand_looks[game.starter]
        return game.starter if game.look_round and has_just_shaken else game.only_person()

    def who_may_look(self) -> "list[Answer]":
        """Round the table from whoever is due, or from nobody, so that no stray press names anyone."""
        game, due = self.game, self._due_to_look()
        people = game.people() if game.under_way() else []
        first = game.turn if due is None else due
        place = people.index(first) if first in people else 0
        answers: list[Answer] = [(seat, self.name(seat)) for seat in people[place:] + people[:place]]
        nobody: Answer = (None, "?")
        return [nobody] + answers if answers and due is None else answers

    def pressed_ok(self) -> None:
        due = self._due_to_look()
        if due is not None and self.looker() != due and not self.stage.seen:
            self.admit(due)

    def bring_up_picker(self) -> None:
        """In the look round − and + pick a name, as the box may have been handed on without a look."""
        if not self.game.look_round:
            super().bring_up_picker()
        elif not self.stage.seen:
            self.ask_who_looks()

    def admit(self, seat: int) -> None:
        self._hand_to(seat)
        super().admit(seat)

    def look(self, seat: int) -> None:
        self.require_hood_down()
        self._hand_to(seat)
        super().look(seat)

    def _hand_to(self, seat: int) -> None:
        if self.game.holder != seat:
            self.play(moves.HAND_OVER, seat)

    def moved(self, kind: int) -> None:
        if kind == moves.DEAL and self.admitted in self.game.dealt:
            self.admitted = None
        super().moved(kind)

    def holds_up_bots(self) -> bool:
        return super().holds_up_bots() or self.game.look_round

    def step(self) -> None:
        super().step()
        if self.game.look_round and not self.stage.seen and self._due_to_look() is None:
            self.play(moves.READY)

    # Bidding.

    def must_enter(self) -> bool:
        game = self.game
        bots_play = any(game.bots) and not game.can(moves.SHOW)
        has_looked = game.has_the_cup() and game.hand_looks[game.turn] > 0
        return bots_play and has_looked and not self.bots_turn() and game.can(moves.CLAIM)

    def new_picker(self, kind: int) -> Picker:
        return super().new_picker(kind) if self.game.summing else BidPicker(self.game, kind, self.captions)

    def rattles(self) -> bool:
        return super().rattles() and not self.game.under_way()

    def shaken(self) -> None:
        """Everyone's hand lies under it, so in a round it does nothing."""
        if not self.game.under_way():
            super().shaken()

    # The picture.

    def about_the_round(self) -> str:
        return self.stage.say("palifico" if self.game.palifico else "in-play", self.game.in_play)

    def picker_aside(self) -> str:
        return self.about_the_round()

    def answers(self) -> str:
        game = self.game
        if not game.hand_looks[game.turn] and self.looker() == game.turn:
            return self.stage.say("to-peek")
        return self.stage.say(("bid-or-" if game.can_raise() else "only-") + self.lift_by())

    def peek_hint(self) -> str:
        following = self.game.next_to_look()
        if self.game.look_round and following is not None:
            return self.stage.say("pass-to", self.name(following))
        return self.captions.to_beat()

    def draw_seen(self, canvas: Canvas) -> None:
        super().draw_seen(canvas)
        say, looks, about = self.stage.say, self.game.hand_looks[self.seen_by], self.about_the_round()
        if self.seen_by in self.game.seen_again():
            about = say("both", about, say("looked", looks))
        canvas.centre(about, ABOVE_PICKER_Y if self.picker else _UNDER_DICE_Y)

    def draw_round(self, canvas: Canvas) -> None:
        game, say, due = self.game, self.stage.say, self._due_to_look()
        if due is not None and due == self.looker():
            self.draw_to_peek(canvas, due)
        elif due is not None:
            canvas.title(self.about_the_round(), self.signs_and_lives(due))
            self.draw_task(canvas, self.name(due), say("to-take"), say("to-pick-name"))
        elif game.standing:
            self.draw_standing(canvas, self.captions.next_step() if self.bots_turn() else self.answers())
        elif self.bots_turn():
            super().draw_round(canvas)
        elif not game.can(moves.SHOW) and not game.hand_looks[game.turn]:
            self.draw_to_peek(canvas, game.turn)
        else:
            canvas.title(self.about_the_round(), self.stage.signs)
            to_call = say("call-by-" + self.lift_by())
            self.draw_task(canvas, self.name(game.turn), say("opens-aloud"), to_call, say("to-look-again"))
