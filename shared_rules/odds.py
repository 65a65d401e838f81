"""Exact chances from what the whole table knows: the rules, the dice in play and a claim.

A chance is two whole numbers, the rolls that do it and all rolls, so box and phone agree to the digit.
These are the odds of the dice alone: that a player chose to make the claim doesn't move them.
"""

from shared_rules import moves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from shared_rules.table import Table
    from shared_rules.words import Say


def holds(game: "Table", claim: int) -> "tuple[int, int]":
    """The chance that a fresh roll is at least as good as the claim."""
    if game.OWN_HANDS:
        totals = _totals(game, claim % 10)
        return sum(totals[claim // 10 :]), sum(totals)
    return _ranks(game, game.rank(claim)), 6**game.DICE


def exactly(game: "Table", claim: int) -> "tuple[int, int]":
    """The chance that a fresh roll comes to the claim and no more."""
    if game.OWN_HANDS:
        totals = _totals(game, claim % 10)
        return totals[claim // 10], sum(totals)
    return sum(ways for dice, ways in _rolls(game.DICE) if game.score(dice) == claim), 6**game.DICE


def beats(game: "Table", claim: int) -> "tuple[int, int]":
    """The chance that a fresh roll comes to more than the claim."""
    ways, rolls = holds(game, claim)
    return ways - exactly(game, claim)[0], rolls


def percent(chance: "tuple[int, int]", say: "Say") -> str:
    """Rounded, but never to 0 or 100 from what is merely unlikely or nearly sure."""
    ways, rolls = chance
    rounded = (200 * ways + rolls) // (2 * rolls)
    if rounded == 0 and ways:
        return say("odds-under", 1)
    if rounded == 100 and ways < rolls:
        return say("odds-over", 99)
    return say("odds-percent", rounded)


def line(game: "Table", say: "Say") -> str:
    """The sentence about the standing claim, or "" with none."""
    claim = game.standing
    if not claim:
        return ""
    told, held = game.tell(claim, say), percent(holds(game, claim), say)
    if game.OWN_HANDS:
        key = "odds-table-exact" if game.can(moves.EXACT) else "odds-table"
        return say(key, told, held, sum(game.hands()), percent(exactly(game, claim), say))
    if not game.can_raise():
        return say("odds-top", told, held)
    # Where a believer keeps the dice, nobody rolls afresh to beat the claim.
    if moves.REROLL in game.MOVES or game.rules.get("equal-claims"):
        return say("odds-reach", told, held)
    return say("odds-beat", told, percent(beats(game, claim), say))


def _ranks(game: "Table", least: int) -> int:
    return sum(ways for dice, ways in _rolls(game.DICE) if game.rank(game.score(dice)) >= least)


def _rolls(count: int, start: bytes = b"", ways: int = 1) -> "Iterator[tuple[bytes, int]]":
    """Each roll in rising order, with how many orders it has: 252 steps for five dice, not 7,776."""
    if len(start) == count:
        yield start, ways
        return
    for face in range(start[-1] if start else 1, 7):
        dice = start + bytes((face,))
        yield from _rolls(count, dice, ways * len(dice) // list(dice).count(face))


def _totals(game: "Table", face: int) -> "list[int]":
    """How many rolls of the whole table give each count of a face, or each sum for face 0."""
    worth = [int(die == face or (die == 1 and game.wild)) if face else die for die in range(1, 7)]
    totals = [1]
    for _ in range(sum(game.hands())):
        more = [0] * (len(totals) + max(worth))
        for total, ways in enumerate(totals):
            for added in worth:
                more[total + added] += ways
        totals = more
    return totals
