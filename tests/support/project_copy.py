"""A copy of the project to add files to, as a contributor would."""

import os
import shutil
import subprocess
import sys

from tests.support.paths import ROOT


def copy_project(folder):
    copy = folder / "project"
    for part in ("shared_rules", "device", "companion", "tests"):
        shutil.copytree(ROOT / part, copy / part, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", copy)
    return copy


def python(project, *arguments):
    environment = os.environ | {"PYTHONPATH": str(project)}
    return subprocess.run(
        [sys.executable, *arguments], cwd=project, env=environment, capture_output=True, encoding="utf-8"
    )


def check_passes(project, tests):
    temporary = project.with_name("temp")
    run = python(project, "-m", "pytest", "-n", "0", "--basetemp", temporary, tests.relative_to(ROOT))
    assert run.returncode == 0, run.stdout + run.stderr
