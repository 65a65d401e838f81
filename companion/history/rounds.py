"""A record cut into rounds, and what each seat did in them. Only revealed dice count."""

from dataclasses import astuple, dataclass, field
from itertools import zip_longest

from shared_rules import moves
from shared_rules.game_setup import Setup
from shared_rules.record import Record
from shared_rules.table import Result


@dataclass
class Round:
    """The moves from `first` up to `end`, with the table's business that followed them."""

    first: int
    end: int = 0
    lives: list[int] = field(default_factory=list)  # at its end
    result: Result | None = None
    over: bool = False
    void: bool = False  # by the table, or because someone left or the game was stopped in the middle


@dataclass
class Tally:
    games: int = 0  # played to an end, with or without a winner
    wins: int = 0
    caught: int = 0  # own false claims that were lifted
    doubted: int = 0  # own true claims that were lifted
    good_lifts: int = 0
    bad_lifts: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*map(sum, zip(astuple(self), astuple(other), strict=True)))


class Story:
    """Follows a game move by move, so that a live one is never replayed."""

    def __init__(self, setup: Setup) -> None:
        self.game = setup.start()
        self.rounds: list[Round] = []
        self.settled = 0  # moves up to the last that could change a tally or the seats
        self._voidable: Round | None = None
        self._went_out: dict[int, int] = {}  # for each seat that is out, at which move

    @classmethod
    def of(cls, record: Record) -> "Story":
        story = cls(record.setup)
        for move in record.moves:
            story.play(move)
        return story

    def play(self, move: bytes) -> None:
        game, kind = self.game, moves.kind_of(move)
        by_the_table = kind in moves.BY_THE_TABLE
        if not self.rounds or (self.rounds[-1].over and not by_the_table):
            self.rounds.append(Round(game.count))
        now, undo_before, was_under_way = self.rounds[-1], game.undo, game.under_way()
        game.play(move)
        now.end, now.lives = game.count, list(game.lives)
        out = (seat for seat, lives in enumerate(game.lives) if not lives)
        self._went_out = {seat: self._went_out.get(seat, game.count) for seat in out}
        # A void undoes the last thing settled, which may be a leaving or a stop rather than a round.
        settles = game.undo is not undo_before
        if by_the_table or settles:
            self.settled = game.count
        if kind == moves.VOID and self._voidable:
            self._voidable.void = True
        if by_the_table and was_under_way:
            now.over = now.void = True
        if settles and by_the_table:
            self._voidable = None
        elif settles:
            self._voidable = now
            now.over, now.result = True, game.result

    def results(self) -> list[Result]:
        """Of the rounds that count."""
        return [each.result for each in self.rounds if each.result and not each.void]

    def lives_by_seat(self) -> list[list[int]]:
        """At the start and after each round. Those who joined later have none before that."""
        start = self.game.setup.start().lives
        columns = [start, *(each.lives for each in self.rounds if each.over or each.lives != start)]
        seats = len(self.game.names)
        return [list(lives) for lives in zip_longest(*columns, fillvalue=0)][:seats]

    def places(self) -> list[int]:
        """For each seat, how many are ahead of it: by having more lives, or by having gone out later."""
        standing = [(lives, self._went_out.get(seat, 0)) for seat, lives in enumerate(self.game.lives)]
        return [sum(other > own for other in standing) for own in standing]

    def tallies(self) -> list[Tally]:
        """One for each seat."""
        game = self.game
        seats = [
            Tally(games=int(game.over), wins=int(seat == game.winner)) for seat in range(len(game.names))
        ]
        for result in self.results():
            if not result.dice:
                continue
            # An exact call is right when the claim is, and doubts nobody.
            right = result.held if result.kind == moves.EXACT else not result.held
            seats[result.caller].good_lifts += right
            seats[result.caller].bad_lifts += not right
            if result.kind == moves.LIFT:
                seats[result.claimer].doubted += result.held
                seats[result.claimer].caught += not result.held
        return seats
