"""Release 0.1.0 wrote the files in version-1/. Never make them again: they stand for people's own."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from companion.history import History, exporting, importing
from companion.link import Keys
from companion.preferences import Preferences
from tests.companion.history.kit import NOON, finish

FOLDER = Path(__file__).with_name("version-1")
# The record, the lives and the winner, as that release had them.
GAMES = {
    "mia": (
        "011e000000000100000702010000000001010004416e6e6100074ac3bc7267656e020000020900040100360004080035"
        "00040201030208130053c3b872656e0200000401001500020301",
        [1, 1, 1],
        None,
    ),
    "liars-dice": (
        "011c006c69617201000703010102010100010004416e6e61000342656e0200020000020b0004010018000a0401040100"
        "0206000305020d02",
        [2, 2, 0],
        None,
    ),
    "common-hand": (
        "01160068616e64020003020001000004416e6e61000342656e020000040100fa0002050103060103040101e602070200"
        "0505020502",
        [0, 1],
        1,
    ),
}


def test_keys(tmp_path):
    keys = Keys(shutil.copy(FOLDER / "keys.json", tmp_path))
    stored = [(box_id, keys.get(box_id)) for box_id in keys.boxes()]
    assert stored == [(b"box--2", bytes([7] * 16)), (b"box--1", bytes(range(16)))]
    assert keys.problem is None


def test_preferences():
    assert Preferences.load(FOLDER / "preferences.json") == Preferences(sound=False, odds=True, language="da")


@pytest.mark.parametrize("game", GAMES)
def test_a_saved_game_opens_the_same_and_is_saved_the_same(tmp_path, game):
    saved = (FOLDER / f"{game}.json").read_bytes()
    with closing(History(tmp_path / "history.sqlite")) as history:
        finish(importing.import_file(history, saved))
        [entry] = history.games()
        record = history.record(entry.number)
    assert (record.packed.hex(), record.game.lives, entry.winner) == GAMES[game]
    assert entry.date == NOON
    assert exporting.export_game(record, entry.date)[1] == saved
