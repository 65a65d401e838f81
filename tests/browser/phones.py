"""Guests' phones in Chromium, beside a virtual box whose time passes as the clock's does while they act."""

import asyncio
import os
from contextlib import asynccontextmanager
from pathlib import Path

from playwright.async_api import expect

from device.simulator.harness.guests import Party
from shared_rules import moves
from tests.support.boxes import new_table

SMALLEST = {"width": 320, "height": 454}  # a small phone, less its browser's bars
STEP_MS = 15
expect.set_options(timeout=20_000)


class Phone:
    def __init__(self, page):
        self.page = page
        self.errors, self.requests = [], []
        page.on("pageerror", lambda error: self.errors.append(error))
        page.on("console", self._note)
        page.on("request", lambda request: self.requests.append(request))

    def _note(self, message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            self.errors.append(message.text)

    def key(self, move):
        return self.page.locator(f'[data-do="move"][data-what="{move.hex()}"]')

    async def shows(self, text, part="main"):
        await expect(self.page.locator(part)).to_contain_text(text)

    async def is_in_state(self, state):
        await expect(self.page.locator("body")).to_have_attribute("data-state", state)

    async def press(self, locator):
        await locator.hover()
        await self.page.mouse.down()

    async def dice_on_the_page(self):
        """As a screen reader has them."""
        return bytes(map(int, (await self.page.locator("#hand").text_content()).split()))

    async def peek(self, picture=""):
        await expect(self.page.locator("#peek")).to_be_enabled()
        await self.press(self.page.locator("#peek"))
        dice = await self.dice_on_the_page()
        await self.photograph(picture)
        await self.page.mouse.up()
        assert await self.dice_on_the_page() == b""
        return dice

    async def tap(self, move):
        """Steps to its count first, if it has one."""
        key = self.key(move)
        await key.wait_for(state="attached")
        while not await key.is_visible():
            await self.page.locator('.page:not([hidden]) [data-turn="on"]').click()
        await key.click()

    async def hold(self, move):
        await self.press(self.key(move))
        await expect(self.key(move)).to_have_count(0)
        await self.page.mouse.up()

    async def play(self, move):
        await (self.hold(move) if moves.kind_of(move) in moves.REVEALS else self.tap(move))

    async def photograph(self, name):
        """Checks that the page fits, and keeps a picture if GUEST_PICTURES names a folder."""
        if not name:
            return
        assert await self.page.evaluate("document.documentElement.scrollWidth") <= SMALLEST["width"]
        if folder := os.environ.get("GUEST_PICTURES"):
            await expect(self.page.locator(".deaf")).to_have_count(0)
            await self.page.screenshot(path=Path(folder, name + ".png"), animations="disabled")


class Evening:
    def __init__(self, chromium, table, party):
        self.chromium, self.table, self.party = chromium, table, party
        self.phones = []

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

    async def scan(self, language="en-GB"):
        context = await self.chromium.new_context(viewport=SMALLEST, locale=language, device_scale_factor=1)
        self.phones.append(Phone(await context.new_page()))
        await self.phones[-1].page.goto(self.party.url)
        await self.phones[-1].is_in_state("live")
        return self.phones[-1]

    async def sit(self, phone, seat):
        """Returns the code that the box has shown, which is still to be typed."""
        async with phone.page.expect_response("**/do"):
            await phone.page.locator(f'[data-do="sit"][data-what="{seat}"]').click()
        return await self.party.confirm()

    async def type_code(self, phone, code):
        await phone.page.locator("#code").fill(code)
        await expect(phone.page.locator("#code")).to_have_count(0)
        await self.party.box_is_free()

    async def play(self, phone, move):
        count = self.game.count
        await self.meanwhile(phone.play(move))
        await self.meanwhile(self.party.hosting.news.until(lambda: self.game.count > count, 20))
        assert self.table.on_phone.moves[count].startswith(move)


@asynccontextmanager
async def evening_of(chromium, folder, *game, **rules):
    async with new_table() as table:
        await table.start(*game, **rules)
        async with Party.without_app(table.hands, table.link, folder) as party:
            evening = Evening(chromium, table, party)
            yield evening
            assert [error for phone in evening.phones for error in phone.errors] == []
            table.check_health()
