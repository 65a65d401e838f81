"""The games before the live one: kept while there is room, and given to a phone in the order played."""

import pytest

from companion.history import History
from device.simulator.harness import new_flash
from device.tools.bench.past_games import usual_games, with_past
from shared_rules import moves
from tests.device.firmware.storage.test_flash_faults import STORED, version_1
from tests.support.boxes import new_table, sealed, small_flash
from tests.support.room import Shelf
from tests.support.scripted_box import KEY, mia

HEADER_BYTES = 22
VOLUME = "/data/past/0"


def paired(flash):
    flash.write("/data/phones", sealed(KEY))
    return flash


async def phone_with(table, history):
    """One that the box knows, once it has caught up. It notes its problems."""
    link = table.new_phone(history)
    link.keys.put(table.inside.box_id(), KEY)
    link.told = set()
    link.listeners.append(lambda _: link.problem and link.told.add((link.problem.why, link.problem.detail)))
    await table.connect(link)
    await table.box.until(lambda: not link.is_fetching, 600_000)
    return link


async def fetched(flash):
    shelf = Shelf()
    async with new_table(paired(flash)) as table:
        link = await phone_with(table, shelf)
        table.check_health()
    return shelf, link.told


async def test_an_evening_without_the_phone_arrives_whole_and_in_the_order_played(tmp_path):
    history, played = History(tmp_path / "history.sqlite"), []
    async with new_table(paired(small_flash())) as table:
        await phone_with(table, None)
        for number in range(16):
            await table.start(players=2)
            if number != 12:
                await table.send(moves.LEAVE)
                played.append(table.on_phone.setup.id)
        link = await phone_with(table, history)
        table.inside.maintain()
    assert [entry.setup.id for entry in history.games(99)] == played[::-1]
    assert (link.told, history.dropped()) == (set(), 0)
    assert [path for path in table.box.flash.files() if "/games/" in path] == ["/data/games/16"]
    history.close()


async def test_five_hundred_usual_games_fit_with_room_to_spare(long):
    count = 500 if long else 70
    games = usual_games(count)
    flash = await with_past(new_flash(), games)
    shelved = sum(size for path, size in flash.files().items() if "/past/" in path)
    assert shelved == sum(map(len, games)) + HEADER_BYTES * count
    tables = sum(size for path, size in flash.files().items() if path.endswith(".bin"))
    flash.write("/assets/tables-to-come", bytes(400 * 1024 - tables))
    flash.write("/an-update", flash.read("/firmware"))
    shelf, told = await fetched(flash)
    assert (list(shelf.values()), told) == (games, set())


async def test_the_oldest_games_go_when_room_runs_out_and_the_phone_says_so_once():
    games, shelf = usual_games(70), Shelf()
    async with new_table(paired(await with_past(small_flash(), games))) as table:
        link = await phone_with(table, shelf)
        assert (list(shelf.values()), shelf.dropped, link.told) == (games[31:], 31, {("games-lost", 31)})
        assert ((await phone_with(table, shelf)).told, shelf.dropped) == (set(), 31)
        in_time = Shelf()
        in_time.caught_up = 31
        assert (await phone_with(table, in_time)).told == set()


async def test_old_games_give_way_to_the_live_one_on_a_full_flash():
    async with new_table(await with_past(small_flash(), usual_games(33))) as table:
        await table.start(lives=3)
        table.box.cut_power()
        table.box.flash.fill()
        await table.reboot()
        await table.box.until(lambda: table.link.record and not table.link.is_fetching, 30_000)
        for _ in range(200):  # a small file needs no block
            table.inside.play(moves.make(moves.RESEAT, 0, 1))
            assert "full" not in table.inside.notice()
        before = table.inside.packed()
        await table.reboot()
        assert table.inside.packed() == before
    assert VOLUME not in table.box.flash.files()


@pytest.mark.parametrize(
    ("place", "wrong_bytes", "lost"),
    [(0, 1, 0), (11, 1, 0), (HEADER_BYTES + 50, 1, 0), (8, 6, 1), (99, 6, 1)],
)
async def test_damage_to_an_old_game_costs_that_game_at_most(place, wrong_bytes, lost):
    games = usual_games(3)
    flash = await with_past(small_flash(), games)
    volume = bytearray(flash.read(VOLUME))
    first = HEADER_BYTES + len(games[0]) + place
    for at in range(first, first + wrong_bytes):
        volume[at] ^= 0x5A
    flash.write(VOLUME, bytes(volume))
    shelf, told = await fetched(flash)
    assert list(shelf.values()) == ([games[0], games[2]] if lost else games)
    assert told == ({("games-lost", 1)} if lost else set())


async def test_a_cut_while_the_games_of_version_1_are_shelved_loses_and_doubles_none(long):
    first = (STORED / "games" / "1").read_bytes()
    async with new_table(version_1()) as table:
        second = table.inside.packed()
        table.inside.begin_game(mia(b"next").setup)
        table.box.flash.record()
        table.inside.maintain()
    cuts = [left for torn in (False, True) for _, left in table.box.flash.cuts(torn)]
    assert len(cuts) > 10
    for left in cuts[:: 1 if long else 3]:
        shelf, told = await fetched(left.copy())
        assert (list(shelf.values())[1:], told) == ([first, second], set())
        async with new_table(left) as after:
            after.inside.begin_game(mia(b"next").setup)
            after.inside.maintain()
        assert left.files()[VOLUME] == len(first + second) + 2 * HEADER_BYTES


@pytest.mark.parametrize("has_played", [False, True], ids=["a first game", "a later one"])
async def test_a_flash_that_is_full_before_a_game_begins_drops_old_games_and_saves_again(has_played):
    flash = await with_past(small_flash(), usual_games(40))
    if not has_played:  # so it has yet to make the live game's folders
        for path in ("/data/rules-mia", "/data/live", "/data/games"):
            flash.remove(path)
    flash.fill()
    async with new_table(flash) as table:
        await table.hands.start("mia", 2)
        await table.roll(3, 4)
        assert not table.inside.notice()
        await table.reboot()
        assert (table.played(), table.inside.cup()) == (["roll"], b"\3\4")
    assert {"/data/dropped", VOLUME} & set(flash.files()) == {"/data/dropped"}
