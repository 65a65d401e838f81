"""Forgetful people at the games in which one cup goes round."""

from device.simulator.harness import Screen
from shared_rules import moves
from shared_rules.games.mia.rules import MIA
from tests.forgetful.table import Table


class OneCup(Table):
    seen = b""  # the dice as they lie, if anybody has looked

    def dice_as_seen(self):
        return self.seen or self.harness.inside.cup()

    async def shake_and_look(self):
        await self.box.shake(then=450)
        if self.harness.inside.screen() is Screen.QUESTION:
            await self.answer_questions()
        self.seen = b""
        asked_whose = self.harness.inside.screen() is Screen.WHOSE_SHAKE
        if not asked_whose and self.slip("shakes twice"):
            await self.box.shake(then=450)
        if not asked_whose and self.slip("forgets to look"):
            return
        self.seen = await self.hands.peek()
        if self.harness.inside.screen() is Screen.QUESTION:
            await self.answer_questions()
            self.seen = await self.hands.peek()
        assert self.seen, "the player's own dice didn't show"
        if self.slip("looks twice"):
            assert await self.hands.peek() == self.seen

    async def claim(self):
        await self.wait(100)
        claim, way = self.say_a_claim()
        if way in ("box", "phone", "dialled") and claim not in self.game.claims():
            return  # the box has a higher one, entered by mistake
        if way == "ok":
            await self.tap_ok()
        elif way == "dialled":
            await self.hands.dial(claim)
        elif way == "box":
            await self.hands.dial(self.as_entered(claim))
            await self.tap_ok()
        elif way == "phone":
            await self.on_the_phone(moves.CLAIM, self.game.turn, self.as_entered(claim))
        if way in ("box", "phone"):
            await self.wait(750)
            await self.maybe_correct(claim)


class Mia(OneCup):
    async def play_until_the_call(self):
        truth = self.truth
        while not self.doubts():
            truth.play(moves.make(moves.ROLL, truth.turn))
            await self.shake_and_look()
            await self.claim()
            await self.somebody_may_leave()
            await self.hand_on()
            if self.seen and self.slip("peeks out of turn"):
                await self._peek_out_of_turn()
        if truth.standing == MIA and self.game.can(moves.GIVE_UP) and self.game.turn == truth.turn:
            await self.hands.choose(moves.GIVE_UP)
            return moves.GIVE_UP
        return moves.LIFT

    async def _peek_out_of_turn(self):
        dice = await self.hands.peek()
        await self.wait(100)
        if dice:
            self.saw_anothers_dice()
        elif self.harness.inside.screen() is Screen.QUESTION:  # is it still the last player?
            await self.box.tap("minus", then=350)
            await self.answer_questions()


class CommonHand(OneCup):
    async def play_until_the_call(self):
        truth = self.truth
        truth.play(moves.make(moves.ROLL, truth.turn))
        await self.shake_and_look()
        while True:
            await self.claim()
            await self.somebody_may_leave()
            await self.hand_on()
            if self.doubts():
                return moves.LIFT
            truth.play(moves.make(moves.BELIEVE, truth.turn))
            await self._believe()

    async def _believe(self):
        """With PEEK, until the box shows the dice under the believer's own name."""
        box, seat = self.box, self.truth.turn
        for _ in range(3):
            box.press("peek")
            await self.wait(300)
            if self.game.turn == seat and self.hands.dice_shown():
                break
            box.release()
            await self.wait(100)
            asks_who_it_is = self.harness.inside.screen() is Screen.QUESTION
            await box.tap("minus" if asks_who_it_is else "ok", then=750)
            await self.answer_questions()
        dice = self.hands.dice_shown()
        assert dice and self.seen in (dice, b"")
        self.seen = dice
        marked = sorted(self.chance.sample(range(len(dice)), self.chance.randrange(len(dice))))
        await self.hands.mark(*marked)
        box.release()
        await self.wait(100)
        if marked:
            self.truth.play(moves.make(moves.REROLL, seat, len(marked)))
            await self.shake_and_look()
            kept = [die for place, die in enumerate(dice) if place not in marked]
            assert all(kept.count(die) <= self.dice_as_seen().count(die) for die in kept)
