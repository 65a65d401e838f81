"""Forgetful people round a virtual box and a phone, with the true game kept beside the box's.

The true game hears every claim as it was said. The players know the box only by its picture, and the phone
by the moves that it offers. Only the checks look at the record.
"""

import copy
import random
from collections import Counter

from device.simulator import motion
from device.simulator.harness.hands import DRUMROLL_MS
from shared_rules import moves, offers
from tests.forgetful.eyes import Eyes

PLAYERS = 6
DOUBTS = 0.4
# How often each slip is made, where it could be.
SLIPS = {
    "hands on early": 0.3,
    "double-taps": 0.08,
    "enters the wrong claim": 0.1,
    "lets a wrong claim be judged": 0.3,
    "names the wrong loser": 0.04,
    "calls a lift off": 0.03,
    "leaves after the round": 0.01,
    "leaves at once": 0.005,
    "shakes on": 0.05,
    "skips the look": 0.12,
    "rolls blind": 0.25,
    "looks twice": 0.05,
    "peeks on receiving the box": 0.2,
    "picks the wrong name": 0.1,
}
# What becomes of a claim once it has been said.
WAYS = {"nothing": 54, "ok": 10, "box": 14, "phone": 16, "dialled": 6}
_TALK_MS = (2200, 4500, 12_000)
_HOOD_MS = 600
_MOST_STEPS = 80


class RoundIsVoid(Exception):
    pass


class Table:
    """Each kind of game adds `play_until_the_call`, `enter` and `dice`, which are those of a real cup."""

    def __init__(self, harness, seed):
        self.harness, self.box = harness, harness.box
        self.eyes = Eyes(harness.box, PLAYERS)
        self.chance = random.Random(seed)
        self.counts = Counter()  # rounds, slips, and overrules by their cause
        self.truth = None
        self.slips = []  # of this round

    @property
    def game(self):
        """As the phone has it."""
        return self.harness.on_phone.game

    def slip(self, name):
        happens = self.chance.random() < SLIPS[name]
        if happens:
            self.slips.append(name)
            self.counts["slip", name] += 1
        return happens

    def describe(self, claim):
        return self.truth.describe(claim, self.say)

    async def wait(self, ms):
        await self.box.run(ms)
        await self.harness.hands.let_news_arrive()

    async def hand_on(self, may_hurry=True):
        early = may_hurry and self.slip("hands on early")
        await self.box.move(motion.pass_on(), then=0 if early else self.chance.choice(_TALK_MS))

    async def tap_ok(self):
        await self.box.tap("ok")
        if self.slip("double-taps"):
            await self.box.tap("ok")

    async def step_until(self, found):
        for _ in range(_MOST_STEPS):
            if found():
                return
            await self.box.tap("plus", ms=50, then=60)
        raise AssertionError("+ never leads there")

    async def throw(self, count):
        dice = [self.chance.randint(1, 6) for _ in range(count)]
        self.harness.load_dice(*dice)
        await self.box.shake(then=450)
        if self.slip("shakes on"):
            await self.box.shake(then=450)
        return dice

    async def peek(self):
        return await self.harness.hands.peek()

    async def on_the_phone(self, *made):
        for move in made:
            await self.harness.move(moves.kind_of(move), moves.seat_of(move), moves.bytes_of(move))
        await self.wait(750)

    # A game.

    async def play(self, name, rules, rounds, say):
        self.say = say
        for _ in range(rounds):
            if not self.truth or self.truth.over:
                await self.harness.start(name, PLAYERS, hood=True, **rules)
                await self.wait(0)
            self.truth, self.slips = copy.deepcopy(self.game), []
            try:
                await self._play_round()
            except RoundIsVoid:
                self.counts["void rounds"] += 1
            except Exception as error:
                error.add_note(f"after {self.slips}: {self.harness.played()[-12:]}")
                raise
            assert self.game.lives == self.truth.lives, self.slips
        await self.harness.in_step()

    async def _play_round(self):
        kind = await self.play_until_the_call()
        self.truth.play(moves.make(kind, self.truth.turn, self.dice))
        await self._lift(self.truth.result)
        assert (self.game.shown or self.game.result.dice) == self.dice, "these aren't the cup's dice"
        await self._settle(self.truth.result)
        self.counts["rounds"] += 1
        assert self.truth.over or self.game.turn == self.truth.turn

    def doubts(self):
        truth = self.truth
        return truth.claimed() and (not truth.can_raise() or self.chance.random() < DOUBTS)

    async def somebody_may_leave(self):
        leaving = moves.make(moves.LEAVE, self.chance.choice(self.truth.playing()))
        if not self.truth.postponed and self.slip("leaves after the round"):
            self.truth.play(moves.make(moves.LATER, 0, leaving))
            await self.on_the_phone(moves.make(moves.LATER, 0, leaving))
        elif self.slip("leaves at once"):
            self.truth.play(leaving)
            await self.on_the_phone(leaving)
            raise RoundIsVoid

    # Claims.

    async def claim(self):
        """Aloud, and perhaps entered too, if the keys at hand say that it is this player's."""
        seat, higher = self.truth.turn, list(self.truth.claims())
        claim = self.chance.choice(higher[:4] if self.chance.random() < 0.95 else higher)
        entered = (
            higher[higher.index(claim) + 1]
            if claim in higher[:-2] and self.slip("enters the wrong claim")
            else claim
        )
        self.truth.play(moves.make(moves.CLAIM, seat, claim))
        [way] = self.chance.choices(list(WAYS), list(WAYS.values()))
        self.counts["claims", way] += 1
        await self.wait(100)
        offer = offers.claim(self.game)
        # After a claim that was entered too high, the keys lack this one, and it stays spoken.
        is_offered = offer and entered in offer.values()
        if way == "ok" and not self.eyes.see_a_picker():
            await self.tap_ok()
        elif way == "phone" and is_offered and offer.seat == seat:
            await self.on_the_phone(*offer.moves(entered))
        elif way in ("box", "dialled") and not self.eyes.see_a_picker():
            await self.box.tap("plus")
            if self.eyes.see_a_picker() and self.eyes.name_in_title() == seat and way == "box" and is_offered:
                await self.enter(entered)
                await self.wait(2100)

    # The end of a round.

    async def _lift(self, true):
        box, eyes = self.box, self.eyes
        if self.slip("calls a lift off"):
            box.open_hood()
            await self.wait(_HOOD_MS)
            box.close_hood()
            await self.wait(_HOOD_MS)
        await self.wait(400)
        box.open_hood()
        await self.wait(_HOOD_MS)
        if eyes.see("not that one"):
            names = eyes.see(eyes.names[true.claimer] + " says") and eyes.name_in_title() == true.caller
            is_right = true.kind == moves.LIFT and names and eyes.see_at_any_size(self.describe(true.claim))
            if not is_right and not self.slip("lets a wrong claim be judged"):
                await box.tap("plus")
        await self.wait(DRUMROLL_MS)
        box.close_hood()

    async def _settle(self, true):
        eyes = self.eyes
        cost = -1 if true.kind == moves.EXACT and true.held else max(1, -true.change)
        await self.wait(800)
        why = "a wrong or stale claim was judged"
        if eyes.asked_who_loses():
            self.counts["settled by the table"] += 1
            others = [seat for seat in true.seats if seat != true.seat]
            wrong, why = self.slip("names the wrong loser"), "the wrong loser was named"
            await self._give_verdict(self.chance.choice(others) if wrong else true.seat, cost)
        else:
            await self.wait(1300)
        if not self._reads_the_true_outcome(true):
            self.counts["overruled", why] += 1
            await self._give_verdict(true.seat, cost)

    def _reads_the_true_outcome(self, true):
        if true.change >= 0:
            outcome = "regains" if true.change else "keeps"
        else:
            outcome = "loses " + self.say(self.truth.UNIT, -true.change)
        return self.eyes.large_name() == true.seat and self.eyes.see(outcome)

    async def _give_verdict(self, seat, cost):
        box, eyes = self.box, self.eyes
        if self.chance.random() < 0.3:
            await self.on_the_phone(moves.make(moves.VERDICT, seat, cost))
            return
        if not eyes.asked_who_loses():
            await box.tap("minus", "plus")
            await self.step_until(lambda: eyes.see_large("Overrule"))
            await box.tap("ok")
        await self.step_until(lambda: eyes.large_name() == seat)
        if cost < 0 or not eyes.see("OK: loses " + self.say(self.truth.UNIT, cost)):
            await box.tap("minus", "plus")
        await self.tap_ok()
        await self.wait(750)
