"""The folder that buildozer is given."""

import configparser
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from PIL import Image

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]


def stage(folder):
    command = [sys.executable, ROOT / "android" / "stage.py", folder]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.fixture
def staged(tmp_path):
    folder = tmp_path / "stage"
    assert stage(folder).returncode == 0
    return folder


@pytest.fixture
def spec(staged):
    parser = configparser.ConfigParser()
    parser.read(staged / "buildozer.spec")
    return parser["app"]


def test_the_icon_is_staged(staged, spec):
    with Image.open(staged / spec["icon.filename"]) as icon:
        assert icon.size == (512, 512)


def test_the_spec_agrees_with_the_project(spec):
    ours = dict(pin.replace("-", "_").split("==") for pin in PROJECT["dependencies"] if pin.count("==") == 1)
    apk = dict(pin.split("==") for pin in spec["requirements"].split(",") if "==" in pin)
    assert {name for name in apk.keys() & ours.keys() if apk[name] != ours[name]} == {"kivy"}


def test_staging_again_drops_stale_files_and_keeps_the_downloads(staged):
    (staged / "app" / "stale.py").touch()
    (staged / ".buildozer").mkdir()
    assert stage(staged).returncode == 0
    assert not (staged / "app" / "stale.py").exists()
    assert (staged / ".buildozer").exists()


def test_a_folder_of_other_files_is_left_alone(tmp_path):
    (tmp_path / "app").mkdir()
    (tmp_path / "app" / "mine.txt").touch()
    assert "holds other files" in stage(tmp_path).stderr
    assert (tmp_path / "app" / "mine.txt").exists()
