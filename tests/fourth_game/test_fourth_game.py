"""A copy of the project gets the game in `files`, and one more name in the list of games."""

import shutil
from pathlib import Path

from shared_rules import games
from tests.support.project_copy import check_passes, copy_project

HERE = Path(__file__).parent


def test_files_of_its_own_and_one_line_add_a_game(tmp_path):
    project = copy_project(tmp_path)
    own_files = [path.relative_to(HERE / "files") for path in (HERE / "files").rglob("*.p[oy]")]
    assert not any((project / path).exists() for path in own_files)
    shutil.copytree(HERE / "files", project, dirs_exist_ok=True)
    listing = project / "shared_rules/games/__init__.py"
    last = f'"{games.GAMES[-1]}")'
    listing.write_text(listing.read_text().replace(last, last[:-1] + ', "high-die")'))
    check_passes(project, HERE / "with_high_die.py")
