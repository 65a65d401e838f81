"""Times the app: `python -m tests.companion.screens.benchmark`.

The figures are milliseconds of CPU until a frame is ready for the GPU, so other load matters little.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from tests.support.paths import ROOT

TIMING = "tests.companion.screens.benchmark.timing"
FRAME_MS = 16
NAME_WIDTH = 26
CELL_WIDTH = 12


def run(*arguments):
    """In a process of its own, so that each column starts cold."""
    command = [sys.executable, "-m", TIMING, *map(str, arguments)]
    return json.loads(subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout)


def measure(table_sizes, history_sizes, scratch):
    """For each column's heading, the samples of each row."""
    columns = {}
    for games in history_sizes:
        run("fill", scratch / str(games), games)
        for players in table_sizes:
            folder = shutil.copytree(scratch / str(games), scratch / f"{games}-{players}")
            columns[f"{games} games", f"{players} players"] = run("time", folder, players)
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
    parser.add_argument("--players", type=int, nargs="+", default=[2, 10], choices=range(2, 11), metavar="N")
    parser.add_argument("--games", type=int, nargs="+", default=[10, 10_000], metavar="N")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        print(report(measure(args.players, args.games, Path(scratch))))


if __name__ == "__main__":
    main()
