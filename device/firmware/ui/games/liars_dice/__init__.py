"""Liar's Dice on the box: the look round, hand-overs, count and face."""

from device.firmware.ui.games.liars_dice.count import Count
from device.firmware.ui.input import controls
from device.firmware.ui.input.controls import GUARD_MS
from device.firmware.ui.kit.canvas import BACK, LEFT, RIGHT
from device.firmware.ui.kit.font import BIG, HUGE
from device.firmware.ui.kit.picker import Picker
from device.firmware.ui.play.turn import Turn
from shared_rules import moves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from device.firmware.ui.kit.canvas import Canvas
    from shared_rules.games.liars_dice.rules import Game


def _draw_bid(canvas: "Canvas", bid: int, y: int, huge: bool) -> None:
    canvas.centre(str(bid // 10), y - 7 * huge, HUGE if huge else BIG, 33)
    canvas.text("×", 67, y - 1, BIG)
    if bid % 10:
        canvas.die(bid % 10, 95 - (12 if huge else 7), y - 5 * huge, 24 if huge else 15)
    else:
        canvas.centre(BACK, y, BIG, 95)


class BidPicker(Picker):
    """First the count, then the face. After the last face comes the way back to the count."""

    def __init__(self, turn: Turn, do: int) -> None:
        self.turn, self._do = turn, do
        self.claim = next(turn.game.claims(do))
        self._facing = False

    def _faces(self, count: int) -> "list[int]":
        bids = range(count * 10 + 1, count * 10 + 7)
        return [bid for bid in bids if not self.turn.game.why_not_claim(bid, self._do)]

    def step(self, by: int) -> None:
        count, face = divmod(self.claim, 10)
        if self._facing:
            bids = self._faces(count) + [count * 10]
            self.claim = bids[(bids.index(self.claim) + by) % len(bids)]
            return
        bids = []
        while not bids:
            count = (count + by - 1) % sum(self.turn.game.hands()) + 1
            bids = self._faces(count)
        self.claim = count * 10 + face if count * 10 + face in bids else bids[0]

    def ok(self) -> bool:
        if self._facing and self.claim % 10:
            return True
        if self._facing:
            self.claim = self._faces(self.claim // 10)[0]
        self._facing = not self._facing
        return False

    def draw(self, canvas: "Canvas", low: bool) -> None:
        _draw_bid(canvas, self.claim, 36 if low else 25, not low)
        y = 39 if low else 28
        canvas.text(LEFT, 76 if self._facing else 3, y)
        canvas.text(RIGHT, 110 if self._facing else 58, y)


class GameTurn(Turn):
    SIGN = "\x81"
    game: "Game"
    _passing = False  # the holder is done looking, or the box may be in other hands
    _dealt = False  # whoever shook needn't be the starter

    def moved(self, do: int) -> None:
        self._dealt = do == moves.ROLL and not self.bots_turn()
        self._passing = (self._dealt or do == moves.CORRECT) and not self._alone()
        super().moved(do)

    def _pass_to(self) -> "int | None":
        """Who must say that they have the box before PEEK works."""
        game = self.game
        if not game.under_way() or (
            game.holder is not None and not self._passing and not game.bots[game.holder]
        ):
            return None
        return (
            game.next_to_look()
            if game.look_round and not self._dealt
            else None
            if self.bots_turn()
            else game.turn
        )

    def _looking(self) -> bool:
        """The holder may look, and has no bid to make."""
        game = self.game
        return self.looker() is not None and (game.look_round or game.holder != game.turn)

    def looker(self) -> "int | None":
        holder = self.game.holder
        return (
            holder if holder is not None and not self._passing and self.game.can(moves.LOOK, holder) else None
        )

    def claiming(self) -> bool:
        return self.looker() == self.game.turn and not self.game.look_round and self.game.can(moves.CLAIM)

    def new_picker(self, do: int) -> Picker:
        return Picker(self, do) if self.game.summing else BidPicker(self, do)

    def new_reveal(self, fresh: bool) -> Count:
        return Count(self, fresh)

    def _alone(self) -> bool:
        return sum(not self.game.bots[seat] for seat in self.game.playing()) < 2

    def holds_up_bots(self) -> bool:
        return super().holds_up_bots() or self.game.look_round or (self._looking() and not self._alone())

    def key(self, event: int) -> None:
        to = self._pass_to()
        if event == controls.TAP and to is not None:
            self.play(moves.HAND_OVER, to)
        elif event == controls.OK and self._looking() and not self._alone():
            self.not_the_holder()
        else:
            super().key(event)

    def not_the_holder(self) -> None:
        game = self.game
        if self.picker:
            super().not_the_holder()
        elif game.look_round and game.next_to_look() is None:
            self.play(moves.READY)
            self.box.open(None, GUARD_MS)
        else:
            self._passing = True
            self.box.open(None, GUARD_MS)

    def shaken(self) -> None:
        if not self.game.under_way():
            super().shaken()

    def lift(self, do: int, by_hand: bool = False) -> None:
        if by_hand and not self.game.standing and self.game.can(moves.SAID):
            self.said_aloud(lambda: None if self._hood_down() else self.lift(do))
        else:
            super().lift(do, by_hand)

    def _hood_down(self) -> bool:
        return self.lift_by() == "hood" and not self.box.controls.hood_up

    def said_aloud(self, then: "Callable[[], object] | None") -> None:
        def bid(seat: int) -> None:
            self.ask_claim(self.box.say("what-said", self.name(seat)), moves.SAID, seat, then)

        self.ask_seat(self.box.say("who-bid"), self.seats(moves.SAID), bid)

    def picker_hint(self) -> str:
        return self.box.say("bid-or-" + self.lift_by()) if self.game.standing else super().picker_hint()

    def choices(self) -> str:
        return self.box.say("only-" + self.lift_by())

    def draw_claim(self, canvas: "Canvas", claim: int, y: int, huge: bool) -> None:
        if claim % 10:
            _draw_bid(canvas, claim, y, huge)
        else:
            super().draw_claim(canvas, claim, y, huge)

    def notes(self) -> str:
        return self._round() if self.game.palifico else ""

    def _round(self) -> str:
        game = self.game
        return self.box.say("palifico" if game.palifico else "in-play", game.in_play)

    def draw(self, canvas: "Canvas") -> None:
        game, box, say = self.game, self.box, self.box.say
        to, holder = self._pass_to(), self.looker()
        if to is not None:
            canvas.title(say("pass-to", self.name(to)))
            if game.standing:
                self.draw_standing(canvas)
            else:
                canvas.headline(self.name(to), 20)
                canvas.centre(self._round(), 43)
            canvas.hint(say("to-take"))
        elif holder is not None and self._looking() and (box.seen or not self._alone()):
            self.draw_title(canvas, holder)
            if box.seen:
                canvas.dice(box.seen, 16, 22)
            else:
                canvas.headline(say("your-look"), 20)
            canvas.centre(self._round(), 43)
            after = game.next_to_look() if game.look_round else None
            if not self._alone():
                done = say("done-looking") if after is None else say("then-pass", self.name(after))
                canvas.hint(done if game.looks else say("to-peek"))
        else:
            super().draw(canvas)

    def draw_title(self, canvas: "Canvas", seat: int) -> None:
        """The bidder needs the standing bid and the number of dice in sight."""
        game = self.game
        if self.picker:
            over = self.box.say(
                "over-palifico" if game.palifico else "over", self.tell(game.standing), game.in_play
            )
            canvas.title(self.name(seat), over if game.standing else self._round())
        else:
            super().draw_title(canvas, seat)
