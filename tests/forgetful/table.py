"""Forgetful people round a virtual box and a phone, with the true game kept beside the box's.

The true game hears every claim as it was said, and knows the dice only from what people saw on the screen.
"""

import copy
import random
from collections import Counter

from device.simulator.harness import Screen
from device.simulator.harness.hands import DRUMROLL_MS
from shared_rules import moves
from shared_rules.refusal import Refused

PLAYERS = 6
DOUBTS = 0.4
# How often each slip is made, where it could be.
SLIPS = {
    "hands on early": 0.3,
    "double-taps": 0.08,
    "enters the wrong claim": 0.1,
    "leaves it uncorrected": 0.4,
    "corrects late": 0.3,
    "lets a wrong claim be judged": 0.3,
    "names the wrong loser": 0.04,
    "calls a lift off": 0.03,
    "leaves after the round": 0.01,
    "leaves at once": 0.005,
    "shakes twice": 0.05,
    "forgets to look": 0.04,
    "looks twice": 0.05,
    "peeks out of turn": 0.03,
    "forgets to say who has the box": 0.1,
    "picks the wrong name": 0.1,
    "bids in another's name": 0.3,
}
# What becomes of a claim once it has been said.
WAYS = {"nothing": 50, "ok": 14, "box": 14, "phone": 16, "dialled": 6}
_TALK_MS = (900, 4500)
_HOOD_MS = 600


class RoundIsVoid(Exception):
    pass


class Table:
    """Each kind of game adds `play_until_the_call` and `dice_as_seen`."""

    def __init__(self, harness, seed):
        self.harness, self.box, self.hands = harness, harness.box, harness.hands
        self.chance = random.Random(seed)
        self.counts = Counter()  # rounds, slips, and overrules by their cause
        self.truth = None
        self.slips = []  # of this round

    @property
    def game(self):
        """As the phone shows it."""
        return self.harness.on_phone.game

    def slip(self, name):
        happens = self.chance.random() < SLIPS[name]
        if happens:
            self.slips.append(name)
            self.counts["slip", name] += 1
        return happens

    async def wait(self, ms):
        await self.box.run(ms)
        await self.hands.let_news_arrive()

    async def talk(self):
        await self.wait(self.chance.choice(_TALK_MS))

    async def hand_on(self):
        await (self.wait(750) if self.slip("hands on early") else self.talk())

    async def tap_ok(self):
        await self.box.tap("ok")
        if self.slip("double-taps"):
            await self.box.tap("ok")

    async def on_the_phone(self, kind, seat=0, value=b""):
        await self.harness.move(kind, seat, value)
        await self.wait(750)

    def saw_anothers_dice(self):
        self.counts["looks at another's dice"] += 1
        marks = [name for name, _ in self.game.notes()]
        assert self.game.again or "seen-again" in marks, "somebody saw dice that aren't theirs, with no mark"

    # A game.

    async def play(self, name, rules, rounds):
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
                error.add_note(
                    f"after {self.slips}: {self.harness.played()[-12:]}, {self.harness.inside.screen()}"
                )
                raise
            assert self.game.lives == self.truth.lives, self.slips
        await self.harness.in_step()

    async def _play_round(self):
        kind = await self.play_until_the_call()
        caller = self.truth.turn
        dice = self.dice_as_seen() if kind in moves.REVEALS else b""
        said = self.truth.standing
        self.truth.play(moves.make(kind, caller, dice))
        if kind in moves.REVEALS:
            await self.lift(said if kind == moves.LIFT else 0)
            assert (self.game.shown or self.game.result.dice) == dice, "dice changed after they were seen"
        await self._settle(said)
        self.counts["rounds"] += 1
        assert self.truth.over or self.game.turn == self.truth.turn

    def doubts(self):
        truth = self.truth
        return truth.claimed() and (not truth.can_raise() or self.chance.random() < DOUBTS)

    async def somebody_may_leave(self):
        seat = self.chance.choice(self.truth.playing())
        leaving = moves.make(moves.LEAVE, seat)
        if not self.truth.postponed and self.slip("leaves after the round"):
            self.truth.play(moves.make(moves.LATER, 0, leaving))
            await self.on_the_phone(moves.LATER, 0, leaving)
        elif self.slip("leaves at once"):
            self.truth.play(leaving)
            await self.on_the_phone(moves.LEAVE, seat)
            raise RoundIsVoid

    # Claims.

    def say_a_claim(self):
        """Returns it, and what its maker does about the box."""
        higher = list(self.truth.claims())
        claim = self.chance.choice(higher[:4] if self.chance.random() < 0.95 else higher)
        self.truth.play(moves.make(moves.CLAIM, self.truth.turn, claim))
        [way] = self.chance.choices(list(WAYS), list(WAYS.values()))
        self.counts["claims", way] += 1
        return claim, way

    def as_entered(self, claim, kind=moves.CLAIM):
        """A thumb may land one too high, but not on the highest, which nobody would leave standing."""
        above = [other for other in self.game.claims(kind) if self.game.rank(other) > self.game.rank(claim)]
        return above[0] if len(above) > 1 and self.slip("enters the wrong claim") else claim

    async def maybe_correct(self, claim):
        game = self.game
        if game.standing == claim or self.slip("leaves it uncorrected"):
            return
        if self.slip("corrects late"):
            await self._correct_too_late(claim)
        elif self.chance.random() < 0.5:
            await self.on_the_phone(moves.CORRECT, game.claimer, claim)
        else:
            await self.hands.choose(moves.CORRECT)
            await self.hands.pick(claim, moves.CORRECT)
        await self.wait(2100)

    async def _correct_too_late(self, claim):
        """The next player's hand is on the hood, and comes off it at the shout."""
        self.box.open_hood()
        await self.box.run(_HOOD_MS)
        late = moves.make(moves.CORRECT, self.game.claimer, claim)
        refusal = await self.harness.ask(_refusal_of(self.harness.link.move(late)))
        self.box.close_hood()
        assert refusal == "claim-final"

    # The end of a round.

    async def lift(self, doubted):
        """`doubted` is the claim that the box would be right to judge, if there is one."""
        box, inside = self.box, self.harness.inside
        if not inside.picker_is_up() and self.slip("calls a lift off"):
            await self.call_a_lift_off()
        box.open_hood()
        await self.wait(_HOOD_MS)
        await self.answer_questions()
        assert inside.screen() is Screen.DRUMROLL
        game = self.game
        is_right = (game.standing, game.claimer, game.turn) == (doubted, *self._claimer_and_caller())
        if game.can(moves.LIFT) and not is_right and not self.slip("lets a wrong claim be judged"):
            await box.tap("plus")
        await self.wait(DRUMROLL_MS)
        box.close_hood()

    def _claimer_and_caller(self):
        return self.truth.result.claimer, self.truth.result.caller

    async def call_a_lift_off(self):
        self.box.open_hood()
        await self.wait(_HOOD_MS)
        if self.harness.inside.screen() is Screen.MENU:
            await self.box.tap("peek")
        self.box.close_hood()
        await self.wait(_HOOD_MS)

    async def answer_questions(self):
        """Truthfully, as the box asks them after a shake or a lift."""
        while (screen := self.harness.inside.screen()) in (Screen.QUESTION, Screen.MENU):
            if screen is Screen.MENU:  # the unseen shake was no stray one
                await self.hands.step(1)
            await self.box.tap("ok")  # the dialled claim was said
            await self.wait(350)

    async def _settle(self, said):
        true = self.truth.result
        cost = self.true_cost(true)
        await self.wait(1000)
        if self.game.shown:
            self.counts["settled by the table"] += 1
            others = [seat for seat in self.game.playing() if seat != true.seat]
            wrong = self.slip("names the wrong loser")
            await self._give_verdict(self.chance.choice(others) if wrong else true.seat, cost)
        game = self.game
        if game.lives != self.truth.lives or (not game.over and game.turn != self.truth.turn):
            self.counts["overruled", self._why_wrong(said)] += 1
            await self._give_verdict(true.seat, cost)

    def true_cost(self, result):
        wins_a_die = result.kind == moves.EXACT and result.held
        return -1 if wins_a_die else max(1, -result.change)

    def _why_wrong(self, said):
        result = self.game.result
        if result.kind == moves.VERDICT:
            return "the wrong loser was named"
        if self.truth.result.kind == moves.EXACT:
            return "an exact call was judged as a lift"
        if result.claim == said:
            return "the claim was entered for the wrong seat"
        if "enters the wrong claim" in self.slips:
            return "a wrongly entered claim was judged"
        return "a stale claim was judged"

    async def _give_verdict(self, seat, cost):
        if self.chance.random() < 0.5:
            await self.on_the_phone(moves.VERDICT, seat, cost)
            return
        if not self.game.shown:
            await self.hands.choose(moves.VERDICT)
        await self.hands.name_the_loser(seat, cost)
        if self.slip("double-taps"):
            await self.box.tap("ok")
        await self.wait(750)


async def _refusal_of(request):
    try:
        await request
    except Refused as refused:
        return refused.why
    return None
