"""Times the history with ten games and ten thousand: python -m tests.companion.history.benchmark"""

import argparse
import statistics
import tempfile
import time
from contextlib import closing
from itertools import count
from pathlib import Path

from companion.history import History, exporting, periods
from companion.history.league import Scope
from shared_rules.game_setup import Setup
from shared_rules.record import Record
from tests.companion.history.kit import NOON, finish, game, go_on, start_of

SIZES = (10, 10_000)
REPEATS = 15
ALWAYS = Scope(periods.ALL_TIME)


def usual_game():
    """Four players with six lives each, and four claims a round."""
    record = game(names=("Anna", "Ben", "Cleo", "Dan"), rules={})
    while record.game.winner is None:
        for claim in (32, 43, 54, 65):
            seat = record.game.turn
            go_on(record, f"{seat} roll, {seat} look, {seat} claim {claim}")
        go_on(record, f"{record.game.turn} lift {'66' if len(record.moves) % 3 else '31'}")
    return record


def fill(history, model, size):
    """Copies of a game, an hour apart. Anna is in all of them, and a new guest turns up in every fifth."""
    for number in range(size):
        names = ["Anna", f"Guest {number // 5}", *model.setup.names[2:]]
        record = Record(Setup(model.setup.game, names, model.setup.rules, 0, id=b"\xff" + number.to_bytes(3)))
        for move in model.moves:
            record.play(move)
        history.add(record, NOON - 3600 * (size - number))


def tasks(history, model):
    """What the app asks for between its start and a player's chart, by name."""
    anna = next(player for player in history.players() if player.name == "Anna")
    fifth, ids = history.games(5)[-1], count(1)
    return {
        "setup: last table and regulars": lambda: (history.last_table(), history.regulars(4)),
        "the first five games": lambda: history.games(5),
        "the next five": lambda: history.games(5, fifth),
        "a player's page": lambda: (history.players(4), history.form(anna, 4), history.games(5, player=anna)),
        "open a game": lambda: history.record(fifth.number),
        "held": lambda: history.stored_size(fifth.setup.id),
        "keep a whole missed game": lambda: history.keep(start_of(model, 9999, next(ids).to_bytes(4))),
    }


def standings(history):
    """These grow with the number of regulars, or with the games of an evening."""
    anna = history.player_named("Anna").number

    return {
        "tonight": lambda: history.evening(NOON),
        "the league of all time": lambda: history.league(ALWAYS),
        "head to head, of all time": lambda: history.duels(anna, ALWAYS),
    }


def _ms(task):
    start = time.process_time()
    task()
    return 1000 * (time.process_time() - start)


def _measure(path, model, size):
    with closing(History(path)) as history:
        fill(history, model, size)
    megabytes = path.stat().st_size / 1e6
    figures = {
        "open and close": statistics.median(_ms(lambda: History(path).close()) for _ in range(REPEATS))
    }
    with closing(History(path)) as history:
        figures["export all (once)"] = _ms(lambda: finish(exporting.export_all(history)))
        figures["a league's first rating (once)"] = _ms(lambda: history.work_out(ALWAYS))
        for name, task in (standings(history) | tasks(history, model)).items():
            figures[name] = statistics.median(_ms(task) for _ in range(REPEATS))
        live, moves = start_of(model, 0, b"live"), []
        for move in model.moves:
            live.play(move)
            moves.append(_ms(lambda: history.keep(live)))
        anna = history.player_named("Anna").number
        figures["rename a regular (once)"] = _ms(lambda: history.rename(anna, "Anne"))
        figures["delete a regular (once)"] = _ms(lambda: history.delete_player(anna))
    return figures | {"keep a move": statistics.median(moves), "size of the file, MB": megabytes}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", type=int, default=SIZES, metavar="GAMES")
    sizes, model = parser.parse_args().sizes, usual_game()
    print(f"A game of {len(model.moves)} moves, {len(model.packed)} bytes. Medians in ms of CPU time.")
    with tempfile.TemporaryDirectory() as folder:
        columns = [_measure(Path(folder, f"{size}.sqlite"), model, size) for size in sizes]
    print(" " * 32 + "".join(f"{size:>10}" for size in sizes))
    for name in columns[0]:
        print(f"{name:32}" + "".join(f"{column[name]:10.2f}" for column in columns))


if __name__ == "__main__":
    main()
