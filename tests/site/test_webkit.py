"""In WebKit, which has no motion here and whose driver makes no touches: by the keyboard."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from tests.browser.webkit import webkit
from tests.site.tab import Tab, done

# As WebDriver names them.
KEYS = {"minus": "\ue012", "plus": "\ue014", "ok": "\ue006", "peek": " ", "shake": "s"}


class TypedTab(Tab):
    def __init__(self, browser, wait):
        super().__init__()
        self.browser, self._wait = browser, wait

    def call(self, function, argument=None):
        return self._wait(self.browser.evaluate(f"({function})(arguments[0])", argument))

    def _keys(self, kind, keys):
        actions = [{"type": kind, "value": KEYS[key]} for key in keys]
        self._wait(
            self.browser.command("/actions", {"actions": [{"type": "key", "id": "key", "actions": actions}]})
        )

    def press(self, *keys):
        self._keys("keyDown", keys)

    def release(self, *keys):
        self._keys("keyUp", keys)

    async def shake(self, then=400):
        shakes = self.evaluate("start.box.motion.shake.shakes")
        await self.tap("shake")
        self.wait_for(lambda: self.evaluate("start.box.motion.shake.shakes") > shakes)
        await self.run(then)

    def load(self, url):
        self._wait(self.browser.goto(url))
        self.wait_until("playing")


@pytest.fixture
def tab(host):
    with asyncio.Runner() as runner:
        stack = AsyncExitStack()
        tab = TypedTab(runner.run(stack.enter_async_context(webkit())), runner.run)
        try:
            tab.load(host.url)
            yield tab
        finally:
            runner.run(stack.aclose())


def test_a_game_against_a_bot_with_a_reload_and_no_host(tab, host):
    tab.begin("mia", lives=2, bots=b"\0\2")
    players = tab.players()
    done(players.act())
    dice = tab.inside.cup()
    assert players.seen == {0: dice}

    tab.wait_until_kept()
    host.stop()
    tab.load(host.url)
    assert tab.inside.cup() == dice

    done(players.finish())
    assert tab.inside.public_state()["winner"] in (0, 1)
