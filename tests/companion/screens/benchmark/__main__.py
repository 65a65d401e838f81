"""Times the app: `python -m tests.companion.screens.benchmark [--beside COMMIT]`.

The figures are milliseconds of CPU until a frame is ready for the GPU, so other load matters little.
"""

import argparse
import io
import json
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from itertools import product
from pathlib import Path
from statistics import median

from tests.support.paths import ROOT

TIMING = Path(__file__).with_name("timing.py")
FRAME_MS = 16
NAME_WIDTH = 26
CELL_WIDTH = 12


def check_out(commit, folder):
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, check=True, capture_output=True).stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    return folder


def run(tree, *arguments):
    """This commit's timing, on that tree's app."""
    command = [sys.executable, TIMING, *map(str, arguments)]
    settings = os.environ | {"PYTHONPATH": str(tree)}
    return json.loads(
        subprocess.run(command, cwd=tree, env=settings, check=True, stdout=subprocess.PIPE).stdout
    )


def measure(trees, table_sizes, history_sizes, scratch):
    """For each column's heading, the samples of each row."""
    columns = {}
    for games in history_sizes:
        for number, tree in enumerate(trees.values()):
            run(tree, "fill", scratch / f"{games}-{number}", games)
        for players, (number, name) in product(table_sizes, enumerate(trees)):
            folder = shutil.copytree(scratch / f"{games}-{number}", scratch / f"{games}-{number}-{players}")
            columns[f"{games} games", f"{players} players", name] = run(trees[name], "time", folder, players)
    return columns


def report(columns):
    def line(name, cells):
        return name.ljust(NAME_WIDTH) + "".join(cell.rjust(CELL_WIDTH) for cell in cells)

    def cell(samples):
        return f"{median(samples):.0f} / {max(samples):.0f}" if samples else "-"

    headings = zip(*columns, strict=True)
    lines = ["ms of CPU: median / worst", *(line("", heading) for heading in headings)]
    for name in sorted({name for rows in columns.values() for name in rows}):
        lines.append(line(name, [cell(rows.get(name)) for rows in columns.values()]))
    moves = [
        [ms for name in rows if name.startswith("move") for ms in rows[name]] for rows in columns.values()
    ]
    in_time = [f"{sum(ms <= FRAME_MS for ms in samples) / len(samples):.0%}" for samples in moves]
    return "\n".join([*lines, line("all moves", map(cell, moves)), line(f"within {FRAME_MS} ms", in_time)])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", metavar="COMMIT", help="time that commit's app too, in turns with this")
    parser.add_argument("--players", type=int, nargs="+", default=[2, 10], choices=range(2, 11), metavar="N")
    parser.add_argument("--games", type=int, nargs="+", default=[10, 10_000], metavar="N")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        trees = {args.beside: check_out(args.beside, Path(scratch, "tree"))} if args.beside else {}
        print(report(measure({**trees, "now": ROOT}, args.players, args.games, Path(scratch))))


if __name__ == "__main__":
    main()
