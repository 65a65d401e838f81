"""Times the history with ten games and ten thousand: python -m tests.companion.history.benchmark"""

import statistics
import tempfile
import time
from contextlib import closing
from itertools import count
from pathlib import Path

from companion.history import History, exporting
from shared_rules.game_setup import Setup
from shared_rules.record import Record
from tests.companion.history.kit import NOON, finish, game, go_on, start_of

SIZES = (10, 10_000)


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


def _ms(task):
    start = time.perf_counter()
    task()
    return 1000 * (time.perf_counter() - start)


def _measure(path, model, size):
    with closing(History(path)) as history:
        fill(history, model, size)
    megabytes = path.stat().st_size / 1e6
    figures = {"open and close": statistics.median(_ms(lambda: History(path).close()) for _ in range(31))}
    with closing(History(path)) as history:
        if size == SIZES[-1]:
            start = time.perf_counter()
            content = finish(exporting.export_all(history)).content
            print(f"exporting {size}: {time.perf_counter() - start:.0f} s, {len(content) / 1e6:.1f} MB")
        for name, task in tasks(history, model).items():
            figures[name] = statistics.median(_ms(task) for _ in range(31))
        live, moves = start_of(model, 0, b"live"), []
        for move in model.moves:
            live.play(move)
            moves.append(_ms(lambda: history.keep(live)))
    return figures | {"keep a move": statistics.median(moves), "size of the file, MB": megabytes}


def main():
    model = usual_game()
    print(f"A game of {len(model.moves)} moves, {len(model.packed)} bytes. Medians in ms.")
    with tempfile.TemporaryDirectory() as folder:
        few, many = (_measure(Path(folder, f"{size}.sqlite"), model, size) for size in SIZES)
    print(f"{'':32}{SIZES[0]:>8}{SIZES[1]:>8}")
    for name in few:
        print(f"{name:32}{few[name]:8.2f}{many[name]:8.2f}")


if __name__ == "__main__":
    main()
