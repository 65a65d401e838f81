"""The free cup at the buttons."""

import pytest

from shared_rules import moves
from shared_rules.refusal import Refused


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
    assert await table.hands.peek() == b"", "the box may have changed hands"
    await table.box.tap("ok", then=400)
    assert await table.hands.peek() == b"\3\4"
