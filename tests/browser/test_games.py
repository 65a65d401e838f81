"""Whole games through browser, server, link, radio and firmware."""

import asyncio
import json
import time

from playwright.async_api import expect

from device.simulator.harness import NAMES
from shared_rules import moves
from tests.browser.phones import FAULTS_OF_THE_LAYOUT, INSECURE_HOST, evening_of
from tests.browser.webkit import webkit

PERUDO = {"raise": "perudo", "exact": True, "palifico": True, "sum-finish": False}
TWO_PAIR_OF_5_AND_2, FIVE_6S = 352, 960


async def everyone(evening, look):
    return await evening.meanwhile(asyncio.gather(*map(look, evening.phones)))


async def really_wait(seconds):
    """The event loop's clock also moves on with the virtual box's."""
    await asyncio.to_thread(time.sleep, seconds)


async def settle_aloud(evening, caller, loser):
    phones = evening.phones
    await evening.play(phones[caller], "lift")
    await phones[loser].shows("Who loses?")
    await phones[loser].photograph("shown")
    await evening.play(phones[loser], "verdict:1")
    await phones[caller].shows(f"{NAMES[loser]} loses a die and is out", "#news")
    await phones[loser].photograph("verdict")


async def test_six_play_perudo_to_a_winner_and_each_sees_exactly_their_own_hand(chromium, tmp_path):
    async with evening_of(chromium, tmp_path, "liars-dice", 6, **PERUDO) as evening:
        table, phones, rounds = evening.table, await evening.seat(range(6)), 0
        foot = await phones[1].page.locator("#foot").bounding_box()
        while not evening.game.over:
            rounds += 1
            await table.hands.shake()
            await table.box.until(lambda: sorted(evening.game.dealt) == sorted(evening.game.playing()))
            game, playing = evening.game, evening.game.playing()
            assert not game.look_round
            seen = await evening.meanwhile(asyncio.gather(*(phones[seat].peek() for seat in playing)))
            assert seen == [table.inside.hand(seat) for seat in playing]
            for seat in set(range(6)) - set(playing):
                await expect(phones[seat].page.locator("#foot.dealt")).to_have_count(0)

            if rounds == 2:
                await settle_aloud(evening, caller=4, loser=1)
                continue
            bid = [claim for claim in game.claims() if claim >= game.first_offered()][
                6 if rounds == 1 else -1
            ]
            await evening.play(phones[game.turn], f"claim:{bid}")
            if rounds == 1:
                await phones[game.turn].shows("Your turn")
                assert await phones[game.turn].page.title() == "Your turn"
                await phones[game.turn].peek("hand")
            await evening.play(phones[game.turn], "lift")
            if rounds == 1:
                await everyone(evening, lambda phone: phone.shows("loses a die", "#news"))
                await phones[0].photograph("reveal")
                # The rest is played for one die each, to keep it short.
                for seat in playing:
                    for _ in range(game.lives[seat] - 1):
                        await table.move(moves.TAKE_LIFE, seat)
            assert await phones[1].page.locator("#foot").bounding_box() == foot

        assert rounds >= 6
        await everyone(evening, lambda phone: phone.shows(f"{NAMES[evening.game.winner]} wins", "#news"))
        await phones[0].photograph("winner")
        assert not {"look", "hand-over", "ready"} & set(table.played())
        requests = [request for phone in phones for request in phone.requests]
        assert all(request.url.startswith((f"http://{INSECURE_HOST}:", "data:")) for request in requests)
        sent = json.dumps([(request.url, request.headers, request.post_data) for request in requests]).upper()
        assert not any(code in sent for code in evening.codes)


async def test_mia_with_watchers_in_their_own_languages(chromium, tmp_path):
    names = ["<img src=x onerror=f()>", "Ben"]
    async with evening_of(chromium, tmp_path, "mia", names, 2) as evening:
        anna, ben = await evening.seat([0, 1])
        german, dane = [await evening.watcher(language) for language in ("de-AT", "da")]
        await evening.table.hands.pause()
        await evening.table.roll(6, 2)
        await evening.table.hands.peek()
        await evening.play(ben, "lift")  # Anna has only said it aloud
        await evening.meanwhile(expect(dane.page.locator(".hands")).to_have_text("6 2"))
        await evening.play(anna, "verdict:1")
        await ben.shows("loses a life", "#news")

        await evening.table.hands.pause()
        await evening.table.roll(3, 1)
        await evening.play(anna, "claim:54")
        await german.shows(f"{names[0]} sagt")
        await dane.shows(f"{names[0]} melder")
        await german.photograph("watcher")
        for watcher in (german, dane):
            await expect(watcher.page.locator('[data-do="move"], #peek:visible, img')).to_have_count(0)

        await evening.play(ben, "lift")
        await anna.shows("Ben wins")
        await german.shows("Ben gewinnt")
        await expect(dane.page.locator(".hands")).to_have_text("3 1")
        await anna.photograph("mia-winner")
        await dane.tap("#dots")
        await expect(dane.page.locator("#rules h3").first).to_be_visible()
        await dane.photograph("rules")


async def test_common_hand_is_claimed_and_lifted_in_browsers_and_believed_on_the_box(chromium, tmp_path):
    async with evening_of(chromium, tmp_path, "common-hand", 2, 1, claims="faces") as evening:
        table, (anna, ben) = evening.table, await evening.seat([0, 1])
        await table.hands.pause()
        await table.roll(5, 5, 2, 2, 6)
        await evening.play(anna, f"claim:{TWO_PAIR_OF_5_AND_2}")
        await ben.shows("Believe on the box")
        await table.hands.pause()
        await table.hands.believe()
        table.box.release("peek")
        assert "believe" in table.played()
        await evening.play(ben, f"claim:{FIVE_6S}")
        for phone in (anna, ben):
            await expect(phone.page.locator("#peek:visible, .hands")).to_have_count(0)
        await evening.play(anna, "lift")
        await ben.shows("Anna wins")


async def test_two_play_liars_dice_to_a_winner_in_webkit(tmp_path):
    async def shows(browser, text):
        await browser.until("document.querySelector('main').innerText.includes(arguments[0])", text)

    async def peek(browser):
        await browser.press("#foot.dealt .pad")
        dice = await browser.until("document.getElementById('hand').textContent")
        await browser.release()
        await browser.until("!document.getElementById('hand').textContent")
        return bytes(map(int, dice.split()))

    async def play(browser, key, seconds):
        await shows(browser, "Your turn")
        await really_wait(1.3)  # as its player thinks
        assert await browser.evaluate(f"({FAULTS_OF_THE_LAYOUT})()") == []
        await browser.press(key)
        await really_wait(seconds)
        await browser.release()

    async with evening_of(None, tmp_path, "liars-dice", 2, 2) as evening, webkit() as anna, webkit() as ben:
        table, game, browsers = evening.table, evening.game, [anna, ben]
        await evening.party.go_round([0, 1])
        for browser, name in zip(browsers, NAMES, strict=False):
            await browser.resize(320, 492)
            await evening.meanwhile(browser.goto(await evening.party.press_and_scan()))
            await evening.meanwhile(shows(browser, "You are " + name))
            assert await browser.evaluate("location.hash") == ""
        await evening.meanwhile(anna.command("/refresh", {}))
        while not game.over:
            await table.hands.shake()
            for seat, browser in enumerate(browsers):
                assert await evening.meanwhile(peek(browser)) == table.inside.hand(seat)
            await evening.meanwhile(play(browsers[game.turn], ".panel [data-what^=claim]", 0))
            await evening.until(lambda: game.standing)
            await evening.meanwhile(play(browsers[game.turn], "[data-what=lift]", 1))
            await evening.until(lambda: not game.under_way())
        for browser in browsers:
            await evening.meanwhile(shows(browser, f"{NAMES[game.winner]} wins"))
