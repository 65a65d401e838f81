"""Seats, codes and hands, through server, link, radio and firmware."""

import asyncio
import json
import os
import re
from contextlib import asynccontextmanager

import pytest

from companion.guests import limits
from companion.link import State
from device.simulator.harness import PERSON, STEADY, Screen
from device.simulator.harness.code_reading import code_in, scan
from device.simulator.harness.guests import Browser, Party
from shared_rules import moves, sealing, wire
from shared_rules.refusal import Refused
from tests.support.boxes import new_table

LOST = "This phone no longer has a seat."
DEAD_CODE = "That code isn't on the box. Check it, or scan a new one."


@asynccontextmanager
async def party_of(folder, seats, game="liars-dice", **options):
    async with new_table() as table:
        await table.start(game, **options)
        async with Party.without_app(table.hands, table.link, folder) as party:
            await party.seat(seats)
            yield table, party
        table.check_health()


async def sees_own_hands(table, party):
    await table.hands.shake()
    seen = {seat: await table.ask(browser.dice()) for seat, browser in party.browsers.items()}
    assert seen == {seat: table.inside.hand(seat) for seat in seen}


async def reads(table, browser):
    await table.hands.pause()
    await browser.look()
    return browser.text()


async def test_the_look_round_visits_only_those_without_a_phone_and_the_shake_is_final(tmp_path):
    async with party_of(tmp_path, [0, 2], players=4) as (table, party):
        await sees_own_hands(table, party)
        assert table.played() == ["take-seat", "take-seat", "roll", "deal"]
        assert not table.game.undoable
        assert set(await table.hands.look_round()) == {1, 3}


async def test_with_no_host_everyone_looks_on_the_box_again(tmp_path):
    async with party_of(tmp_path, [0, 1], players=2) as (table, _):
        await table.put_phones_away()
        await table.hands.shake()
        assert set(await table.hands.look_round()) == {0, 1}


async def test_one_person_among_bots_plays_from_their_phone(tmp_path):
    async with party_of(tmp_path, [0], players=["Anna", ""], bots=[PERSON, STEADY]) as (table, party):
        await sees_own_hands(table, party)
        await table.ask(party.browsers[0].play("claim:12"))
        await table.box.until(lambda: moves.seat_of(table.on_phone.moves[-1]) == 1, 20_000)


async def test_a_code_outlasts_a_power_cut_a_rematch_and_another_game(tmp_path):
    async with party_of(tmp_path, [0, 2]) as (table, party):
        await table.reboot()
        await table.box.until(lambda: table.link.state is not State.CONNECTED, 30_000)
        await table.connect(table.link)
        await sees_own_hands(table, party)
        await table.start("mia", ["Cara", "Ben", "Anna"])
        await table.start("liars-dice", ["Dev", "Anna", "Cara"])
        party.browsers = {1: party.browsers[0], 2: party.browsers[2]}
        await sees_own_hands(table, party)
        assert table.game.dealt == [1, 2]


async def test_a_new_code_kills_the_old_one_and_unseats_its_phone(tmp_path):
    async with party_of(tmp_path, [1]) as (table, party):
        old = party.browsers.pop(1)
        await party.seat([1])
        await sees_own_hands(table, party)
        assert LOST in await reads(table, old) and not old.view["hand"]
        assert sealing.unseal(old.code, bytes.fromhex(party.browsers[1].view["hand"])) is None


async def test_a_seat_given_away_by_another_host_is_lost_here(tmp_path):
    async with party_of(tmp_path, [1]) as (table, party):
        async with Party.without_app(table.hands, await table.phone(), tmp_path / "other") as other:
            await other.seat([1])
        assert LOST in await reads(table, party.browsers[1])


async def test_one_press_and_one_scan_seat_a_guest_and_the_box_shows_the_next_name(tmp_path):
    async with party_of(tmp_path, [], "mia") as (table, party):
        await party.go_round([0, 2])
        await table.hands.pause()
        assert scan(table.box.picture()) == code_in(table.box.picture()) == "", "it shows without PEEK"
        for name in ("Anna", "Cara"):
            url = await party.press_and_scan()
            assert url == f"{party.url}#{code_in(table.box.picture())}"
            browser = Browser(url)
            assert await table.ask(browser.sit()) == ""
            assert f"You are {name}" in await reads(table, browser)
            assert scan(table.box.picture()) == ""
        assert table.played() == ["take-seat", "take-seat"] and table.inside.screen() is Screen.GAME
        assert party.hosting.seating.taken() == [0, 2]


async def test_the_longest_address_fits_and_a_longer_one_is_refused(tmp_path):
    async with party_of(tmp_path, []) as (table, party):
        longest = "http://192.168.100.100:65535/" + party.hosting.invitation.site.token
        await party.go_round([0])
        await table.ask(table.link.ask(wire.ADDRESS, longest.encode()))
        with pytest.raises(Refused, match="malformed"):
            await table.ask(table.link.ask(wire.ADDRESS, longest.encode() + b"x"))
        assert await party.press_and_scan() == f"{longest}#{code_in(table.box.picture())}"


@pytest.mark.parametrize("ending", ["peek", "plus", "ok", "a minute", "a shake", "the invitation"])
async def test_a_code_that_is_never_proved_dies_with_its_screen_and_costs_nobody_anything(tmp_path, ending):
    async with party_of(tmp_path, [1]) as (table, party):
        await party.go_round([1])
        late = Browser(await party.press_and_scan())
        await table.hands.pause()
        if ending == "a minute":
            await table.box.run(58_000)
        elif ending == "a shake":
            await sees_own_hands(table, party)
        elif ending == "the invitation":
            await table.ask(party.hosting.invitation.end())
            await table.hands.pause()
            assert table.inside.screen() is Screen.GAME
            return
        else:
            await table.box.tap(ending)
        assert scan(table.box.picture()) == code_in(table.box.picture()) == ""
        assert await table.ask(late.sit()) == DEAD_CODE
        assert "You are Ben" in await reads(table, party.browsers[1])
        assert table.played().count("take-seat") == 1


async def test_a_name_is_skipped_with_plus_and_a_doubled_press_keeps_the_code(tmp_path):
    async with party_of(tmp_path, []) as (table, party):
        await party.go_round([0, 1, 2])
        await table.hands.pause()
        await table.box.tap("plus")
        url = await party.press_and_scan()
        await table.box.tap("peek")
        assert await table.ask(Browser(url).sit()) == ""
        assert await table.ask(Browser(await party.press_and_scan()).sit()) == ""
        assert party.hosting.seating.taken() == [1, 2]


async def test_typos_cost_nothing_and_every_tab_with_the_code_has_the_seat(tmp_path):
    async with party_of(tmp_path, [1]) as (table, party):
        await party.go_round([0])
        await party.press_and_scan()
        code, ben = code_in(table.box.picture()), party.browsers[1]
        for _ in range(limits.ACTIONS.at_once - 1):
            assert await table.ask(ben.sit("0000000000")) == DEAD_CODE
        tabs = [Browser(party.url), Browser(party.url)]
        assert await table.ask(asyncio.gather(*(tab.sit(code.lower()) for tab in tabs))) == ["", ""]
        assert table.played() == ["take-seat"] * 2
        party.browsers[0] = tabs[0]
        await sees_own_hands(table, party)
        assert await table.ask(tabs[1].dice()) == table.inside.hand(0)


async def test_a_seat_from_mia_is_a_cup_in_liars_dice(tmp_path):
    async with party_of(tmp_path, [0], "mia") as (table, party):
        await table.start("liars-dice")
        await sees_own_hands(table, party)


async def test_seats_outlast_a_host_that_is_closed_through_a_rematch(tmp_path):
    async with party_of(tmp_path, [0, 2]) as (table, party):
        await party.hosting.close()
        await table.start("liars-dice", ["Cara", "Dev", "Anna"])
        async with Party.without_app(table.hands, table.link, tmp_path) as again:
            again.browsers = {2: party.browsers[0], 0: party.browsers[2]}
            await sees_own_hands(table, again)


async def test_a_code_whose_phone_has_not_called_leaves_its_seat_in_the_look_round(tmp_path):
    async with party_of(tmp_path, [0, 1], players=2) as (table, party):
        await party.hosting.close()
        await table.put_phones_away()
        async with Party.without_app(table.hands, await table.phone(), tmp_path):
            await table.hands.shake()
            assert set(await table.hands.look_round()) == {0, 1}


async def test_a_guest_who_leaves_or_is_freed_looks_on_the_box_again(tmp_path):
    async with party_of(tmp_path, [0, 1, 2]) as (table, party):
        assert await table.ask(party.browsers[0].post("leave")) == ""
        await table.ask(party.hosting.seating.unseat(1))
        assert LOST in await reads(table, party.browsers[1])
        await table.hands.shake()
        assert set(await table.hands.look_round()) == {0, 1}


async def test_a_hand_that_was_seen_on_the_box_and_is_then_dealt_is_marked_and_its_owner_told(tmp_path):
    async with party_of(tmp_path, [0, 1]) as (table, party):
        table.link.pause()
        await table.hands.shake()
        seen = await table.hands.peek()
        table.link.resume()
        await table.connect(table.link)
        assert await table.ask(party.browsers[0].dice()) == seen
        anna, ben = [await reads(table, party.browsers[seat]) for seat in (0, 1)]
        assert "Your dice were also seen on the box." in anna and "Your dice" not in ben
        assert "Anna's dice were seen on the box" in ben


async def test_a_guest_who_floods_the_host_holds_up_nobody(tmp_path):
    async with party_of(tmp_path, []) as (table, party):
        tabs = [Browser(party.url, address="127.0.0.2") for _ in range(limits.CONNECTIONS_PER_ADDRESS // 2)]

        async def flood(tab):
            while True:
                tab.code = sealing.make_code(os.urandom(sealing.CODE_LETTERS))
                await tab.fetch("view")
                await tab.fetch("do", json.dumps({"do": "sit", "what": os.urandom(16).hex()}).encode())
                await asyncio.sleep(0.05)

        flooding = [asyncio.create_task(flood(tab)) for tab in tabs]
        await party.seat([0, 1, 2])
        await sees_own_hands(table, party)
        await table.ask(party.browsers[0].play("claim:34"))
        await table.ask(party.browsers[1].play("lift"))
        assert not any(task.done() for task in flooding)
        for task in flooding:
            task.cancel()
        await asyncio.wait(flooding)
        assert table.played() == ["take-seat"] * 3 + ["roll", "deal", "claim", "lift"]
        assert any(b"Not so fast" in message for tab in tabs for message in tab.traffic)


async def test_the_host_types_its_own_code_and_has_the_seat_again_after_a_restart(tmp_path):
    async with party_of(tmp_path, []) as (table, party):
        await party.go_round([2])
        await party.press_and_scan()
        await table.ask(party.hosting.own_seat.sit(code_in(table.box.picture()).encode()))
        assert (party.hosting.own_seat.seat, party.hosting.own_seat.dice()) == (2, b"")
        await party.hosting.close()
        async with Party.without_app(table.hands, table.link, tmp_path) as again:
            await table.hands.shake()
            await table.box.until(again.hosting.own_seat.dice)
            assert again.hosting.own_seat.dice() == table.inside.hand(2)


async def test_the_box_refuses_what_would_hand_a_phone_somebody_elses_dice(tmp_path):
    async with party_of(tmp_path, [0]) as (table, party):

        async def refusal(request):
            with pytest.raises(Refused) as refused:
                await table.ask(request)
            return refused.value.why

        link, game_id = table.link, table.on_phone.setup.id
        assert await table.ask(link.ask(wire.DEAL, game_id + b"\0")) == b""
        assert await refusal(link.move(moves.make(moves.TAKE_SEAT, 1))) == "box-only"
        assert await refusal(link.ask(wire.SEAT, game_id + b"\1\1")) == "malformed"
        assert await refusal(link.ask(wire.PROVE, bytes(16))) == "such-code"
        assert await refusal(link.ask(wire.PROVE, bytes(15))) == "malformed"
        await sees_own_hands(table, party)
        assert await refusal(link.ask(wire.SEAT, game_id + b"\1")) == "mid-round"
        assert await refusal(link.ask(wire.SEAT, game_id + b"\x63")) == "such-seat"
        assert await refusal(link.ask(wire.SEAT, b"\1")) == "malformed"
        assert await refusal(link.ask(wire.DEAL, bytes(4) + b"\0")) == "stale"
        assert await refusal(link.move(moves.make(moves.DEAL, 0, b"\1"))) == "box-only"
        parcel = await table.ask(link.ask(wire.DEAL, game_id + bytes(range(256))))
        assert list(sealing.envelopes(parcel)) == [0]

        # Nor can a seat be taken in a restart, and the round then be brought back.
        await table.send(moves.RESTART)
        await party.seat([1])
        assert await refusal(link.move(moves.make(moves.TAKE_BACK, 0))) == "late-take-back"


async def test_the_box_shows_any_name(tmp_path):
    async with party_of(tmp_path, [0, 1, 2], players=["Anna 🎲", "Ольга", "W" * 48]) as (table, party):
        await sees_own_hands(table, party)


async def test_a_newcomers_code_cannot_pass_to_the_next_newcomer_by_an_undo(tmp_path):
    async with party_of(tmp_path, []) as (table, party):
        await table.send(moves.JOIN, 0, b"Dev")
        await party.seat([3])
        with pytest.raises(Refused, match="late-take-back"):
            await table.send(moves.TAKE_BACK)


async def test_a_code_that_cannot_be_saved_gives_no_seat_and_the_box_plays_on(tmp_path):
    async with party_of(tmp_path, [], players=2) as (table, party):
        await party.go_round([0])
        browser = Browser(await party.press_and_scan())
        table.box.flash.fail_at(0, count=1000)
        assert "can't save a code" in await table.ask(browser.sit())
        table.box.flash.fail_at(0, count=0)
        assert table.played() == []
        assert await table.ask(browser.sit()) == ""
        party.browsers[0] = browser
        await sees_own_hands(table, party)


async def test_with_tell_all_a_guests_page_has_the_rounds_real_dice_only_after_the_lift(tmp_path):
    async with party_of(tmp_path, [0, 1, 2], "mia", tell_all=True) as (table, party):
        anna, ben, cara = party.browsers.values()
        for browser, dice, claim in ((anna, (3, 1), "claim:54"), (ben, (6, 2), "claim:61")):
            await table.hands.pause()
            await table.roll(*dice)
            await table.hands.peek()
            await table.ask(browser.play(claim))
        await reads(table, cara)
        assert "face-" not in "".join(cara.view["parts"].values())
        await table.ask(cara.play("lift"))
        assert re.search("3.+1.+Anna got away with 54! 6.+2.+Ben said 61", await reads(table, anna))
