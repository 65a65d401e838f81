"""What every game shares: seats, lives, the turn, claims and corrections. A game's `Game` fills in the rest.

- The state is public. Dice reach it only in a reveal.
- `play` checks everything before it changes anything, so a refusal changes nothing.
- `can` and `claims` offer exactly what `play` accepts.
- A seat is a player's number for good. `order` says who sits next to whom.
- A claim is a number whose meaning is the game's, and 0 is no claim, or one that was only spoken.
"""

from shared_rules import arguments, business, moves, options, undoing
from shared_rules.game_setup import Setup
from shared_rules.options import Option
from shared_rules.refusal import Illegal, Malformed
from shared_rules.result import Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from shared_rules.undoing import Fields

    Say = Callable[..., str]
    Note = tuple[str, object]  # a name, and what fills its sentence's blank

MAX_MOVES = 20000
FACES = 6
NOBODY = -1
ALOUD = (moves.SPEAK, moves.WAVE_OFF)  # for `MOVES`, where one cup goes round
_IN_EVERY_GAME = (moves.ROLL, moves.CLAIM, moves.LIFT, moves.CORRECT, moves.LOOK, moves.SHOW)
_FOR_PEOPLE_ONLY = (moves.CORRECT, moves.LOOK, moves.HAND_OVER, moves.WAVE_OFF)
_LEAD_TO_A_RAISE = (moves.ROLL, moves.CLAIM, moves.BELIEVE, moves.SAID, moves.SPEAK)


class Table:
    OPTIONS: tuple[Option, ...] = ()  # the game's own
    LIVES = "lives"  # the option that says how many each player starts with
    UNIT = "life"  # the word for one of them
    FORFEIT = "drink"
    MOVES: tuple[int, ...] = ALOUD  # those of a round that not every game has
    DICE = 2  # in the cup, and in a roll-off
    HAS_BOTS = False  # in a folder `bots` beside its rules

    # The game.
    over: bool
    winner: int | None  # a game may be over with none
    # The round.
    starter: int
    standing: int  # the last claim, unless that was only spoken
    floor: int  # the last entered one before it
    claimer: int
    claimer_rolls: int
    claimer_looks: int
    wild: bool  # ones count as any face
    shown: bytes  # the dice, while the table's verdict is awaited
    dealt: list[int]  # the seats whose hands have gone to their own phones
    # The turn.
    turn: int
    holder: int | None  # who has the box
    rolls: int
    looks: int
    answered: bool  # the player to move has seen dice, so the standing claim is final
    corrected: int  # what the standing claim was at first
    withdrawn: int  # the first claim that this player took back

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.rules = setup.rules
        self.names = list(setup.names)
        self.bots = list(setup.bots)
        self.order = list(range(len(self.names)))
        self.lives: list[int] = [self.rules[self.LIVES]] * len(self.names)
        self.most_lives = max(options.ONE_TO_NINE)
        self.away: list[int] = []  # sitting out
        self.left: list[int] = []
        self.payers: list[int] = []  # of a game that was stopped, or ended with the first one out
        self.count = 0  # moves so far
        self.result: Result | None = None  # of the last round, until something else is settled
        self.undo: tuple[int, int, int] | None = None  # for a void: seat, change, who had started
        self.again = False  # the last move was a repeat look
        self.restarts = 0  # rounds voided since the last result
        self.postponed: list[bytes] = []  # comings and goings that wait for the round's end
        self.carried_out: list[bytes] = []  # those of them that the last move let take effect
        self.undoable = b""  # the move that a take-back would undo
        self.undo_resumes_round = False  # because that move ended one
        self.undone = b""  # the one that the last move took back
        self.before_undoable: Fields = {}
        self.before_result: Fields = {}  # while a verdict may replace that
        self._new_round(setup.starts)

    @classmethod
    def all_options(cls) -> tuple[Option, ...]:
        return cls.OPTIONS + options.SHARED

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

    # What a game may do differently.

    def tell(self, claim: int, say: "Say") -> str:
        return str(claim)

    def hands(self) -> list[int]:
        """How many dice each hand in the cup has."""
        return [self.DICE]

    def hand_of(self, seat: int) -> int:
        """Which of them a seat looks at."""
        return 0

    def may_know_hand(self) -> bool:
        """Whether a person in the seat to move could have looked at their dice as they now lie."""
        return self.rolls == 1 or self.answered

    def can_raise(self) -> bool:
        return any(self.claims())

    def die_counts(self, die: int, result: Result) -> bool:
        """Whether a revealed die is part of what the dice came to."""
        return True

    def notes(self) -> "list[Note]":
        """How the standing claim came about, where that is worth knowing before believing it."""
        notes: list[Note] = []
        if self.corrected:
            notes.append(("was", self.corrected))
        if self.claimed():
            notes += self._notes_on_the_dice()
        if self.claimer_looks > 1:
            notes.append(("looked", self.claimer_looks))
        if self.restarts:
            notes.append(("restarted", self.restarts))
        return notes

    def costs(self) -> tuple[int, ...]:
        """What a verdict on this round may cost."""
        return (1,)

    def usual_cost(self, seat: int, dice: bytes) -> int:
        """The likeliest of them, if this seat loses to these dice."""
        return 1

    def _notes_on_the_dice(self) -> "list[Note]":
        return []

    def facts(self) -> "list[Note]":
        """What is worth knowing about the round."""
        return []

    def totals(self, dice: bytes, wild: bool) -> list[int]:
        """What shown dice come to for each face, where that depends on the claim."""
        return []

    def waiting_for(self) -> int:
        """The seat that has to act next."""
        return self.turn

    def parts(self, claim: int) -> tuple[int, ...]:
        """What a claim is made of."""
        return (claim,)

    def picked_in_parts(self) -> bool:
        """Whether a claim is picked part by part, and not from one list."""
        return False

    def spell(self, claim: int) -> "Any":
        """A claim as a saved game has it."""
        return claim

    def spell_hands(self, hands: list[list[int]]) -> "Any":
        """Revealed dice as a saved game has them."""
        return hands[0]

    def read_hands(self, spelled: "list[Any]") -> "list[Any]":
        return [spelled]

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

    def _holds(self, found: int) -> bool:
        return self.rank(found) >= self.rank(self.standing)

    def _cost(self, held: bool) -> int:
        return 1

    # Asking.

    def playing(self) -> list[int]:
        return [seat for seat in self.order if self.lives[seat] and seat not in self.away]

    def after(self, seat: int) -> int:
        place = self.order.index(seat)
        while True:
            place = (place + 1) % len(self.order)
            seat = self.order[place]
            if self.lives[seat] and seat not in self.away:
                return seat

    def loser_drinks(self, result: Result) -> bool:
        return result.change < 0 and self.rules.get("sips", False)

    def under_way(self) -> bool:
        return self.claimer != NOBODY or self.rolls > 0

    def claimed(self) -> bool:
        return self.claimer != NOBODY

    def spoken(self) -> bool:
        """Whether a claim stands that was not entered."""
        return self.claimer != NOBODY and not self.standing

    def shake_unseen(self) -> bool:
        return self.undoable != b"" and moves.kind_of(self.undoable) in moves.SHAKES

    def was_a_pass(self) -> bool:
        return ("passed", "") in self.notes()

    def to_beat(self) -> int:
        """The round's last entered claim."""
        return self.standing or self.floor

    def verdicts(self) -> tuple[list[int], tuple[int, ...]]:
        """The seats that a verdict may name now, and what it may cost."""
        if self.shown:
            return self.playing(), self.costs()
        if self.result and self.before_result:
            return self.result.seats, self.result.costs
        return [], ()

    def rematch(self) -> Setup:
        """Without those who left, unless that leaves no table or only bots."""
        seats = [seat for seat in self.order if seat not in self.left]
        if len(seats) < 2 or all(self.bots[seat] for seat in seats):
            seats = self.order
        names = [self.names[seat] for seat in seats]
        bots = bytes(self.bots[seat] for seat in seats)
        return Setup(self.setup.game, names, self.rules, bots=bots)

    def can(self, kind: int, seat: int | None = None) -> bool:
        return self.why_not(kind, self.turn if seat is None else seat) is None

    def claims(self, kind: int = moves.CLAIM) -> "Iterator[int]":
        """The claims that a move of this kind may name, from low to high."""
        floor = self.floor if kind == moves.CORRECT else self.to_beat()
        return (claim for claim in self.ladder(floor) if not self.why_not_claim(claim, kind))

    def first_offered(self, kind: int = moves.CLAIM) -> int:
        """Where a picker starts."""
        return next(self.claims(kind))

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
            return None if self.undoable and seat == moves.seat_of(self.undoable) else "late-take-back"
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

    # Playing.

    def check(self, move: bytes) -> None:
        if not moves.well_formed(move):
            raise Malformed("malformed")
        why = self.why_not(moves.kind_of(move), moves.seat_of(move)) or arguments.why_not(self, move)
        if why:
            raise Illegal(why)

    def play(self, move: bytes) -> None:
        self.check(move)
        self.play_checked(move)

    def play_checked(self, move: bytes) -> None:
        self.count += 1
        self.again = False
        self.undone = b""
        self.carried_out = []
        kind = moves.kind_of(move)
        if kind in undoing.PASSING:
            self._apply(kind, moves.seat_of(move), move)
        elif kind == moves.TAKE_BACK:
            undoing.take_back(self)
        else:
            undoing.play_and_remember(self, move)

    def carry_out(self, move: bytes) -> None:
        """What the move does, apart from what makes it undoable."""
        kind = moves.kind_of(move)
        if moves.class_of(kind) == moves.ASIDE:
            business.apply_aside(self, move)
        elif kind in moves.BY_THE_TABLE:
            self.result = None
            self.do_business(kind, move)
        else:
            self._apply(kind, moves.seat_of(move), move)
        if self.postponed and not self.under_way():
            business.do_postponed(self)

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
        elif kind in moves.CLAIMS or kind == moves.SPEAK:
            self._claim(seat, moves.claim_of(move))
        elif kind == moves.LIFT:
            found = self.score(moves.bytes_of(move))
            held = self._holds(found)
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
        self._new_turn(self.after(seat))
        if withdrawn != claim:
            self.corrected = withdrawn

    def _settle(self, move: bytes, found: int, held: bool, seat: int, change: int) -> None:
        lives = self.lives[seat]
        change = max(-lives, min(change, self.most_lives - lives))
        self.result = Result(self, move, found, held, seat, change)
        self.undo = (seat, change, self.starter)
        self.restarts = 0
        self.lives = list(self.lives)
        self.lives[seat] += change
        if not self.lives[seat] and self.rules["ends"] == "first-out":
            self.payers = [seat]
        self._new_round(seat)

    def _new_round(self, starter: int) -> None:
        self.left = [seat for seat in self.left if not self.lives[seat]]
        self.away = [seat for seat in self.away if self.lives[seat]]
        # Those sitting out come back when the game can't go on without them.
        if len(self.playing()) < 2:
            self.away = []
        playing = self.playing()
        self.over = len(playing) == 1 or len(self.payers) > 0
        most = max(self.lives)
        self.winner = self.lives.index(most) if self.over and self.lives.count(most) == 1 else None
        self.starter = starter if starter in playing else self.after(starter)
        self.standing = self.floor = self.claimer_rolls = self.claimer_looks = 0
        self.claimer = NOBODY
        self.wild = False
        self.shown = b""
        self.dealt = []
        self._new_turn(self.starter)

    def _new_turn(self, seat: int) -> None:
        self.turn = self.holder = seat
        self.rolls = self.looks = self.corrected = self.withdrawn = 0
        self.answered = False
