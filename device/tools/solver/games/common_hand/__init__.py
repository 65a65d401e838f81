"""Common Hand's tables: the odds of its rerolls, and its solved duel."""

from device.tools.solver.games.common_hand.duel import Duel
from device.tools.solver.games.common_hand.rerolls import Rerolls
from device.tools.solver.packing import pack
from device.tools.solver.solution import Solution
from shared_rules.games.common_hand.bots.tables import DUEL_TABLE


def solve() -> Solution:
    tables = {claims: Rerolls(claims).table() for claims in ("ranks", "faces")}
    return Solution(tables | {DUEL_TABLE: pack(Duel().strategy)})
