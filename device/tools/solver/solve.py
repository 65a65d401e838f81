"""Solves two-player Mia and the sum finish. `python -m device.tools.solver.solve` writes all the tables.

Payoffs are lives: +1 when the other player loses one. A game has many optimal strategies, so of those we take
the one that wins most from a naive opponent. Needs scipy, which only developers have.
"""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import Any

from scipy.optimize import linprog
from scipy.sparse import coo_matrix

from device.tools.bots import tables
from device.tools.solver import odds
from shared_rules.bots.tables import SURE, VERSION

Terms = list[tuple[Hashable, float]]  # variables with their factors
Bids = tuple[int, ...]

FACES = range(1, 7)
LIFT = 0
ROLLS = [2 / 36] * 14 + [1 / 36] * 6 + [2 / 36]  # the chance of each Mia score, from 31 up
MIA = len(ROLLS) - 1


class Programme:
    """A linear programme. A variable is a tuple; those that start with "value" may be negative."""

    def __init__(self) -> None:
        self._at_most: list[tuple[Terms, float]] = []
        self._equal: list[tuple[Terms, float]] = []

    def at_most(self, terms: Terms, limit: float = 0) -> None:
        self._at_most.append((terms, limit))

    def equal(self, terms: Terms, total: float) -> None:
        self._equal.append((terms, total))

    def maximise(self, worth: Terms, tie_break: Terms) -> tuple[float, dict[Any, float]]:
        value, _ = self._solve(worth)
        self.at_most(_times(worth, -1), 1e-8 - value)
        return value, self._solve(tie_break)[1]

    def _solve(self, goal: Terms) -> tuple[float, dict[Any, float]]:
        names: list[Any] = list(
            dict.fromkeys(n for terms, _ in self._at_most + self._equal for n, _ in terms)
        )
        column = {name: index for index, name in enumerate(names)}

        def matrix(rows: list[tuple[Terms, float]]) -> tuple[Any, list[float]]:
            cells = [(row, column[name], by) for row, (terms, _) in enumerate(rows) for name, by in terms]
            down, across, factors = zip(*cells, strict=True)
            return coo_matrix((factors, (down, across)), (len(rows), len(names))), [b for _, b in rows]

        found = linprog(
            -matrix([(goal, 0)])[0].toarray()[0],
            *matrix(self._at_most),
            *matrix(self._equal),
            bounds=[(None if name[0] == "value" else 0, None) for name in names],
        )
        if not found.success:
            raise RuntimeError(found.message)
        return -found.fun, dict(zip(names, found.x, strict=True))


def _times(terms: Terms, factor: float) -> Terms:
    return [(name, by * factor) for name, by in terms]


def _weights(shares: Sequence[float]) -> bytes:
    """Whole numbers in these proportions that add up to SURE."""
    exact = [max(share, 0) * SURE / sum(shares) for share in shares]
    whole = [int(part) for part in exact]
    for index in sorted(range(len(exact)), key=lambda i: whole[i] - exact[i])[: SURE - sum(whole)]:
        whole[index] += 1
    return bytes(whole)


def solve_mia() -> tuple[list[float], bytes]:
    """What a round is worth to the roller for each standing step, and the table.

    Believing throws the old dice away, so what follows depends on the standing claim alone.
    """
    worth = [0.0] * (MIA + 1) + [-1.0]  # facing Mia, not to lift is to give up
    table = b""
    for standing in reversed(range(MIA + 1)):
        believed = {claim: -worth[claim + 1] for claim in range(standing, MIA + 1)}
        worth[standing], claiming = _mia_claims(believed)
        table = claiming + _mia_lifts(believed) + table
    return worth[:-1], bytes([VERSION]) + table


def _lifted(roll: int, claim: int) -> int:
    return -1 if roll < claim else 2 if claim == MIA else 1


def _mia_claims(believed: dict[int, float]) -> tuple[float, bytes]:
    programme = Programme()
    naive: Terms = []
    for roll, chance in enumerate(ROLLS):
        programme.equal([(("claim", roll, claim), 1) for claim in believed], chance)
    for claim, if_believed in believed.items():
        lifted: Terms = [(("claim", roll, claim), _lifted(roll, claim)) for roll in range(MIA + 1)]
        passed: Terms = [(name, if_believed) for name, _ in lifted]
        for answer in (lifted, passed):
            programme.at_most([(("value", claim), 1), *_times(answer, -1)])
        naive += _times(lifted, sum(ROLLS[:claim])) + _times(passed, sum(ROLLS[claim:]))
    value, found = programme.maximise([(("value", claim), 1) for claim in believed], naive)
    return value, b"".join(_weights([found["claim", r, c] for c in believed]) for r in range(MIA + 1))


def _mia_lifts(believed: dict[int, float]) -> bytes:
    programme = Programme()
    naive: Terms = []
    for claim, if_believed in believed.items():
        programme.equal([(("lift", claim), 1), (("believe", claim), 1)], 1)
        for roll, chance in enumerate(ROLLS):
            loss: Terms = [(("lift", claim), _lifted(roll, claim)), (("believe", claim), if_believed)]
            programme.at_most([(("value", roll), -1), *loss])
            naive += _times(loss, -chance * (1 if claim == max(roll, min(believed)) else 0.01))
    _, found = programme.maximise([(("value", roll), -chance) for roll, chance in enumerate(ROLLS)], naive)
    return bytes(round(found["lift", claim] * SURE) for claim in believed)


class _SumFinish:
    """One seat's programme in sequence form: a variable is the chance that a die plays a line of bids."""

    MOST_BIDS = 6  # lifting after so many loses nothing, and keeps the table small

    def __init__(self) -> None:
        self.programme = Programme()
        self.naive: Terms = []
        self.turns: list[Bids] = []

    def our_turn(self, bids: Bids, naive: dict[int, float]) -> dict[int, Terms]:
        """Our worth from here, for each of their dice. `naive` is how often a naive opponent gets here."""
        self.turns.append(bids)
        options = [LIFT] * bool(bids) + list(_raises(bids)) * (len(bids) < self.MOST_BIDS)
        for die in FACES:
            before: Terms = [(("play", bids[:-1], die), -1)] if len(bids) > 1 else []
            self.programme.equal([(("play", (*bids, o), die), 1) for o in options] + before, not before)
        worth: dict[int, Terms] = {theirs: [] for theirs in FACES}
        for option in options:
            line = (*bids, option)
            if option != LIFT:
                self.their_turn(line, naive)
            for theirs in FACES:
                if option == LIFT:
                    won = _times(_shown(line, bids[-1], theirs), -1)
                    self.naive += _times(won, naive[theirs])
                else:
                    won = [(("value", line, theirs), 1)]
                worth[theirs] += won
        return worth

    def their_turn(self, bids: Bids, naive: dict[int, float]) -> None:
        habits = {theirs: _naive_habit(bids, theirs) for theirs in FACES}
        for theirs in FACES if bids else ():
            won = _shown(bids, bids[-1], theirs)
            self.programme.at_most([(("value", bids, theirs), 1), *_times(won, -1)])
            self.naive += _times(won, naive[theirs] * habits[theirs][LIFT])
        for bid in _raises(bids):
            worth = self.our_turn((*bids, bid), {die: naive[die] * habits[die][bid] for die in FACES})
            for theirs in FACES:
                self.programme.at_most([(("value", bids, theirs), 1), *_times(worth[theirs], -1)])


def _raises(bids: Bids) -> range:
    return range(bids[-1] + 1 if bids else 2, 13)


def _shown(line: Bids, bid: int, theirs: int) -> Terms:
    """What the bidder wins when the dice are shown."""
    return [(("play", line, die), 1 if die + theirs >= bid else -1) for die in FACES]


def _naive_habit(bids: Bids, die: int) -> dict[int, float]:
    """Bids what is likely, lifts what is not, and now and then does anything."""
    habit = {bid: 1 + sum(die + other >= bid for other in FACES) ** 2 for bid in _raises(bids)}
    if bids:
        habit[LIFT] = 1 + sum(die + other < bids[-1] for other in FACES) ** 2
    return {option: weight / sum(habit.values()) for option, weight in habit.items()}


def solve_sum() -> tuple[list[float], bytes]:
    """What the sum finish is worth to the opener and to the other player, and the table."""
    lift = _weights([1] + [0] * 11)
    index, blocks, values = bytearray(1024), [lift * 6], []
    for opens in (True, False):
        seat, always = _SumFinish(), dict.fromkeys(FACES, 1.0)
        if opens:
            worth = [term for terms in seat.our_turn((), always).values() for term in terms]
        else:
            seat.their_turn((), always)
            worth = [(("value", (), theirs), 1) for theirs in FACES]
        value, found = seat.programme.maximise(_times(worth, 1 / 36), seat.naive)
        values.append(value)
        found = defaultdict(float, found)
        for bids in (bids for bids in seat.turns if 12 not in bids):
            lines = [[found["play", (*bids, o), die] for o in (LIFT, *range(2, 13))] for die in FACES]
            block = b"".join(_weights(line) if sum(line) > 1e-4 else lift for line in lines)
            if block not in blocks:
                blocks.append(block)
            index[sum(1 << bid - 2 for bid in bids)] = blocks.index(block)
    return values, bytes([VERSION]) + index + b"".join(blocks)


def main() -> None:
    mia, mia_table = solve_mia()
    print(f"Mia is worth {mia[0]:.5f} to the opener and {mia[-1]:.5f} to one who must beat 66.")
    sums, sum_table = solve_sum()
    print(f"The sum finish is worth {round(sums[0], 5) + 0:.5f} to the opener.")
    for name, table in {"mia": mia_table, "sum": sum_table, **odds.counted()}.items():
        tables.paths()[name].write_bytes(table)
        print(f"Wrote {name}.bin, {len(table):,} bytes.")


if __name__ == "__main__":
    main()
