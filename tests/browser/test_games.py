"""Whole games through browser, server, link, radio and firmware."""

import asyncio
import json

from playwright.async_api import expect

from device.simulator.harness import NAMES
from shared_rules import moves
from tests.browser.phones import evening_of

PERUDO = {"raise": "perudo", "exact": True, "palifico": True, "sum-finish": False}
TWO_PAIR_OF_5_AND_2, FIVE_6S = 352, 960


async def everyone(evening, look):
    return await evening.meanwhile(asyncio.gather(*map(look, evening.phones)))


async def can_decide_at_a_glance(phone, cup_before):
    """The new keys cover no part of the claim, and have not moved the key that a finger may be on."""
    page = phone.page
    claim, keys = [await page.locator(part).bounding_box() for part in (".felt .claim", "#keys")]
    assert 0 < claim["y"] < keys["y"] - claim["height"]
    assert await page.locator("#peek").bounding_box() == cup_before


async def settle_aloud(evening, caller, loser):
    phones = evening.phones
    await evening.play(phones[caller], moves.make(moves.SHOW))
    await phones[loser].shows("Who loses?")
    await phones[loser].photograph("shown")
    await evening.play(phones[loser], moves.make(moves.VERDICT, loser, 1))
    await phones[caller].shows(f"{NAMES[loser]} loses a die and is out", "#table")
    await phones[loser].photograph("verdict")


async def test_six_play_perudo_to_a_winner_and_each_sees_exactly_their_own_hand(chromium, tmp_path):
    async with evening_of(chromium, tmp_path, "liars-dice", 6, **PERUDO) as evening:
        table, codes = evening.table, []
        for seat in range(6):
            phone = await evening.scan()
            await phone.photograph("choose" if seat == 5 else "")
            codes.append(await evening.sit(phone, seat))
            await evening.type_code(phone, codes[-1].lower())
        phones, rounds = evening.phones, 0
        while not evening.game.over:
            rounds += 1
            await table.hands.shake()
            await table.box.until(lambda: sorted(evening.game.dealt) == sorted(evening.game.playing()))
            game, playing = evening.game, evening.game.playing()
            assert not game.look_round
            seen = await evening.meanwhile(asyncio.gather(*(phones[seat].peek() for seat in playing)))
            assert seen == [table.inside.hand(seat) for seat in playing]
            for seat in set(range(6)) - set(playing):
                await expect(phones[seat].page.locator("#peek")).to_have_count(0)

            if rounds == 2:
                await settle_aloud(evening, caller=4, loser=1)
                continue
            cup_before = await phones[game.after(game.turn)].page.locator("#peek").bounding_box()
            bid = list(game.claims())[6 if rounds == 1 else -1]
            await evening.play(phones[game.turn], moves.make(moves.CLAIM, game.turn, bid))
            if rounds == 1:
                await phones[game.turn].shows("Your turn")
                await can_decide_at_a_glance(phones[game.turn], cup_before)
                await phones[game.turn].photograph("turn")
                await phones[game.turn].peek("hand")
            await evening.play(phones[game.turn], moves.make(moves.LIFT, game.turn))
            if rounds == 1:
                await everyone(evening, lambda phone: phone.shows("loses a die", "#table"))
                await phones[0].photograph("reveal")
                # The rest is played for one die each, to keep it short.
                for seat in playing:
                    for _ in range(game.lives[seat] - 1):
                        await table.move(moves.TAKE_LIFE, seat)

        assert rounds >= 6
        await everyone(evening, lambda phone: phone.shows(f"{NAMES[evening.game.winner]} wins", ".winner"))
        await phones[0].photograph("winner")
        assert not {"look", "hand-over", "ready"} & set(table.played())
        requests = [request for phone in phones for request in phone.requests]
        assert all(request.url.startswith(evening.party.url) for request in requests)
        sent = json.dumps([(request.url, request.headers, request.post_data) for request in requests]).upper()
        assert not any(code in sent for code in codes)


async def test_mia_with_watchers_in_their_own_languages(chromium, tmp_path):
    names = ["<img src=x onerror=f()>", "Ben"]
    async with evening_of(chromium, tmp_path, "mia", names, 2) as evening:
        anna, ben, german, dane = [await evening.scan(code) for code in ("en-GB", "fr", "de-AT", "da")]
        for seat, phone in enumerate((anna, ben)):
            assert await evening.sit(phone, seat) == ""
            await evening.party.box_is_free()
        await evening.table.roll(6, 2)
        await evening.play(anna, moves.make(moves.SPEAK, 0))
        await evening.play(ben, moves.make(moves.SHOW))
        await expect(dane.page.locator(".hands")).to_have_text("6 2")
        await evening.play(anna, moves.make(moves.VERDICT, 0, 1))
        await ben.shows("loses a life", "#table")

        await evening.table.hands.pause()
        await evening.table.roll(3, 1)
        await anna.shows("Your turn")
        await anna.photograph("mia")
        await evening.play(anna, moves.make(moves.CLAIM, 0, 54))
        await german.shows(f"{names[0]} sagt")
        await dane.shows(f"{names[0]} melder")
        await german.photograph("watcher")
        for watcher in (german, dane):
            await expect(watcher.page.locator('[data-do="move"], #peek, img')).to_have_count(0)

        lift = moves.make(moves.LIFT, 1)
        await evening.meanwhile(ben.key(lift).click())
        await evening.meanwhile(asyncio.sleep(1))
        assert evening.game.under_way(), "a mere tap has lifted"
        await evening.play(ben, lift)
        await anna.shows("Ben wins")
        await german.shows("Ben gewinnt")
        await expect(dane.page.locator(".hands")).to_have_text("3 1")
        await anna.photograph("mia-winner")
        await dane.page.locator("#rules summary").click()
        await expect(dane.page.locator("#rules h3").first).to_be_visible()
        await dane.page.locator("#rules .card").scroll_into_view_if_needed()
        await dane.photograph("rules")


async def test_common_hand_is_claimed_and_lifted_in_browsers_and_believed_on_the_box(chromium, tmp_path):
    async with evening_of(chromium, tmp_path, "common-hand", 2, 1, claims="faces") as evening:
        table, phones = evening.table, [await evening.scan(), await evening.scan()]
        anna, ben = phones
        for seat, phone in enumerate(phones):
            assert await evening.sit(phone, seat) == ""
            await evening.party.box_is_free()
        await table.roll(5, 5, 2, 2, 6)
        await anna.shows("Your turn")
        await anna.photograph("common-hand")
        await evening.play(anna, moves.make(moves.CLAIM, 0, TWO_PAIR_OF_5_AND_2))
        await ben.shows("Believe on the box")
        await ben.photograph("common-hand-answer")
        await table.hands.pause()
        await table.hands.peek()
        assert "believe" in table.played()
        await evening.play(ben, moves.make(moves.CLAIM, 1, FIVE_6S))
        for phone in phones:
            await expect(phone.page.locator("#peek, .hands")).to_have_count(0)
        await evening.play(anna, moves.make(moves.LIFT, 0))
        await ben.shows("Anna wins")
        await ben.photograph("common-hand-winner")
