"""Forgetful people at the games in which one cup goes round."""

from shared_rules import moves
from tests.forgetful.table import Table


class OneCup(Table):
    dice = b""
    seen = False  # by anyone, as they lie

    async def shake(self, kept=()):
        thrown = await self.throw(self.truth.DICE - len(kept))
        self.dice, self.seen = bytes(sorted([*kept, *thrown])), False

    async def look(self):
        if self.slip("skips the look"):
            return
        assert await self.peek() == self.dice, "the player's own dice didn't show"
        self.seen = True
        if self.slip("looks twice"):
            assert await self.peek() == self.dice

    async def enter(self, claim):
        await self.step_until(lambda: self._picker_shows(claim))
        await self.tap_ok()

    def _picker_shows(self, claim):
        return all(self.eyes.see_at_any_size(word) for word in self.describe(claim).split())

    async def claim_and_hand_on(self):
        await self.claim()
        await self.somebody_may_leave()
        # A shake within three seconds of one that nobody looked at is the same roll.
        await self.hand_on(may_hurry=self.seen)
        if self.slip("peeks on receiving the box"):
            dice = await self.peek()
            assert dice in (b"", self.dice) and not (dice and self.seen), "they saw the last player's dice"
            self.counts["first looks at a roll that its player never saw"] += bool(dice)
            self.seen = self.seen or bool(dice)
            await self.wait(1100)


class Mia(OneCup):
    async def play_until_the_call(self):
        truth = self.truth
        while not self.doubts():
            truth.play(moves.make(moves.ROLL, truth.turn))
            await self.shake()
            await self.look()
            if self.seen and truth.can(moves.ROLL) and self.slip("rolls blind"):
                truth.play(moves.make(moves.ROLL, truth.turn))
                await self.shake()
            await self.claim_and_hand_on()
        return moves.LIFT


class CommonHand(OneCup):
    async def play_until_the_call(self):
        truth = self.truth
        truth.play(moves.make(moves.ROLL, truth.turn))
        await self.shake()
        await self.look()
        while True:
            await self.claim_and_hand_on()
            if self.doubts():
                return moves.LIFT
            truth.play(moves.make(moves.BELIEVE, truth.turn))
            await self._believe()

    async def _believe(self):
        """They hold PEEK and say yes to "believes?", until the dice show with their marks."""
        box, eyes = self.box, self.eyes
        for _ in range(4):
            box.press("peek")
            await self.wait(300)
            if eyes.see_large("believes?"):
                await box.tap("ok", then=300)
            if eyes.see_marking():
                break
            box.release()
            await self.wait(1200)
        assert eyes.see_marking() and eyes.dice() == self.dice
        self.seen = True
        if self.chance.random() < 0.3:
            await self.harness.hands.mark(*self.chance.sample(range(5), self.chance.randrange(5)))
        rolling = eyes.hollow()
        box.release()
        await self.wait(100)
        if rolling:
            self.truth.play(moves.make(moves.REROLL, self.truth.turn, len(rolling)))
            await self.shake([die for place, die in enumerate(self.dice) if place not in rolling])
            await self.look()
        elif eyes.dice():
            await box.tap("peek")
