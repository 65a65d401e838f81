"""Common Hand's tables: the odds of its rerolls, and by ranks its duel and its play at bigger tables."""

from device.tools.solver.games.common_hand.crowds import crowds
from device.tools.solver.games.common_hand.duel import Duel
from device.tools.solver.games.common_hand.rerolls import Rerolls
from device.tools.solver.packing import pack
from device.tools.solver.solution import Solution
from shared_rules.games.common_hand.bots.tables import CROWD_TABLE, DUEL_TABLE

_CROWD_STEPS = 50  # of a chance


def solve() -> Solution:
    tables = {claims: Rerolls(claims).table() for claims in ("ranks", "faces")}
    return Solution(tables | {DUEL_TABLE: pack(Duel().strategy), CROWD_TABLE: pack(crowds(), _CROWD_STEPS)})
