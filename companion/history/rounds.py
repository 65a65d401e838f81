"""A record cut into rounds, and what each seat did in them.

Only dice that the table has seen count, and what was undone or overruled counts as if it had never been.
"""

from dataclasses import astuple, dataclass
from itertools import zip_longest
from typing import NamedTuple

from shared_rules import moves, undoing
from shared_rules.game_setup import Setup
from shared_rules.record import Record
from shared_rules.table import NOBODY, Result

from . import bluffs


class Round(NamedTuple):
    """The moves from `first` up to the next round's, so with the table's business that followed them."""

    first: int
    lives: list[int]  # at its end
    result: Result | None = None
    judged_at: int | None = None  # the move that gave that result
    over: bool = False
    void: bool = False  # by the table, or because it was broken off in the middle

    @property
    def counts(self) -> bool:
        return bool(self.result) and not self.void


class _State(NamedTuple):
    """It is never changed in place, so an undo only has to go back to an earlier one."""

    rounds: tuple[Round, ...]
    went_out: dict[int, int]  # for each seat that is out, at which move
    voidable: int | None = None  # the round that a void would undo


@dataclass
class Tally:
    games: int = 0  # played to an end, with or without a winner
    wins: int = 0
    caught: int = 0  # own false claims that were lifted
    doubted: int = 0  # own true claims that were lifted
    good_lifts: int = 0
    bad_lifts: int = 0
    # With tell-all alone:
    claims: int = 0  # entered ones whose hands were told
    bluffs: int = 0
    got_through: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*map(sum, zip(astuple(self), astuple(other), strict=True)))


class Story:
    """Follows a game move by move, so that a live one is never replayed."""

    def __init__(self, setup: Setup) -> None:
        self.game = setup.start()
        self.settled = 0  # moves up to the last that could change a tally or the seats
        self.rolled = 0  # moves up to the last roll
        self._state = self._before_result = _State((Round(0, list(self.game.lives)),), {})
        self._before_undoable = self._state, self._before_result

    @property
    def rounds(self) -> tuple[Round, ...]:
        return self._state.rounds

    @classmethod
    def of(cls, record: Record) -> "Story":
        story = cls(record.setup)
        for move in record.moves:
            story.play(move)
        return story

    def play(self, move: bytes) -> None:
        game, kind = self.game, moves.kind_of(move)
        result, voidable, was_under_way = game.result, game.voidable, game.under_way()
        undoable = game.aside or game.undoable
        game.play(move)
        if kind in (moves.ROLL, moves.REROLL_UNSEEN):
            self.rolled = game.count
        if kind == moves.TAKE_BACK and moves.kind_of(game.undone) not in undoing.BESIDE_THE_PLAY:
            self._state, self._before_result = self._before_undoable
        if kind in (moves.TAKE_BACK, moves.TELL):
            self.settled = game.count
            return
        if kind not in undoing.BESIDE_THE_PLAY and not undoing.undone_together(undoable, kind):
            self._before_undoable = self._state, self._before_result
        if game.result and game.result is not result:
            self._judged(game.result)
        elif kind in moves.BY_THE_TABLE:
            self._did_business(kind, was_under_way, can_be_voided=game.voidable is not voidable)
        elif game.under_way() and self.rounds[-1].over:
            next_round = Round(game.count - 1, list(game.lives))
            self._state = self._state._replace(rounds=(*self.rounds, next_round))

    def _judged(self, result: Result) -> None:
        if result.overruled:
            self._state = self._before_result
        self._before_result = self._state
        *earlier, now = self.rounds
        now = now._replace(result=result, judged_at=self.game.count - 1, over=True)
        # A void undoes the last thing settled, which may be a leaving that waited for this result.
        somebody_left = moves.LEAVE in map(moves.kind_of, self.game.carried_out)
        self._settle([*earlier, now], None if somebody_left else len(earlier))

    def _did_business(self, kind: int, was_under_way: bool, can_be_voided: bool) -> None:
        rounds, voidable = list(self.rounds), self._state.voidable
        if kind == moves.VOID and voidable is not None:
            rounds[voidable] = rounds[voidable]._replace(void=True)
        if was_under_way and not self.game.under_way():
            rounds[-1] = rounds[-1]._replace(over=True, void=True)
        self._settle(rounds, None if can_be_voided else voidable)

    def _settle(self, rounds: list[Round], voidable: int | None) -> None:
        game = self.game
        rounds[-1] = rounds[-1]._replace(lives=list(game.lives))
        out = (seat for seat, lives in enumerate(game.lives) if not lives)
        went_out = {seat: self._state.went_out.get(seat, game.count) for seat in out}
        self._state, self.settled = _State(tuple(rounds), went_out, voidable), game.count

    def moves_in(self, index: int) -> range:
        """The places in the record of one round's moves."""
        is_last = index + 1 == len(self.rounds)
        return range(self.rounds[index].first, self.game.count if is_last else self.rounds[index + 1].first)

    def results(self) -> list[Result]:
        """Of the rounds that count."""
        return [each.result for each in self.rounds if each.result and not each.void]

    def lives_by_seat(self) -> list[list[int]]:
        """At the start and after each round. Those who joined later have none before that."""
        start = self.game.setup.start().lives
        columns = [start, *(each.lives for each in self.rounds if each.over or each.lives != start)]
        return [list(lives) for lives in zip_longest(*columns, fillvalue=0)]

    def places(self) -> list[int]:
        """For each seat, how many are ahead of it: by having more lives, or by having gone out later."""
        standing = [(lives, self._state.went_out.get(seat, 0)) for seat, lives in enumerate(self.game.lives)]
        return [sum(other > own for other in standing) for own in standing]

    def tallies(self) -> list[Tally]:
        """One for each seat."""
        game = self.game
        seats = [
            Tally(games=int(game.over), wins=int(seat == game.winner)) for seat in range(len(game.names))
        ]
        for result in self.results():
            if call := judged_call(result):
                seats[call.caller].good_lifts += call.right
                seats[call.caller].bad_lifts += not call.right
            # Of a claim that the table judged, nobody can say whether it was a bluff.
            if result.kind == moves.LIFT:
                seats[result.claimer].doubted += result.held
                seats[result.claimer].caught += not result.held
        for turn in bluffs.told_claims(game, self.results()):
            seats[turn.seat].claims += 1
            seats[turn.seat].bluffs += turn.bluff
            seats[turn.seat].got_through += turn.got_through
        return seats


class Call(NamedTuple):
    caller: int
    right: bool
    exact: bool = False


def judged_call(result: Result) -> Call | None:
    """Who called and whether they were right, if that is known."""
    if result.kind == moves.LIFT:
        return Call(result.caller, not result.held)
    if result.kind == moves.EXACT:
        return Call(result.caller, result.held, exact=True)
    if result.kind != moves.VERDICT:
        return None
    if result.change >= 0:
        return Call(result.seat, True, exact=True)
    # An entered claim that was overruled may have had the wrong people, and spoken bids name nobody.
    if result.claim or result.claimer == NOBODY or result.seat not in (result.caller, result.claimer):
        return None
    return Call(result.caller, result.seat == result.claimer)
