"""Power cuts, and a flash that is full, failing or damaged."""

import random
import struct
from pathlib import Path

import pytest

from device.simulator.board import oled
from device.simulator.harness import NAMES
from shared_rules import games, moves, record
from tests.support import faults
from tests.support.boxes import flash_with, new_table, sealed, small_flash, spoil
from tests.support.planting import planted

CHANGES_DICE = (
    *moves.SHAKES,
    moves.TAKE_BACK,
    moves.LIFT,
    moves.EXACT,
    moves.GIVE_UP,
    moves.VERDICT,
    moves.RESTART,
)
# By the gesture beside them.
IMPLIED = (moves.SPEAK, moves.HAND_OVER, moves.WAS_BLIND, moves.READY, moves.TELL)
SEAL_BEFORE, SEAL_AFTER, MOST_SEALED_BYTES = 2, 4, 122
# Game number 1, with no bytes in its own file, their CRC, and an empty cup.
HEAD_OF_AN_UNSAVED_GAME = struct.pack("<IIIB", 1, 0, 0, 0)


async def play_to_the_end(table):
    await table.players().finish()


async def play_aloud(table):
    """Every move of a table that speaks its claims, and takes some back."""
    hands = table.hands
    for _ in range(3):
        for _ in range(2):
            await hands.shake()
            await hands.peek()
        await hands.shake()
        await table.send(moves.TAKE_BACK, moves.seat_of(table.game.undoable))
        await hands.admit()
        await hands.peek()
        await table.send(moves.RESTART)
        await hands.shake()
        await hands.peek()
        await table.send(moves.LATER, 0, moves.make(moves.RESEAT, 0, 1))
        await table.send(moves.CLAIM, table.game.turn, 54)
        await table.send(moves.WAVE_OFF, table.game.turn)
        await table.send(moves.SHOW)
        await table.send(moves.VERDICT, 0, 1)
        await table.send(moves.TAKE_BACK, 0)
        await table.send(moves.VERDICT, 1, 1)
        await table.send(moves.VERDICT, 2, 1)


async def cut_everywhere(game, lives, flash=None, every=1, play=play_to_the_end):
    """Plays once, then boots from what a cut at each write and erase would have left."""
    async with new_table(flash) as table:
        box, told, peeks = table.box, [], {}
        await table.phone()
        box.flash.record()
        first = box.flash.operations
        table.link.listeners.append(lambda move: move and told.append(box.flash.operations - first))
        await table.start(game, 3, lives)
        began = box.flash.operations - first
        table.hands.on_peek = lambda: peeks.setdefault(len(table.on_phone.moves), table.hands.dice_shown())
        await play(table)
        whole = table.inside.record()
        assert len(whole.packed) > 150, "the head never spilled into the log"
        table.check_health()
    reached = 0
    for torn in (False, True):
        for n, left in box.flash.cuts(torn):
            if n % every:
                continue
            async with new_table(left) as after:
                packed = after.inside.packed()
                assert whole.packed.startswith(packed)
                assert not after.inside.notice()
                if not packed:
                    assert n < began
                    continue
                now = record.unpack(packed)
                count = len(now.moves)
                known = sum(at <= n for at in told)
                untold = [move for move in now.moves[known:] if moves.kind_of(move) not in IMPLIED]
                assert known <= count and len(untold) <= 1, f"cut at operation {n}"
                for at, dice in peeks.items():
                    if at <= count and not any(
                        moves.kind_of(move) in CHANGES_DICE for move in now.moves[at:]
                    ):
                        assert after.inside.hand(moves.seat_of(now.moves[at - 1])) == dice
                if n % 7 == 0 and now.game.can(moves.LEAVE):
                    # What is left takes a further move, and keeps it.
                    after.inside.play(moves.make(moves.LEAVE, now.game.turn))
                    await after.reboot()
                    assert len(after.inside.record().moves) == count + 1
                after.check_health()
                reached = max(reached, count)
    assert reached >= len(whole.moves) - every


@pytest.mark.parametrize("game", games.GAMES)
async def test_a_power_cut_at_any_write_or_erase_comes_back_at_the_same_move(game, long):
    await cut_everywhere(game, 5 if long else 2, every=1 if long else 3)


async def test_so_does_one_at_a_table_that_speaks_its_claims(long):
    await cut_everywhere("mia", 6, every=1 if long else 3, play=play_aloud)


async def test_a_planted_lost_save_is_caught():
    with pytest.raises(AssertionError, match="cut at operation"):
        await cut_everywhere("mia", 2, planted(faults.does_not_save_a_look))


async def test_a_look_is_saved_before_any_pixel_sound_or_packet():
    async with new_table(trace=True) as table:
        await table.start()
        await table.roll(3, 4)
        table.box.trace.clear()
        await table.hands.peek()
        kinds = [
            event.kind
            for event in table.box.trace
            if event.kind in ("flash", "sound", "radio")
            or (event.kind == "i2c" and event.detail[0] == oled.ADDRESS)
        ]
        assert {"sound", "radio", "i2c"} <= set(kinds)
        assert kinds == sorted(kinds, key=lambda kind: kind != "flash")
        assert kinds[0] == "flash"


async def test_a_full_flash_gets_a_message_and_play_goes_on():
    flash = small_flash()
    flash.fill()
    async with new_table(flash) as table:
        await table.hands.start("mia", 2)
        assert "full or failing" in table.inside.notice()
        await table.players().finish()
        table.check_health()


async def test_a_flash_that_fails_for_a_while_loses_nothing(table):
    await table.start(lives=3)
    people = table.players()
    table.box.flash.failing = True
    await table.roll(3, 4)
    assert "full or failing" in table.inside.notice()
    assert table.link.status.not_saving
    people.seen[0] = await table.hands.peek()
    await table.box.run(5000)
    while len(table.on_phone.moves) < 40:
        await people.act()
    table.box.flash.failing = False
    await people.act()
    assert not table.link.status.not_saving
    before = table.inside.packed(), table.inside.cup()
    await table.reboot()
    assert (table.inside.packed(), table.inside.cup()) == before


async def test_a_head_with_a_good_check_and_nonsense_inside_is_survived(table, long):
    """The parsers behind the CRC, fuzzed in MicroPython."""
    await table.start("liars-dice")
    await table.roll(*[1] * 15)
    head = table.box.flash.read("/data/live/head")[SEAL_BEFORE:-SEAL_AFTER]
    start = table.inside.packed()
    source = random.Random(1)
    damaged = []
    for _ in range(200 if long else 10):
        damaged.append(("live/head", spoil(source, head)))
        damaged.append(("live/head", HEAD_OF_AN_UNSAVED_GAME + spoil(source, start)))
        other_file = source.choice(["free-cup", "settings", "phones"])
        damaged.append((other_file, source.randbytes(source.randrange(20))))
    for name, content in damaged:
        table.box.cut_power()
        table.box.flash.write(f"/data/{name}", sealed(content[:MOST_SEALED_BYTES]))
        await table.reboot()
        assert table.box.state == "running"
        table.check_health()


STORED = Path(__file__).with_name("stored-1")


def version_1():
    return flash_with(STORED)


async def test_a_cut_while_version_1_is_migrated_loses_nothing():
    flash = version_1()
    flash.record()
    async with new_table(flash) as table:
        state = table.inside.packed(), table.inside.cup()
    cuts = [left for torn in (False, True) for _, left in flash.cuts(torn)]
    assert cuts
    for left in cuts:
        async with new_table(left) as table:
            assert (table.inside.packed(), table.inside.cup(), table.inside.notice()) == (*state, "")


@pytest.mark.parametrize("failing", [False, True])
async def test_what_version_1_stored_still_opens(failing):
    flash = version_1()
    flash.failing = failing
    async with new_table(flash) as table:
        assert not table.inside.notice()
        assert table.inside.serial() == 2
        game = table.game
        assert (game.setup.game, game.names, game.lives, game.standing) == (
            "mia",
            list(NAMES[:4]),
            [6, 6, 6, 6],
            54,
        )
        assert table.inside.cup() == b"\3\4"
        assert table.inside.settings() == [1, 1, 1, 1, 1, 0, 0, 0]
        assert len(table.inside.trusted_keys()) == 1
