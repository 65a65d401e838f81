"""The page's own sealing, and its way back after every kind of absence."""

import hashlib
import hmac
import random

from playwright.async_api import expect

from device.simulator.harness.guests import Party
from shared_rules import sealing
from tests.browser.phones import evening_of

CALL = """async ([file, name, calls]) => {
    const script = await import(file);
    const values = calls.map((call) => script[name](...call));
    return values.map((value) => value?.buffer ? Array.from(value) : value);
}"""


async def test_its_hash_and_its_sealing_are_pythons(chromium, tmp_path):
    chance = random.Random(1)
    async with evening_of(chromium, tmp_path, "mia") as evening:
        page = (await evening.scan()).page

        async def on_the_page(file, name, calls):
            return await page.evaluate(CALL, [evening.party.url + file, name, calls])

        messages = [chance.randbytes(length) for length in (*range(131), 1000)] + [b"\xff" * 64]
        digests = await on_the_page("sha256.js", "sha256", [[list(message)] for message in messages])
        assert list(map(bytes, digests)) == [hashlib.sha256(message).digest() for message in messages]

        pairs = [(chance.randbytes(length), chance.randbytes(17)) for length in (0, 10, 64, 65, 200)]
        digests = await on_the_page("sha256.js", "hmac", [list(map(list, pair)) for pair in pairs])
        assert list(map(bytes, digests)) == [hmac.digest(*pair, "sha256") for pair in pairs]

        typings = [" o12-34 567 89", "il0O·abcdef", ""]
        codes = await on_the_page("sealing.js", "readCode", [[typed] for typed in typings])
        assert codes == [sealing.read_code(typed).decode() for typed in typings]

        code, other = (sealing.make_code(chance.randbytes(10)) for _ in range(2))
        hands = [(seat, code, bytes(chance.choices(range(1, 7), k=seat))) for seat in range(6)]
        envelopes = sealing.envelopes(sealing.seal(b"game", 9, chance.randbytes(10), hands)).values()
        calls = [[key.decode(), envelope.hex()] for key in (code, other) for envelope in envelopes]
        assert await on_the_page("sealing.js", "unseal", calls) == [list(h) for *_, h in hands] + [None] * 6


async def test_a_guest_gets_over_a_slip_a_reload_a_lost_network_and_a_host_that_was_away(chromium, tmp_path):
    async with evening_of(chromium, tmp_path, "liars-dice", 2) as evening:
        table, phone = evening.table, await evening.scan()
        page = phone.page
        code = await evening.sit(phone, 1)
        await page.locator("#code").fill(code[:-1] + ("2" if code.endswith("3") else "3"))
        await expect(page.locator("#wrong-code")).to_be_visible()
        await phone.photograph("wrong-code")
        await evening.type_code(phone, code)
        await table.roll(1, 1, 1, 1, 1, 2, 3, 3, 5, 6)

        async def is_back():
            await phone.is_in_state("live")
            await phone.shows("You are Ben")
            assert await phone.peek() == bytes([2, 3, 3, 5, 6])

        await evening.meanwhile(is_back())
        await evening.meanwhile(page.reload())
        await evening.meanwhile(is_back())

        await page.context.set_offline(True)
        await evening.meanwhile(expect(page.locator("#stale")).to_be_visible())
        await phone.photograph("stale")
        await page.context.set_offline(False)
        await evening.meanwhile(is_back())

        await page.locator("#peek").focus()
        await page.keyboard.down(" ")
        assert await phone.dice_on_the_page() == bytes([2, 3, 3, 5, 6])
        await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        assert await phone.dice_on_the_page() == b"", "a locked screen would keep the dice"
        await page.keyboard.up(" ")

        await evening.party.hosting.close()
        await evening.meanwhile(phone.is_in_state("stale"))
        async with Party.without_app(table.hands, table.link, tmp_path) as next_start:
            await evening.meanwhile(is_back())
            await next_start.hosting.invitation.end()
            await evening.meanwhile(expect(page.locator("#ended")).to_be_visible())
            assert code not in await page.evaluate("JSON.stringify(localStorage)")
