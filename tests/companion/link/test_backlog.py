"""Fetching the games that a phone has missed, from a box that is only its answers."""

import pytest

from companion.link.backlog import Backlog
from shared_rules import games, moves, record, wire
from shared_rules.refusal import Refused
from tests.support.room import Shelf
from tests.support.scripted_box import BOX_ID, CLAIM_54, ROLL, ScriptedBox, mia

LIFT = moves.make(moves.LIFT, 1, b"\3\4")
ROUND = (ROLL, CLAIM_54, LIFT)


async def catch_up(box, shelf, meddle=lambda kind, answer: answer):
    """Returns the kinds of request made, and what the user was told."""
    asked, told = [], []

    async def ask(kind, body):
        asked.append(kind)
        message, _ = wire.split(box.answer(kind, body))
        return meddle(kind, message[1:])

    await Backlog(ask, shelf, BOX_ID, told.append).fetch(len(box.old) + 1)
    return asked, [(problem.why, problem.detail) for problem in told]


def three_games():
    return ScriptedBox(*(mia(b"old%d" % number, *ROUND) for number in (1, 2, 3)))


async def test_only_missed_games_are_fetched_oldest_first_and_nothing_is_asked_the_next_time():
    box, shelf = three_games(), Shelf()
    shelf.keep(box.old[1], BOX_ID, 2, True)
    _, told = await catch_up(box, shelf)
    assert (list(shelf.numbers.items()), told) == ([(b"old2", 2), (b"old1", 1), (b"old3", 3)], [])
    assert await catch_up(box, shelf) == ([], [])


@pytest.mark.parametrize(("wrong_bytes", "lost"), [(1, 0), (2, 1)])
async def test_one_wrong_byte_is_put_right_and_a_game_with_more_is_told_as_lost(wrong_bytes, lost):
    box, shelf = three_games(), Shelf()

    def meddle(kind, answer):
        return (
            answer.replace(b"old2", b"XX"[:wrong_bytes] + b"old2"[wrong_bytes:])
            if kind == wire.FETCH
            else answer
        )

    _, told = await catch_up(box, shelf, meddle)
    assert (len(shelf), shelf.dropped, told) == (3 - lost, lost, [("games-lost", 1)] * lost)
    assert all(shelf.get(old.setup.id, old.packed) == old.packed for old in box.old)


async def test_a_game_that_the_app_does_not_know_asks_for_an_update_and_waits_for_it():
    box, shelf = three_games(), Shelf()
    box.old[1].packed[record.ID_AT + record.ID_BYTES] = len(games.GAMES)
    _, told = await catch_up(box, shelf)
    assert (list(shelf), told) == ([b"old1", b"old3"], [("update-app", "")])
    await catch_up(three_games(), shelf)
    assert (len(shelf), shelf.dropped) == (3, 0)


async def test_games_that_the_disk_refused_are_fetched_again():
    class Full(Shelf):
        def keep(self, *_):
            raise Refused("history-full")

    shelf = Full()
    with pytest.raises(Refused):
        await catch_up(three_games(), shelf)
    assert shelf.caught_up == 0
