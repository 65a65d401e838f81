"""Opens and exports histories that release 0.1.0 made, beside that release's own code."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from companion.history import History, awards, exporting
from companion.history.rounds import Story
from tests.companion.history.beside_release import figures
from tests.companion.screens.benchmark.__main__ import check_out

RELEASE = "f18afbe"


def run_release(folder, *counts):
    tree = check_out(RELEASE, folder / "tree")
    command = [sys.executable, Path(__file__).with_name("release.py"), folder, *map(str, counts)]
    settings = os.environ | {"PYTHONPATH": str(tree)}
    return json.loads(
        subprocess.run(command, cwd=tree, env=settings, check=True, stdout=subprocess.PIPE).stdout
    )


def differ(what, before, now):
    changed = sorted(key for key in before | now if before.get(key) != now.get(key))
    print(f"{what}: {len(changed)} of {len(before)} differ.")
    for key in changed:
        print(f"  {key}: {before.get(key)} is now {now.get(key)}")
    return bool(changed)


def compare(folder, usual_games, random_games):
    """Whether figures and exports are the same."""
    (old_figures, old_awards), old_seconds, old_hash = run_release(folder, usual_games, random_games)
    with closing(History(folder / "random.sqlite")) as history:
        new_figures, new_awards = figures.shown(history, lambda record: awards(Story.of(record)))
    with closing(History(folder / "usual.sqlite")) as history:
        seconds, new_hash = figures.export(history, exporting.export_all)
    changed = differ("Figures of games and regulars", old_figures, new_figures)
    # These may: a shake that was taken back no longer begins a round, which can lengthen a Comeback.
    differ("Awards of games", old_awards, new_awards)
    print(f"Exporting {usual_games} games took {old_seconds:.1f} s of CPU, and now takes {seconds:.1f} s.")
    print("The exported games are", "the same." if new_hash == old_hash else "different.")
    return not changed and new_hash == old_hash


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--exported", type=int, default=10_000, metavar="GAMES")
    parser.add_argument("--random", type=int, default=500, metavar="GAMES")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        return not compare(Path(scratch), args.exported, args.random)


if __name__ == "__main__":
    sys.exit(main())
