"""What the house rule tell-all shows of the bluffs. A claim that was only spoken counts for neither side."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from shared_rules import odds
from shared_rules.result import Result
from shared_rules.reveal import Reveal, Told
from shared_rules.table import Table

_MILLION = 1_000_000
_chances: dict[tuple[object, ...], int] = {}  # each takes a walk through all rolls


class Bluff(NamedTuple):
    boldness: int  # of a million rolls, how many reach the real hand but not the claim
    turn: Told


def told_claims(game: Table, results: Iterable[Result]) -> Iterator[Told]:
    """The entered claims whose hands were told."""
    for result in results:
        if result.told:
            yield from (turn for turn in Reveal(game, result).told() if turn.claim)


def boldest(game: Table, results: Iterable[Result]) -> Bluff | None:
    """Of the people's bluffs that got through, the first that lay furthest from the truth."""
    bluffs = [
        Bluff(_chance(game, turn.found) - _chance(game, turn.claim), turn)
        for turn in told_claims(game, results)
        if turn.got_through and not game.bots[turn.seat]
    ]
    return max(bluffs, key=lambda bluff: bluff.boldness, default=None)


def _chance(game: Table, claim: int) -> int:
    """In millionths, that a fresh roll reaches it."""
    key = (game.setup.game, *game.rules.values(), claim)
    if key not in _chances:
        ways, rolls = odds.holds(game, claim)
        _chances[key] = _MILLION * ways // rolls
    return _chances[key]
