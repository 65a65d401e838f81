"""The plain image or the PSRAM one, by the heap that the board reports, and a box's data across a change."""

import pytest

from tests.support.usb.bootloader import PLAIN, SPIRAM, installed, make_image
from tests.support.usb.releases import FIREBEETLE, NEW, OLD, OWNERS

SHORT = [3, 14, 40, 70]  # 56 of Python's own + 14 + 40 + 30 that the radio leaves - 8 in reserve = 132 KB
ENOUGH = [3, 15, 40, 70]
UPDATED = NEW | OWNERS | FIREBEETLE


@pytest.fixture
def box(board):
    board.flash.install(OLD | OWNERS | FIREBEETLE)
    return board


def runs(board):
    return installed(board.program)["machine"]


def kept(board):
    files = board.files()
    files.pop("psram", None)
    return not board.erased and files == UPDATED


def test_every_usable_piece_of_the_heap_counts_and_just_enough_will_do(box, flash, site):
    box.free_blocks_kb = ENOUGH
    code, said = flash()
    assert code == 0 and "Bluetooth on: 133 KB" in said and "short" not in said and not site.asked


@pytest.mark.parametrize(("options", "typed"), [([], "y\n"), (["--yes"], ""), (["--psram"], "")])
def test_a_short_heap_gets_the_psram_image_and_later_updates_keep_it(box, flash, site, options, typed):
    box.free_blocks_kb = SHORT
    assert flash(*options, typed=typed)[0] == 0 and runs(box) == SPIRAM and kept(box)
    assert flash()[0] == 0 and runs(box) == SPIRAM and len(site.asked) == 1


def test_a_blank_board_that_proves_short_ends_with_the_psram_image(blank, flash):
    blank.free_blocks_kb = SHORT
    code, said = flash(typed="y\ny\n")
    assert code == 0 and said.count("ERASES") == 1 and runs(blank) == SPIRAM


@pytest.mark.parametrize("typed", ["n\n", ""])
def test_an_offer_that_is_not_taken_changes_nothing(box, flash, site, typed):
    box.free_blocks_kb = SHORT
    code, said = flash(typed=typed)
    assert code == 1 and "Bluetooth on: 132 KB" in said and "The PSRAM image has room" in said
    assert not site.asked and box.files() == OLD | OWNERS | FIREBEETLE


def test_a_short_board_without_psram_is_told_what_to_do_and_each_way_works(box, flash, site):
    box.free_blocks_kb, box.package, box.psram = SHORT, "D0WD", False
    code, said = flash("--yes")
    assert code == 1 and "use a FireBeetle 2 ESP32-E N16R2" in said
    assert not site.asked and box.files() == OLD | OWNERS | FIREBEETLE
    code, said = flash("--psram")
    assert code == 1 and "has no PSRAM. Run this again with --plain" in said
    code, said = flash("--plain")
    assert code == 0 and "may restart" in said and runs(box) == PLAIN and box.files() == UPDATED


@pytest.mark.parametrize("psram", [True, False])
def test_a_box_that_never_chose_its_psram_image_moves_to_the_plain_one(box, flash, psram):
    box.put(make_image(machine=SPIRAM))
    box.psram = psram
    assert flash(state="playing")[0] == 0 and runs(box) == PLAIN
    assert not box.erased and box.files() == UPDATED


def test_it_gets_the_psram_image_back_if_the_plain_one_is_short(box, flash, site):
    box.put(make_image(machine=SPIRAM))
    box.free_blocks_kb, box.package = SHORT, "D0WD"  # a WROVER
    assert flash()[0] == 0 and runs(box) == SPIRAM and kept(box) and len(site.asked) == 2


def test_another_programs_micropython_is_replaced_only_with_leave(board, flash):
    board.put(make_image(machine=SPIRAM))
    board.flash.write("weather.py", "rain = 1\n")
    assert flash(typed="n\n")[0] == 1 and runs(board) == SPIRAM


def test_a_chosen_image_outlasts_a_new_micropython_until_plain_is_asked_for(box, flash, tmp_path):
    (tmp_path / "psram.bin").write_bytes(make_image(machine=SPIRAM))
    assert flash("--yes", "--image", str(tmp_path / "psram.bin"))[0] == 0
    box.put(make_image(machine=SPIRAM, version=[1, 28, 0]))
    assert flash("--yes")[0] == 0 and runs(box) == SPIRAM and kept(box)
    assert installed(box.program)["version"] == [1, 29, 0]
    assert flash("--plain")[0] == flash()[0] == 0 and runs(box) == PLAIN and box.files() == UPDATED


@pytest.mark.parametrize("cut_at", [b"\xc0\x00\x11", b"new mia"], ids=["image", "files"])
@pytest.mark.parametrize(
    ("before", "blocks", "after"), [(SPIRAM, ENOUGH, PLAIN), (PLAIN, SHORT, SPIRAM)], ids=["plain", "psram"]
)
def test_a_cable_pulled_during_a_change_of_image_costs_no_data(
    box, flash, monkeypatch, before, blocks, after, cut_at
):
    monkeypatch.setattr("esptool.loader.ESPLoader.WRITE_FLASH_ATTEMPTS", 1)
    box.put(make_image(machine=before))
    box.free_blocks_kb = blocks
    box.tamper = lambda data: None if cut_at in data else data
    assert flash("--yes")[0] == 1 and OWNERS.items() <= box.files().items()
    box.tamper = lambda data: data
    assert flash("--yes")[0] == 0 and runs(box) == after and kept(box)


def test_a_radio_that_wont_start_is_named(box, flash):
    box.radio_works = False
    code, said = flash()
    assert code == 1 and "Bluetooth didn't start" in said and box.files() == OLD | OWNERS | FIREBEETLE
