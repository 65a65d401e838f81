"""Seats, codes and hands, through server, link, radio and firmware."""

from contextlib import asynccontextmanager

import pytest

from companion.guests import Step, limits
from companion.link import State
from device.simulator.harness import PERSON, STEADY
from device.simulator.harness.code_reading import code_in
from device.simulator.harness.guests import Browser, Party
from shared_rules import moves, sealing, wire
from shared_rules.refusal import Refused
from tests.support.boxes import new_table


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


async def reads(browser):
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
        assert "such seat" in await party.browsers[0].post("sit", "1")
        await sees_own_hands(table, party)
        await table.ask(party.browsers[0].play(moves.make(moves.CLAIM, 0, 12)))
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
        assert "Another phone has taken your seat." in await reads(old) and not old.view["hand"]
        assert sealing.unseal(old.code, bytes.fromhex(party.browsers[1].view["hand"])) is None


async def test_a_seat_given_away_by_another_host_is_lost_here(tmp_path):
    async with party_of(tmp_path, [1]) as (table, party):
        async with Party.without_app(table.hands, await table.phone(), tmp_path / "other") as other:
            await other.seat([1])
        assert "Another phone has taken your seat." in await reads(party.browsers[1])


async def test_a_wish_waits_for_the_rounds_end_and_the_box_may_say_no(tmp_path):
    async with party_of(tmp_path, [], "mia") as (table, party):
        await table.hands.shake()
        browser = Browser(party.url)
        await browser.post("sit", "1")
        await table.box.run(2000)
        assert "After this round" in await reads(browser) and not table.link.status.asking
        await table.send(moves.CLAIM, 0, 31)
        await table.send(moves.LIFT, 1)
        await table.box.until(lambda: table.link.status.asking, 20_000)
        await table.hands.pause()
        await table.box.tap("minus", then=500)
        assert "It wasn't confirmed on the box." in await reads(browser)
        assert "take-seat" not in table.played()


async def test_a_seat_from_mia_needs_a_code_for_liars_dice(tmp_path):
    async with party_of(tmp_path, [0], "mia") as (table, party):
        await table.start("liars-dice")
        assert "That takes a code" in await reads(party.browsers[0])
        await party.seat([0])
        await sees_own_hands(table, party)


async def test_guests_who_tap_at_once_get_the_box_in_turn_and_no_code_stays_on_it(tmp_path):
    async with party_of(tmp_path, []) as (table, party):
        party.browsers = {seat: Browser(party.url) for seat in (2, 0)}
        for seat, browser in party.browsers.items():
            await browser.post("sit", str(seat))
        for browser in party.browsers.values():
            code = await party.confirm()
            assert code_in(table.box.picture()) == "", "it shows without PEEK"
            assert await browser.type_code(code)
        await party.box_is_free()
        assert await party.read_code() == ""
        await sees_own_hands(table, party)


async def test_the_code_doesnt_show_with_the_hood_up(tmp_path):
    async with party_of(tmp_path, [], hood=True) as (table, party):
        await Browser(party.url).post("sit", "0")
        assert await party.confirm()
        table.box.open_hood()
        assert await party.read_code() == ""


async def test_tries_at_a_code_run_out_and_its_seat_stays_in_the_look_round(tmp_path):
    async with party_of(tmp_path, []) as (table, party):
        browser = Browser(party.url)
        await browser.post("sit", "1")
        await party.confirm()
        for _ in range(limits.CODE_TRIES):
            assert not await browser.type_code("0000000000")
        assert "Get a new one." in await reads(browser) and not browser.view["sample"]
        await party.box_is_free()
        await table.hands.shake()
        assert 1 in table.game.waiting and "deal" not in table.played()


async def test_the_host_holds_a_seat_in_the_same_way(tmp_path):
    async with party_of(tmp_path, []) as (table, party):
        own, seating = party.hosting.own_seat, party.hosting.seating
        seating.wish(own.guest, 2)
        code = await party.confirm()
        assert not own.type_code(code[::-1] + "X") and own.type_code(code)
        await party.box_is_free()
        assert seating.step_of(own.guest) is Step.SEATED and own.dice() == b""
        await table.hands.shake()
        await table.box.until(own.dice)
        assert own.dice() == table.inside.hand(2)


async def test_the_box_refuses_what_would_hand_a_phone_somebody_elses_dice(tmp_path):
    async with party_of(tmp_path, [0]) as (table, party):

        async def refusal(request):
            with pytest.raises(Refused) as refused:
                await table.ask(request)
            return refused.value.why

        link, game_id = table.link, table.on_phone.setup.id
        assert await refusal(link.ask(wire.DEAL, game_id + b"\0")) == "roll-first"
        assert await refusal(link.move(moves.make(moves.TAKE_SEAT, 1))) == "box-only"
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


async def test_the_box_asks_about_any_name(tmp_path):
    async with party_of(tmp_path, [0, 1, 2], players=["Anna 🎲", "Ольга", "W" * 48]) as (table, party):
        await sees_own_hands(table, party)


async def test_a_wish_for_a_seat_goes_when_its_joining_is_undone(tmp_path):
    async with party_of(tmp_path, []) as (table, party):
        await table.send(moves.JOIN, 0, b"Dev")
        browsers = [Browser(party.url) for _ in range(2)]
        await browsers[0].post("sit", "0")
        await browsers[1].post("sit", "3")
        await table.box.until(lambda: table.link.status.asking)
        await table.hands.pause()
        await table.ask((await table.phone()).move(moves.make(moves.TAKE_BACK)))
        await table.hands.pause()
        assert "There is no such seat." in await reads(browsers[1])


async def test_a_code_that_cannot_be_saved_gives_no_seat_and_the_box_plays_on(tmp_path):
    async with party_of(tmp_path, [], players=2) as (table, party):
        browser = Browser(party.url)
        await browser.post("sit", "0")
        table.box.flash.fail_at(0, count=1000)
        assert await party.confirm() == ""
        table.box.flash.fail_at(0, count=0)
        await table.box.run(5000)
        table.check_health()
        assert "can't save a code" in await reads(browser)
        assert table.played() == []
        await party.seat([0])
        await sees_own_hands(table, party)
