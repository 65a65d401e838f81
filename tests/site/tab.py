"""The page as a box that the harness's hands and players can work, in real time."""

import ast
import time
from types import SimpleNamespace

from PIL import Image

from device.simulator import motion
from device.simulator.harness.hands import Hands
from device.simulator.harness.inside import Inside
from device.simulator.harness.players import Players
from device.simulator.harness.strategies import Careless
from shared_rules import games

_PATIENCE_S = 30
_POLL_S = 0.02
_SHORT_TAP_MS = 150
_READINGS_A_SECOND = 60  # as phones give them

_EVALUATE = """async (expression) => {
  const { python } = await import(document.querySelector("script[src]").src);
  python.runPython(`import sys\\nfrom device.firmware import start\\nanswer = repr((${expression}))`);
  return python.globals.get("answer");
}"""
_PIXELS = """() => {
  const { data } = document.querySelector("canvas").getContext("2d").getImageData(0, 0, 128, 64);
  return data.filter((_, at) => at % 4 === 3).map((alpha) => alpha && 1).join("");
}"""
_REPLAY = """async (readings) => {
  const began = performance.now();
  for (const [ms, x, y, z] of readings) {
    await new Promise((resolve) => setTimeout(resolve, began + ms - performance.now()));
    const event = new DeviceMotionEvent("devicemotion", { accelerationIncludingGravity: { x, y, z } });
    dispatchEvent(event);
  }
}"""


def done(steps):
    """What one of the harness's coroutines returns. On a tab they never suspend, so they need no loop."""
    try:
        steps.send(None)
    except StopIteration as end:
        return end.value
    raise AssertionError("it was suspended")


def readings(gesture):
    """Milliseconds, and metres a second squared along each axis."""
    moving = motion.Motion()
    moving.start(gesture, 0)
    times = [
        step * 1000 / _READINGS_A_SECOND for step in range(int(gesture.ms * _READINGS_A_SECOND / 1000) + 3)
    ]
    return [[ms, *(mg * 9.81 / 1000 for mg in moving.at(int(ms * 1000)))] for ms in times]


class Tab:
    """A browser's driver adds `call`, `press` and `release`."""

    radio = SimpleNamespace(connections={})
    console = ""
    state = "running"

    def __init__(self):
        self.inside = Inside(self)
        self.hands = Hands(self)

    def players(self):
        return Players(self.hands, self.inside.record, Careless, seed=0, link=None)

    def begin(self, game, lives, bots=b"\0\0"):
        """A short game, with no menu."""
        rules = {games.load(game).LIVES: lives}
        setup = f"sys.modules['shared_rules.game_setup'].Setup{game, [''] * len(bots), rules, 0, bots}"
        self.evaluate(f"start.box.navigator.begin_game({setup})")
        done(self.hands.pause())

    def roll(self):
        """The first shake of a game of Mia. Returns its dice."""
        self.begin("mia", lives=2)
        done(self.shake())
        assert len(dice := self.inside.cup()) == 2
        return dice

    # Looking

    def shows(self, name):
        return self.call("(name) => document.body.dataset[name] ?? null", name)

    def wait_for(self, condition, seconds=_PATIENCE_S):
        end = time.monotonic() + seconds
        while not (value := condition()):
            assert time.monotonic() < end, f"it didn't happen, and the page is {self.shows('state')}"
            time.sleep(_POLL_S)
        return value

    def wait_until(self, state):
        self.wait_for(lambda: self.shows("state") == state)

    def wait_until_kept(self):
        """For use with no network."""
        self.wait_for(lambda: self.call("() => navigator.serviceWorker.controller?.state") == "activated")

    def evaluate(self, expression):
        return ast.literal_eval(self.call(_EVALUATE, expression))

    def picture(self):
        return Image.frombytes("L", (128, 64), bytes(255 * int(pixel) for pixel in self.call(_PIXELS)))

    def stored(self):
        return self.call("() => ({ ...localStorage })")

    # As the virtual box has them

    async def run(self, ms):
        """By the box's own clock, which stands still while a busy computer keeps it waiting."""
        end = self.evaluate("start.box.stage.now") + ms
        time.sleep(ms / 1000)
        self.wait_for(lambda: self.evaluate("start.box.stage.now") >= end)

    async def until(self, condition, within=10_000):
        return self.wait_for(condition, _PATIENCE_S + within / 1000)

    async def tap(self, *keys, ms=80, then=80):
        self.press(*keys)
        if ms > _SHORT_TAP_MS:  # on a busy computer, any wait could turn a tap into a hold
            await self.run(ms)
        self.release(*keys)
        await self.run(max(then, 80))

    async def move(self, gesture, then=400):
        self.call(_REPLAY, readings(gesture))
        await self.run(then)

    async def shake(self, ms=900, strength=2.5, then=400):
        await self.move(motion.shake(ms, strength), then)
