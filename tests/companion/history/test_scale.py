"""Many games open as fast as ten, counted in steps of SQLite's virtual machine."""

import sqlite3
from contextlib import closing

from companion.history import History
from tests.companion.history.benchmark import fill, tasks
from tests.companion.history.kit import SHORT, Clock, game, watch


def steps(path, size, monkeypatch):
    model, counted, connect = game(SHORT), [0], sqlite3.connect
    with closing(History(path)) as history:
        fill(history, model, size)
        for number in range(3):
            history.add(game(SHORT, (f"A{number}", f"B{number}"), b"old%d" % number), number)

    def step():
        counted[0] += 1

    def counting(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_progress_handler(step, 1)
        return connection

    def cost(task):
        counted[0] = 0
        task()
        return counted[0]

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", counting)
        with closing(History(path, Clock())) as history:
            costs = {"open": counted[0]} | {name: cost(task) for name, task in tasks(history, model).items()}
            costs["a live game"] = cost(lambda: watch(history, game(SHORT, id=b"live")))
            costs["delete a game"] = cost(lambda: history.delete_game(5))
            return costs, cost(lambda: history.games(size))


def test_many_games_cost_what_ten_do(tmp_path, monkeypatch, long):
    size = 10_000 if long else 500
    few, all_of_few = steps(tmp_path / "few.sqlite", 10, monkeypatch)
    many, all_of_many = steps(tmp_path / "many.sqlite", size, monkeypatch)
    assert all_of_many > size / 20 * all_of_few  # the count does notice a query that grows
    assert {task: (few[task], many[task]) for task in few if not 0 < many[task] <= 1.1 * few[task]} == {}
