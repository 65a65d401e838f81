"""The odds of a game with one cup of dice. They serve any game that has no odds.py of its own."""

from shared_rules import chance
from shared_rules.table import FACES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from shared_rules.table import Table
    from shared_rules.words import Say


def count_rolls(game: "Table", claim: int) -> tuple[int, int, int]:
    """How many rolls come to exactly the claim, how many to that or more, and how many there are."""
    exactly = at_least = 0
    for dice, orders in _rolls(game.DICE):
        score = game.score(dice)
        if score == claim:
            exactly += orders
        if game.rank(score) >= game.rank(claim):
            at_least += orders
    return exactly, at_least, FACES**game.DICE


def sentence(game: "Table", say: "Say", must_beat: bool = True) -> str:
    """`must_beat`: the next player needs a fresh roll that is higher than the standing claim."""
    claim = game.standing
    told = game.describe(claim, say)
    just_that, at_least, rolls = count_rolls(game, claim)
    if must_beat and game.can_raise():
        return say("odds-beat", told, chance.percent((at_least - just_that, rolls), say))
    holds = chance.percent((at_least, rolls), say)
    return say("odds-reach" if game.can_raise() else "odds-top", told, holds)


def _rolls(count: int, start: bytes = b"", orders: int = 1) -> "Iterator[tuple[bytes, int]]":
    """Each roll in rising order, with how many orders it has: 252 steps for five dice, not 7,776."""
    if len(start) == count:
        yield start, orders
        return
    lowest = start[-1] if start else 1
    for face in range(lowest, FACES + 1):
        dice = start + bytes((face,))
        alike = list(dice).count(face)
        yield from _rolls(count, dice, orders * len(dice) // alike)
