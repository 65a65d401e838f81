"""What every game shares: seats, lives, the turn, claims, corrections and the table's business.

- The state is public. Dice reach it only in a reveal.
- `play` checks everything before it changes anything, so a refusal changes nothing.
- `can` and `claims` offer exactly what `play` accepts.
- A seat is a player's number for good. `order` says who sits next to whom.
- A claim is a number whose meaning is the game's, and 0 is no claim.
"""

from shared_rules import moves
from shared_rules.game_setup import MAX_PLAYERS, read_name
from shared_rules.refusal import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from shared_rules.game_setup import Setup
    from shared_rules.words import Say

MAX_MOVES = 20000
YES_OR_NO = (False, True)
ONE_TO_NINE = (1, 2, 3, 4, 5, 6, 7, 8, 9)


class Result:
    """How a round ended. `found` is what the dice came to, as a claim; `change` is to `seat`'s lives."""

    def __init__(self, game: "Table", move: bytes, found: int, held: bool, seat: int, change: int) -> None:
        self.do = move[0]
        self.caller = move[1]
        self.dice = move[2:]
        self.claimer = game.claimer
        self.claim = game.standing
        self.corrected = game.corrected
        self.wild = game.wild
        self.found = found
        self.held = held
        self.seat = seat
        self.change = change


class Table:
    OPTIONS: "tuple[tuple[str, Any, tuple[Any, ...]], ...]" = ()  # name, default, choices; lives first
    MOVES: "tuple[int, ...]" = ()  # those beyond roll, claim, lift, look, and putting things right
    UNIT = "life"
    DICE = 2  # in the cup, and in a roll-off
    OWN_HANDS = False  # whether each seat has dice of its own
    FORFEIT = "drink"

    # The round.
    winner: "int | None"
    starter: int
    standing: int  # the claim to beat
    floor: int  # the one that it had to beat
    claimer: int
    claimer_rolls: int
    claimer_looks: int
    wild: bool  # ones count as any face
    # The turn.
    turn: int
    holder: "int | None"  # who has the box
    rolls: int
    looks: int
    answered: bool  # the player to move has seen dice, so the standing claim is final
    corrected: int  # what the standing claim was before a correction
    before_shake: "tuple[int, int] | None"  # rolls and looks, while the shake can be taken back

    def __init__(self, setup: "Setup") -> None:
        self.setup = setup
        self.rules = setup.rules
        self.names = list(setup.names)
        self.bots = list(setup.bots)
        self.order = list(range(len(self.names)))
        self.lives: list[int] = [self.rules[self.OPTIONS[0][0]]] * len(self.names)
        self.most_lives = 9
        self.away: list[int] = []  # sitting out
        self.left: list[int] = []
        self.count = 0  # moves so far
        self.result: Result | None = None  # of the last round, until something else is settled
        self.undo: tuple[int, int, int] | None = None  # for a void: seat, change, who had started
        self.again = False  # the last move was a repeat look
        self._new_round(setup.starts)

    # What a game fills in.

    def ladder(self, floor: int = 0) -> "Iterator[int]":
        """Every claim of this round, from low to high. Those below `floor` may be left out."""
        raise NotImplementedError

    def rank(self, claim: int) -> int:
        """Greater for a higher claim, and 0 for what is no claim."""
        raise NotImplementedError

    def score(self, dice: bytes) -> int:
        """What dice come to, as a claim."""
        raise NotImplementedError

    def tell(self, claim: int, say: "Say") -> str:
        raise NotImplementedError

    def spell(self, claim: int) -> "Any":
        """A claim as a saved game has it."""
        return claim

    def _why_not_now(self, do: int, seat: int) -> "str | None":
        raise NotImplementedError

    def _why_not_over(self, claim: int, floor: int, do: int) -> "str | None":
        return None if self.rank(claim) > self.rank(floor) else "too-low"

    def _cost(self, held: bool) -> int:
        return 1

    def hands(self) -> "list[int]":
        """How many dice each hand in the cup has."""
        return [self.DICE]

    # Asking.

    def playing(self) -> "list[int]":
        return [seat for seat in self.order if self.lives[seat] and seat not in self.away]

    def staying(self) -> "list[int]":
        """Who sits at the next game: not those who left, unless that leaves no table or only bots."""
        seats = [seat for seat in self.order if seat not in self.left]
        return seats if len(seats) > 1 and 0 in [self.bots[seat] for seat in seats] else self.order

    def after(self, seat: int) -> int:
        place = self.order.index(seat)
        while True:
            place = (place + 1) % len(self.order)
            seat = self.order[place]
            if self.lives[seat] and seat not in self.away:
                return seat

    def under_way(self) -> bool:
        return bool(self.standing or self.rolls)

    def can(self, do: int, seat: "int | None" = None) -> bool:
        return self.why_not(do, self.turn if seat is None else seat) is None

    def claims(self, do: int = moves.CLAIM) -> "Iterator[int]":
        """The claims that a claim, said or correct move may name, from low to high."""
        floor = self.floor if do == moves.CORRECT else self.standing
        return (claim for claim in self.ladder(floor) if not self.why_not_claim(claim, do))

    def why_not_claim(self, claim: int, do: int = moves.CLAIM) -> "str | None":
        if not self.rank(claim):
            return "such-claim"
        if do != moves.CORRECT:
            return self._why_not_over(claim, self.standing, do)
        return "same-claim" if claim == self.standing else self._why_not_over(claim, self.floor, do)

    def why_not(self, do: int, seat: int) -> "str | None":
        """Why a seat can't make this kind of move now, whatever its argument."""
        if self.winner is not None and do != moves.VOID:
            return "game-over"
        if not 0 <= seat < len(self.names):
            return "such-seat"
        if do == moves.LEAVE:
            return None if self.lives[seat] else "out"
        # Leaving stays possible, so that even such a game can end.
        if self.count >= MAX_MOVES:
            return "long-game"
        if do >= moves.GIVE_LIFE:
            return "mid-round" if self.under_way() else self._why_not_business(do, seat)
        if (
            do > moves.LIFT
            and do not in (moves.CORRECT, moves.LOOK, moves.TAKE_BACK)
            and do not in self.MOVES
        ):
            return "other-game"
        if self.bots[seat] and do in (moves.CORRECT, moves.LOOK, moves.TAKE_BACK, moves.HAND_OVER):
            return "bot-seat"
        if do == moves.CORRECT:
            if seat != self.claimer:
                return "not-your-claim"
            if self.rolls or self.answered:
                return "late-correction"
            return None if any(self.claims(do)) else "same-claim"
        anyone = do in (moves.SAID, moves.HAND_OVER, moves.READY) or (do == moves.LOOK and self.OWN_HANDS)
        if seat != self.turn and not anyone:
            return "not-your-turn"
        if do == moves.TAKE_BACK:
            return None if self.before_shake else "late-take-back"
        if do in moves.REVEALS and not self.standing:
            return "nothing-claimed"
        why = self._why_not_now(do, seat)
        if not why and self.standing and do in (moves.ROLL, moves.CLAIM, moves.BELIEVE, moves.SAID):
            return None if self.can_raise() else "top-claim"
        return why

    def can_raise(self) -> bool:
        return any(self.claims())

    def _why_not_business(self, do: int, seat: int) -> "str | None":
        if do == moves.VOID:
            return None if self.undo else "nothing-to-void"
        if do == moves.JOIN:
            return "table-full" if len(self.names) == MAX_PLAYERS else None
        if do == moves.GIVE_LIFE:
            return "most-lives" if self.lives[seat] >= self.most_lives else None
        if do != moves.RESEAT and not self.lives[seat]:
            return "out"
        if do == moves.SIT_IN:
            return None if seat in self.away else "not-away"
        if do == moves.SIT_OUT:
            return "away" if seat in self.away else "too-few" if len(self.playing()) < 3 else None
        return None

    # Playing.

    def check(self, move: bytes) -> None:
        if not moves.well_formed(move):
            raise Refused("malformed")
        do = move[0]
        why = self.why_not(do, move[1])
        if why:
            pass
        elif do in moves.CLAIMS:
            why = self.why_not_claim(moves.claim_of(move), do)
        elif do in moves.REVEALS:
            if [len(hand) for hand in move[2:].split(b"\0")] != self.hands() or max(move[2:]) > 6:
                why = "bad-dice"
        elif do == moves.REROLL and not 1 <= move[2] <= self.DICE:
            why = "bad-count"
        elif do == moves.RESEAT and (move[2] == move[1] or move[2] >= len(self.names)):
            why = "such-seat"
        elif do == moves.JOIN:
            read_name(move[2:])
        if why:
            raise Refused(why)

    def play(self, move: bytes) -> None:
        self.check(move)
        self.count += 1
        self.again = False
        if move[0] >= moves.LEAVE:
            self._business(move)
        else:
            self._apply(move)

    def _apply(self, move: bytes) -> None:
        do, seat = move[0], move[1]
        if do in (moves.ROLL, moves.REROLL):
            self.before_shake = (self.rolls, self.looks)
            self.rolls += 1
        elif do == moves.TAKE_BACK and self.before_shake:
            self.rolls, self.looks = self.before_shake
            self.before_shake = None
        elif do in (moves.LOOK, moves.BELIEVE):
            self.before_shake = None
            self.answered = self.answered or seat == self.turn
            self.looks += 1
            self.again = self.looks > 1
        elif do == moves.CORRECT:
            self.corrected, self.standing = self.standing, moves.claim_of(move)
        elif do in moves.CLAIMS:
            self.floor, self.standing = self.standing, moves.claim_of(move)
            self.claimer, self.claimer_rolls, self.claimer_looks = seat, self.rolls, self.looks
            self._new_turn(self.after(seat))
        elif do == moves.LIFT:
            found = self.score(move[2:])
            held = self._holds(found)
            self._settle(move, found, held, seat if held else self.claimer, -self._cost(held))

    def _holds(self, found: int) -> bool:
        return self.rank(found) >= self.rank(self.standing)

    def _settle(self, move: bytes, found: int, held: bool, seat: int, change: int) -> None:
        change = max(-self.lives[seat], min(change, self.most_lives - self.lives[seat]))
        self.result = Result(self, move, found, held, seat, change)
        self.undo = (seat, change, self.starter)
        self.lives[seat] += change
        self._new_round(seat)

    def _business(self, move: bytes) -> None:
        do, seat, starts = move[0], move[1], self.turn
        self.result = None
        if do == moves.VOID and self.undo:
            seat, change, starts = self.undo
            self.lives[seat] = max(1, min(self.most_lives, self.lives[seat] - change))
            self.undo = None
        elif do == moves.LEAVE or (do == moves.TAKE_LIFE and self.lives[seat] == 1):
            # Either may end the game by a slip, so either can be voided.
            self.undo = (seat, -self.lives[seat], starts)
            self.lives[seat] = 0
            if do == moves.LEAVE:
                self.left.append(seat)
        elif do in (moves.GIVE_LIFE, moves.TAKE_LIFE):
            self.lives[seat] += 1 if do == moves.GIVE_LIFE else -1
        elif do == moves.SIT_OUT:
            self.away.append(seat)
        elif do == moves.SIT_IN:
            self.away.remove(seat)
        elif do == moves.RESEAT:
            self.order.remove(seat)
            self.order.insert(self.order.index(move[2]) + 1, seat)
        else:
            self.order.append(len(self.names))
            self.names.append(read_name(move[2:]))
            self.bots.append(0)
            self.lives.append(min(lives for lives in self.lives if lives))
        self._new_round(starts)

    def _new_round(self, starts: int) -> None:
        self.left = [seat for seat in self.left if not self.lives[seat]]
        # Those sitting out come back when the game can't go on without them.
        self.away = [seat for seat in self.away if self.lives[seat]] if len(self.playing()) > 1 else []
        playing = self.playing()
        self.winner = playing[0] if len(playing) == 1 else None
        self.starter = starts if starts in playing else self.after(starts)
        self.standing = self.floor = self.claimer_rolls = self.claimer_looks = 0
        self.claimer = -1
        self.wild = False
        self._new_turn(self.starter)

    def _new_turn(self, seat: int) -> None:
        self.turn = self.holder = seat
        self.rolls = self.looks = self.corrected = 0
        self.answered = False
        self.before_shake = None
