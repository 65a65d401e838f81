import random
import sqlite3
from contextlib import closing, suppress

import pytest

from companion import words
from companion.history import History, database, exporting, importing, rescuing
from shared_rules import narration, saved
from shared_rules.refusal import Refused
from tests.companion.history.kit import SHORT, change, everything, finish, game, go_on
from tests.shared_rules.random_games import any_record


def filled(opened, count=3):
    history = opened()
    records = [any_record(seed, 60) for seed in range(count)]
    for record in records:
        history.keep(record)
    history.close()
    return [bytes(record.packed) for record in records]


DAMAGE = {
    "text": lambda path: path.write_text("my shopping list " * 100),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:9000]),
    "blank pages": lambda path: path.write_bytes(path.read_bytes()[:4096].ljust(path.stat().st_size, b"\0")),
    "another program's": lambda path: change(path, "PRAGMA application_id = 7"),
    "a table gone": lambda path: change(path, "DROP TABLE games"),
    "a spoilt record": lambda path: change(path, "UPDATE games SET packed = x'01ff'"),
    "a record that is text": lambda path: change(path, "UPDATE games SET packed = 'x'"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_set_aside_and_never_overwritten(opened, path, damage):
    expected = {}
    for time in (1, 2):
        filled(opened)
        DAMAGE[damage](path)
        expected[f"history-damaged-{time}.sqlite"] = path.read_bytes()
        history = opened()
        assert history.games() == []
        assert (history.problem.why, history.problem.detail) == ("history-damaged", list(expected)[-1])
        history.keep(game(SHORT))
        history.close()
        with closing(opened()) as again:
            assert everything(again) == [game(SHORT).packed]
            assert (again.problem, again.database.set_aside.name) == (None, list(expected)[-1])
    assert {file.name: file.read_bytes() for file in path.parent.glob("*damaged*")} == expected


def test_the_move_that_finds_the_damage_is_kept(opened, path):
    filled(opened)
    DAMAGE["blank pages"](path)
    history = opened()
    history.keep(game(SHORT))
    assert history.problem.why == "history-damaged"
    assert everything(history) == [game(SHORT).packed]


def test_a_mistake_in_a_query_is_not_taken_for_damage(history):
    history.keep(game(SHORT))
    with pytest.raises(Refused):
        history.database.run(lambda db: db.execute("SELECT nothing_of_the_kind FROM games"))
    assert history.database.set_aside is None
    assert len(history.games()) == 1


def test_random_damage_never_crashes(opened, path, tmp_path):
    filled(opened, 8)
    sound, chance, found = path.read_bytes(), random.Random(1), 0
    used = [at for at, byte in enumerate(sound) if byte]
    for trial in range(150):
        spoilt = bytearray(sound)
        for at in chance.sample(used, 3):
            spoilt[at] = chance.randrange(256)
        (where := tmp_path / f"{trial}.sqlite").write_bytes(spoilt)
        with closing(opened(where)) as history:
            history.last_table(), history.stored_size(b"some")
            for entry in history.games():
                history.record(entry.number)
            for player in history.players():
                history.form(player), history.games(player=player)
            with suppress(Refused):
                history.keep(any_record(0, 70))
                history.keep(game(SHORT))
                if history.database.set_aside and trial % 5 == 0:
                    finish(rescuing.rescue(history, history.database.set_aside))
            found += history.problem is not None
    assert found > 50


def test_games_are_rescued_from_a_damaged_file(opened, path):
    kept = filled(opened, 120)
    with closing(opened()) as history:
        history.delete_game(1)
    whole = path.read_bytes()
    page = whole.index(kept[60]) // 4096 * 4096
    path.write_bytes(spoilt := whole[:page] + bytes(4096) + whole[page + 4096 :])
    history = opened()
    assert history.record(61) is None
    progress = finish(rescuing.rescue(history, history.database.set_aside))
    history.keep(any_record(0, 60))
    survivors = [packed for packed in kept[1:] if packed in spoilt]
    assert everything(history) == survivors[::-1]
    assert progress.added == len(survivors) == 119 - len(progress.refused) > 100
    assert history.database.set_aside.read_bytes() == spoilt


def test_a_full_disk_gets_a_message_and_loses_nothing(opened):
    history = opened()
    limit = "PRAGMA max_page_count = {}"
    history.database.connection.execute(limit.format(1))  # SQLite makes that the present size
    long = game("0 roll" + ", 0 look" * 2000)
    for _ in range(3):
        with pytest.raises(Refused) as refusal:
            history.keep(go_on(long, "0 look"))
        assert refusal.value.why == history.problem.why == "history-full"
    assert history.stored_size(long.setup.id) == len(long.packed)
    history.database.connection.execute(limit.format(10**6))
    history.keep(game(SHORT, id=b"next"))
    assert history.problem is None
    assert everything(opened()) == [game(SHORT, id=b"next").packed, long.packed]


def test_what_a_second_app_held_up_is_saved_on_closing(opened, path):
    history = opened()
    with closing(sqlite3.connect(path)) as other, pytest.raises(Refused) as refusal:
        other.execute("BEGIN IMMEDIATE")
        history.keep(game(SHORT))
    assert refusal.value.why == "history-disk"
    history.close()
    assert everything(opened()) == [game(SHORT).packed]


def test_a_place_that_cannot_be_opened_gets_a_message_and_play_goes_on(opened, path):
    path.write_text("a file where the folder should be")
    history = opened(path / "history.sqlite")
    history.keep(game(SHORT))
    assert history.problem.why == "history-closed"
    assert len(history.games()) == 1
    assert history.problem.detail in narration.refusal(history.problem, words.speaker("da"))


def test_a_history_that_could_not_be_opened_recovers_with_all_games_and_gives_no_backup_until_then(
    opened, path
):
    stored = filled(opened)
    path.rename(hidden := path.with_name("hidden"))
    path.mkdir()
    history = opened()
    history.keep(game(SHORT), b"box", 1)
    history.note_caught_up(b"box", 1)
    for job in (exporting.export_all(history), importing.import_file(history, saved.dumps(game(SHORT)))):
        with pytest.raises(Refused) as refusal:
            finish(job)
        assert refusal.value.why == "history-closed"
    assert history.caught_up_to(b"box") == 0
    path.rmdir()
    hidden.rename(path)
    assert finish(exporting.export_all(history)).total == len(stored) + 1
    assert history.problem is None
    assert everything(opened()) == [game(SHORT).packed, *reversed(stored)]


def test_no_backup_is_made_while_a_game_waits_for_the_disk(history):
    history.database.connection.execute("PRAGMA query_only = ON")
    with pytest.raises(Refused):
        history.keep(game(SHORT))
    with pytest.raises(Refused):
        finish(exporting.export_all(history))
    history.database.connection.execute("PRAGMA query_only = OFF")
    assert (finish(exporting.export_all(history)).total, history.problem) == (1, None)


@pytest.mark.parametrize("moment", range(1, 14))
def test_a_second_app_may_make_the_file_at_any_moment_of_the_first_ones_start(
    opened, path, monkeypatch, moment
):
    statements, connect = [], sqlite3.connect

    def second_app_starts(statement):
        statements.append(statement)
        if len(statements) == moment:
            History(path).close()

    def connect_first(*arguments, **options):
        monkeypatch.setattr(sqlite3, "connect", connect)
        connection = connect(*arguments, **options)
        connection.set_trace_callback(second_app_starts)
        return connection

    monkeypatch.setattr(database, "_BUSY_SECONDS", 0)
    monkeypatch.setattr(database, "_OPENING_PAUSE", 0)
    monkeypatch.setattr(sqlite3, "connect", connect_first)
    history = opened()
    assert len(statements) >= moment
    assert (history.problem, history.database.set_aside) == (None, None)


def test_two_apps_that_find_the_same_damage_set_it_aside_once(opened, path):
    filled(opened)
    DAMAGE["a spoilt record"](path)
    first, second = opened(), opened()
    first.games()
    first.keep(game(SHORT))
    assert everything(second) == [game(SHORT).packed]
    assert second.database.set_aside.name == "history-damaged-1.sqlite"
