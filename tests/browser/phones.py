"""Guests' phones in Chromium, worked by touch, beside a virtual box whose time passes as the clock's does."""

import asyncio
import os
import re
from contextlib import asynccontextmanager
from pathlib import Path
from unittest.mock import patch

from playwright.async_api import expect

from companion.guests import site
from device.simulator.harness.guests import LOOPBACK, Party
from tests.support.boxes import new_table

SMALLEST = {"width": 320, "height": 454}  # a small phone, less its browser's bars
STEP_MS = 15
# Loopback is a secure context, and a table's network is not. Chromium is told that this name is loopback.
INSECURE_HOST = "table.test"
READING_MS = 450  # new keys are deaf for a little less
HOLDING_MS = 800
expect.set_options(timeout=20_000)

FAULTS_OF_THE_LAYOUT = Path(__file__).with_name("layout.js").read_text()


def insecure_origins():
    """The host answers only to its numeric address, and here to that name in its place."""
    return patch.object(site, "NUMERIC_HOST", re.compile(rf"({INSECURE_HOST}|[0-9.]+):[0-9]+"))


class Phone:
    """One tab."""

    def __init__(self, page, touchscreen):
        self.page, self._touchscreen = page, touchscreen
        self.errors, self.requests, self._fingers = [], [], {}
        self.wait = page.wait_for_timeout
        page.on("pageerror", lambda error: self.errors.append(error))
        page.on("console", self._note)
        page.on("request", lambda request: self.requests.append(request))

    @classmethod
    async def new(cls, chromium, language="en-GB"):
        context = await chromium.new_context(
            viewport=SMALLEST, locale=language, device_scale_factor=1, has_touch=True, is_mobile=True
        )
        return await cls.tab_of(context)

    @classmethod
    async def tab_of(cls, context):
        page = await context.new_page()
        return cls(page, await context.new_cdp_session(page))

    def _note(self, message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            self.errors.append(message.text)

    async def open(self, url):
        await self.page.goto(url.replace(LOOPBACK, INSECURE_HOST))
        assert not await self.page.evaluate("isSecureContext")
        await self.is_in_state("live")

    # Fingers.

    async def _touch(self, kind, fingers):
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in fingers.items()]
        await self._touchscreen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    async def down(self, point, finger=0):
        self._fingers[finger] = point
        await self._touch("touchStart", self._fingers)

    async def slide(self, point, finger=0):
        self._fingers[finger] = point
        await self._touch("touchMove", self._fingers)

    async def up(self, finger=0):
        await self._touch("touchEnd", {finger: self._fingers.pop(finger)})

    async def middle_of(self, locator):
        await locator.wait_for()
        box = await locator.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    async def touch(self, point, ms=0):
        await self.down(point)
        await self.wait(ms)
        await self.up()

    async def tap(self, selector):
        await self.touch(await self.middle_of(self.page.locator(selector)))

    # The page.

    def key(self, name):
        return self.page.locator(f'[data-do="move"][data-what="{name}"]')

    async def shows(self, text, part="main"):
        await expect(self.page.locator(part)).to_contain_text(text)

    async def is_in_state(self, state):
        await expect(self.page.locator("body")).to_have_attribute("data-state", state)

    async def dice_on_the_page(self):
        """As a screen reader has them."""
        return bytes(map(int, (await self.page.locator("#hand").text_content()).split()))

    async def pad(self):
        await self.page.locator("#foot.dealt").wait_for()
        return await self.middle_of(self.page.locator(".pad").last)

    async def peek(self, picture=""):
        await self.down(await self.pad())
        dice = await self.dice_on_the_page()
        await self.photograph(picture)
        await self.up()
        assert await self.dice_on_the_page() == b""
        return dice

    async def play(self, name):
        """Steps to its page first, if it has one."""
        key = self.key(name)
        await key.wait_for(state="attached")
        while not await key.is_visible():
            await self.tap('.panel:not([hidden]) .page:not([hidden]) [data-turn="on"]')
        await self.wait(3 * READING_MS)  # as its player thinks, and it is no double tap
        is_held = "hold" in (await key.get_attribute("class") or "")
        await self.touch(await self.middle_of(key), HOLDING_MS if is_held else 0)

    async def photograph(self, name):
        """Checks the layout, and keeps a picture if GUEST_PICTURES names a folder."""
        if not name:
            return
        assert await self.page.evaluate(FAULTS_OF_THE_LAYOUT) == [], name
        if folder := os.environ.get("GUEST_PICTURES"):
            await self.page.screenshot(path=Path(folder, name + ".png"), animations="disabled")


class Evening:
    def __init__(self, chromium, table, party):
        self.chromium, self.table, self.party = chromium, table, party
        self.phones, self.codes = [], []

    @property
    def game(self):
        return self.table.on_phone.game

    async def meanwhile(self, call):
        """Time mustn't race while a browser acts, or the host would give up on it."""
        task = asyncio.ensure_future(call)
        while not task.done():
            await self.table.box.run(STEP_MS)
            await asyncio.wait([task], timeout=STEP_MS / 1000)
        return task.result()

    async def new_phone(self, language="en-GB"):
        self.phones.append(await Phone.new(self.chromium, language))
        return self.phones[-1]

    async def watcher(self, language="en-GB"):
        phone = await self.new_phone(language)
        await self.meanwhile(phone.open(self.party.url))
        return phone

    async def scan(self, phone):
        """One press on the box, and the address that a decoder finds in its picture."""
        url = await self.party.press_and_scan()
        self.codes.append(url.partition("#")[2])
        taken = self.table.played().count("take-seat")
        await self.meanwhile(phone.open(url))
        assert "#" not in phone.page.url
        await self.until(lambda: self.table.played().count("take-seat") > taken)
        await self.meanwhile(phone.page.locator('#title [class*="seat-"]').wait_for())

    async def seat(self, seats):
        await self.party.go_round(seats)
        for _ in seats:
            await self.scan(await self.new_phone())
        return self.phones[-len(seats) :]

    async def until(self, condition):
        await self.meanwhile(self.party.hosting.notifier.until(condition, 20))
        assert condition()

    async def play(self, phone, name):
        count = self.game.count
        await self.meanwhile(phone.play(name))
        await self.until(lambda: self.game.count > count)


@asynccontextmanager
async def evening_of(chromium, folder, *game, **rules):
    async with new_table() as table:
        await table.start(*game, **rules)
        async with Party.without_app(table.hands, table.link, folder) as party:
            evening = Evening(chromium, table, party)
            with insecure_origins():
                yield evening
            assert [error for phone in evening.phones for error in phone.errors] == []
            table.check_health()
