"""Run on release 0.1.0's code: fills two histories in a folder, and prints what it makes of them."""

import json
import sys
from contextlib import closing
from pathlib import Path

import figures
from tests.history.benchmark import fill, usual_game
from tests.history.kit import NOON
from tests.rules.random_games import any_record

from companion.history import History, awards, files

MOST_MOVES = 400


def main(folder, usual_games, random_games):
    with closing(History(Path(folder, "random.sqlite"))) as history:
        for seed in range(int(random_games)):
            history.add(any_record(seed, MOST_MOVES), NOON + seed)
        shown = figures.shown(history, awards)
    with closing(History(Path(folder, "usual.sqlite"))) as history:
        fill(history, usual_game(), int(usual_games))
        print(json.dumps([shown, *figures.export(history, files.export_all)]))


if __name__ == "__main__":
    main(*sys.argv[1:])
