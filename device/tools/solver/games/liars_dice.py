"""Counts the odds of Liar's Dice, and solves its sum finish. A worth is +1 when the other player loses."""

from device.tools.bots.games.liars_dice import index_of, ways_to_hit
from device.tools.solver.programme import VALUE, Programme, Terms, times
from device.tools.solver.solution import Solution, chances_of_at_least, weights
from shared_rules.games.liars_dice.bots.tables import (
    COUNTS_LINE_BYTES,
    COUNTS_TABLE,
    HIGHEST_SUM,
    LOWEST_SUM,
    MOST_DICE,
    SUM_INDEX_BYTES,
    SUM_TABLE,
)
from shared_rules.table import FACES

Bids = tuple[int, ...]  # the round so far, which may end in _LIFT
ByDie = dict[int, float]

_EVERY_FACE = range(1, FACES + 1)
_LIFT = 0
_OPTIONS = (_LIFT, *range(LOWEST_SUM, HIGHEST_SUM + 1))  # in the order of a line of the table
_ALWAYS_LIFT = weights([option == _LIFT for option in _OPTIONS])
_MOST_BIDS = 6  # lifting after so many loses nothing, and keeps the table small
_NEVER = 1e-4  # a smaller chance is the solver's rounding


def solve() -> Solution:
    (opening, _), sum_table = solve_sum_finish()
    remark = f"The sum finish is worth {opening:z.5f} to the opener."
    return Solution({COUNTS_TABLE: count_odds(), SUM_TABLE: sum_table}, remark)


def count_odds() -> bytes:
    table = b""
    for dice in range(MOST_DICE + 1):
        for matching_sides in (1, 2):  # the face alone, and with wild ones
            ways = [ways_to_hit(dice, hits, matching_sides) for hits in range(COUNTS_LINE_BYTES)]
            table += chances_of_at_least(ways)
    return table


def solve_sum_finish() -> tuple[list[float], bytes]:
    """What it is worth to the opener and to the other player, and the table."""
    index = bytearray(SUM_INDEX_BYTES)
    blocks = [_ALWAYS_LIFT * FACES]
    worths = []
    for opens in (True, False):
        worth, strategy = _Seat().solve(opens)
        worths.append(worth)
        for bids, block in strategy.items():
            if block not in blocks:
                blocks.append(block)
            index[index_of(bids)] = blocks.index(block)
    return worths, bytes(index) + b"".join(blocks)


class _Seat:
    """One seat's programme, in sequence form.

    ("play", bids, die) is the chance that we make our part of these bids when we hold that die.
    (VALUE, bids, die) is our worth when they are to answer these bids and hold that die.
    `naive_reach` is how often a naive opponent makes their part of the bids, by their die.
    """

    def __init__(self) -> None:
        self._programme = Programme()
        self._against_naive: Terms = []
        self._our_turns: list[Bids] = []

    def solve(self, opens: bool) -> tuple[float, dict[Bids, bytes]]:
        """The seat's worth, and a block of the table for each of its turns."""
        always = dict.fromkeys(_EVERY_FACE, 1.0)
        if opens:
            by_their_die = self._our_turn((), always)
            total = [term for terms in by_their_die.values() for term in terms]
        else:
            self._their_turn((), always)
            total = [((VALUE, (), their_die), 1) for their_die in _EVERY_FACE]
        average = times(total, 1 / FACES**2)
        worth, found = self._programme.maximise(average, self._against_naive)

        def line(bids: Bids, die: int) -> bytes:
            chances = [found.get(("play", (*bids, option), die), 0.0) for option in _OPTIONS]
            return weights(chances) if sum(chances) > _NEVER else _ALWAYS_LIFT

        turns = [bids for bids in self._our_turns if HIGHEST_SUM not in bids]
        return worth, {bids: b"".join(line(bids, die) for die in _EVERY_FACE) for bids in turns}

    def _our_turn(self, bids: Bids, naive_reach: ByDie) -> dict[int, Terms]:
        """Our worth from here, by their die."""
        self._our_turns.append(bids)
        raises = list(_raises(bids)) if len(bids) < _MOST_BIDS else []
        self._choose_one(bids, [_LIFT, *raises] if bids else raises)
        worth: dict[int, Terms] = {their_die: [] for their_die in _EVERY_FACE}
        if bids:
            for their_die in _EVERY_FACE:
                lifting = times(_bidders_worth((*bids, _LIFT), bids[-1], their_die), -1)
                worth[their_die] += lifting
                self._against_naive += times(lifting, naive_reach[their_die])
        for bid in raises:
            raised = (*bids, bid)
            self._their_turn(raised, naive_reach)
            for their_die in _EVERY_FACE:
                worth[their_die].append(((VALUE, raised, their_die), 1))
        return worth

    def _choose_one(self, bids: Bids, options: list[int]) -> None:
        """The chances of our options add up to that of our last bid, or to 1 on our first turn."""
        up_to_our_last = bids[:-1]
        for die in _EVERY_FACE:
            chosen: Terms = [(("play", (*bids, option), die), 1) for option in options]
            if up_to_our_last:
                self._programme.equal([*chosen, (("play", up_to_our_last, die), -1)], 0)
            else:
                self._programme.equal(chosen, 1)

    def _their_turn(self, bids: Bids, naive_reach: ByDie) -> None:
        """They take whichever option leaves us least."""
        habits = {their_die: _naive_habit(bids, their_die) for their_die in _EVERY_FACE}
        if bids:
            for their_die in _EVERY_FACE:
                lifted = _bidders_worth(bids, bids[-1], their_die)
                self._programme.cap((VALUE, bids, their_die), lifted)
                self._against_naive += times(lifted, naive_reach[their_die] * habits[their_die][_LIFT])
        for bid in _raises(bids):
            reach = {their_die: naive_reach[their_die] * habits[their_die][bid] for their_die in _EVERY_FACE}
            worth = self._our_turn((*bids, bid), reach)
            for their_die in _EVERY_FACE:
                self._programme.cap((VALUE, bids, their_die), worth[their_die])


def _raises(bids: Bids) -> range:
    least = bids[-1] + 1 if bids else LOWEST_SUM
    return range(least, HIGHEST_SUM + 1)


def _bidders_worth(played: Bids, bid: int, their_die: int) -> Terms:
    """When the dice are shown."""
    return [(("play", played, die), 1 if die + their_die >= bid else -1) for die in _EVERY_FACE]


def _naive_habit(bids: Bids, die: int) -> dict[int, float]:
    """Its chances. It bids what is likely, lifts what is not, and now and then does anything."""
    good_faces = {bid: sum(die + hidden >= bid for hidden in _EVERY_FACE) for bid in _raises(bids)}
    if bids:
        good_faces[_LIFT] = sum(die + hidden < bids[-1] for hidden in _EVERY_FACE)
    appeal = {option: 1 + faces**2 for option, faces in good_faces.items()}
    total = sum(appeal.values())
    return {option: share / total for option, share in appeal.items()}
