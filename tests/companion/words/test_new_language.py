"""A copy of the project gets one more file, and speaks one more language."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.paths import ROOT
from tests.support.translations import LIVES, NAME, entry, write

POLISH = [
    NAME,
    LIVES,
    entry("wins", "{0} wins", "{0} wygrywa"),
    entry("loses", "{0} loses {1}", "{0} traci {1}"),
    entry("box/language", "Language", "Język"),
    entry("app/settings", "Settings", "Ustawienia"),
]


@pytest.fixture
def project(tmp_path):
    copy = tmp_path / "project"
    for folder in ("shared_rules", "device", "companion", "tests"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", copy)
    return copy


def python(project, *arguments):
    environment = os.environ | {"PYTHONPATH": str(project)}
    return subprocess.run(
        [sys.executable, *arguments], cwd=project, env=environment, capture_output=True, encoding="utf-8"
    )


def test_one_file_adds_a_language_to_box_phone_and_replay(project):
    write(project / "shared_rules/locale/pl.po", *POLISH)
    checks = Path(__file__).with_name("with_polish.py").relative_to(ROOT)
    run = python(project, "-m", "pytest", "-n", "0", "--basetemp", project.with_name("temp"), checks)
    assert run.returncode == 0, run.stdout + run.stderr


def test_a_command_tells_a_bad_translation_in_one_line(project):
    file = project / "shared_rules/locale/pl.po"
    write(file, NAME, entry("wins", "{0} wins", "wygrywa"))
    run = python(
        project, "-c", "from device.tools.cli import main; raise SystemExit(main())", "replay", "a.json"
    )
    [line] = run.stderr.splitlines()
    assert run.returncode == 1 and f'{file}: "wins"' in line
