"""Boards with PSRAM that shows, with PSRAM that doesn't, and with none."""

import pytest

from device.firmware.board.boards import BOARDS
from tests.support.usb.bootloader import PLAIN, S3, S3_OCTAL, SPIRAM, installed, make_image
from tests.support.usb.releases import DRAWER, NEW, OLD, OWNERS, on_the_wire

UPDATED = NEW | OWNERS | DRAWER


def old_box(blank, psram, fused=False, machine=PLAIN):
    blank.become("ESP32", psram, fused=fused).put(make_image(machine=machine))
    blank.flash.install(OLD | OWNERS | DRAWER)
    return blank


def test_a_box_whose_chip_holds_psram_leaves_the_plain_image_with_no_question(blank, flash):
    box = old_box(blank, "quad", fused=True)
    assert flash(state="playing")[0] == 0 and installed(box)["machine"] == SPIRAM and box.files() == UPDATED


def test_a_wrover_box_does_so_with_one_question_and_never_another(blank, flash, site):
    box = old_box(blank, "quad")
    assert flash(typed="y\n")[0] == 0 and installed(box)["machine"] == SPIRAM and box.files() == UPDATED
    assert flash()[0] == flash("--erase", typed="y\n")[0] == 0 and box.files() == NEW | DRAWER


def test_a_new_wrover_gets_its_files_through_the_bootloader(blank, flash):
    blank.become("ESP32", "quad", fused=False).write(0x200000, b"another program's data")
    code, said = flash("--board", "devkit", "--display", "sh1106", typed="y\ny\n")
    assert code == 0 and "Files copied" not in said and blank.files() == NEW | DRAWER


@pytest.mark.parametrize(
    ("machine", "options", "typed", "is_tried"),
    [
        (PLAIN, [], "\n", False),
        (SPIRAM, ["--yes"], "", False),
        (PLAIN, [], "y\n", True),
        (PLAIN, ["--yes", "--erase"], "", True),
    ],
)
def test_a_box_with_none_is_left_as_it_was(blank, flash, site, machine, options, typed, is_tried):
    box = old_box(blank, None, machine=machine)
    before = box.read()
    code, said = flash(*options, typed=typed)
    assert code == 1 and "has no PSRAM" in said and box.read() == before and bool(site.asked) == is_tried
    assert BOARDS["firebeetle"].title in said and "bluffbox backup FILE" in said and box.state == "prompt"


@pytest.mark.parametrize(("chip", "name"), [("ESP32", "devkit"), ("ESP32-S3", "devkit-s3")])
def test_so_is_a_board_with_another_program(blank, flash, chip, name):
    blank.become(chip, None).put(b"someone's sketch")
    before = blank.read()
    code, said = flash("--yes", "--board", name)
    assert code == 1 and "left as it was" in said and BOARDS[name].title in said and blank.read() == before


def test_a_new_board_that_was_wrongly_vouched_for_is_not_called_unchanged(blank, flash):
    blank.become("ESP32", None)
    code, said = flash("--board", "devkit", typed="y\ny\n")
    assert code == 1 and "has no PSRAM" in said and "now holds MicroPython alone" in said


@pytest.mark.parametrize(("psram", "has", "gets"), [("octal", S3, S3_OCTAL), ("quad", S3_OCTAL, S3)])
def test_an_s3_with_the_other_kinds_image_gets_its_own(blank, flash, psram, has, gets):
    blank.become("ESP32-S3", psram).put(make_image(machine=has))
    assert flash("--yes", "--board", "devkit-s3")[0] == 0 and installed(blank)["machine"] == gets


@pytest.mark.parametrize("cut_at", [b"\xc0\x00\x11", on_the_wire(b"new mia")], ids=["image", "files"])
@pytest.mark.parametrize("fused", [True, False])
def test_a_cable_pulled_during_a_change_of_image_costs_no_data(blank, flash, monkeypatch, fused, cut_at):
    monkeypatch.setattr("esptool.loader.ESPLoader.WRITE_FLASH_ATTEMPTS", 1)
    box = old_box(blank, "quad", fused)
    box.tamper = lambda data: None if cut_at in data else data
    assert flash("--yes")[0] == 1 and OWNERS.items() <= box.files().items()
    box.tamper = lambda data: data
    assert flash("--yes")[0] == 0 and installed(box)["machine"] == SPIRAM and box.files() == UPDATED
