"""The free cup at the buttons."""

import asyncio
import struct

import pytest

from device.simulator.harness import Screen
from shared_rules import moves
from shared_rules.game_setup import Setup
from shared_rules.refusal import Refused
from tests.support.boxes import sealed

MARK = (0, 44)  # a pixel of the bar that marks extra looks
FIVE = b"\1\2\4\4\6"


@pytest.fixture
async def seen(table):
    """Five dice in the free cup, rolled and looked at."""
    await table.phone()
    await table.free_cup(5)
    await table.roll(*FIVE)
    await table.hands.peek()
    return table


async def status(table):
    await table.box.run(300)
    return table.link.status


async def cut_the_power(table):
    await table.put_phones_away()
    await table.reboot()
    await table.phone()


async def keep(table, *places):
    at = -1
    for place in places:
        await table.hands.step(place - at)
        await table.box.tap("ok")
        at = place


def is_marked(table):
    return bool(table.box.picture().getpixel(MARK))


async def test_the_free_cup_hides_shows_and_survives_a_restart(table):
    await table.phone()
    await table.hands.bring_out_free_cup(5)
    await table.roll(6, 1, 4, 4, 2)
    assert await table.hands.peek() == b"\1\2\4\4\6"
    assert (table.link.status.rolls, table.link.status.looks, table.link.status.shown) == (1, 1, b"")
    await table.reboot()
    await table.hands.lift()
    await table.box.until(lambda: table.link.status.shown, 30_000)
    assert bytes(table.link.status.shown) == b"\1\2\4\4\6"
    assert table.inside.packed() == b""


async def test_the_live_game_waits_under_the_free_cup(table):
    await table.start()
    await table.roll(3, 4)
    await table.free_cup(2)
    with pytest.raises(Refused, match="busy"):
        await table.send(moves.GIVE_LIFE)
    await table.hands.pause()
    await table.roll(6, 6)
    await table.hands.choose("put-away")
    await table.hands.pause()
    assert await table.hands.peek() == b"\3\4"


async def test_dice_are_kept_during_a_peek_and_the_phone_tells_how_many(seen):
    seen.box.press("peek")
    await seen.box.run(200)
    await keep(seen, 2, 3)
    seen.box.release("peek")
    await cut_the_power(seen)
    await seen.roll(5, 3, 5)
    assert await seen.hands.peek() == b"\3\4\4\5\5"
    told = await status(seen)
    assert (told.rolls, told.kept, told.shown) == (2, 2, b"")


async def test_kept_dice_outlast_a_lift_and_a_roll_of_them_all_begins_a_round(seen):
    await seen.hands.lift()
    await keep(seen, 0)
    for rolls in (2, 3):
        await seen.roll(6, 6, 6, rolls)
        await seen.hands.lift()
        told = await status(seen)
        assert (told.rolls, told.kept, told.shown) == (rolls, 1, bytes((1, rolls, 6, 6, 6)))
    await seen.hands.choose("roll-all")
    told = await status(seen)
    assert (told.rolls, told.kept, told.shown) == (1, 0, b"")


async def test_no_die_is_kept_in_the_dark_and_keeping_all_rolls_nothing(seen):
    await keep(seen, 0)
    await seen.roll(*FIVE)
    await seen.hands.lift()
    assert (await status(seen)).kept == 0
    await keep(seen, 0, 1, 2, 3, 4)
    await seen.box.shake()
    assert "Every die is kept" in seen.inside.notice()
    assert (await status(seen)).rolls == 2


@pytest.mark.parametrize("power_cut", [False, True])
async def test_a_look_after_an_undone_shake_is_marked_and_no_roll_wipes_the_mark(seen, power_cut):
    await seen.roll(6, 6, 6, 6, 6)
    if power_cut:
        await cut_the_power(seen)
    await seen.hands.choose("cup-undo")
    assert not is_marked(seen)
    assert await seen.hands.peek() == FIVE
    assert (await status(seen)).looks == 2
    for rolls in (2, 3):
        await seen.roll(*FIVE)
        await seen.hands.peek()
        told = await status(seen)
        assert (told.rolls, told.looks, told.extra_looks, is_marked(seen)) == (rolls, 1, 1, True)


async def test_dice_that_were_shown_are_not_hidden_again_by_an_undone_shake(seen):
    await seen.hands.lift()
    await seen.roll(6, 6, 6, 6, 6)
    await seen.hands.choose("cup-undo")
    assert (await status(seen)).shown == FIVE


@pytest.mark.parametrize(
    "request_by",
    [
        lambda link: link.free_cup(0),
        lambda link: link.free_cup(3),
        lambda link: link.start(Setup("mia", ["A", "B"])),
    ],
    ids=["put away", "another cup", "a game"],
)
async def test_a_phone_discards_seen_dice_only_after_a_press_on_the_box(seen, request_by):
    asked = asyncio.ensure_future(request_by(seen.link))
    await seen.box.run(2000)
    assert (seen.link.status.asking, seen.link.status.rolls) == (True, 1)
    await seen.box.tap("minus", then=400)
    with pytest.raises(Refused, match="declined"):
        await seen.ask(asked)
    assert await seen.hands.peek() == FIVE

    await seen.ask_and_agree(request_by(seen.link))
    assert (await status(seen)).rolls == 0


async def test_putting_seen_dice_away_on_the_box_asks_first(seen):
    await seen.hands.choose("put-away")
    assert (seen.inside.screen(), seen.inside.free_cup_is_out()) == (Screen.QUESTION, True)
    await seen.hands.confirm()
    assert not seen.inside.free_cup_is_out()


async def test_a_free_cup_in_the_first_format_opens_with_its_dice_and_counts(table):
    table.box.cut_power()
    stored = struct.pack("<BHBBB", 5, 7, 0, False, True) + b"\6" * 5 + b"\0" + FIVE
    table.box.flash.write("/data/free-cup", sealed(stored))
    await table.reboot()
    await table.hands.choose("cup-undo")
    assert await table.hands.peek() == FIVE
    assert is_marked(table)
