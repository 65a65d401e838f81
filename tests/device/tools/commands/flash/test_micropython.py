"""Installing MicroPython: real esptool against a model of the bootloader, and a local download."""

import io

import pytest
from esptool.targets import ESP8266ROM

from device.problem import Problem
from device.tools import bundle
from device.tools.commands.flash import image
from tests.support.usb.bootloader import PARTITIONS, PLAIN, installed, make_image
from tests.support.usb.releases import DRAWER, FIREBEETLE, NEW, OLD, OWNERS


class Terminal(io.StringIO):
    def isatty(self):
        return True


def test_a_blank_board_becomes_the_reference_build(blank, flash, site):
    code, said = flash(typed="y\n")
    assert code == 0 and "ERASES EVERYTHING" in said and blank.erased
    assert site.asked == ["ESP32_GENERIC-20260824-v1.29.0.bin"]
    assert installed(blank.program)["machine"] == PLAIN and blank.files() == NEW | FIREBEETLE


def test_at_a_terminal_it_asks_which_board_it_is(blank, flash, site):
    assert flash("--display", "sh1106", typed=Terminal("what\n2\nyes\n"))[0] == 0
    assert site.asked == ["ESP32_GENERIC-20260824-v1.29.0.bin"] and blank.files() == NEW | DRAWER


@pytest.mark.parametrize(("typed", "advice"), [("\n", "Stopped at your word"), ("", "add --yes")])
def test_nothing_is_erased_without_a_yes(blank, flash, site, typed, advice):
    blank.put(b"someone's sketch")
    code, said = flash(typed=typed)
    assert code == 1 and advice in said
    assert not blank.erased and b"someone's sketch" in blank.program and not site.asked
    assert blank.state != "bootloader"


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
    assert code == 0 and reason in said and "keeps its files" in said
    assert installed(blank.program)["machine"] == PLAIN and blank.files() == NEW | OWNERS | DRAWER


def test_a_half_written_micropython_is_mended_and_the_games_stay(board, flash, tmp_path, monkeypatch):
    monkeypatch.setattr("esptool.loader.ESPLoader.WRITE_FLASH_ATTEMPTS", 1)
    board.flash.install(OLD | OWNERS | DRAWER)
    (tmp_path / "new.bin").write_bytes(make_image())
    board.tamper = lambda data: None if data.startswith(b"\xc0\x00\x11") else data
    code, said = flash("--yes", "--image", str(tmp_path / "new.bin"))
    assert code == 1 and "Run the same command again" in said and not installed(board.program)
    board.tamper = lambda data: data
    code, said = flash(typed=Terminal("y\n"))
    assert code == 0 and "Which board" not in said and board.files() == NEW | OWNERS | DRAWER


def test_erase_starts_afresh_with_the_same_build(board, flash):
    board.flash.install(OLD | OWNERS | DRAWER)
    assert "ERASES EVERYTHING" in flash("--erase", typed="y\n")[1]
    assert board.files() == NEW | DRAWER


@pytest.mark.parametrize(
    "about", [{"platform": "rp2", "machine": "Pico with RP2040"}, {"machine": "Generic module with ESP32S3"}]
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
    code, said = flash("--yes")
    assert code == 1 and advice in said and not blank.erased


def test_a_board_that_cannot_be_reset_into_its_bootloader(blank, flash, monkeypatch):
    monkeypatch.setattr("esptool.loader.SYNC_TIMEOUT", 0.001)
    blank.has_reset_circuit = False
    code, said = flash("--yes")
    assert code == 1 and "hold the board's BOOT button" in said


def test_an_image_that_turns_out_too_old(blank, flash, tmp_path):
    (tmp_path / "old.bin").write_bytes(make_image(version=[1, 20, 0]))
    code, said = flash("--yes", "--image", str(tmp_path / "old.bin"))
    assert code == 1 and "Give --image an ESP32_GENERIC 1.29.0 file" in said


def test_a_failed_download_comes_before_the_erase(blank, flash, site):
    site.files.clear()
    code, said = flash("--yes")
    assert code == 1 and "404" in said and "give it with --image" in said and not blank.erased


@pytest.mark.parametrize("spoil", [lambda whole: whole[:-1], lambda _: b"<html>Log in to the Wi-Fi</html>"])
def test_a_download_must_match_its_checksum(site, spoil):
    site.files = {name: spoil(content) for name, content in site.files.items()}
    with pytest.raises(Problem, match="checksum"):
        image.download(image.PLAIN)


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (None, "can't be read"),
        (b"", "not a MicroPython image"),
        (b"\x7fELF MicroPython", "not a MicroPython image"),
        (make_image(chip=9), "another chip"),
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


def test_the_bundle_is_in_the_bytecode_that_is_asked_of_the_board():
    versions = {content[1] for path, content in bundle.files().items() if path.endswith(".mpy")}
    assert versions == {image.BYTECODE}
