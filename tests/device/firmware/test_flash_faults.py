"""Power cuts, and a flash that is full, failing or damaged."""

import random
import zlib
from pathlib import Path

import pytest

from shared_rules import games, moves, record
from tests.device.firmware.kit import NAMES, Table, planted, small_flash

CHANGES_DICE = (moves.ROLL, moves.REROLL, moves.TAKE_BACK, moves.LIFT, moves.EXACT, moves.GIVE_UP)


async def cut_everywhere(folder, game, lives, flash=None, every=1):
    """Plays once, then boots from what a cut at each write and erase would have left."""
    async with Table(folder, flash) as table:
        box, told, peeks = table.box, [], {}
        await table.phone()
        box.flash.record()
        first = box.flash.operations
        table.link.listeners.append(lambda move: move and told.append(box.flash.operations - first))
        await table.start(game, 3, lives)
        began = box.flash.operations - first
        table.hands.on_peek = lambda: peeks.setdefault(len(table.link.record.moves), table.shown())
        await table.players().finish()
        whole = table.record()
        assert len(whole.packed) > 150, "the head never spilled into the log"
        table.healthy()
    reached = 0
    for torn in (False, True):
        for n, left in box.flash.cuts(torn):
            if n % every:
                continue
            async with Table(folder, left) as after:
                packed = after.packed()
                assert whole.packed.startswith(packed)
                assert not after.notice()
                if not packed:
                    assert n < began
                    continue
                now = record.unpack(packed)
                count = len(now.moves)
                known = sum(at <= n for at in told)
                assert known <= count <= known + 1, f"cut at operation {n}"
                for at, dice in peeks.items():
                    if at <= count and not any(move[0] in CHANGES_DICE for move in now.moves[at:]):
                        seat = now.moves[at - 1][1] * now.game.OWN_HANDS
                        assert after.inside(f"referee.cup.hand({now.game.hands()}, {seat})") == dice
                if n % 7 == 0 and now.game.winner is None:
                    # What is left takes a further move, and keeps it.
                    after.inside(f"play({moves.make(moves.LEAVE, now.game.turn)!r})")
                    await after.reboot()
                    assert len(after.record().moves) == count + 1
                after.healthy()
                reached = max(reached, count)
    assert reached >= len(whole.moves) - every


@pytest.mark.parametrize("game", games.GAMES)
async def test_a_power_cut_at_any_write_or_erase_comes_back_at_the_same_move(tmp_path, game, long):
    await cut_everywhere(tmp_path, game, 5 if long else 2, every=1 if long else 3)


async def test_a_planted_lost_save_is_caught(tmp_path):
    good = "            self.cup = cup\n        self._save()\n"
    bad = "            self.cup = cup\n        if move[0] != 9:\n            self._save()\n"
    with pytest.raises(AssertionError, match="cut at operation"):
        await cut_everywhere(tmp_path, "mia", 2, planted("device.firmware.storage.journal", good, bad))


async def test_a_look_is_saved_before_any_pixel_sound_or_packet(tmp_path):
    async with Table(tmp_path, trace=True) as table:
        await table.start()
        await table.roll(3, 4)
        table.box.trace.clear()
        await table.hands.peek()
        kinds = [
            event.kind
            for event in table.box.trace
            if event.kind in ("flash", "sound", "radio") or (event.kind == "i2c" and event.detail[0] == 0x3C)
        ]
        assert {"sound", "radio", "i2c"} <= set(kinds)
        assert kinds == sorted(kinds, key=lambda kind: kind != "flash")
        assert kinds[0] == "flash"


async def test_a_full_flash_gets_a_message_and_play_goes_on(tmp_path):
    flash = small_flash()
    flash.fill()
    async with Table(tmp_path, flash) as table:
        await table.hands.start(0, 2)
        assert "full or failing" in table.notice()
        await table.players().finish()
        table.healthy()


async def test_a_flash_that_fails_for_a_while_loses_nothing(table):
    await table.start(lives=3)
    people = table.players()
    table.box.flash.failing = True
    await table.roll(3, 4)
    assert "full or failing" in table.notice()
    assert table.link.status.not_saving
    people.seen[0] = await table.hands.peek()
    await table.box.run(5000)
    while len(table.link.record.moves) < 40:
        await people.act()
    table.box.flash.failing = False
    await people.act()
    assert not table.link.status.not_saving
    before = table.packed(), table.cup()
    await table.reboot()
    assert (table.packed(), table.cup()) == before


async def test_the_box_keeps_its_last_ten_games_that_had_a_move(table):
    for number in range(14):
        await table.start(players=2)
        if number != 12:
            await table.send(moves.LEAVE)
    await table.start()
    table.box.cut_power()
    kept = sorted(int(Path(name).name) for name in table.box.flash.files() if "/games/" in name)
    assert kept == [4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 15]


def spoil(source, content):
    place = source.randrange(len(content))
    return source.choice(
        [
            content[:place],
            content[:place] + bytes((content[place] ^ 1 << source.randrange(8),)) + content[place + 1 :],
            source.randbytes(source.choice([1, 30, 5000])),
        ]
    )


async def test_a_damaged_file_gets_a_message_and_never_a_wrong_game(tmp_path, long):
    async with Table(tmp_path) as table:
        await table.start("liars-dice", hood=True)
        people = table.players()
        while len(table.link.record.moves) < 40 or not table.game.under_way():
            await people.act()
        state = table.packed(), table.cup()
    source = random.Random(0)
    for trial in range(400 if long else 24):
        flash, path = (
            table.box.flash.copy(),
            "/data/" + ["live/head", "games/1", "settings", "phones"][trial % 4],
        )
        flash.write(path, spoil(source, flash.read(path)))
        async with Table(tmp_path, flash) as after:
            if (after.packed(), after.cup()) != state:
                assert (after.screen(), "damaged" in after.notice()) == ("Home", True)
                await after.box.run(5000)
                await after.hands.start(0, 2)
                assert after.inside("referee.journal.serial") == 2, "the old log is kept"
            after.healthy()


async def test_a_head_with_a_good_check_and_nonsense_inside_is_survived(table, long):
    """The parsers behind the CRC, fuzzed in MicroPython."""
    await table.start("liars-dice")
    await table.roll(*[1] * 15)
    sealed = table.box.flash.read("/data/live/head")
    head = sealed[2 : 2 + sealed[1]]
    start = table.packed()
    source = random.Random(1)
    for trial in range(600 if long else 30):
        name, content = "live/head", spoil(source, head)[:122]
        if trial % 3 == 1:
            content = b"\1" + bytes(12) + spoil(source, start)[:109]
        elif trial % 3 == 2:
            name, content = (
                source.choice(["free-cup", "settings", "phones"]),
                source.randbytes(source.randrange(20)),
            )
        table.box.cut_power()
        sealed = bytes((1, len(content))) + content
        table.box.flash.write(f"/data/{name}", sealed + zlib.crc32(sealed).to_bytes(4, "little"))
        await table.reboot()
        assert table.box.state == "running"
        table.healthy()


STORED = Path(__file__).with_name("stored-1")


def version_1():
    flash = small_flash()
    flash.install(
        {
            f"data/{path.relative_to(STORED)}": path.read_bytes()
            for path in STORED.rglob("*")
            if path.is_file()
        }
    )
    return flash


async def test_a_cut_while_version_1_is_migrated_loses_nothing(tmp_path):
    flash = version_1()
    flash.record()
    async with Table(tmp_path, flash) as table:
        state = table.packed(), table.cup()
    cuts = [left for torn in (False, True) for _, left in flash.cuts(torn)]
    assert cuts
    for left in cuts:
        async with Table(tmp_path, left) as table:
            assert (table.packed(), table.cup(), table.notice()) == (*state, "")


@pytest.mark.parametrize("failing", [False, True])
async def test_what_version_1_stored_still_opens(tmp_path, failing):
    flash = version_1()
    flash.failing = failing
    async with Table(tmp_path, flash) as table:
        assert not table.notice()
        assert table.inside("referee.journal.kept()") == [1, 2]
        game = table.game
        assert (game.setup.game, game.names, game.lives, game.standing) == (
            "mia",
            NAMES[:4],
            [6, 6, 6, 6],
            54,
        )
        assert table.cup() == b"\3\4"
        assert table.box.evaluate("list(start.box.settings.values)") == [1, 1, 1, 1, 1, 0, 0, 0]
        assert len(table.inside("settings.keys")) == 1
