import os
import stat

import pytest

from companion.link import Keys

ONE, TWO = b"box--1", b"box--2"
SAVED = '{"format": 1, "boxes": [{"id": "626f782d2d31", "key": "' + "07" * 16 + '"}]}'


@pytest.fixture
def path(tmp_path):
    return tmp_path / "keys.json"


def test_keys_come_back_with_the_box_last_used_first(tmp_path):
    path = tmp_path / "new" / "keys.json"
    keys = Keys(path)
    for box_id in (ONE, TWO, ONE):
        keys.put(box_id, box_id.ljust(16))
    again = Keys(path)
    assert (again.boxes(), again.get(TWO), again.problem) == ([ONE, TWO], TWO.ljust(16), None)
    again.forget(ONE)
    assert Keys(path).boxes() == [TWO]


def test_only_the_user_can_read_them(path):
    path.write_text(SAVED)
    path.chmod(0o644)
    Keys(path).put(TWO, bytes(16))
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


@pytest.mark.parametrize("encoding", ["ascii", "utf-8-sig", "utf-16"])
def test_the_stored_format(path, encoding):
    path.write_bytes((SAVED + "\r\n").encode(encoding))
    assert Keys(path).get(ONE) == b"\7" * 16


@pytest.mark.parametrize(
    "content",
    ["", "[]", "null", "[" * 60_000, SAVED[:-9], SAVED.replace(": 1", ": 2"), SAVED.replace("07", "", 1)],
    ids=["empty", "list", "null", "nested", "cut", "later-format", "short-key"],
)
def test_a_damaged_file_is_set_aside_and_never_overwritten(path, content):
    for number in (1, 2):
        path.write_text(content)
        keys = Keys(path)
        assert (keys.boxes(), keys.problem.why) == ([], "keys-damaged")
        assert keys.problem.detail == f"keys.json.damaged-{number}"
        keys.put(ONE, bytes(16))
        assert path.with_name(f"keys.json.damaged-{number}").read_text() == content
        assert Keys(path).boxes() == [ONE]


def test_a_failed_save_keeps_the_old_file_and_the_new_key(path, monkeypatch):
    def full(_):
        raise OSError("No space left on device")

    path.write_text(SAVED)
    keys = Keys(path)
    monkeypatch.setattr(os, "fsync", full)
    keys.put(TWO, bytes(16))
    assert (keys.get(TWO), keys.problem.why) == (bytes(16), "keys-unsaved")
    assert (path.read_text(), list(path.parent.iterdir())) == (SAVED, [path])
