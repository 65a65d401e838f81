"""What the whole table knows: seats, lives, the round and the turn.

- Dice reach it only in a reveal.
- A seat is a player's number for good. `order` says who sits next to whom.
- A claim is a number whose meaning is the game's, and 0 is no claim, or one that was only spoken.
"""

from shared_rules import moves, options
from shared_rules.game_setup import Setup
from shared_rules.options import Option
from shared_rules.result import Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Fields = dict[str, Any]

FACES = 6
NOBODY = -1
ALOUD = (moves.SPEAK, moves.WAVE_OFF)  # for `MOVES`, where one cup goes round


class State:
    OPTIONS: tuple[Option, ...] = ()  # the game's own
    LIVES = "lives"  # the option that says how many each player starts with
    UNIT = "life"  # the word for one of them
    FORFEIT = "drink"
    MOVES: tuple[int, ...] = ALOUD  # those of a round that not every game has
    BELIEVING_SHAKE = moves.ROLL  # what it is when the next player shakes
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
    claims_to_tell: list[tuple[int, int]]  # with tell-all: the seat and the claim of the last turns
    claims_made: int
    told: list[bytes]  # the dice behind those claims, once they are public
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
        self.voidable: tuple[int, int, int] | None = None  # for a void: seat, change, who had started
        self.again = False  # the last move was a repeat look
        self.restarts = 0  # rounds voided since the last result
        self.postponed: list[bytes] = []  # comings and goings that wait for the round's end
        self.carried_out: list[bytes] = []  # those of them that the last move let take effect
        self.undoable = b""  # the move that a take-back would undo
        self.undo_resumes_round = False  # because that move ended one
        self.undone = b""  # the one that the last move took back
        self.before_undoable: Fields = {}
        self.aside = b""  # the last move, if that was a rename or a `later`
        self.before_aside: Fields = {}
        self.untold = False  # with tell-all: the last move was a reveal, so a `tell` may follow
        self.before_result: Fields = {}  # while a verdict may replace that
        self._new_round(setup.starts)

    @classmethod
    def all_options(cls) -> tuple[Option, ...]:
        return cls.OPTIONS + options.SHARED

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

    def to_beat(self) -> int:
        """The round's last entered claim."""
        return self.standing or self.floor

    def rematch(self) -> Setup:
        """Without those who left, unless that leaves no table or only bots."""
        seats = [seat for seat in self.order if seat not in self.left]
        if len(seats) < 2 or all(self.bots[seat] for seat in seats):
            seats = self.order
        names = [self.names[seat] for seat in seats]
        bots = bytes(self.bots[seat] for seat in seats)
        return Setup(self.setup.game, names, self.rules, bots=bots)

    def tells_all(self) -> bool:
        return self.rules.get("tell-all", False)

    def has_the_cup(self) -> bool:
        """Whether the player to move has rolled or believed, and so has a claim to make."""
        return self.rolls > 0 or self.answered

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
        self.claims_to_tell, self.told, self.claims_made = [], [], 0
        self.dealt = []
        self._new_turn(self.starter)

    def _new_turn(self, seat: int) -> None:
        self.turn = self.holder = seat
        self.rolls = self.looks = self.corrected = self.withdrawn = 0
        self.answered = False
