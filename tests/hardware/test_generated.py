"""The committed STL files, pictures and diagrams are those of today's sources."""

import re
import shutil
from pathlib import Path

import pytest

import hardware
from hardware import stamps

HARDWARE = Path(hardware.__file__).parent


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(HARDWARE, tmp_path / "hardware")


def test_nothing_is_stale():
    assert stamps.stale(HARDWARE) == [], "run `uv run python -m hardware.make`"


@pytest.mark.parametrize(
    "name", ["enclosure/sizes.scad", "enclosure/stl/hood.stl", "wiring/devkit.yml", "pictures/box.png"]
)
def test_a_changed_or_missing_file_is_stale(copy, name):
    (copy / name).write_bytes((copy / name).read_bytes() + b" ")
    assert stamps.stale(copy) == [name]
    (copy / name).unlink()
    assert stamps.stale(copy) == [name]


def test_windows_line_ends_are_not_a_change(copy):
    sizes = copy / "enclosure/sizes.scad"
    sizes.write_text(sizes.read_text("utf-8"), "utf-8", newline="\r\n")
    assert stamps.stale(copy) == []


def test_the_pages_show_every_picture_and_no_other():
    pages = "".join(page.read_text("utf-8") for page in HARDWARE.glob("*.md"))
    shown = {HARDWARE / path for path in re.findall(r"!\[.+?\]\((.+?)\)", pages)}
    assert shown == set(HARDWARE.glob("*/*.png"))
