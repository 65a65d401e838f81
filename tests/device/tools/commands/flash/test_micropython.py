"""Installing MicroPython: real esptool against a model of the bootloader, and a local download."""

import random

import pytest
from esptool.targets import ESP8266ROM

from device.firmware.board.boards import BOARDS
from device.problem import Problem
from device.tools import bundle
from device.tools.commands.flash import file_system, image
from tests.support.usb.bootloader import (
    PARTITIONS,
    PLAIN,
    ROMS,
    S3,
    S3_OCTAL,
    SPIRAM,
    STOCK,
    installed,
    make_image,
)
from tests.support.usb.releases import DRAWER, FIREBEETLE, NEW, OLD, OWNERS

ANY = "--yes", "--board", "firebeetle"


@pytest.mark.parametrize(("name", "psram"), [(name, kind) for name in BOARDS for kind in BOARDS[name].images])
def test_a_new_board_gets_the_image_for_its_chip_and_psram(blank, flash, site, name, psram):
    kind = BOARDS[name]
    blank.become(kind.chip.name, psram, kind.flash_mb, native=name == "feather-s3")
    code, said = flash("--board", name, typed="y\n")
    assert code == 0 and "ERASES EVERYTHING" in said and "Files copied" not in said
    assert len(site.asked) == 1 and installed(blank)["machine"] == STOCK[kind.images[psram]]
    assert blank.files() == NEW | {"board": f"1 {name} ssd1306\n".encode()}


def test_what_another_program_left_on_the_flash_does_no_harm(blank, flash):
    blank.write(0, random.Random(1).randbytes(4 * 1024 * 1024))
    assert flash(*ANY)[0] == 0
    assert flash(firmware=NEW | {"assets/more/big": bytes(50_000)})[0] == 0
    assert blank.files() == NEW | FIREBEETLE | {"assets/more/big": bytes(50_000)}


def test_it_asks_which_board_it_is_among_those_with_that_chip(blank, flash):
    blank.become("ESP32-S3", "quad")
    code, said = flash("--display", "sh1106", typed="what\n9\n2\nyes\n")
    offered = [name for name in BOARDS if f"(--board {name})" in said]
    assert code == 0 and offered == ["feather-s3", "devkit-s3"]
    assert blank.files() == NEW | {"board": b"1 devkit-s3 sh1106\n"}


def test_a_ready_made_box_keeps_its_own_screen(board, flash):
    board.flash.install(OLD | DRAWER)
    code, said = flash("--board", "cyber-fidget", "--display", "sh1106")
    assert code == 1 and "Leave --display out" in said
    assert flash("--board", "cyber-fidget")[0] == 0 and board.files()["board"] == b"1 cyber-fidget ssd1306\n"


def test_where_only_one_board_fits_it_does_not_ask(blank, flash):
    blank.become("ESP32-S3", "octal")
    assert flash("--yes")[0] == 0 and blank.files()["board"] == b"1 devkit-s3 ssd1306\n"


@pytest.mark.parametrize(
    ("options", "typed", "advice"),
    [
        (["--board", "devkit"], "\n", "Stopped at your word"),
        (["--board", "devkit"], "", "add --yes"),
        (["--yes"], "", "name it with --board"),
        (["--yes", "--board", "feather-s3"], "", "it is no feather-s3. Give --board firebeetle or devkit"),
    ],
)
def test_nothing_is_written_without_a_yes_and_a_board(blank, flash, site, options, typed, advice):
    blank.put(b"someone's sketch")
    before = blank.read()
    code, said = flash(*options, typed=typed)
    assert code == 1 and advice in said and blank.read() == before and not site.asked
    assert blank.state != "bootloader"


def test_another_programs_micropython_is_replaced_only_with_leave(blank, flash):
    blank.put(make_image(machine=PLAIN))
    blank.flash.write("weather.py", "rain = 1\n")
    assert flash("--board", "devkit", typed="n\n")[0] == 1 and installed(blank)["machine"] == PLAIN
    assert flash("--board", "devkit", typed="y\n")[0] == 0 and "weather.py" in blank.files()


@pytest.mark.parametrize(
    ("about", "reason"),
    [
        ({"version": [1, 22, 2]}, "MicroPython 1.22"),
        ({"mpy": 7}, "can't run"),
        ({"bluetooth": False}, "no Blue"),
    ],
)
def test_a_micropython_that_wont_do_is_replaced_and_the_games_stay(blank, flash, about, reason):
    blank.put(make_image(**about))
    blank.flash.install(OLD | OWNERS | DRAWER)
    code, said = flash("--yes")
    assert code == 0 and reason in said and "keeps the board's files" in said
    assert installed(blank)["machine"] == SPIRAM and blank.files() == NEW | OWNERS | DRAWER


def test_a_half_written_micropython_is_mended_and_the_games_stay(board, flash, tmp_path, monkeypatch):
    monkeypatch.setattr("esptool.loader.ESPLoader.WRITE_FLASH_ATTEMPTS", 1)
    board.flash.install(OLD | OWNERS | DRAWER)
    (tmp_path / "new.bin").write_bytes(make_image())
    board.tamper = lambda data: None if data.startswith(b"\xc0\x00\x11") else data
    code, said = flash("--yes", "--image", str(tmp_path / "new.bin"))
    assert code == 1 and "Run the same command again" in said and not installed(board)
    board.tamper = lambda data: data
    code, said = flash()
    assert code == 0 and "Which board" not in said and board.files() == NEW | OWNERS | DRAWER


def test_files_made_for_another_size_of_flash_are_erased_only_when_asked(blank, flash):
    """As a wrong answer on the installer's page leaves them. MicroPython then never reaches its prompt."""
    blank.write(image.FILES_AT, file_system.make(OLD | DRAWER, 8 * file_system.MB))
    before = blank.read()
    code, said = flash(*ANY)
    assert code == 1 and "damaged. `bluffbox flash --erase`" in said and blank.read() == before
    assert flash(*ANY, "--erase")[0] == 0 and blank.files() == NEW | FIREBEETLE


def test_erase_starts_afresh_with_the_same_build(board, flash):
    board.flash.install(OLD | OWNERS | DRAWER)
    assert "ERASES EVERYTHING" in flash("--erase", typed="y\n")[1]
    assert board.files() == NEW | DRAWER and b"a game" not in board.read()


@pytest.mark.parametrize(
    "about", [{"platform": "rp2", "machine": "Pico with RP2040"}, {"machine": "ESP32C3 module with ESP32-C3"}]
)
def test_the_wrong_chip_running_micropython(blank, flash, about):
    blank.put(make_image(**about))
    code, said = flash("--yes")
    assert code == 1 and f"wrong chip ({about['machine']})" in said and blank.files() == {}


@pytest.mark.parametrize(
    ("part", "value", "advice"),
    [
        ("magic", ESP8266ROM.MAGIC_VALUE, "wrong chip (ESP8266)"),
        ("flash_id", 0x1540EF, "2MB of flash. Use one with 4MB"),
    ],
)
def test_a_blank_board_that_wont_do(blank, flash, part, value, advice):
    setattr(blank, part, value)
    code, said = flash(*ANY)
    assert code == 1 and advice in said and not blank.read().strip(b"\xff")


def test_a_board_that_cannot_be_reset_into_its_bootloader(blank, flash, monkeypatch):
    monkeypatch.setattr("esptool.loader.SYNC_TIMEOUT", 0.001)
    blank.has_reset_circuit = False
    code, said = flash("--yes")
    assert code == 1 and "Hold the board's BOOT button" in said


def test_an_image_that_turns_out_too_old(blank, flash, tmp_path):
    (tmp_path / "old.bin").write_bytes(make_image(version=[1, 20, 0]))
    code, said = flash(*ANY, "--image", tmp_path / "old.bin")
    assert code == 1 and "MicroPython 1.20, which can't run this Bluffbox. Leave --image out." in said


@pytest.mark.parametrize("machine", [SPIRAM, S3, S3_OCTAL])
def test_an_image_file_must_be_the_boards_own(blank, flash, site, tmp_path, machine):
    blank.become("ESP32-S3", "octal")
    (tmp_path / "given.bin").write_bytes(make_image(machine=machine))
    code, said = flash("--yes", "--image", tmp_path / "given.bin")
    assert (code == 0) == bool(blank.read().strip(b"\xff")) == (machine == S3_OCTAL) and not site.asked
    assert code == 0 or "This one takes ESP32_GENERIC_S3-SPIRAM_OCT-20260824-v1.29.0.bin" in said


def test_a_failed_download_comes_before_the_erase(blank, flash, site):
    site.files.clear()
    code, said = flash(*ANY)
    assert code == 1 and "404" in said and "give it with --image" in said and not blank.read().strip(b"\xff")


@pytest.mark.parametrize("spoil", [lambda whole: whole[:-1], lambda _: b"<html>Log in to the Wi-Fi</html>"])
def test_a_download_must_match_its_checksum(site, spoil):
    site.files = {name: spoil(content) for name, content in site.files.items()}
    with pytest.raises(Problem, match="checksum"):
        image.download("ESP32_GENERIC_S3", "do without")


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (None, "can't be read"),
        (b"", "not a MicroPython image"),
        (b"\x7fELF MicroPython", "not a MicroPython image"),
        (make_image(chip=5), "another chip"),
        (make_image(machine=PLAIN), "the plain image"),
        (make_image()[0xF000:], "no bootloader"),
        (make_image()[:-5000], "cut short"),
        (make_image()[:-40], "cut short"),
        (make_image()[:-9], "damaged"),
        (make_image().replace(b"Generic", b"Gxneric"), "damaged"),
        (make_image().ljust(0x1FF001), "too large"),
        (make_image(partitions=[(0, 0x10000, 0x180000, b"ota_0")]), "another place"),
        (make_image(partitions=[(0, 0x10000, 0x2F0000, b"factory")]), "another place"),
        (make_image(partitions=[*PARTITIONS, (1, 0x200000, 0x200000, b"vfs")]), "another place"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_image_file_is_named_for_what_it_is(tmp_path, content, fault):
    if content is not None:
        (tmp_path / "image.bin").write_bytes(content)
    with pytest.raises(Problem, match=fault):
        image.read(tmp_path / "image.bin")


def test_every_board_has_its_checksums_and_its_image_goes_where_esptool_says():
    assert {build for board in BOARDS.values() for build in board.images.values()} == set(image.SHA256)
    assert all(
        board.chip.image_offset == ROMS[board.chip.name].BOOTLOADER_FLASH_OFFSET for board in BOARDS.values()
    )


def test_the_bundle_is_in_the_bytecode_that_is_asked_of_the_board():
    versions = {content[1] for path, content in bundle.files().items() if path.endswith(".mpy")}
    assert versions == {image.BYTECODE}
