"""Liar's Dice on the box: the look round, hand-overs and bids made aloud."""

from device.firmware.ui.games.liars_dice.bid_picker import BidPicker, draw_bid
from device.firmware.ui.games.liars_dice.count import Count
from device.firmware.ui.input import controls
from device.firmware.ui.kit import signs
from device.firmware.ui.kit.canvas import DIE_SIZE
from device.firmware.ui.play import choices
from device.firmware.ui.play.turn import Turn
from shared_rules import moves
from shared_rules.marks import seldom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from device.firmware.ui.kit.canvas import Canvas
    from device.firmware.ui.kit.picker import Picker
    from device.firmware.ui.play.turn import Action
    from shared_rules.games.liars_dice.rules import Game

_HEADLINE_Y = 20
_ROUND_Y = 43


class GameTurn(Turn):
    SIGN = signs.DIE
    game: "Game"
    _passing = False  # the holder is done looking, or the box may be in other hands
    _dealt = False  # whoever shook needn't be the starter

    def moved(self, kind: int) -> None:
        self._dealt = kind == moves.ROLL and not self.bots_turn()
        self._passing = (self._dealt or kind == moves.CORRECT) and self._is_shared()
        super().moved(kind)

    # Who has the box.

    def _is_shared(self) -> bool:
        return len(self.game.people()) > 1

    def _pass_to(self) -> "int | None":
        """Who must say that they have the box before PEEK works."""
        game = self.game
        has_a_holder = game.holder is not None and not game.bots[game.holder] and not self._passing
        if has_a_holder or not game.under_way():
            return None
        if game.look_round and not self._dealt:
            return game.next_to_look()
        return None if self.bots_turn() else game.turn

    def looker(self) -> "int | None":
        holder = self.game.holder
        if holder is None or self._passing or not self.game.can(moves.LOOK, holder):
            return None
        return holder

    def _only_looking(self) -> bool:
        """The holder may look, and has no bid to make."""
        game = self.game
        return self.looker() is not None and (game.look_round or game.holder != game.turn)

    def not_the_holder(self) -> None:
        if self.picker:
            super().not_the_holder()
            return
        if self.game.look_round and self.game.next_to_look() is None:
            self.play(moves.READY)
        else:
            self._passing = True
        self.stage.close(controls.GUARD_MS)

    def holds_up_bots(self) -> bool:
        return super().holds_up_bots() or self.game.look_round or (self._only_looking() and self._is_shared())

    # Controls.

    def claiming(self) -> bool:
        return self.looker() == self.game.turn and not self.game.look_round and self.game.can(moves.CLAIM)

    def new_picker(self, kind: int) -> "Picker":
        return super().new_picker(kind) if self.game.summing else BidPicker(self.game, kind)

    def new_reveal(self, fresh: bool) -> Count:
        return Count(self.stage, self.game, self.captions, fresh)

    def key(self, event: int) -> None:
        if event == controls.TAP and (seat := self._pass_to()) is not None:
            self.play(moves.HAND_OVER, seat)
        elif event == controls.OK and self._only_looking() and self._is_shared():
            self.not_the_holder()
        else:
            super().key(event)

    def choose(self, kind: int) -> None:
        if kind == moves.SAID:
            self._ask_for_bid_made_aloud(None)
        elif kind == moves.HAND_OVER:
            seats = list(choices.people_who_may(self.game, kind))
            self.ask_seat(self.label(kind), seats, lambda seat: self.play(kind, seat))
        else:
            super().choose(kind)

    def shaken(self) -> None:
        if not self.game.under_way():
            super().shaken()

    def lift(self, kind: int, by_hand: bool = False) -> None:
        if by_hand and not self.game.standing and self.game.can(moves.SAID):
            self._ask_for_bid_made_aloud(self._lift_unless_called_off)
        else:
            super().lift(kind, by_hand)

    @seldom
    def _lift_unless_called_off(self) -> None:
        if self.stage.controls.hood_up or not self.stage.has_hood():
            self.lift(moves.LIFT)

    @seldom
    def _ask_for_bid_made_aloud(self, then: "Action | None") -> None:
        say = self.stage.say

        def ask_bid(seat: int) -> None:
            self.ask_claim(say("what-said", self.name(seat)), moves.SAID, seat, then)

        self.ask_seat(say("who-bid"), list(choices.people_who_may(self.game, moves.SAID)), ask_bid)

    # The picture.

    def picker_hint(self) -> str:
        return self.stage.say("bid-or-" + self.lift_by()) if self.game.standing else super().picker_hint()

    def facing_hint(self) -> str:
        return self.stage.say("only-" + self.lift_by())

    def note(self) -> str:
        return super().note() or (self._about_the_round() if self.game.palifico else "")

    def _about_the_round(self) -> str:
        return self.stage.say("palifico" if self.game.palifico else "in-play", self.game.in_play)

    def draw_claim(self, canvas: "Canvas", claim: int, y: int, huge: bool) -> None:
        if self.game.summing:
            super().draw_claim(canvas, claim, y, huge)
        else:
            draw_bid(canvas, claim, y, huge)

    def draw_title(self, canvas: "Canvas", seat: int) -> None:
        """The bidder needs the standing bid and the number of dice in sight."""
        game = self.game
        if not self.picker:
            super().draw_title(canvas, seat)
        elif game.standing:
            key = "over-palifico" if game.palifico else "over"
            canvas.title(
                self.name(seat), self.stage.say(key, self.captions.claim(game.standing), game.in_play)
            )
        else:
            canvas.title(self.name(seat), self._about_the_round())

    def draw(self, canvas: "Canvas") -> None:
        next_holder, holder = self._pass_to(), self.looker()
        if next_holder is not None:
            self._draw_passing(canvas, self.name(next_holder))
        elif holder is not None and self._only_looking() and (self.stage.seen or self._is_shared()):
            self._draw_looking(canvas, holder)
        else:
            super().draw(canvas)

    def _draw_passing(self, canvas: "Canvas", name: str) -> None:
        canvas.title(self.stage.say("pass-to", name))
        if self.game.standing:
            self.draw_standing(canvas)
        else:
            canvas.headline(name, _HEADLINE_Y)
            canvas.centre(self._about_the_round(), _ROUND_Y)
        canvas.hint(self.stage.say("to-take"))

    def _draw_looking(self, canvas: "Canvas", holder: int) -> None:
        game, say = self.game, self.stage.say
        self.draw_title(canvas, holder)
        if self.stage.seen:
            canvas.dice(self.stage.seen, 16, DIE_SIZE)
        else:
            canvas.headline(say("your-look"), _HEADLINE_Y)
        canvas.centre(self._about_the_round(), _ROUND_Y)
        if not self._is_shared():
            return
        after = game.next_to_look()
        if not game.looks:
            canvas.hint(say("to-peek"))
        else:
            canvas.hint(say("done-looking") if after is None else say("then-pass", self.name(after)))
