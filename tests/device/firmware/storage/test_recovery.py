"""A damaged live game: one wrong byte costs nothing, and worse costs the round under way."""

import random

import pytest

from companion.history import History
from companion.link import State
from device.simulator.flash import BLOCK
from device.simulator.harness import Screen
from shared_rules import moves, record, wire
from shared_rules.game_setup import Setup
from shared_rules.refusal import Refused
from tests.device.firmware.storage.test_archive import paired, phone_with
from tests.support.boxes import new_table, small_flash
from tests.support.room import Shelf
from tests.support.scripted_box import BOX_ID

HEAD, LOG, CHECKPOINT = "/data/live/head", "/data/games/1", "/data/checkpoint"
RESTART = moves.make(moves.RESTART)
_played = []


async def in_mid_round():
    """A flash in the thirteenth round of Mia, just after a claim. With its record and its dice."""
    if not _played:
        async with new_table(paired(small_flash())) as table:
            await phone_with(table, None)
            await table.start(players=3, lives=9)
            for number in range(13):
                seat = table.on_phone.game.turn
                await table.roll(3, 4)
                await table.send(moves.CLAIM, seat, 54 if number % 2 else 42)
                if number < 12:
                    await table.send(moves.LIFT, table.on_phone.game.turn)
                    await table.box.run(5000)
                    await table.send(moves.RESEAT, 2, 1)
                    await table.send(moves.RESEAT, 2, 1)
            _played.extend((table.box.flash, table.inside.record(), table.inside.cup()))
    flash, whole, dice = _played
    return flash.copy(), record.unpack(whole.packed), dice


def spoil(flash, path, place, count=1, bits=0xA5):
    content = bytearray(flash.read(path))
    for at in range(place, min(place + count, len(content))):
        content[at] ^= bits
    flash.write(path, bytes(content))


def only_the_round_is_lost(now, whole):
    """It ends where the last round did, or else restarts that round."""
    kept = now.moves[:-1] if now.moves[-1] == RESTART else now.moves
    is_its_start = kept == whole.moves[: len(kept)]
    return is_its_start and now.game.lives == whole.game.lives and not now.game.under_way()


@pytest.mark.parametrize("path", [HEAD, LOG, CHECKPOINT, "/data/phones"])
async def test_one_wrong_byte_anywhere_costs_nothing(path, long):
    flash, whole, dice = await in_mid_round()
    size, chance = len(flash.read(path)), random.Random(0)
    places = range(size) if long else [0, 1, size - 1, *chance.sample(range(size), 5)]
    for place in places:
        left = flash.copy()
        spoil(left, path, place, bits=chance.randrange(1, 256))
        async with new_table(left) as table:
            found = table.inside.packed(), table.inside.cup(), table.inside.notice()
            assert found == (whole.packed, dice, ""), place
            assert table.inside.public_state()["lives"] == whole.game.lives
            assert len(table.inside.trusted_keys()) == 1
            table.check_health()


async def test_what_is_mended_stays_so():
    flash, _, _ = await in_mid_round()
    log = flash.read(LOG)
    spoil(flash, LOG, 30)
    spoil(flash, HEAD, 5)
    async with new_table(flash):
        pass
    assert flash.read(LOG) == log
    spoil(flash, HEAD, 9)
    async with new_table(flash) as table:
        assert not table.inside.notice()


async def test_one_wrong_byte_in_the_folder_that_holds_the_head_costs_the_round_at_most(long):
    """LittleFS then falls back on an earlier head, without a word."""
    flash, whole, dice = await in_mid_round()
    image = flash.path.read_bytes()
    head_at = image.rindex(flash.read(HEAD))
    block = head_at - head_at % BLOCK
    for place in range(block, head_at + 20, 7 if long else 150):
        left = flash.copy()
        left.path.write_bytes(image[:place] + bytes((image[place] ^ 0x10,)) + image[place + 1 :])
        async with new_table(left) as table:
            assert table.inside.packed(), place - block
            now = table.inside.record()
            assert now.game.lives == whole.game.lives, place - block
            assert table.inside.cup() in (b"", dice)
            table.check_health()


async def test_a_head_that_is_beyond_repair_costs_the_round_under_way():
    flash, whole, _ = await in_mid_round()
    spoil(flash, HEAD, 0, 100)
    async with new_table(flash) as table:
        assert "last sound move" in table.inside.notice()
        assert only_the_round_is_lost(table.inside.record(), whole)
        await table.box.run(6000)
        await table.roll(6, 6)
        await table.reboot()
        assert (table.inside.cup(), table.inside.notice()) == (b"\6\6", "")


def place_of(whole, move_number):
    return len(record.start(whole.setup)) + sum(len(record.entry(move)) for move in whole.moves[:move_number])


async def test_a_file_that_is_beyond_repair_goes_back_to_its_last_sound_move_and_restarts_that_round():
    flash, whole, _ = await in_mid_round()
    spoil(flash, LOG, place_of(whole, 22), 10)
    async with new_table(flash) as table:
        assert "last sound move" in table.inside.notice()
        assert (table.inside.record().moves, table.inside.cup()) == ([*whole.moves[:22], RESTART], b"")
        table.check_health()


@pytest.mark.parametrize(("path", "place", "count"), [(LOG, 60, 1), (LOG, 150, 10), (HEAD, 0, 100)])
async def test_a_power_cut_in_a_recovery_changes_nothing_about_it(path, place, count, long):
    flash, _, _ = await in_mid_round()
    spoil(flash, path, place, count)
    flash.record()
    async with new_table(flash) as table:
        recovered = table.inside.packed(), table.inside.cup()
    cuts = [left for torn in (False, True) for _, left in flash.cuts(torn)]
    assert cuts and recovered[0]
    for left in cuts[:: 1 if long else 2]:
        async with new_table(left) as table:
            assert (table.inside.packed(), table.inside.cup()) == recovered
            table.check_health()


async def given_back(table, whole, history):
    """By a phone that has just been started, with the game in its history."""
    history.keep(whole, table.inside.box_id(), 1, True)
    link = table.new_phone(history)
    link.keys.put(table.inside.box_id(), table.inside.trusted_keys()[0])
    return link


async def until_restored(table, link, whole):
    await table.box.until(lambda: link.record and link.record.moves == [*whole.moves, RESTART], 30_000)
    await table.box.until(lambda: link.state is State.CONNECTED and not link.is_fetching)


@pytest.mark.parametrize("place", [0, 150], ids=["setup", "moves"])
async def test_a_phone_gives_back_all_but_the_round_under_way_and_counts_the_game_once(place, tmp_path):
    flash, whole, _ = await in_mid_round()
    spoil(flash, LOG, place, 10)
    history = History(tmp_path / "history.sqlite")
    async with new_table(flash) as table:
        assert (table.inside.screen() is Screen.HOME) == (place == 0)
        link = await given_back(table, whole, history)
        await table.box.until(lambda: "back from a phone" in table.inside.notice(), 30_000)
        await until_restored(table, link, whole)
        await table.box.run(6000)
        await table.roll(6, 6)
        await table.reboot()
        assert (table.inside.record().moves[:-2], table.inside.cup()) == (whole.moves, b"\6\6")
        table.check_health()
    [entry] = history.games()
    assert len(history.record(entry.number).moves) == len(whole.moves) + 2
    assert "/data/offered" not in flash.files()
    history.close()


async def test_a_power_cut_while_a_phone_gives_the_game_back_leaves_one_or_the_other(long):
    flash, whole, _ = await in_mid_round()
    spoil(flash, LOG, 150, 10)
    async with new_table(flash) as table:
        salvaged = table.inside.record().moves
        flash.record()
        await until_restored(table, await given_back(table, whole, Shelf()), whole)
    outcomes = []
    for left in [left for torn in (False, True) for _, left in flash.cuts(torn)][:: 1 if long else 3]:
        async with new_table(left) as table:
            outcomes.append(table.inside.record().moves)
    assert {tuple(each) for each in outcomes} == {tuple(salvaged), (*whole.moves, RESTART)}


@pytest.mark.parametrize("agrees", [True, False])
async def test_a_box_that_knows_of_no_damage_asks_its_holder_first(agrees):
    flash, whole, dice = await in_mid_round()
    on_the_box = list(whole.moves)
    whole.play(moves.make(moves.ROLL, whole.game.turn))
    async with new_table(flash) as table:
        link = await given_back(table, whole, Shelf())
        await table.box.until(lambda: link.status and link.status.asking, 30_000)
        if agrees:
            await table.hands.confirm()
            await until_restored(table, link, whole)
        else:
            await table.box.until(lambda: not link.is_fetching, 40_000)
            assert (table.inside.record().moves, table.inside.cup(), link.problem) == (on_the_box, dice, None)


@pytest.mark.parametrize(("kind", "why"), [("illegal", "not-restored"), ("another", "stale")])
async def test_only_a_legal_record_of_the_live_game_is_taken(kind, why):
    flash, whole, _ = await in_mid_round()
    spoil(flash, HEAD, 0, 100)
    illegal = bytes(whole.packed) + record.entry(moves.make(moves.CLAIM, 0, 77))
    packed = illegal if kind == "illegal" else record.start(Setup("mia", ["", ""], starts=0, id=BOX_ID[:4]))
    async with new_table(flash) as table:
        before, link = table.inside.packed(), await phone_with(table, None)
        await table.ask(link.ask(wire.OFFER, wire.write_offer(0, packed)))
        with pytest.raises(Refused) as refusal:
            await table.ask(link.ask(wire.RESTORE, wire.write_restore(packed)))
        assert (refusal.value.why, table.inside.packed(), table.inside.screen()) == (why, before, Screen.GAME)


async def test_a_game_with_nothing_left_is_set_aside_and_its_number_is_not_used_again():
    flash, _, _ = await in_mid_round()
    spoil(flash, LOG, 0, 10)
    async with new_table(flash) as table:
        assert (table.inside.screen(), "set aside" in table.inside.notice()) == (Screen.HOME, True)
        await table.box.run(5000)
        await table.hands.start("mia", 2)
        assert table.inside.serial() == 2


@pytest.mark.parametrize("other_moves", [0, 30], ids=["older", "longer but another"])
async def test_a_phones_copy_never_takes_a_move_from_a_sound_game(other_moves):
    flash, whole, dice = await in_mid_round()
    copy = record.Record(whole.setup)
    for move in [*whole.moves[:10], *[moves.make(moves.RENAME, 0, b"Anna Maria")] * other_moves]:
        copy.play(move)
    packed = bytes(copy.packed)
    async with new_table(flash) as table:
        link = await phone_with(table, None)
        await table.ask(link.ask(wire.OFFER, wire.write_offer(0, packed)))
        with pytest.raises(Refused) as refusal:
            await table.ask_and_agree(link.ask(wire.RESTORE, wire.write_restore(packed)))
        assert (refusal.value.why, table.inside.packed(), table.inside.cup()) == ("stale", whole.packed, dice)
