"""Any shakes, peeks, lifts, presses and pauses, with a real cup kept beside the box."""

import random

import pytest

from shared_rules import games, moves
from tests.forgetful.eyes import Eyes
from tests.support import faults
from tests.support.boxes import new_table
from tests.support.planting import planted

PLAYERS = 4
PAUSES_MS = (0, 0, 200, 700, 1500, 4000, 9000, 40_000)
# Within these, the box's own lag in feeling a shake or a press could decide either way.
SAME_ROLL_MS = (2000, 4000)
SLIP_MS = 1150
ANSWER_LASTS_MS = 5200
PRESETS = {name: (game, rules) for name, game, rules in games.presets()}


class TableWithACup:
    def __init__(self, harness, seed):
        self.harness, self.box = harness, harness.box
        self.eyes, self.chance = Eyes(harness.box, PLAYERS), random.Random(seed)
        self.cup = None  # each hand's dice, while a round is on
        self.set_to_roll = None  # the places of the dice that a believer left in it
        self.seen = self.claimed = False  # since the last shake
        self.shaken_at = self.let_go_at = self.answered_at = -1e9
        self.named = None  # by the last question that was answered
        self.looker = None
        self.peeks = self.lifts = 0

    @property
    def own_hands(self):
        return len(self.sizes) > 1

    async def begin(self, preset):
        game, rules = PRESETS[preset]
        await self.harness.start(game, PLAYERS, hood=True, **rules)
        await self.harness.put_phones_away()
        self.sizes = self.harness.game.hands()

    async def act(self):
        acts = {self.shake: 6, self.peek: 6, self.lift: 1.5, self.press_ok: 3, self.step: 1.5}
        [act] = self.chance.choices(list(acts), list(acts.values()))
        await act()
        await self.box.run(self.chance.choice(PAUSES_MS))

    async def shake(self):
        soonest, latest = SAME_ROLL_MS
        if soonest < self.box.ms - self.shaken_at < latest:
            await self.box.run(latest - soonest)
        same_roll = self.box.ms - self.shaken_at < latest and not (self.seen or self.claimed)
        before = self.cup
        if not (self.cup and (same_roll or self.own_hands)):
            self._roll()
        await self.box.shake(then=450)
        self.box.random.scripted.clear()
        if self.eyes.see("Nothing beats") or self.eyes.see("All five are kept"):
            self.cup = before
            self.answered_at = self.box.ms if self.eyes.see("All five") else self.answered_at
        elif self.cup is not before:
            self.seen = self.claimed = False
            self.set_to_roll = None
        self.shaken_at = self.box.ms

    def _roll(self):
        kept = []
        if self.set_to_roll is not None:
            kept = [die for place, die in enumerate(self.cup[0]) if place not in self.set_to_roll]
        thrown = [[self.chance.randint(1, 6) for _ in range(size - len(kept))] for size in self.sizes]
        self.harness.load_dice(*(die for hand in thrown for die in hand))
        self.cup = [bytes(sorted(kept + hand)) for hand in thrown]

    async def peek(self):
        picks_a_name = self.eyes.asked_who_looks() and self.eyes.see("Hold PEEK")
        if picks_a_name:
            self._answer()
        pressed_at = self.box.ms
        self.box.press("peek")
        await self.box.run(250)
        if self.cup and self.eyes.dice():
            self._check_the_peek(pressed_at)
        elif self.cup and not self.seen and not self.claimed and not self.own_hands:
            pytest.fail("a first look showed nothing")
        if self.eyes.see_marking() and self.chance.random() < 0.5:
            for button in self.chance.choices(("plus", "minus", "ok"), k=4):
                await self.box.tap(button)
        self._read_the_marks()
        if self.cup and self.eyes.dice():
            self.let_go_at = self.box.ms
        self.box.release()
        await self.box.run(100)

    def _check_the_peek(self, pressed_at):
        self.peeks += 1
        owner = self.eyes.name_in_title()
        assert self.eyes.dice() == self.cup[owner if self.own_hands else 0]
        slipped = pressed_at - self.let_go_at < SLIP_MS and (owner == self.looker or not self.own_hands)
        answered = pressed_at - self.answered_at < ANSWER_LASTS_MS and owner in (self.named, None)
        assert not self.seen or slipped or answered, "seen dice were shown again, unasked"
        self.seen, self.looker = True, owner

    def _read_the_marks(self):
        if self.eyes.see_marking():
            self.set_to_roll = self.eyes.hollow()

    def _answer(self):
        self.named, self.answered_at = self.eyes.large_name(), self.box.ms
        if self.eyes.see_large("believes?"):
            self.set_to_roll, self.claimed = None, True

    async def press_ok(self):
        eyes = self.eyes
        if eyes.see("rematch") or eyes.see("give up"):
            return
        if eyes.asked_who_looks() or eyes.see("Got the box?"):
            self._answer()
        enters = eyes.see_a_picker()
        await self.box.tap("ok", then=800)
        if enters and not self.own_hands:
            self.set_to_roll, self.claimed = None, True
        self._read_the_marks()

    async def step(self):
        await self.box.tap(self.chance.choice(("plus", "minus")))

    async def lift(self):
        """No screen is a dead end: from any, a lift and the loser's name lead to the next round."""
        if not self.cup:
            return
        self.lifts += 1
        self.box.open_hood()
        await self.box.run(2000)
        self.box.close_hood()
        game = self.harness.game
        assert game.shown or not game.under_way(), "a lift showed nothing"
        assert (game.shown or game.result.dice) == moves.BETWEEN_HANDS.join(self.cup)
        self._check_the_lift(game)
        await self.box.run(800)
        if self.eyes.asked_who_loses():
            await self.box.tap("plus")
            await self.box.tap("ok")
        await self.box.run(7000)
        if self.eyes.see("rematch"):
            await self.box.tap("ok", then=800)
        assert self.eyes.see(": shake")
        self.cup, self.set_to_roll, self.sizes = None, None, self.harness.game.hands()

    def _check_the_lift(self, game):
        dice = b"".join(self.cup)
        if self.own_hands:
            assert any(self.eyes.see_large(str(count)) for count in (dice.count(1), sum(dice)))
        elif len(dice) == 2:
            assert self.eyes.see_large(str(game.score(dice)).replace("21", "Mia"))
        else:
            assert self.eyes.dice() == dice


async def play(preset, seed, acts, flash=None):
    async with new_table(flash, seed=seed) as harness:
        table = TableWithACup(harness, seed)
        await table.begin(preset)
        for _ in range(acts):
            await table.act()
        await table.lift()
        harness.check_health()
    return table


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.seeds(1, long=10)
async def test_every_peek_and_lift_shows_the_real_cups_dice(preset, seed, long):
    table = await play(preset, seed, 300 if long else 60)
    assert table.peeks > 3 and table.lifts > 1


@pytest.mark.parametrize("fault", [faults.drops_some_rolls, faults.never_asks_who_looks])
async def test_a_planted_fault_is_caught(fault):
    with pytest.raises(AssertionError):
        await play("maexchen", 0, 100, planted(fault))
