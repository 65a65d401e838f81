"""A copy of the project gets one more file, and speaks one more language."""

from pathlib import Path

import pytest

from tests.support.project_copy import check_passes, copy_project, python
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
    return copy_project(tmp_path)


def test_one_file_adds_a_language_to_box_phone_and_replay(project):
    write(project / "shared_rules/locale/pl.po", *POLISH)
    check_passes(project, Path(__file__).with_name("with_polish.py"))


def test_a_command_tells_a_bad_translation_in_one_line(project):
    file = project / "shared_rules/locale/pl.po"
    write(file, NAME, entry("wins", "{0} wins", "wygrywa"))
    run = python(
        project, "-c", "from device.tools.cli import main; raise SystemExit(main())", "replay", "a.json"
    )
    [line] = run.stderr.splitlines()
    assert run.returncode == 1 and f'{file}: "wins"' in line
