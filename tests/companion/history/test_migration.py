"""Histories of other releases. Never make their files again: they stand for those on people's phones."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import astuple
from pathlib import Path
from zlib import crc32

import pytest

from companion import words
from companion.history import exporting, names, periods, schema
from companion.history.rounds import Tally
from shared_rules import games, moves, narration, record
from shared_rules.refusal import Unavailable
from tests.companion.history.kit import NOON, SHORT, change, everything, finish, game, totals, watch

VERSION_1 = Path(__file__).with_name("version-1.sqlite")
VERSION_2 = VERSION_1.parents[1] / "version-2" / "history.sqlite"
NEXT_VERSION = schema.VERSION + 1


@pytest.fixture(params=[VERSION_1, VERSION_2], ids=["version 1", "version 2"])
def old(request, path):
    return shutil.copy(request.param, path)


def ask(path, query):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(query).fetchall()


def whole_file(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone(), list(db.iterdump())


def test_the_committed_file_of_version_1_opens(opened, path):
    shutil.copy(VERSION_1, path)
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
    for (table,) in ask(old, "SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'evenings'"):
        columns = [name for (name,) in ask(old, f"SELECT name FROM pragma_table_info('{table}')")]
        queries.append(f"SELECT {', '.join(columns)} FROM {table}")
    rows = [ask(old, query) for query in queries]
    counts = "sum(games), sum(wins), sum(caught), sum(doubted), sum(good_lifts), sum(bad_lifts)"
    figures = ask(old, f"SELECT name, {counts} FROM totals JOIN players ON number = player GROUP BY name")
    assert sum(map(bool, rows)) >= 6 and ask(old, "PRAGMA user_version")[0][0] < schema.VERSION
    history = opened()
    assert ask(old, "PRAGMA user_version") == [(schema.VERSION,)]
    assert [ask(old, query) for query in queries] == rows
    assert sorted((name, *astuple(tally)[:6]) for name, tally in totals(history).items()) == figures


def test_an_upgraded_file_has_the_tables_of_a_new_one(opened, old, tmp_path):
    """It fails if a released step is edited, after which old files would look damaged."""
    new = tmp_path / "new.sqlite"
    opened(old), opened(new)
    tables = "SELECT sql FROM sqlite_master ORDER BY name"
    assert ask(old, tables) == ask(new, tables)


def test_two_spellings_that_were_two_regulars_become_one(opened, path):
    """In that file Björn has played Mia, Ben the other two games, and Cara and Jürgen the same two."""
    shutil.copy(VERSION_2, path)
    spellings = {"Björn": "O'Neil", "Ben": "O’Neil", "Cara": "Jo-Jo", "Jürgen": "Jo–Jo"}
    for was, now in spellings.items():
        with closing(sqlite3.connect(path)) as db, db:
            db.execute("UPDATE players SET name = ?, key = ? WHERE name = ?", (now, now.lower(), was))
    change(path, "INSERT INTO aliases VALUES ('d’arcy', 'D’Arcy', 5)")
    history = opened()
    assert totals(history)["O’Neil"] == Tally(games=2, good_lifts=1, bad_lifts=2)
    assert history.player_named("d'arcy") == history.player_named("O'NEIL") != None  # noqa: E711
    # Two of one name at one table are no regular, until a seat is named.
    assert (sorted(history.regulars()), history.problem) == (["Anna", "O’Neil"], None)


def test_a_name_that_was_deleted_in_version_2_stays_deleted(opened, path):
    shutil.copy(VERSION_2, path)
    change(path, f"INSERT INTO forgotten VALUES (x'{names.fingerprint('o’neil').hex()}', {NOON})")
    history = opened()
    history.add(game(SHORT, ("Anna", "O’Neil")), NOON - 1)
    assert history.games()[-1].setup.names == ["Anna", ""]


@pytest.mark.parametrize(
    ("guessed", "corrected", "counted"), [("1, 2", None, []), ("1, 2", 1, [2]), ("2", None, [2, 1])]
)
def test_guessed_dates_of_version_2_keep_what_was_known_of_them(opened, path, guessed, corrected, counted):
    shutil.copy(VERSION_2, path)
    [(date,)] = ask(path, "SELECT DISTINCT date FROM games")
    change(path, f"UPDATE games SET guessed = 1 WHERE number IN ({guessed})")
    if corrected:
        change(path, f"INSERT INTO evenings VALUES ({periods.evening(date).since}, {corrected})")
    history = opened()
    assert [entry.number for entry in history.evening(date).games] == counted
    assert len(history.games()) == 3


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
    "statement", ["DROP TABLE evenings", "UPDATE games SET seal", "PRAGMA user_version = 3", "COMMIT"]
)
def test_a_cut_half_way_loses_nothing(opened, old, tmp_path, statement):
    before, uncut = whole_file(old), shutil.copy(old, tmp_path / "uncut.sqlite")
    assert subprocess.run([sys.executable, "-c", POWER_CUT, old, statement]).returncode == 9
    assert whole_file(old) == before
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
        values = f"packed = x'{packed.hex()}', checksum = {crc32(packed)}"
        change(path, f"UPDATE games SET {values} WHERE number = {number}")
    assert [entry.number for entry in history.games(2)] == [4, 1]
    assert history.database.set_aside is None
    assert "Update the app" in narration.refusal(history.problem, words.speaker())
    with pytest.raises(Unavailable):
        finish(exporting.export_all(history))
