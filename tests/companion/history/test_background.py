"""A long change runs in a thread, while the app reads on and the table plays on."""

import asyncio
import threading
from contextlib import asynccontextmanager

import pytest

from companion.history import regulars
from companion.history.progress import Progress
from shared_rules.refusal import Refused
from tests.companion.history.kit import SHORT, change, game, totals, watch


@asynccontextmanager
async def half_way(history):
    """Ben is being renamed, and that is not saved yet."""
    renamed, go_on, progress = threading.Event(), threading.Event(), Progress()

    def rename(db):
        regulars.rename(db, 2, "Benny", progress)
        renamed.set()
        go_on.wait(10)

    work = asyncio.create_task(history.in_background(lambda second: second.change(rename)))
    await asyncio.to_thread(renamed.wait, 10)
    try:
        yield progress
    finally:
        go_on.set()
        await work


async def test_moves_wait_for_it_and_queries_do_not(history):
    history.keep(game(SHORT))
    async with half_way(history) as progress:
        watch(history, game(SHORT, ("Anna", "Cleo"), b"next"))
        assert (progress.done, progress.total) == (1, 1)
        assert (sorted(history.regulars()), history.problem) == (["Anna", "Ben"], None)
        with pytest.raises(Refused, match="history-busy"):
            history.delete_game(1)
    assert {name: total.games for name, total in totals(history).items()} == {
        "Anna": 2,
        "Benny": 1,
        "Cleo": 1,
    }


async def test_a_refusal_reaches_the_caller_and_a_deleted_name_leaves_no_trace(history, path):
    history.keep(game(SHORT, ("Anna", "Zebedee")))
    with pytest.raises(Refused, match="name-of-another"):
        await history.in_background(lambda second: second.rename(2, "Anna"))
    await history.in_background(lambda second: second.delete_player(2))
    assert not any(b"zebedee" in file.read_bytes().lower() for file in path.parent.iterdir())


async def test_after_it_finds_damage_games_go_into_the_new_file(opened, path):
    history = opened()
    history.keep(game(SHORT))
    change(path, "UPDATE games SET packed = x'01ff'")
    with pytest.raises(Refused):
        await history.in_background(lambda second: second.rename(2, "Benny"))
    assert history.problem.why == "history-damaged"
    history.keep(game(SHORT, id=b"next"))
    assert [entry.setup.id for entry in opened().games()] == [b"next"]
