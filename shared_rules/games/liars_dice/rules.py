"""Liar's Dice, also Perudo. Everyone has a hand of their own, whose dice are their lives."""

from shared_rules import moves
from shared_rules.game_setup import Setup
from shared_rules.games.liars_dice import bids
from shared_rules.options import NO_OR_YES, Option
from shared_rules.result import Result
from shared_rules.table import FACES, NOBODY, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from shared_rules.variant import Mark, Note
    from shared_rules.words import Say

_LEAST_SUM = 2
_MOST_SUM = 12
_RIGHT_EXACT_COSTS = -1
# One die in three or in six counts for a face. A safe opening expects fewer.
_DICE_A_WILD_MATCH = 4
_DICE_A_PLAIN_MATCH = 8
_ABOVE_SIXES = 7  # as a face, for ranking


class Game(Table):
    OPTIONS = (
        Option(0, "dice", 5, (1, 2, 3, 4, 5)),
        Option(1, "wild-ones", True, NO_OR_YES),
        Option(2, "raise", "any-face", ("any-face", "never-lower", "perudo")),
        Option(3, "sum-finish", True, NO_OR_YES),
        Option(4, "exact", False, NO_OR_YES),
        Option(5, "palifico", False, NO_OR_YES),
        Option(6, "sips", False, NO_OR_YES),
    )
    LIVES = "dice"
    UNIT = "die"
    FORFEIT = "sips"
    MOVES = (moves.EXACT, moves.SAID, moves.HAND_OVER, moves.READY, moves.DEAL)
    HAS_BOTS = True

    in_play: int  # dice
    summing: bool
    palifico: bool
    look_round: bool
    waiting: list[int]  # for their first look
    hand_looks: list[int]  # by seat, in this round
    _seen_again: list[int]  # the seats whose hands were, the latest last
    _perudo: bool  # its raises hold in this round
    _looked: dict[int, int]  # looks by seat since the last bid, which no hand-over wipes

    def __init__(self, setup: Setup) -> None:
        self._palifico_due = False
        self._had_palifico: list[int] = []
        self._earned_palifico = False  # by the last round, so a void takes it back
        self._aloud = False  # the standing bid was entered after the fact
        super().__init__(setup)
        self.most_lives = self.rules["dice"]

    # Dice and bids.

    def hands(self) -> list[int]:
        return [0 if seat in self.away else lives for seat, lives in enumerate(self.lives)]

    def hand_of(self, seat: int) -> int:
        return seat

    def may_know_hand(self) -> bool:
        return self.under_way()

    def ladder(self, floor: int = 0) -> "Iterator[int]":
        if self.summing:
            for total in range(_LEAST_SUM, _MOST_SUM + 1):
                yield bids.make(total, bids.ANY_FACE)
            return
        # With Perudo's raises, a bid on ones stands after twice as many sixes.
        lowest_face, most = (2, 2 * self.in_play) if self._perudo else (1, self.in_play)
        for count in range(bids.count_of(self.rank(floor)) or 1, most + 1):
            if count <= self.in_play:
                yield from range(bids.make(count, lowest_face), bids.make(count, FACES) + 1)
            if self._perudo and count % 2 == 0:
                yield bids.make(count // 2, bids.WILD_FACE)

    def rank(self, claim: int) -> int:
        count, face = bids.count_of(claim), bids.face_of(claim)
        if self.summing:
            return claim if _LEAST_SUM <= count <= _MOST_SUM and face == bids.ANY_FACE else 0
        if not (1 <= count <= self.in_play and 1 <= face <= FACES):
            return 0
        if face == bids.WILD_FACE and self._perudo:
            return bids.make(2 * count, _ABOVE_SIXES)
        return claim

    def score(self, dice: bytes) -> int:
        face = bids.face_of(self.standing)
        if not (self.standing or self.summing):
            return 0  # it depends on the bid
        return bids.make(bids.count_in(dice, face, self.wild), face)

    def totals(self, dice: bytes, wild: bool) -> list[int]:
        """What a bid on each face would find, from ones to sixes."""
        return [bids.count_in(dice, face, wild) for face in range(1, FACES + 1)]

    def costs(self) -> tuple[int, ...]:
        return (1,) if self._why_not_exact() else (1, _RIGHT_EXACT_COSTS)

    def marks(self) -> "list[Mark]":
        """A look is at one seat's hand, so it is marked by that and not by the turn."""
        marks: list[Mark] = [("restarted", self.starter, self.restarts)] if self.restarts else []
        if self.corrected:
            marks.append(("was", self.claimer, self.corrected))
        for seat in self._seen_again:
            marks.append(("seen-twice" if seat in self.dealt else "seen-again", seat, self.hand_looks[seat]))
        return marks

    def seen_again(self) -> list[int]:
        return self._seen_again

    def has_the_cup(self) -> bool:
        return self.under_way() and not self.look_round

    def looks_go_round(self) -> bool:
        return self.look_round

    def looks_after(self, seat: int) -> int | None:
        return next((other for other in self.waiting if other != seat), None)

    def die_counts(self, die: int, result: Result) -> bool:
        return result.found > 0 and bids.die_counts(die, bids.face_of(result.claim), result.wild)

    def describe(self, claim: int, say: "Say") -> str:
        face = bids.face_of(claim)
        return say("bid-sum" if face == bids.ANY_FACE else "bid", bids.count_of(claim), face)

    def can_raise(self) -> bool:
        if self.summing:
            return bids.count_of(self.standing) < _MOST_SUM
        # The highest bid is on one of these faces, and the whole ladder would take long.
        faces = (FACES, bids.WILD_FACE, bids.face_of(self.standing))
        return any(not self.why_not_claim(bids.make(self.in_play, face)) for face in faces)

    def first_offered(self, kind: int = moves.CLAIM) -> int:
        """An opening bid starts a little under what the table is likely to hold."""
        if self.summing or self.standing:
            return super().first_offered(kind)
        dice_a_match = _DICE_A_WILD_MATCH if self.wild else _DICE_A_PLAIN_MATCH
        return bids.make(max(1, self.in_play // dice_a_match), bids.WILD_FACE + 1)

    def next_to_look(self) -> int | None:
        """Who gets the box next in the look round."""
        return self.waiting[0] if self.waiting else None

    def facts(self) -> "list[Note]":
        flags = (("wild", self.wild), ("palifico", self.palifico), ("sum", self.summing))
        facts: list[Note] = [("dice", self.in_play)]
        return facts + [(name, "") for name, holds in flags if holds]

    def waiting_for(self) -> int:
        """In the look round, whoever has or gets the box."""
        if not self.look_round:
            return self.turn
        if self.holder is not None:
            return self.holder
        return self.waiting[0] if self.waiting else self.turn

    def parts(self, claim: int) -> tuple[int, ...]:
        """Its count and its face."""
        return bids.count_of(claim), bids.face_of(claim)

    def picked_in_parts(self) -> bool:
        return not self.summing

    def claim_to_json(self, claim: int) -> "Any":
        count, face = self.parts(claim)
        return count if face == bids.ANY_FACE else [count, face]

    def hands_to_json(self, hands: list[list[int]]) -> "Any":
        return hands

    def hands_from_json(self, spelled: "list[Any]") -> "list[Any]":
        return spelled

    # What is legal.

    def _in_turn_only(self, kind: int) -> bool:
        return kind != moves.LOOK and super()._in_turn_only(kind)

    def _why_not_now(self, kind: int, seat: int) -> str | None:
        if kind == moves.ROLL:
            return "rolled" if self.under_way() else None
        if not self.under_way():
            return "roll-first"
        if kind == moves.DEAL:
            return None if self.people() else "bot-seat"
        if kind == moves.READY:
            return None if self.look_round else "look-round-over"
        if not self.lives[seat]:
            return "out"
        if seat in self.away:
            return "away"
        if kind == moves.LOOK and seat != self.holder:
            return "hand-over-first"
        if kind == moves.SAID and any(self.bots):
            return "bots-listen"
        return self._why_not_exact() if kind == moves.EXACT else None

    def _why_not_exact(self) -> str | None:
        if not self.rules["exact"]:
            return "exact-off"
        return "exact-now" if self.palifico or self.summing else None

    def _why_not_show(self) -> str | None:
        if not self.under_way():
            return "roll-first"
        return "bots-listen" if self.people() != self.playing() else None

    def _why_not_over(self, claim: int, floor: int, kind: int) -> str | None:
        face, old_face = bids.face_of(claim), bids.face_of(floor)
        on_ones = face == bids.WILD_FACE
        if not floor:
            # A bid that was made aloud may have followed others that weren't entered.
            opens = kind == moves.CLAIM or (kind == moves.CORRECT and not self._aloud)
            return "open-on-ones" if opens and on_ones and self._perudo else None
        if self.palifico and face != old_face:
            return "palifico"
        if self.rank(claim) <= self.rank(floor):
            to_or_from_ones = on_ones != (old_face == bids.WILD_FACE)
            return "perudo-raise" if self._perudo and to_or_from_ones else "too-low"
        if self.rules["raise"] == "never-lower" and face < old_face:
            return "never-lower"
        return None

    def holds(self, claim: int, found: int) -> bool:
        return found >= claim

    # Playing.

    def _apply(self, kind: int, seat: int, move: bytes) -> None:
        if kind == moves.EXACT:
            found = self.score(moves.bytes_of(move))
            right = found == self.standing
            self._settle(move, found, right, seat, 1 if right else -1)
            return
        super()._apply(kind, seat, move)
        if kind == moves.LOOK:
            self._note_look(seat)
        elif kind == moves.DEAL:
            self._deal(list(moves.bytes_of(move)))
        elif kind == moves.SHOW:
            # Bids may have gone on aloud, so the last entered one says nothing.
            self.standing = self.floor = self.corrected = self.claimer_looks = 0
            self.claimer = NOBODY
            self.rolls = 1
            self._end_looks()
        elif kind in (moves.ROLL, moves.HAND_OVER):
            if kind == moves.ROLL and self.only_person() is None:
                self._begin_looks(seat)
            self.waiting = [other for other in self.waiting if other != seat]
            self.holder = self.only_person() if self.bots[seat] else seat
            self.looks = self._looked.get(seat, 0)
        elif kind in (moves.READY, moves.CLAIM, moves.SAID):
            self._aloud = kind == moves.SAID
            self._end_looks()
            self.holder = self.only_person()

    def _note_look(self, seat: int) -> None:
        """The box can't know who holds it, so every look at a hand but the first is marked."""
        self._looked[seat] = self.looks
        self.hand_looks[seat] += 1
        if self.hand_looks[seat] > 1 and self.only_person() is None:
            self._mark(seat)
            self.again = self.again or seat != self.turn or not self.standing

    def _mark(self, seat: int) -> None:
        self._seen_again = [other for other in self._seen_again if other != seat] + [seat]

    def _deal(self, seats: list[int]) -> None:
        """It counts as a look, so the box needn't come to them, and an earlier one there is marked."""
        for seat in seats:
            if seat not in self.dealt:
                self.hand_looks[seat] += 1
                if self.hand_looks[seat] > 1 and self.only_person() is None:
                    self._mark(seat)
                    self.again = True
        self.dealt = self.dealt + seats
        self.waiting = [seat for seat in self.waiting if seat not in seats]
        if self.look_round and self.holder in seats:
            self.holder = None
        if self.look_round and self.holder is None and not self.waiting:
            self._end_looks()

    def _begin_looks(self, first: int) -> None:
        place, people = self.order.index(first), self.people()
        round_the_table = self.order[place:] + self.order[:place]
        self.waiting = [seat for seat in round_the_table if seat in people]
        self.look_round = len(self.waiting) > 0

    def _end_looks(self) -> None:
        self.look_round = False
        self.waiting = []
        self._looked = {}
        self.looks = 0

    def people(self) -> list[int]:
        return [seat for seat in self.playing() if not self.bots[seat]]

    def only_person(self) -> int | None:
        """One person among bots keeps the box, and needs no hand-overs."""
        people = self.people()
        return people[0] if len(people) == 1 else None

    def _settle(self, move: bytes, found: int, held: bool, seat: int, change: int) -> None:
        down_to_one = change < 0 and self.lives[seat] == 2
        first_time = seat not in self._had_palifico
        earned = self.rules["palifico"] and down_to_one and first_time and len(self.playing()) > 2
        self._palifico_due = self._earned_palifico = earned
        if earned:
            self._had_palifico = self._had_palifico + [seat]
        super()._settle(move, found, held, seat, change)

    def do_business(self, kind: int, move: bytes) -> None:
        voidable = self.voidable
        if kind == moves.VOID and self._earned_palifico:
            self._had_palifico = self._had_palifico[:-1]
            self._palifico_due = False
        if self.under_way():
            self._palifico_due = False  # a void round uses it up
        super().do_business(kind, move)
        if self.voidable is not voidable:
            self._earned_palifico = False

    def _new_round(self, starter: int) -> None:
        super()._new_round(starter)
        self.in_play = sum(self.hands())
        # Whoever sits out is still in the game.
        last_two_dice = self.in_play == 2 and sum(self.lives) == 2
        self.summing = self.rules["sum-finish"] and last_two_dice
        self.palifico = self._palifico_due and not self.summing
        self.wild = self.rules["wild-ones"] and not self.palifico and not self.summing
        self._perudo = self.wild and self.rules["raise"] == "perudo"
        self.hand_looks = [0] * len(self.names)
        self._seen_again = []
        self._end_looks()
