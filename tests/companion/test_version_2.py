"""Release 0.2.0 wrote the files in version-2/. Never make them again: they stand for people's own."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from companion.history import History, exporting, importing
from tests.companion.history.kit import finish

FOLDER = Path(__file__).with_name("version-2")
PLAYED_AT = 1798884996
# The moves, the lives, the winner and who pays, as that release had them. The newest game comes first.
GAMES = {
    "liars-dice": (54, [4, 5, 3, 5], None, ()),
    "common-hand": (20, [2, 0], 0, ()),
    "mia": (18, [1, 2, 2, 2], None, (0,)),
}


def check(history, entry):
    record = history.record(entry.number)
    game = entry.setup.game
    assert (len(record.moves), record.game.lives, entry.winner, entry.payers) == GAMES[game]
    assert entry.date == PLAYED_AT
    assert exporting.export_game(record, entry.date)[1] == (FOLDER / f"{game}.json").read_bytes()


def test_the_history_opens_whole(tmp_path):
    with closing(History(shutil.copy(FOLDER / "history.sqlite", tmp_path))) as history:
        assert [entry.setup.game for entry in history.games()] == list(GAMES)
        for entry in history.games():
            check(history, entry)
        assert {player.name for player in history.players()} == {"Anna", "Ben", "Björn", "Cara", "Jürgen"}
        assert history.problem is None


@pytest.mark.parametrize("game", GAMES)
def test_a_saved_game_opens_the_same_and_is_saved_the_same(tmp_path, game):
    with closing(History(tmp_path / "history.sqlite")) as history:
        finish(importing.import_file(history, (FOLDER / f"{game}.json").read_bytes()))
        [entry] = history.games()
        check(history, entry)
