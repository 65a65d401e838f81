"""Forgetful people at Liar's Dice."""

from device.simulator.harness import Screen
from shared_rules import moves
from tests.forgetful.table import Table

_EXACT_CALLS = 0.15


class LiarsDice(Table):
    def dice_as_seen(self):
        return moves.BETWEEN_HANDS.join(
            self.hands_seen.get(seat, b"") for seat in range(len(self.truth.names))
        )

    async def play_until_the_call(self):
        truth = self.truth
        truth.play(moves.make(moves.ROLL, truth.turn))
        await self.box.shake()
        if self.slip("shakes twice"):
            await self.box.shake()
        await self._look_round()
        while not self.doubts():
            await self._bid()
            await self.somebody_may_leave()
            await self.hand_on()
            if self.slip("looks twice"):
                await self._look_again(self.chance.choice(truth.playing()))
        calls_exact = truth.can(moves.EXACT) and self.chance.random() < _EXACT_CALLS
        return moves.EXACT if calls_exact else moves.LIFT

    async def _look_round(self):
        self.hands_seen, self.strays = {}, []
        forgot = []
        for seat in [self.truth.turn, *self.truth.waiting]:
            if seat != self.truth.turn and not self.slip("forgets to say who has the box"):
                await self.box.tap("plus")
                if self.slip("double-taps"):
                    await self.box.tap("plus")
            if self.slip("forgets to look"):
                forgot.append(seat)
            else:
                await self._look(seat)
            await self.hand_on()
        # A name on the screen, and the table's shouts, get the box to them in the end.
        for seat in forgot:
            await self._look(seat)
        for owner in self.strays:
            self.counts["looks at another's dice"] += 1
            assert self.game.hand_looks[owner] > 1 and "seen-again" in dict(self.game.notes())

    async def _look(self, seat):
        """They press PEEK, whatever name the screen has, and pick their own if the box asks."""
        while seat not in self.hands_seen:
            await self.wait(100)
            dice = await self.hands.peek()
            if self.harness.inside.screen() is Screen.WHO_LOOKS:
                await self._pick_name(seat)
                dice = await self.hands.peek()
            await self.wait(100)
            owner = self._last_looker()
            if owner == seat:
                self.hands_seen[seat] = dice
            else:
                self.strays.append(owner)

    def _last_looker(self):
        looks = [move for move in self.harness.on_phone.moves if moves.kind_of(move) == moves.LOOK]
        return moves.seat_of(looks[-1])

    async def _pick_name(self, seat):
        while self.harness.inside.seat_picked() != seat:
            await self.hands.step(1)

    async def _look_again(self, seat):
        if self.harness.inside.picker_is_up():
            return
        named = self.truth.after(seat) if self.slip("picks the wrong name") else seat
        await self.box.tap("peek")
        await self._pick_name(named)
        assert await self.hands.peek() == self.hands_seen[named]
        await self.wait(100)
        if named != seat:
            self.saw_anothers_dice()

    async def _bid(self):
        bidder = self.truth.turn
        if self.harness.inside.picker_is_up():
            await self._finish_dialling()
        bid, way = self.say_a_claim()
        game = self.game
        in_step = game.turn == bidder
        kind = moves.CLAIM if in_step or way != "phone" else moves.SAID
        if way == "ok":
            await self.tap_ok()
        if way in ("ok", "nothing") or bid not in game.claims(kind):
            return
        if way == "phone":
            await self.on_the_phone(kind, bidder, self.as_entered(bid, kind))
        elif not in_step and not self.slip("bids in another's name"):
            return
        elif way == "dialled":
            await self.hands.dial(bid)
            return
        else:
            await self.hands.dial(self.as_entered(bid))
            await self.tap_ok()
            await self.wait(750)
        await self.maybe_correct(bid)

    async def _finish_dialling(self):
        """The next bidder finds the last bid still in the picker."""
        await self.box.tap("ok", then=750)
        await self.wait(0)
