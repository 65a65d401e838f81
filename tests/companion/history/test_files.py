import io
import json
import re
import unicodedata
import zipfile
from datetime import UTC, datetime

import pytest

from companion import words
from companion.history import exporting, importing, periods
from companion.history.dating import Known
from shared_rules import narration, saved
from shared_rules.refusal import Refused
from tests.companion.history.kit import NOON, SHORT, archive, everything, finish, game, start_of, totals
from tests.shared_rules.kit import Chance
from tests.shared_rules.random_games import any_record

NO_ID = bytes(4)


def take(history, raw):
    return finish(importing.import_file(history, raw))


def test_a_whole_history_moves_to_another_phone_and_twice_is_once(opened, tmp_path):
    old, new = opened(), opened(tmp_path / "new.sqlite")
    for seed in range(45):
        old.clock.now -= 3600 * (seed % 2)
        old.keep(any_record(seed))
    export = finish(exporting.export_all(old))
    first, second = take(new, export.content), take(new, export.content)
    assert (first.added, first.known, second.added, second.known) == (45, 0, 0, 45)
    assert everything(new) == everything(old)
    assert [entry.date for entry in new.games(99)] == [entry.date for entry in old.games(99)]
    assert totals(new) == totals(old)


def test_an_export_is_a_saved_game_and_no_name_gets_into_a_path(history):
    record = game(SHORT, ("../../etc/passwd", "C:\\CON"))
    history.keep(record)
    name, text = exporting.export_game(record, NOON)
    assert saved.loads(text).packed == record.packed
    assert json.loads(text)["date"] == "2025-06-15T15:06:40+00:00"
    assert re.fullmatch(r"bluffbox-2025-06-1[56]-mia-00000001\.json", name)
    assert zipfile.ZipFile(io.BytesIO(finish(exporting.export_all(history)).content)).namelist() == [
        f"000001-{name}",
        "bluffbox.notes",
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("id", [NO_ID, b"some"])
def test_a_file_from_an_editor_is_the_same_game(history, encoding, id):
    clean = saved.dumps(game(SHORT, ("Jürgen", "Søren"), id))
    assert take(history, clean.decode().replace("\n", "\r\n").encode(encoding)).added == 1
    assert take(history, clean).known == 1
    assert take(history, unicodedata.normalize("NFD", clean.decode()).encode()).known == 1
    assert set(history.regulars()) == {"Jürgen", "Søren"}


def test_games_without_an_id_are_told_apart_and_known_again_from_their_export(history):
    for names in (("Anna", "Ben"), ("Anna", "Cleo")):
        assert take(history, saved.dumps(game(SHORT, names, NO_ID))).added == 1
    assert take(history, finish(exporting.export_all(history)).content).known == 2


def test_a_longer_file_extends_a_game_and_a_shorter_one_does_nothing(history):
    history.keep(start_of(game(SHORT), 4))
    assert take(history, saved.dumps(game(SHORT))).added == 1
    assert take(history, saved.dumps(start_of(game(SHORT), 6))).known == 1
    assert everything(history) == [game(SHORT).packed]


def test_importing_brings_back_a_deleted_game_but_not_a_deleted_name(history):
    history.keep(game(SHORT))
    history.delete_game(1)
    assert take(history, saved.dumps(game(SHORT))).added == 1
    history.delete_player(history.players()[0].number)
    assert take(history, saved.dumps(game(SHORT))).known == 1
    assert take(history, finish(exporting.export_all(history)).content).known == 1
    assert history.regulars() == ["Anna"]


def dated(date):
    return json.dumps(saved.to_json(game(SHORT)) | {"date": date}).encode()


@pytest.mark.parametrize(
    "date",
    [
        "2026-03-04T20:15",
        " 2026-03-04 20:15:00",
        "04.03.2026 20:15",
        "4.3.2026, 20.15",
        "2026/3/4 20:15",
        datetime(2026, 3, 4, 20, 15).astimezone(UTC).isoformat().replace("+00:00", "z"),
    ],
)
def test_a_date_is_read_as_it_was_meant(history, date):
    take(history, dated(date))
    (entry,) = history.games()
    assert (datetime.fromtimestamp(entry.date), entry.known) == (datetime(2026, 3, 4, 20, 15), Known.TIME)


@pytest.mark.parametrize(
    "date", ["2026-03-01", "1.3.2026", "20260301", "2026-03-01 00:00:00", "2026-03-01T00:00:00.000Z"]
)
def test_a_plain_day_is_that_days_evening_in_that_months_league(history, date):
    take(history, dated(date))
    (entry,) = history.games()
    assert entry.known == Known.EVENING
    assert (
        str(periods.month(entry.date).first_day) == str(periods.evening(entry.date).first_day) == "2026-03-01"
    )


@pytest.mark.parametrize(
    "date",
    [
        "04/03/2026",
        "4.3.26",
        "31.02.2026",
        "2026-03-04 8:15 PM",
        "yesterday",
        5,
        "9999-12-31",
        "1969-01-01",
        [],
    ],
)
def test_a_date_that_could_be_misread_is_refused_by_name(history, date):
    [(_, refused)] = take(history, dated(date)).refused
    assert json.dumps(date) in narration.refusal(refused, words.speaker())
    assert history.games() == []


@pytest.mark.parametrize(("date", "known"), [(None, Known.NOTHING), ("2026-03-01", Known.EVENING)])
def test_a_backup_makes_no_date_surer_than_it_was(history, opened, tmp_path, date, known):
    other = opened(tmp_path / "other.sqlite")
    take(history, dated(date))
    take(other, finish(exporting.export_all(history)).content)
    assert other.games() == history.games()
    assert (other.games()[0].known, other.played_tonight()) == (known, False)


def test_one_bad_game_in_an_archive_does_not_stop_the_others(history, tmp_path):
    good = saved.dumps(game(SHORT))
    members = {
        "a.json": good.replace(b"61", b"31"),
        "b.json": good + b" " * saved.MAX_BYTES,
        "../c.JSON": good,
        "__MACOSX/._c.json": b"\0\5",
        "notes.txt": b"hello",
    }
    progress = take(history, archive(members))
    assert [(name, refused.why) for name, refused in progress.refused] == [
        ("a.json", "too-low"),
        ("b.json", "big-file"),
    ]
    assert everything(history) == [game(SHORT).packed]
    assert not list(tmp_path.parent.glob("c.JSON"))


@pytest.mark.parametrize(
    ("raw", "why"),
    [
        (b"", "not-a-game"),
        (b"milk, eggs", "not-a-game"),
        (b"\xff\xd8\xff\xe0 a photo", "not-a-game"),
        (b'{"name": "another program"}', "not-a-game"),
        (saved.dumps(game(SHORT)).replace(b"mia", b"poker"), "such-game"),
        (b"[]", "not-a-game"),
        (b'{"format": 2}', "format"),
        (saved.dumps(game()), "games-inside"),
    ],
)
def test_a_bad_file_is_refused_with_its_reason(history, raw, why):
    assert [refused.why for _, refused in take(history, raw).refused] == [why]
    assert history.games() == []


@pytest.mark.parametrize(
    ("limit", "why"),
    [
        ("MAX_GAMES", "many-games"),
        ("MAX_ARCHIVE_BYTES", "big-archive"),
        ("MAX_UNPACKED_BYTES", "big-archive"),
    ],
)
def test_past_a_limit_nothing_is_read(history, monkeypatch, limit, why):
    monkeypatch.setattr(importing, limit, 1)
    with pytest.raises(Refused) as refusal:
        take(history, archive(dict.fromkeys(("a.json", "b.json"), saved.dumps(game(SHORT)))))
    assert refusal.value.why == why
    assert history.games() == []


def test_a_spoilt_archive_is_refused_or_read_right(history):
    whole, chance, reasons = archive({"a.json": saved.dumps(game(SHORT))}), Chance(1), set()
    for _ in range(1500):
        try:
            reasons |= {refused.why for _, refused in take(history, chance.spoil(whole)).refused}
        except Refused as refused:
            reasons.add(refused.why)
    assert "broken" in reasons
    assert everything(history) == [game(SHORT).packed]


def test_half_an_export_does_not_pass_for_a_whole_one(history):
    for seed in range(3):
        history.keep(any_record(seed))
    history.database.connection.execute("UPDATE games SET packed = packed || x'020c09' WHERE number = 2")
    with pytest.raises(Refused) as refusal:
        finish(exporting.export_all(history))
    assert refusal.value.why == "history-damaged"


def test_the_quick_export_writes_what_the_plain_one_does(history):
    records = [any_record(seed) for seed in range(60)]
    for record in records:
        history.keep(record)
    with zipfile.ZipFile(io.BytesIO(finish(exporting.export_all(history)).content)) as whole:
        written = [whole.read(name) for name in whole.namelist()[:-1]]
    assert written == [exporting.export_game(record, NOON)[1] for record in records]


@pytest.mark.parametrize("notes", [b"", b"[]", b'{"format": 1}', b'{"format": 1e999}', b'{"format": 2}'])
def test_bad_notes_cost_no_game(history, notes):
    progress = take(history, archive({"a.json": saved.dumps(game(SHORT)), "bluffbox.notes": notes}))
    assert (progress.added, [name for name, _ in progress.refused]) == (1, ["bluffbox.notes"])
