"""Which moves are legal. `can` and `claims` offer exactly what `check` accepts."""

from shared_rules import business, moves, undoing
from shared_rules.game_setup import read_name
from shared_rules.refusal import Illegal, Malformed
from shared_rules.state import FACES
from shared_rules.variant import Variant

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

MAX_MOVES = 20000
_IN_EVERY_GAME = (moves.ROLL, moves.CLAIM, moves.LIFT, moves.CORRECT, moves.LOOK, moves.SHOW)
_FOR_PEOPLE_ONLY = (
    moves.CORRECT,
    moves.LOOK,
    moves.HAND_OVER,
    moves.WAVE_OFF,
    moves.WAS_BLIND,
    moves.REROLL_UNSEEN,
)
_LEAD_TO_A_RAISE = (moves.ROLL, moves.CLAIM, moves.BELIEVE, moves.SAID, moves.SPEAK, moves.REROLL_UNSEEN)
_DODGE_A_VERDICT = (moves.STOP, moves.RESTART)


class Legality(Variant):
    def check(self, move: bytes, stored: bool = False) -> None:
        """Raises Refused, unless the move may be made now or, if `stored`, may stand in a record here."""
        if not moves.well_formed(move):
            raise Malformed("malformed")
        why_not = self.why_not_stored if stored else self.why_not
        why = why_not(moves.kind_of(move), moves.seat_of(move)) or self._why_not_argument(move)
        if why:
            raise Illegal(why)

    def can(self, kind: int, seat: int | None = None) -> bool:
        return self.why_not(kind, self.turn if seat is None else seat) is None

    def claims(self, kind: int = moves.CLAIM) -> "Iterator[int]":
        """The claims that a move of this kind may name, from low to high."""
        floor = self.floor if kind == moves.CORRECT else self.to_beat()
        return (claim for claim in self.ladder(floor) if not self.why_not_claim(claim, kind))

    def can_raise(self) -> bool:
        return any(self.claims())

    def first_offered(self, kind: int = moves.CLAIM) -> int:
        """Where a picker starts."""
        return next(self.claims(kind))

    def verdicts(self) -> tuple[list[int], tuple[int, ...]]:
        """The seats that a verdict may name now, and what it may cost."""
        if self.shown:
            return self.playing(), self.costs()
        if self.result and self.before_result:
            return self.result.seats, self.result.costs
        return [], ()

    def why_not_claim(self, claim: int, kind: int = moves.CLAIM) -> str | None:
        if not self.rank(claim):
            return "such-claim"
        if kind != moves.CORRECT:
            return self._why_not_over(claim, self.to_beat(), kind)
        if claim == self.standing:
            return "same-claim"
        return self._why_not_over(claim, self.floor, kind)

    def why_not(self, kind: int, seat: int) -> str | None:
        """Why a seat can't make this kind of move now, whatever its argument."""
        if self.shown and kind in _DODGE_A_VERDICT:
            return "verdict-first"
        return self.why_not_stored(kind, seat)

    def why_not_stored(self, kind: int, seat: int) -> str | None:
        """The same for a move in a record, which may stop or restart over open dice."""
        if kind == moves.TELL:
            return None if self.untold else "nothing-to-tell"
        if self.over and kind not in (moves.VOID, moves.TAKE_BACK, moves.VERDICT):
            return "game-over"
        if not 0 <= seat < len(self.names):
            return "such-seat"
        # Leaving and stopping stay possible, so that even such a game can end.
        if self.count >= MAX_MOVES and moves.class_of(kind) != moves.AT_ANY_TIME:
            return "long-game"
        if kind in moves.BY_THE_TABLE:
            return business.why_not(self, kind, seat)
        if kind == moves.TAKE_BACK:
            is_theirs = any(move and moves.seat_of(move) == seat for move in (self.undoable, self.aside))
            return None if is_theirs else "late-take-back"
        if kind == moves.VERDICT:
            seats, _ = self.verdicts()
            return None if seat in seats else "not-playing" if seats else "nothing-to-judge"
        if kind not in _IN_EVERY_GAME and kind not in self.MOVES:
            return "other-game"
        return "verdict-first" if self.shown else self._why_not_in_round(kind, seat)

    def _why_not_in_round(self, kind: int, seat: int) -> str | None:
        if self.bots[seat] and kind in _FOR_PEOPLE_ONLY:
            return "bot-seat"
        if kind == moves.CORRECT:
            return self._why_not_correct(seat)
        if seat != self.turn and self._in_turn_only(kind):
            return "not-your-turn"
        if kind == moves.SHOW:
            return self._why_not_show()
        if kind == moves.WAVE_OFF:
            return self._why_not_in_round(moves.LIFT, seat) or (
                "bot-seat" if self.bots[self.claimer] else None
            )
        if kind in moves.REVEALS and not self.standing:
            return "spoken" if self.claimed() else "nothing-claimed"
        why = self._why_not_now(moves.CLAIM if kind == moves.SPEAK else kind, seat)
        if not why and self.standing and kind in _LEAD_TO_A_RAISE and not self.can_raise():
            return "top-claim"
        if not why and kind == moves.SPEAK and self.bots[self.after(seat)]:
            return "bots-listen"
        return why

    def _why_not_correct(self, seat: int) -> str | None:
        if seat != self.claimer:
            return "not-your-claim"
        if self.rolls or self.answered:
            return "late-correction"
        return None if any(self.claims(moves.CORRECT)) else "same-claim"

    def are_the_dice(self, dice: bytes) -> bool:
        """Whether these could be the dice in play."""
        sizes = [len(hand) for hand in dice.split(moves.BETWEEN_HANDS)]
        return sizes == self.hands() and max(dice) <= FACES

    def _why_not_argument(self, move: bytes) -> str | None:
        kind = moves.kind_of(move)
        argument = moves.argument(kind)
        if argument == moves.NO_ARGUMENT:
            return None
        if argument == moves.A_CLAIM:
            return self.why_not_claim(moves.claim_of(move), kind)
        if argument == moves.THE_DICE:
            return None if self.are_the_dice(moves.bytes_of(move)) else "bad-dice"
        if argument == moves.A_COUNT:
            return None if 1 <= moves.number_of(move) <= self.DICE else "bad-count"
        if argument == moves.A_COST:
            _, costs = self.verdicts()
            return None if moves.cost_of(move) in costs else "bad-cost"
        if argument == moves.A_FLAG:
            target = undoing.target(self, move)
            return None if target and moves.seat_of(target) == moves.seat_of(move) else "late-take-back"
        if argument == moves.THE_HANDS:
            return None if self._are_the_hands(moves.unpack_hands(moves.bytes_of(move))) else "bad-dice"
        return self._why_not_business(argument, move)

    def _why_not_business(self, argument: int, move: bytes) -> str | None:
        if argument == moves.A_SEAT:
            other = moves.number_of(move)
            return "such-seat" if other == moves.seat_of(move) or other >= len(self.names) else None
        if argument == moves.SOME_SEATS:
            seats = moves.bytes_of(move)
            fitting = [seat for seat in self.playing() if seat in list(seats) and not self.bots[seat]]
            return None if seats and len(fitting) == len(seats) else "such-seat"
        if argument == moves.A_MOVE:
            held = moves.bytes_of(move)
            return business.why_not_later(self, held) or self._why_not_argument(held)
        read_name(moves.bytes_of(move))
        return None

    def _are_the_hands(self, hands: list[bytes]) -> bool:
        """One for each of the round's last claims, ending with the dice that were revealed, if any were."""
        said, revealed = self.claims_to_tell, self.shown
        if self.result and not self.shown:
            said, revealed = self.result.claims_to_tell, self.result.dice
        if len(hands) != len(said) or not all(self.are_the_dice(hand) for hand in hands):
            return False
        return not revealed or sorted(revealed) == sorted(hands[-1])

    # What a game may do differently.

    def _why_not_now(self, kind: int, seat: int) -> str | None:
        """Roll once, look, and claim. Or lift, instead of rolling."""
        if kind == moves.ROLL:
            return "rolled" if self.rolls else None
        if kind in (moves.LOOK, moves.CLAIM):
            return None if self.rolls else "roll-first"
        return "believed" if self.rolls else None

    def _why_not_show(self) -> str | None:
        if not self.claimed():
            return "nothing-claimed"
        return "entered" if self.standing else self._why_not_now(moves.LIFT, self.turn)

    def _in_turn_only(self, kind: int) -> bool:
        return moves.class_of(kind) == moves.IN_TURN

    def _why_not_over(self, claim: int, floor: int, kind: int) -> str | None:
        return None if self.rank(claim) > self.rank(floor) else "too-low"
