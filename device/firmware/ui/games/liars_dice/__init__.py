"""Liar's Dice on the box: the look round, and saying who looks. Bids need entering only for bots."""

from device.firmware.ui.games.liars_dice.bid_picker import BidPicker
from device.firmware.ui.games.liars_dice.count import Count
from device.firmware.ui.games.liars_dice.who_looks import WhoLooks
from device.firmware.ui.input import controls
from device.firmware.ui.kit import signs
from device.firmware.ui.kit.canvas import Canvas
from device.firmware.ui.kit.picker import Picker, SeatPicker
from device.firmware.ui.play.turn import FIRST_LOOK_MS, Turn
from device.firmware.ui.play.turn_picture import ABOVE_PICKER_Y, HEADLINE_Y, UNDER_HEADLINE_Y
from shared_rules import moves
from shared_rules.games.liars_dice.rules import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.variant import Note

_UNDER_DICE_Y = 40
_DOUBLE_TAP_MS = 600


class GameTurn(Turn):
    SIGN = signs.DIE
    DICE_PAGES = Count
    game: Game
    _announced = False  # the holder has just shaken, or said that they have the box, and has yet to look

    def moved(self, kind: int) -> None:
        if kind != moves.LOOK and moves.class_of(kind) != moves.ASIDE:
            announces = kind in (moves.ROLL, moves.HAND_OVER) or (kind == moves.DEAL and self._announced)
            self._announced = announces and self.game.holder is not None
        if kind == moves.HAND_OVER:
            self.know_holder()  # a bid that is being dialled stays
        else:
            super().moved(kind)

    # Who has the box.

    def _is_shared(self) -> bool:
        return self.game.only_person() is None

    def looker(self) -> int | None:
        holder = self.game.holder
        if holder is None or not self.game.can(moves.LOOK, holder):
            return None
        return holder if self._announced or not self._is_shared() else None

    def _due_to_look(self) -> int | None:
        """In the look round."""
        game = self.game
        if not game.look_round:
            return None
        holder = game.holder
        return holder if holder is not None and not game.hand_looks[holder] else game.next_to_look()

    def peek_ended(self, last_known_at: int) -> None:
        self._announced = False

    def peek(self) -> None:
        stage, game, seat = self.stage, self.game, self.looker()
        if stage.seen or not game.under_way() or not game.people():
            return
        self.require_hood_down()
        if seat is not None:
            self.play(moves.LOOK, seat)
        else:
            self._ask_who_looks()

    def _ask_who_looks(self) -> None:
        due, self._announced = self._due_to_look(), False
        seats = SeatPicker(self.game.people(), self.game.turn if due is None else due, self.name)
        self.ask(WhoLooks(self.stage, seats, self._look_as))

    def _look_as(self, seat: int) -> None:
        self.require_hood_down()
        self.play(moves.HAND_OVER, seat)
        self.play(moves.LOOK, seat)

    def holds_up_bots(self) -> bool:
        return super().holds_up_bots() or self.game.look_round

    def step(self) -> None:
        stage = self.stage
        super().step()
        if stage.seen or stage.screen is not self:
            return
        if self._announced and self.held_for() > FIRST_LOOK_MS:
            self._announced = False
            stage.dirty = True
        if self.game.look_round and not self._announced and self._due_to_look() is None:
            self.play(moves.READY)

    # Controls.

    def has_the_cup(self) -> bool:
        return self.game.under_way() and not self.game.look_round

    def must_enter(self) -> bool:
        game = self.game
        bots_play = any(game.bots) and not game.can(moves.SHOW)
        return bots_play and self.has_the_cup() and not self.bots_turn() and game.can(moves.CLAIM)

    def new_picker(self, kind: int) -> Picker:
        return super().new_picker(kind) if self.game.summing else BidPicker(self.game, kind, self.captions)

    def key(self, event: int) -> None:
        seat = self._due_to_look() if event == controls.TAP and not self.stage.seen else None
        if seat is None:
            super().key(event)
        elif not self._announced:
            self.play(moves.HAND_OVER, seat)
        elif self.held_for() > _DOUBLE_TAP_MS:
            self._ask_who_looks()  # the last player may have handed the box on without a look

    def pressed_ok(self) -> None:
        """A spoken bid needs no press."""

    def choose(self, kind: int) -> None:
        if kind == moves.SAID:
            self._ask_for_bid_made_aloud()
        else:
            super().choose(kind)

    def _ask_for_bid_made_aloud(self) -> None:
        say = self.stage.say

        def ask_bid(seat: int) -> None:
            self.ask_claim(say("what-said", self.name(seat)), moves.SAID, seat)

        self.ask_seat(say("who-bid"), self.game.people(), ask_bid)

    def rattles(self) -> bool:
        return super().rattles() and (not self.game.under_way() or self.game.shake_unseen())

    def shaken(self) -> None:
        if not self.game.under_way():
            super().shaken()

    # The picture.

    def notes(self) -> "list[Note]":
        return self.game.notes()

    def _about_the_round(self) -> str:
        return self.stage.say("palifico" if self.game.palifico else "in-play", self.game.in_play)

    def picker_aside(self) -> str:
        return self._about_the_round()

    def facing_hint(self) -> str:
        return self.stage.say(("bid-or-" if self.game.can_raise() else "only-") + self.lift_by())

    def peek_hint(self) -> str:
        following = self.game.next_to_look()
        if self.game.look_round and following is not None:
            return self.stage.say("pass-to", self.name(following))
        return self.captions.to_beat()

    def draw_seen(self, canvas: Canvas) -> None:
        super().draw_seen(canvas)
        game = self.game
        looks = 0 if game.holder is None else game.hand_looks[game.holder]
        about = self._about_the_round()
        if looks > 1 and self._is_shared():
            about += " · " + self.stage.say("looked", looks)
        canvas.centre(about, ABOVE_PICKER_Y if self.picker else _UNDER_DICE_Y)

    def draw_round(self, canvas: Canvas) -> None:
        game, say = self.game, self.stage.say
        due = self.looker() if self._announced and self._is_shared() else self._due_to_look()
        if due is not None:
            hint = say("to-peek" if self._announced else "to-take")
            self.draw_task(canvas, due, self.name(due), self._about_the_round(), hint)
        elif game.standing:
            self.draw_standing(canvas, self.captions.next_step() if self.bots_turn() else self.facing_hint())
        elif self.bots_turn():
            super().draw_round(canvas)
        else:
            canvas.title(say("starts", self.name(game.turn)), self.stage.signs)
            canvas.headline(say("bid-aloud"), HEADLINE_Y)
            canvas.centre(self._about_the_round(), UNDER_HEADLINE_Y)
            self.draw_footer(canvas, (self.mark_lines(canvas, self.notes()) + [self.facing_hint()])[:2])
