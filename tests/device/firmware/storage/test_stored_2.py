"""Release 0.2.0 wrote the files in stored-2/. Never make them again: they stand for people's own."""

from pathlib import Path

from device.simulator.harness import Screen
from shared_rules import record, sealing, wire
from tests.support.boxes import flash_with, new_table
from tests.support.room import Shelf

STORED = Path(__file__).with_name("stored-2")
CODES = {0: b"JBSXMK6X0Z", 2: b"J02793HVNQ"}
HANDS = [b"\1\1\3\5", b"\2\3\3\5\5", b"\2\2\3", b"\4\5\5\6\6"]


async def test_the_free_cup_the_live_game_and_the_settings_are_as_they_were_left():
    async with new_table(flash_with(STORED)) as table:
        assert (table.inside.screen(), table.inside.notice()) == (Screen.FREE_CUP, "")
        assert table.inside.free_cup_dice() == b"\1\2\3\5\5"
        assert (table.inside.serial(), table.game.lives, table.game.count) == (3, [4, 5, 3, 5], 54)
        assert table.played()[-4:] == ["take-seat", "take-seat", "roll", "deal"]
        assert table.inside.cup() == b"".join(HANDS)
        assert table.inside.settings() == [2, 1, 1, 1, 1, 0, *b"da"]
        table.check_health()


async def test_its_phone_is_still_known_and_gets_the_archive_and_the_sealed_hands():
    async with new_table(flash_with(STORED)) as table:
        shelf, [key] = Shelf(), table.inside.trusted_keys()
        link = table.new_phone(shelf)
        link.keys.put(table.inside.box_id(), key)
        await table.connect(link)
        await table.box.until(lambda: not link.is_fetching)
        games = [record.unpack(packed).game for packed in shelf.values()]
        assert sorted(game.lives for game in games) == [[1, 2, 2, 2], [2, 0], [4, 5, 3, 5]]

        await table.free_cup(0)
        parcel = await table.ask(link.ask(wire.DEAL, table.inside.game_id() + bytes(CODES)))
        for seat, envelope in sealing.envelopes(parcel).items():
            assert sealing.unseal(CODES[seat], envelope) == HANDS[seat]
        assert set(sealing.envelopes(parcel)) == set(CODES)
