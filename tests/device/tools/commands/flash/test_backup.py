"""`bluffbox backup`, and `bluffbox flash --restore` onto another board."""

import itertools
import random
import zipfile

import pytest

from companion.link import Keys, State
from device.simulator.box import VirtualBox
from device.simulator.harness import Harness
from device.simulator.parts import Parts
from device.tools.commands.flash import backup_file
from tests.support.boxes import flash_with, new_table
from tests.support.paths import ROOT
from tests.support.room import Shelf
from tests.support.usb.bootloader import PLAIN, make_image
from tests.support.usb.releases import DRAWER, FIREBEETLE, NEW, OLD, OWNERS

STORAGE = ROOT / "tests" / "device" / "firmware" / "storage"
ABOUT = {"bluffbox-backup.json": '{"version": 1}'}


@pytest.fixture
def file(tmp_path):
    return tmp_path / "box.zip"


@pytest.fixture
def old_box(blank):
    blank.become("ESP32", None).put(make_image(machine=PLAIN))
    blank.flash.install(OLD | OWNERS | DRAWER)
    return blank


def zipped(file, files):
    with zipfile.ZipFile(file, "w") as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return file


@pytest.mark.parametrize("release", ["stored-1", "stored-2"])
async def test_a_released_box_with_no_psram_moves_to_a_feather_and_its_phone_follows(
    blank, flash, file, tmp_path, release
):
    shelf, keys = Shelf(), Keys(tmp_path / "keys.json")
    stored = flash_with(STORAGE / release)
    data = {path[1:]: stored.read(path) for path in stored.files() if path.startswith("/data/")}
    async with new_table(stored) as table:
        old_id, was = (
            table.inside.box_id(),
            (table.inside.packed(), table.inside.cup(), table.inside.settings()),
        )
        keys.put(old_id, table.inside.trusted_keys()[0])
        link = await table.connect(table.new_phone(shelf, keys=keys))
        await table.box.until(lambda: not link.is_fetching)

    blank.become("ESP32", None).put(make_image(machine=PLAIN))
    blank.flash.install(OLD | data | DRAWER)
    assert flash(file, command="backup", state="asleep")[0] == 0
    blank.unplug()
    blank.become("ESP32-S3", "quad", native=True)
    code, said = flash("--restore", file, "--board", "feather-s3", typed="y\n", firmware=None)
    assert code == 0 and "Pair each phone again" in said and data.items() <= blank.files().items()

    new_box = VirtualBox(blank.flash, parts=Parts(display="sh1106"))
    new_box.radio.mac = bytes(range(6))
    async with Harness(new_box) as table:
        assert table.inside.box_id() != old_id
        assert (table.inside.packed(), table.inside.cup(), table.inside.settings()) == was
        await table.hands.choose("settings", "pair-phone")
        new_shelf = Shelf()
        link = table.new_phone(new_shelf, keys=keys)
        await table.box.until(lambda: link.boxes)
        link.choose(link.boxes[0])
        await table.box.until(lambda: link.state is State.PAIRING)
        await table.connect(link)
        await table.box.until(lambda: not link.is_fetching)
        assert new_shelf == shelf and len(shelf) > 1


def test_a_backup_changes_nothing_and_is_for_its_owner_alone(old_box, flash, file):
    before = old_box.read()
    code, said = flash(file, command="backup", state="playing")
    assert code == 0 and "hidden" in said and old_box.read() == before and old_box.state == "prompt"
    assert backup_file.read(file) == OWNERS | DRAWER and file.stat().st_mode & 0o777 == 0o600


def test_it_needs_no_working_micropython(old_box, flash, file):
    old_box.put(b"half written")
    assert flash(file, command="backup")[0] == 0 and backup_file.read(file) == OWNERS | DRAWER


def test_it_never_overwrites(old_box, flash, file):
    file.write_text("precious")
    code, said = flash(file, command="backup")
    assert code == 1 and "File exists" in said and file.read_text() == "precious"


def test_a_board_with_nothing_to_save_leaves_no_file(blank, flash, file):
    code, said = flash(file, command="backup")
    assert code == 1 and "nothing to save" in said and not file.exists()


@pytest.mark.parametrize("reads", [0, 3, 6])
def test_a_pulled_cable_leaves_no_file_and_is_not_taken_for_damage(old_box, flash, file, reads):
    count = itertools.count()
    old_box.tamper = lambda data: None if b"\xc0\x00\xd2" in data and next(count) == reads else data
    code, said = flash(file, command="backup")
    assert code == 1 and "Run the same command again" in said and not file.exists()


def test_a_box_with_games_of_its_own_is_restored_only_with_erase(board, flash, file):
    board.flash.install(OLD | FIREBEETLE | {"data/past/0": b"its own"})
    before = board.read()
    code, said = flash("--yes", "--restore", zipped(file, ABOUT | OWNERS | DRAWER))
    assert code == 1 and "games of its own" in said and board.read() == before
    assert flash("--erase", "--restore", file, typed="y\n")[0] == 0
    assert board.files() == NEW | OWNERS | FIREBEETLE


def test_an_interrupted_restore_is_finished_by_the_same_command(blank, flash, file, monkeypatch):
    monkeypatch.setattr("esptool.loader.ESPLoader.WRITE_FLASH_ATTEMPTS", 1)
    command = "--yes", "--board", "devkit", "--restore", zipped(file, ABOUT | OWNERS | DRAWER)
    # At the last write, which is the superblock's.
    blank.tamper = lambda data: None if b"\xc0\x00\x10" in data and b"a game" in blank.read() else data
    assert flash(*command)[0] == 1 and b"a game" in blank.read()
    blank.tamper = lambda data: data
    assert flash(*command)[0] == 0 and blank.files() == NEW | OWNERS | DRAWER


def test_the_games_of_a_full_box_fit_on_one_as_large_and_more_are_refused(blank, flash, file):
    volume = random.Random(1).randbytes(45_000)
    full = {f"data/past/{number}": volume for number in range(25)}  # the archive's share of 4 MB
    more = {f"data/past/{number}": volume for number in range(40)}
    options = "--yes", "--board", "devkit", "--restore"
    code, said = flash(*options, zipped(file, ABOUT | more), firmware=None)
    assert code == 1 and "don't fit on a board with 4 MB" in said and not blank.read().strip(b"\xff")
    assert flash(*options, zipped(file, ABOUT | full), firmware=None)[0] == 0
    assert full.items() <= blank.files().items()


@pytest.mark.parametrize(
    ("files", "fault"),
    [
        (None, "can't be read"),
        (OWNERS, "wasn't made by"),
        (ABOUT | DRAWER, "wasn't made by"),
        (ABOUT | OWNERS | {"boot.py": "print(1)"}, "wasn't made by"),
        (ABOUT | {"data/../boot.py": "print(1)"}, "wasn't made by"),
        (ABOUT | OWNERS | {"data/games": "also a folder"}, "wasn't made by"),
        (OWNERS | {"bluffbox-backup.json": "[]"}, "wasn't made by"),
        (OWNERS | {"bluffbox-backup.json": '{"version": 2}'}, "a later Bluffbox"),
    ],
)
def test_a_file_that_is_no_backup_is_refused(flash, file, site, files, fault):
    code, said = flash("--yes", "--restore", zipped(file, files) if files else file)
    assert code == 1 and fault in said and "Calling the board" not in said


@pytest.mark.parametrize(
    "spoil", [lambda whole: whole[:-30], lambda whole: whole.replace(b"a game", b"a gume")]
)
def test_so_is_a_damaged_one(flash, file, spoil):
    file.write_bytes(spoil(zipped(file, ABOUT | OWNERS).read_bytes()))
    assert "is damaged" in flash("--yes", "--restore", file)[1]
