"""A changed byte is put right or reported. It is never shown, and never exported."""

import sqlite3
import zipfile
from contextlib import closing, suppress
from io import BytesIO

import pytest

from companion.history import exporting, periods, rescuing, schema
from companion.history.dating import Known
from companion.history.league import Scope
from shared_rules.refusal import Refused
from tests.companion.history.kit import NOON, SHORT, change, everything, finish, game

ALWAYS, BOX = Scope(periods.ALL_TIME), b"box--1"


@pytest.fixture
def sound(opened, path):
    """The bytes of a file that has a row in every table."""
    with closing(opened()) as history:
        for number, rival in enumerate(("Ben", "Benny", "Cleo", "Dan", "Ben"), 1):
            history.keep(game(SHORT, ("Anna", rival), number.to_bytes(4)), BOX, number)
        history.merge(history.player_named("Benny").number, history.player_named("Ben").number)
        history.delete_player(history.player_named("Cleo").number)
        history.delete_game(4)
        history.note_caught_up(BOX, 4)
        history.note_dropped(3)
        history.work_out(Scope(periods.year(NOON)))
    return path.read_bytes()


def backup(history):
    with suppress(Refused), zipfile.ZipFile(BytesIO(finish(exporting.export_all(history)).content)) as whole:
        return [whole.read(name) for name in whole.namelist()]


VIEWS = (
    lambda history: [(entry, entry.setup.names) for entry in history.games()],
    everything,
    lambda history: [(player, history.form(player)) for player in history.players()],
    lambda history: (
        history.league(ALWAYS),
        history.duels(1, ALWAYS),
        history.league(Scope(periods.year(NOON))),
    ),
    lambda history: history.evening(NOON).lines,
    lambda history: (table := history.last_table()) and table.names,
    lambda history: (history.caught_up_to(BOX), history.dropped(), history.color_of("Anna")),
    backup,
)


def test_a_changed_byte_anywhere_in_a_record_is_put_right(opened, path, sound):
    packed = bytes(game(SHORT, id=(5).to_bytes(4)).packed)
    with closing(opened()) as history:
        right = everything(history), backup(history)
    for at in range(sound.index(packed), sound.index(packed) + len(packed)):
        path.write_bytes(sound[:at] + bytes([sound[at] ^ 4]) + sound[at + 1 :])
        with closing(opened()) as history:
            assert ((everything(history), backup(history)), history.problem) == (right, None)


@pytest.mark.parametrize("table", schema.CHECKSUMMED)
def test_no_changed_value_is_believed(opened, path, sound, table):
    with closing(opened()) as history:
        right = [view(history) for view in VIEWS]
    key, others = schema.CHECKSUMMED[table]
    reported = 0
    # A changed key only hides its row from a look-up by name. The list of players and a backup report it.
    for column in [each for each in others.split() or key.split() if each != "key"]:
        for view, expected in zip(VIEWS, right, strict=True):
            path.write_bytes(sound)
            with closing(sqlite3.connect(path)) as db, db:
                changed = f"iif(typeof({column}) = 'integer', {column} + 1, {column} || 'x')"
                db.execute(f"UPDATE {table} SET {column} = {changed}")
            with closing(opened()) as history:
                assert view(history) == expected or history.problem.why == "history-damaged", column
                reported += bool(history.problem)
    assert reported


def test_every_column_but_the_records_is_sealed(history):
    db = history.database.connection
    tables = db.execute("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'")
    unsealed = {
        (table, column)
        for (table,) in tables.fetchall()
        for (column,) in db.execute("SELECT name FROM pragma_table_info(?)", (table,))
        if column not in ("seal", *" ".join(schema.CHECKSUMMED[table]).split())
    }
    assert unsealed == {("games", "packed"), ("games", "checksum"), ("games", "erased")}  # `erased` is unused


def test_an_update_does_not_mend_a_broken_seal(opened, path, sound):
    change(path, "UPDATE totals SET wins = 99")
    history = opened()
    history.keep(game(SHORT, id=b"next"))
    assert (history.players(), history.problem.why) == ([], "history-damaged")


def test_a_rescue_takes_what_is_sound_with_merged_names_and_no_more(opened, path, sound):
    change(
        path,
        "UPDATE games SET date = date - 999999 WHERE number = 1",
        "UPDATE games SET checksum = checksum + 65793 WHERE number = 3",
    )
    history = opened()
    assert history.games() == []
    progress = finish(rescuing.rescue(history, history.database.set_aside))
    assert [name for name, _ in progress.refused] == ["3"]
    assert [(entry.date, entry.known) for entry in history.games()] == [
        (NOON, Known.TIME),
        (NOON, Known.TIME),
        (NOON, Known.NOTHING),
    ]
    assert history.player_named("Benny").name == "Ben"
