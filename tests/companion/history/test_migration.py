"""Histories of other releases. Never make version-1.sqlite again: it stands for those on people's phones."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import astuple
from pathlib import Path

import pytest

from companion import words
from companion.history import exporting, schema
from companion.history.rounds import Tally
from shared_rules import games, moves, narration, record
from shared_rules.refusal import Unavailable
from tests.companion.history.kit import NOON, SHORT, change, everything, finish, game, totals, watch

VERSION_1 = Path(__file__).with_name("version-1.sqlite")
NEXT_VERSION = schema.VERSION + 1


@pytest.fixture
def old(path):
    return shutil.copy(VERSION_1, path)


def ask(path, query):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(query).fetchall()


def whole_file(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone(), list(db.iterdump())


def test_the_committed_file_of_version_1_opens(opened, old):
    history = opened()
    assert [(e.date - NOON, e.setup.game, e.setup.names, e.winner, e.finished) for e in history.games()] == [
        (120, "common-hand", ["Søren", "Anna"], None, False),
        (60, "liars-dice", ["Anna", "", ""], 0, True),
        (0, "mia", ["Anna", "Jürgen"], 1, True),
    ]
    assert everything(history)[2] == game(SHORT, ("Anna", "Jürgen")).packed
    assert totals(history)["Anna"] == Tally(games=2, wins=1, caught=1, doubted=1, good_lifts=1, bad_lifts=1)
    assert history.last_table().names == ["Søren", "Anna"]
    history.keep(game(SHORT, id=b"gone"))
    history.keep(game(SHORT, id=b"next"))
    assert len(history.games()) == 4
    assert totals(history)["Anna"].games == 3
    assert history.problem is None


def test_every_row_and_figure_is_the_same_after_the_upgrade(opened, old):
    queries = []
    for (table,) in ask(old, "SELECT name FROM sqlite_master WHERE type = 'table'"):
        columns = [name for (name,) in ask(old, f"SELECT name FROM pragma_table_info('{table}')")]
        queries.append(f"SELECT {', '.join(columns)} FROM {table}")
    rows = [ask(old, query) for query in queries]
    counts = "sum(games), sum(wins), sum(caught), sum(doubted), sum(good_lifts), sum(bad_lifts)"
    figures = ask(old, f"SELECT name, {counts} FROM totals JOIN players ON number = player GROUP BY name")
    assert all(rows) and ask(old, "PRAGMA user_version") == [(1,)]
    history = opened()
    assert ask(old, "PRAGMA user_version") == [(schema.VERSION,)]
    assert [ask(old, query) for query in queries] == rows
    assert sorted((name, *astuple(tally)) for name, tally in totals(history).items()) == figures


def test_an_upgraded_file_has_the_tables_of_a_new_one(opened, old, tmp_path):
    """It fails if a released step is edited, after which old files would look damaged."""
    new = tmp_path / "new.sqlite"
    opened(old), opened(new)
    tables = "SELECT sql FROM sqlite_master ORDER BY name"
    assert ask(old, tables) == ask(new, tables)


POWER_CUT = """
import os, sqlite3, sys
from companion.history import History

def connect(*args, real=sqlite3.connect, **options):
    db = real(*args, **options)
    db.execute("PRAGMA cache_size = 0")  # so that half-done work does reach the disk
    db.set_trace_callback(lambda statement: statement.strip().startswith(sys.argv[2]) and os._exit(9))
    return db

sqlite3.connect = connect
History(sys.argv[1])
"""


@pytest.mark.parametrize(
    "statement", ["ALTER TABLE games ADD COLUMN payers", "UPDATE games", "PRAGMA user_version =", "COMMIT"]
)
def test_a_cut_half_way_loses_nothing(opened, old, tmp_path, statement):
    before = whole_file(old)
    assert subprocess.run([sys.executable, "-c", POWER_CUT, old, statement]).returncode == 9
    assert whole_file(old) == before
    uncut = shutil.copy(VERSION_1, tmp_path / "uncut.sqlite")
    assert (opened(old).problem, opened(uncut).problem) == (None, None)
    assert whole_file(old) == whole_file(uncut) != before


def test_a_step_that_fails_leaves_the_file_as_it_was_and_is_not_taken_for_damage(opened, old, monkeypatch):
    before = whole_file(old)
    faulty = schema.STEPS[-1] + "DELETE FROM parts;\nUPDATE games SET no_such_column = 1;\n"
    real_connect = sqlite3.connect

    def connect(path, **options):
        # The stand-in in memory goes through the same steps, and this fault is to be the file's alone.
        monkeypatch.setattr(schema, "STEPS", (*steps[:-1], faulty) if path == old else steps)
        return real_connect(path, **options)

    steps = schema.STEPS
    monkeypatch.setattr(sqlite3, "connect", connect)
    history = opened()
    assert (history.problem.why, history.database.set_aside) == ("history-closed", None)
    assert whole_file(old) == before


def test_an_old_file_that_is_damaged_is_set_aside(opened, old):
    change(old, "DROP TABLE games")
    assert opened().problem.why == "history-damaged"


UNREADABLE_HERE = ("PRAGMA writable_schema = ON", "UPDATE sqlite_master SET sql = sql || ' NEW SYNTAX'")


@pytest.mark.parametrize("changes", [(), ("DROP TABLE games",), UNREADABLE_HERE])
def test_a_newer_version_is_left_untouched_and_play_goes_on(opened, old, changes):
    change(old, f"PRAGMA user_version = {NEXT_VERSION}", *changes)
    before = old.read_bytes()
    history = opened()
    watch(history, game(SHORT))
    assert (history.problem.why, history.problem.detail) == ("history-newer", NEXT_VERSION)
    assert "Update the app" in narration.refusal(history.problem, words.speaker())
    assert everything(history) == [game(SHORT).packed]
    history.close()
    assert [file.read_bytes() for file in old.parent.iterdir()] == [before]


def test_a_file_that_a_newer_app_upgrades_while_it_is_open_is_not_taken_for_damage(opened, old):
    history = opened()
    change(old, f"PRAGMA user_version = {NEXT_VERSION}", "ALTER TABLE games RENAME TO matches")
    assert history.games() == []
    assert (history.problem.why, history.database.set_aside) == ("history-newer", None)


def test_a_game_of_a_newer_release_hides_no_other_and_is_not_taken_for_damage(history, path):
    sound = bytes(game(SHORT).packed)
    with_new_move = sound + record.entry(bytes((len(moves.KINDS), 0)))
    new_game = bytearray(sound)
    new_game[record.ID_AT + record.ID_BYTES] = len(games.GAMES)
    for number in range(1, 5):
        history.keep(game(SHORT, id=number.to_bytes(4)))
    for number, packed in ((2, with_new_move), (3, new_game)):
        change(path, f"UPDATE games SET packed = x'{packed.hex()}' WHERE number = {number}")
    assert [entry.number for entry in history.games(2)] == [4, 1]
    assert history.database.set_aside is None
    assert "Update the app" in narration.refusal(history.problem, words.speaker())
    with pytest.raises(Unavailable):
        finish(exporting.export_all(history))
