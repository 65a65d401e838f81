"""Solves a round of Mia for two. A worth is in lives: +1 when the other player loses one.

Rolls and claims are places on the ladder, from 0 for 31. Believing throws the old dice away, so what follows
depends on the standing claim alone, and the round can be solved from the highest claim down.
"""

from device.tools.solver.programme import VALUE, Programme, Terms, times
from device.tools.solver.solution import Solution, weights
from shared_rules.bots.tables import SURE
from shared_rules.games.mia.bots.tables import SCORES, TABLE

_MIXED = 2 / 36
_DOUBLE = 1 / 36
_ROLL_CHANCES = [_MIXED] * 14 + [_DOUBLE] * 6 + [_MIXED]  # 31 to 65, 11 to 66, Mia
_ROLLS = range(SCORES)
_MIA = _ROLLS[-1]
_GIVING_UP = -1.0  # its worth, which is that of not lifting a Mia
_NAIVE_STRAYS = 0.01  # the weight of each claim that a naive player makes beside the obvious one


def solve() -> Solution:
    worths, table = solve_round()
    remark = f"Mia is worth {worths[0]:.5f} to the opener and {worths[-1]:.5f} to one who must beat 66."
    return Solution({TABLE: table}, remark)


def solve_round() -> tuple[list[float], bytes]:
    """What the round is worth to the roller, by the least claim open to them, and the table."""
    worths = [0.0] * SCORES + [_GIVING_UP]
    table = b""
    for least in reversed(range(SCORES)):
        if_believed = {claim: -worths[claim + 1] for claim in range(least, SCORES)}
        worths[least], claiming_lines = _solve_claiming(if_believed)
        row = claiming_lines + _solve_lifting(if_believed)
        table = row + table
    return worths[:SCORES], table


def _if_lifted(roll: int, claim: int) -> int:
    """The worth to the claimer."""
    if roll < claim:
        return -1
    return 2 if claim == _MIA else 1


def _solve_claiming(if_believed: dict[int, float]) -> tuple[float, bytes]:
    """A variable is the chance of a roll with a claim. Each claim gets the answer that hurts most."""
    claims = list(if_believed)
    programme = Programme()
    against_naive: Terms = []
    for roll, chance in enumerate(_ROLL_CHANCES):
        programme.equal([(("claim", roll, claim), 1) for claim in claims], chance)
    for claim in claims:
        lifted: Terms = [(("claim", roll, claim), _if_lifted(roll, claim)) for roll in _ROLLS]
        believed: Terms = [(("claim", roll, claim), if_believed[claim]) for roll in _ROLLS]
        programme.cap((VALUE, claim), lifted)
        programme.cap((VALUE, claim), believed)
        # A naive player lifts as often as a fresh roll would fall short.
        against_naive += times(lifted, sum(_ROLL_CHANCES[:claim]))
        against_naive += times(believed, sum(_ROLL_CHANCES[claim:]))
    worth, found = programme.maximise([((VALUE, claim), 1) for claim in claims], against_naive)
    lines = [weights([found["claim", roll, claim] for claim in claims]) for roll in _ROLLS]
    return worth, b"".join(lines)


def _solve_lifting(if_believed: dict[int, float]) -> bytes:
    """A variable is the chance of an answer to a claim. Each roll gets the claim that hurts most."""
    claims = list(if_believed)
    programme = Programme()
    against_naive: Terms = []
    for claim in claims:
        lift, believe = ("lift", claim), ("believe", claim)
        programme.equal([(lift, 1), (believe, 1)], 1)
        for roll, chance in enumerate(_ROLL_CHANCES):
            claimers_worth: Terms = [(lift, _if_lifted(roll, claim)), (believe, if_believed[claim])]
            programme.at_most([((VALUE, roll), -1), *claimers_worth], 0)
            # A naive player tells the truth, or else makes the least raise.
            habit = 1 if claim == max(roll, claims[0]) else _NAIVE_STRAYS
            against_naive += times(claimers_worth, -chance * habit)
    worth: Terms = [((VALUE, roll), -chance) for roll, chance in enumerate(_ROLL_CHANCES)]
    _, found = programme.maximise(worth, against_naive)
    return bytes(round(found["lift", claim] * SURE) for claim in claims)
