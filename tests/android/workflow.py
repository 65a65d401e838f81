"""The steps of the GitHub workflow that builds the APK."""

from pathlib import Path

import yaml

ROOT = Path(__file__).parents[2]
JOBS = yaml.safe_load((ROOT / ".github/workflows/android.yml").read_text())["jobs"]


def step(name):
    (found,) = (each for job in JOBS.values() for each in job["steps"] if each.get("name") == name)
    return found
