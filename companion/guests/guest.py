"""One phone at the table: a browser, or the host's own."""

from dataclasses import dataclass

from shared_rules import moves
from shared_rules.refusal import Refused
from shared_rules.table import Table


@dataclass(eq=False)
class Guest:
    """It holds envelopes as the box sealed them, and never a code or a die."""

    seat: int | None = None
    since: int = 0  # the game's moves when the box gave it that seat
    wish: int | None = None  # the seat that it waits for
    sample: bytes = b""  # an empty envelope, to try a code on
    has_code: bool = False
    wrong_codes: int = 0
    hand: bytes = b""  # this round's envelope
    only_watches: bool = False  # as it has said
    problem: Refused | None = None  # why it has lost its seat or code, or wasn't given one

    @property
    def place(self) -> int:
        """The seat that it waits for, or else the one that it has."""
        seat = self.seat if self.wish is None else self.wish
        assert seat is not None
        return seat

    @property
    def is_typing(self) -> bool:
        return bool(self.sample) and not self.has_code

    def is_due_a_hand(self, game: Table) -> bool:
        """Whether or not it has come yet."""
        return self.has_code and game.can(moves.DEAL) and self.seat in game.playing()

    def has_new_hand(self, before: bytes) -> bool:
        return self.hand not in (b"", before)

    def lose_code(self, problem: Refused | None = None) -> None:
        self.sample = self.hand = b""
        self.has_code = False
        self.wrong_codes = 0
        self.problem = problem

    def get_up(self, problem: Refused | None = None) -> None:
        self.seat = self.wish = None
        self.lose_code(problem)
