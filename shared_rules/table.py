"""Playing a move. A game's `Game` builds on `Table`, which builds on `Legality`, `Variant` and `State`.

`play` checks everything before it changes anything, so a refusal changes nothing.
"""

from shared_rules import business, moves, undoing
from shared_rules.legality import MAX_MOVES, Legality
from shared_rules.result import Result
from shared_rules.state import ALOUD, FACES, NOBODY

__all__ = ("ALOUD", "FACES", "MAX_MOVES", "MOST_TOLD", "NOBODY", "Result", "Table")

MOST_TOLD = 21  # the hand that is revealed, and twenty before it
_OPEN_THE_CUP = (moves.LIFT, moves.SHOW, moves.GIVE_UP)


class Table(Legality):
    def play(self, move: bytes) -> None:
        """A move of a record. The referee holds a new one to `check`, which is stricter."""
        self.check(move, stored=True)
        self.play_checked(move)

    def play_checked(self, move: bytes) -> None:
        kind = moves.kind_of(move)
        self.count += 1
        self.again = False
        self.undone = b""
        self.untold = kind in _OPEN_THE_CUP and self.tells_all()
        if kind == moves.TELL:
            self._tell(moves.unpack_hands(moves.bytes_of(move)))
            return
        self.carried_out = []
        if moves.class_of(kind) == moves.ASIDE:
            undoing.remember_aside(self, move)
            business.apply_aside(self, move)
        elif kind in undoing.BESIDE_THE_PLAY:
            self._apply(kind, moves.seat_of(move), move)
        elif kind == moves.TAKE_BACK:
            undoing.take_back(self, move)
        else:
            undoing.play_and_remember(self, move, self._carry_out)

    def _carry_out(self, move: bytes) -> None:
        """What the move does, apart from what makes it undoable."""
        kind = moves.kind_of(move)
        if kind in moves.BY_THE_TABLE:
            self.result = None
            self.do_business(kind, move)
        else:
            self._apply(kind, moves.seat_of(move), move)
        if self.postponed and not self.under_way():
            self._do_postponed()

    def _do_postponed(self) -> None:
        """What is no longer legal by now is dropped."""
        due, self.postponed, self.carried_out = self.postponed, [], []
        for move in due:
            if not self.why_not(moves.kind_of(move), moves.seat_of(move)):
                self.do_business(moves.kind_of(move), move)
                self.carried_out.append(move)

    def do_business(self, kind: int, move: bytes) -> None:
        self._new_round(business.apply(self, move))

    def _apply(self, kind: int, seat: int, move: bytes) -> None:
        if kind in moves.SHAKES:
            self.rolls += 1
        elif kind in (moves.LOOK, moves.BELIEVE):
            self.looks += 1
            self.answered = self.answered or seat == self.turn
            self.again = self.looks > 1
        elif kind in (moves.CORRECT, moves.WAVE_OFF):
            self.corrected = self.corrected or self.standing
            self.standing = moves.claim_of(move)
            if self.claims_to_tell:
                self.claims_to_tell = self.claims_to_tell[:-1] + [(self.claimer, self.standing)]
        elif kind in moves.CLAIMS or kind == moves.SPEAK:
            self._claim(seat, moves.claim_of(move))
        elif kind == moves.LIFT:
            found = self.score(moves.bytes_of(move))
            held = self.holds(self.standing, found)
            loser = seat if held else self.claimer
            self._settle(move, found, held, loser, -self._cost(held))
        elif kind == moves.SHOW:
            self.shown = moves.bytes_of(move)
        elif kind == moves.VERDICT:
            self._settle(move, self.score(self.shown), seat != self.claimer, seat, -moves.cost_of(move))

    def _claim(self, seat: int, claim: int) -> None:
        withdrawn = self.withdrawn
        self.floor = self.to_beat()
        self.standing = claim
        self.claimer = seat
        self.claimer_rolls = self.rolls
        self.claimer_looks = self.looks
        self.claims_made += 1
        if self.tells_all():
            self.claims_to_tell = (self.claims_to_tell + [(seat, claim)])[-MOST_TOLD:]
        self._new_turn(self.after(seat))
        if withdrawn != claim:
            self.corrected = withdrawn

    def _tell(self, hands: list[bytes]) -> None:
        if self.shown:
            self.told = hands
        elif self.result:
            self.result.told = hands

    def unjudged(self) -> Result:
        """The open dice as a result that has cost nobody anything yet."""
        return Result(self, moves.make(moves.SHOW), self.score(self.shown), False, self.turn, 0)

    def _settle(self, move: bytes, found: int, held: bool, seat: int, change: int) -> None:
        lives = self.lives[seat]
        change = max(-lives, min(change, self.most_lives - lives))
        self.result = Result(self, move, found, held, seat, change)
        self.voidable = (seat, change, self.starter)
        self.restarts = 0
        self.lives = list(self.lives)
        self.lives[seat] += change
        if not self.lives[seat] and self.rules["ends"] == "first-out":
            self.payers = [seat]
        self._new_round(seat)
