"""Solves the sum finish. A worth is +1 when the other player loses."""

from itertools import product

from device.tools.solver.packing import Strategy
from device.tools.solver.programme import VALUE, Programme, Terms, times
from shared_rules import moves
from shared_rules.bots.tables import FIRST_KIND
from shared_rules.games.liars_dice.bids import ANY_FACE, make
from shared_rules.games.liars_dice.bots.tables import HIGHEST_SUM, LOWEST_SUM
from shared_rules.table import FACES

Bids = tuple[int, ...]  # the round so far, which may end in _LIFT
ByDie = dict[int, float]

_EVERY_FACE = range(1, FACES + 1)
_LIFT = FIRST_KIND + moves.LIFT
_THEIR_DICE = 1
_MOST_BIDS = 6  # lifting after so many loses nothing, and keeps the table small
_NEVER = 1e-4  # a smaller chance is the solver's rounding


def solve_sum_finish() -> tuple[list[float], Strategy]:
    """What it is worth to the opener and to the other player, and the strategy."""
    (opening, openers), (answering, others) = _Seat().solve(opens=True), _Seat().solve(opens=False)
    return [opening, answering], openers | others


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

    def solve(self, opens: bool) -> tuple[float, Strategy]:
        """The seat's worth, and what it does in each turn in which it doesn't always lift."""
        always = dict.fromkeys(_EVERY_FACE, 1.0)
        if opens:
            by_their_die = self._our_turn((), always)
            total = [term for terms in by_their_die.values() for term in terms]
        else:
            self._their_turn((), always)
            total = [((VALUE, (), their_die), 1) for their_die in _EVERY_FACE]
        average = times(total, 1 / FACES**2)
        worth, found = self._programme.maximise(average, self._against_naive)
        strategy: Strategy = {}
        for bids, die in product(self._our_turns, _EVERY_FACE):
            shares = {make(bid, ANY_FACE): found.get(("play", (*bids, bid), die), 0) for bid in _raises(bids)}
            if sum(shares.values()) > _NEVER:
                shares[_LIFT] = found.get(("play", (*bids, _LIFT), die), 0)
                strategy[_THEIR_DICE, len(bids), *(make(bid, ANY_FACE) for bid in bids), die - 1] = shares
        return worth, strategy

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
