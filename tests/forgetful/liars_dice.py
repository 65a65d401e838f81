"""Forgetful people at Liar's Dice."""

from shared_rules import moves
from tests.forgetful.table import Table

_EXACT_CALLS = 0.15


class LiarsDice(Table):
    async def play_until_the_call(self):
        truth = self.truth
        truth.play(moves.make(moves.ROLL, truth.turn))
        thrown = iter(await self.throw(sum(truth.hands())))
        self.hands = [bytes(sorted(next(thrown) for _ in range(size))) for size in truth.hands()]
        self.dice = moves.BETWEEN_HANDS.join(self.hands)
        await self._look_round()
        while not self.doubts():
            await self.claim()
            await self.somebody_may_leave()
            await self.hand_on()
            if self.slip("looks twice"):
                await self._look_again(self.chance.choice(truth.playing()))
        calls_exact = truth.can(moves.EXACT) and self.chance.random() < _EXACT_CALLS
        return moves.EXACT if calls_exact else moves.LIFT

    async def _look_round(self):
        skipped, strays = [], []
        for seat in [self.truth.turn, *self.truth.waiting]:
            peeks_at_once = seat != self.truth.turn and self.slip("peeks on receiving the box")
            if peeks_at_once and (dice := await self.peek()):
                # Only the starter's first look needs no name, so only a skipped one can be taken.
                assert self.truth.turn in skipped and dice == self.hands[self.truth.turn]
                strays.append(self.truth.turn)
                await self.wait(1100)
            if self.slip("skips the look"):
                skipped.append(seat)
            else:
                await self._look(seat)
            await self.hand_on()
        # A name on the screen, and the table's shouts, get the box to them in the end.
        for seat in skipped:
            await self._look(seat)
            await self.hand_on()
        await self.wait(100)
        self.counts["first looks at a roll that its player never saw"] += len(strays)
        assert set(strays) <= set(self.game.seen_again()), "somebody saw another's dice, with no mark"

    async def _look(self, seat):
        """They do what the screen says if it has their name, and else find it."""
        box, eyes = self.box, self.eyes
        for _ in range(3):
            is_about_looks = eyes.asked_who_looks() or eyes.see("Hold PEEK") or eyes.see("Got the box?")
            if is_about_looks and eyes.large_name() == seat:
                if not eyes.see("Hold PEEK"):
                    await self.tap_ok()
                assert await self.peek() == self.hands[seat]
                return
            if eyes.see("Hold PEEK") and not eyes.asked_who_looks():
                await box.tap("plus")
            elif not eyes.asked_who_looks():
                await box.tap("peek")
            if eyes.asked_who_looks():
                await self.step_until(lambda: eyes.large_name() == seat)
        raise AssertionError("a player can't get at their own dice")

    async def _look_again(self, seat):
        named = self.truth.after(seat) if self.slip("picks the wrong name") else seat
        await self._look(named)
        await self.wait(1100)
        assert named in self.game.seen_again(), "a second look isn't marked"

    async def enter(self, bid):
        count, face = self.truth.parts(bid)
        if self.truth.summing:
            await self.step_until(lambda: self.eyes.see_large(self.describe(bid)))
        else:
            await self.step_until(lambda: self.eyes.dial(0) == count)
            await self.box.tap("ok")
            await self.step_until(lambda: self.eyes.dial(1) == face)
        await self.box.tap("ok")
