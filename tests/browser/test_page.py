"""The page's own sealing, the ways to a seat, and the way back after every kind of absence."""

import hashlib
import hmac
import random

from playwright.async_api import expect

from companion.guests import Hosting, files
from device.simulator.harness.code_reading import code_in
from device.simulator.harness.guests import LOOPBACK, Browser
from shared_rules import sealing
from tests.browser.phones import HOLDING_MS, READING_MS, Phone, evening_of

CALL = """([scripts, name, calls]) => {
    const values = calls.map((call) => new Function(`${scripts}; return ${name}`)()(...call));
    return values.map((value) => value?.buffer ? Array.from(value) : value);
}"""
HAND = bytes([2, 3, 3, 5, 6])


async def test_its_hash_and_its_sealing_are_pythons(chromium):
    chance, page = random.Random(1), await chromium.new_page()
    scripts = "".join((files.FOLDER / name).read_text() for name in ("sha256.js", "sealing.js"))

    async def on_the_page(name, calls):
        return await page.evaluate(CALL, [scripts, name, calls])

    messages = [chance.randbytes(length) for length in (*range(131), 1000)] + [b"\xff" * 64]
    digests = await on_the_page("sha256", [[list(message)] for message in messages])
    assert list(map(bytes, digests)) == [hashlib.sha256(message).digest() for message in messages]

    pairs = [(chance.randbytes(length), chance.randbytes(17)) for length in (0, 10, 64, 65, 200)]
    digests = await on_the_page("hmac", [list(map(list, pair)) for pair in pairs])
    assert list(map(bytes, digests)) == [hmac.digest(*pair, "sha256") for pair in pairs]

    typings = [" o12-34 567 89", "il0O·abcdef", ""]
    codes = await on_the_page("readCode", [[typed] for typed in typings])
    assert codes == [sealing.read_code(typed).decode() for typed in typings]

    code, other = (sealing.make_code(chance.randbytes(10)) for _ in range(2))
    hands = [(seat, code, bytes(chance.choices(range(1, 7), k=seat))) for seat in range(6)]
    envelopes = sealing.envelopes(sealing.seal(b"game", 9, chance.randbytes(10), hands)).values()
    calls = [[key.decode(), envelope.hex()] for key in (code, other) for envelope in envelopes]
    assert await on_the_page("unseal", calls) == [list(h) for *_, h in hands] + [None] * 6
    assert await on_the_page("seatProof", [[code.decode(), "token"]]) == [
        sealing.seat_proof(code, b"token").hex()
    ]


async def sees_the_hand(evening, phone):
    async def look():
        await phone.is_in_state("live")
        await phone.shows("You are Ben")
        assert await phone.peek() == HAND

    await evening.meanwhile(look())


async def roll(table):
    await table.hands.pause()
    await table.roll(1, 1, 1, 1, 1, *HAND)


async def test_a_guest_gets_over_a_reload_a_lost_network_and_a_host_that_missed_a_rematch(chromium, tmp_path):
    async with evening_of(chromium, tmp_path, "liars-dice", 2) as evening:
        table, [phone] = evening.table, await evening.seat([1])
        page = phone.page
        await roll(table)
        await sees_the_hand(evening, phone)
        await evening.meanwhile(page.reload())
        await sees_the_hand(evening, phone)

        await page.context.set_offline(True)
        await evening.meanwhile(expect(page.locator("#stale")).to_be_visible())
        await phone.photograph("stale")
        await page.context.set_offline(False)
        await sees_the_hand(evening, phone)

        await page.locator("#peek").focus()
        await page.keyboard.down(" ")
        assert await phone.dice_on_the_page() == HAND
        await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        assert await phone.dice_on_the_page() == b"", "a locked screen would keep the dice"
        await page.keyboard.up(" ")

        await evening.party.hosting.close()
        await evening.meanwhile(phone.is_in_state("stale"))
        await table.start("liars-dice", 2)
        next_start = Hosting(table.link, lambda: [LOOPBACK], tmp_path)
        await evening.meanwhile(next_start.notifier.until(next_start.seating.taken, 20))
        await roll(table)
        await sees_the_hand(evening, phone)
        await evening.meanwhile(next_start.invitation.end())
        await evening.meanwhile(expect(page.locator("#ended")).to_be_visible())
        assert evening.codes[0] not in await page.evaluate("JSON.stringify(localStorage)")
        await next_start.close()


async def test_every_tab_is_the_same_guest_and_an_old_code_costs_them_nothing(chromium, tmp_path):
    async with evening_of(chromium, tmp_path, "liars-dice", 2) as evening:
        first = await evening.watcher()
        await first.photograph("join")
        second, third = [await Phone.tab_of(first.page.context) for _ in range(2)]
        await evening.party.go_round([1])
        await evening.scan(second)
        await evening.meanwhile(third.open(evening.party.url + "#0000000000"))
        await evening.meanwhile(third.shows("That code isn't on the box."))
        await roll(evening.table)
        for tab in (first, second, third):
            await tab.page.bring_to_front()
            await sees_the_hand(evening, tab)


async def test_a_scan_into_an_open_tab_seats_it_though_requests_and_answers_are_lost(chromium, tmp_path):
    async with evening_of(chromium, tmp_path, "liars-dice", 2) as evening:
        phone, tries = await evening.watcher(), []

        async def lose_the_request_and_then_the_answer(route):
            tries.append(route)
            if len(tries) == 2:
                body = route.request.post_data.encode()
                assert await Browser(evening.party.url).fetch("do", body) == (200, b"{}")
            await (route.abort("connectionreset") if len(tries) <= 2 else route.continue_())

        await phone.page.route("**/do", lose_the_request_and_then_the_answer)
        await phone.page.route("**/view?*", lambda route: route.abort("connectionreset"), times=2)
        await evening.party.go_round([1])
        await evening.scan(phone)
        assert len(tries) == 3 and evening.table.played() == ["take-seat"]
        await roll(evening.table)
        await sees_the_hand(evening, phone)


async def test_the_letters_can_be_typed_and_a_typo_costs_nothing(chromium, tmp_path):
    async with evening_of(chromium, tmp_path, "liars-dice", 2) as evening:
        phone = await evening.watcher()
        await evening.party.go_round([1])
        await evening.party.press_and_scan()
        code = code_in(evening.table.box.picture())
        await phone.page.locator("#code").fill(code[:-1] + ("2" if code.endswith("3") else "3"))
        await evening.meanwhile(phone.shows("That code isn't on the box."))
        await phone.photograph("wrong-code")
        await phone.page.locator("#code").fill(f"{code[:5]} {code[5:]}".lower())
        await evening.meanwhile(phone.shows("You are Ben"))
        await roll(evening.table)
        await sees_the_hand(evening, phone)


async def test_a_code_that_release_0_2_left_in_the_browser_still_has_its_seat(chromium, tmp_path):
    async with evening_of(chromium, tmp_path, "liars-dice", 2) as evening:
        await evening.party.seat([1])
        left = {"invitation": "/token/", "secret": "0f" * 16, "code": evening.party.browsers[1].code.decode()}
        phone = await evening.watcher()
        await phone.page.evaluate("(left) => localStorage.setItem('bluffbox', JSON.stringify(left))", left)
        await evening.meanwhile(phone.open(evening.party.url + "/"))
        await roll(evening.table)
        await sees_the_hand(evening, phone)


async def test_a_guest_who_goes_back_to_the_box_is_a_watcher_with_no_code(chromium, tmp_path):
    async with evening_of(chromium, tmp_path, "liars-dice", 2) as evening:
        [phone] = await evening.seat([1])
        await phone.tap("#dots")
        await phone.wait(READING_MS)
        await evening.meanwhile(
            phone.touch(await phone.middle_of(phone.page.locator("[data-do=leave]")), HOLDING_MS)
        )
        await evening.meanwhile(expect(phone.page.locator("#join")).to_be_visible())
        await evening.meanwhile(
            expect(phone.page.locator("main")).not_to_contain_text("no longer has a seat")
        )
        assert evening.codes[0] not in await phone.page.evaluate("JSON.stringify(localStorage)")
        assert evening.party.hosting.seating.taken() == []
