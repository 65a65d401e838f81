"""Liar's Dice, also Perudo. A claim is ten times the count plus the face, and face 0 is a bid on the sum."""

from shared_rules import moves
from shared_rules.table import YES_OR_NO, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from shared_rules.game_setup import Setup
    from shared_rules.words import Say


class Game(Table):
    OPTIONS = (
        ("dice", 5, (1, 2, 3, 4, 5)),
        ("wild-ones", True, YES_OR_NO),
        ("raise", "any-face", ("any-face", "never-lower", "perudo")),
        ("sum-finish", True, YES_OR_NO),
        ("exact", False, YES_OR_NO),
        ("palifico", False, YES_OR_NO),
        ("sips", False, YES_OR_NO),
    )
    MOVES = (moves.EXACT, moves.SAID, moves.HAND_OVER, moves.READY)
    UNIT = "die"
    OWN_HANDS = True
    FORFEIT = "sips"

    in_play: int  # dice
    summing: bool
    palifico: bool
    look_round: bool
    waiting: "list[int]"  # for their first look
    _looked: "dict[int, int]"  # looks by seat since the last bid, which no hand-over wipes

    def __init__(self, setup: "Setup") -> None:
        self._palifico_due = False
        self._had_palifico: list[int] = []
        self._earned_palifico = False  # by the last round, so a void takes it back
        self._aloud = False
        super().__init__(setup)
        self.most_lives = self.rules["dice"]

    def hands(self) -> "list[int]":
        return [0 if seat in self.away else lives for seat, lives in enumerate(self.lives)]

    def _perudo(self) -> bool:
        return self.wild and self.rules["raise"] == "perudo"

    def ladder(self, floor: int = 0) -> "Iterator[int]":
        if self.summing:
            yield from range(20, 130, 10)
            return
        perudo = self._perudo()
        for count in range(max(1, self.rank(floor) // 10), self.in_play * (1 + perudo) + 1):
            if count <= self.in_play:
                yield from range(count * 10 + 1 + perudo, count * 10 + 7)
            if perudo and count % 2 == 0:
                yield count * 5 + 1

    def rank(self, claim: int) -> int:
        count, face = divmod(claim, 10)
        if self.summing:
            return claim if 2 <= count <= 12 and not face else 0
        if not (1 <= count <= self.in_play and 1 <= face <= 6):
            return 0
        return count * 20 + 7 if face == 1 and self._perudo() else claim

    def score(self, dice: bytes) -> int:
        face = self.standing % 10
        if not face:
            return sum(dice) * 10
        return sum(1 for die in dice if die == face or (die == 1 and self.wild)) * 10 + face

    def tell(self, claim: int, say: "Say") -> str:
        return say("bid" if claim % 10 else "bid-sum", claim // 10, claim % 10)

    def spell(self, claim: int) -> "Any":
        return list(divmod(claim, 10)) if claim % 10 else claim // 10

    def next_to_look(self) -> "int | None":
        """Who gets the box next in the look round."""
        return self.waiting[0] if self.waiting else None

    def can_raise(self) -> bool:
        # The highest bid is one of these, and replaying a long game can't afford the whole ladder.
        top = self.in_play * 10
        for claim in (top + 6, top + 1, top + self.standing % 10, 120):  # noqa: SIM110
            if not self.why_not_claim(claim):
                return True
        return False

    def _why_not_now(self, do: int, seat: int) -> "str | None":
        if do == moves.ROLL:
            return "rolled" if self.under_way() else None
        if not self.under_way():
            return "roll-first"
        if do == moves.READY:
            return None if self.look_round else "look-round-over"
        if not self.lives[seat] or seat in self.away:
            return "away" if self.lives[seat] else "out"
        if do == moves.LOOK and seat != self.holder:
            return "hand-over-first"
        if do == moves.SAID and any(self.bots):
            return "bots-listen"
        if do == moves.EXACT:
            return (
                "exact-off"
                if not self.rules["exact"]
                else "exact-now"
                if self.palifico or self.summing
                else None
            )
        return None

    def _why_not_over(self, claim: int, floor: int, do: int) -> "str | None":
        face = claim % 10
        if not floor:
            opening = do == moves.CLAIM or (do == moves.CORRECT and not self._aloud)
            return "open-on-ones" if opening and face == 1 and self._perudo() else None
        if self.palifico and face != floor % 10:
            return "palifico"
        if self.rank(claim) <= self.rank(floor):
            return "perudo-raise" if self._perudo() and (face == 1) != (floor % 10 == 1) else "too-low"
        return "never-lower" if self.rules["raise"] == "never-lower" and face < floor % 10 else None

    def _holds(self, found: int) -> bool:
        return found >= self.standing

    def _apply(self, move: bytes) -> None:
        do, seat = move[0], move[1]
        if do == moves.EXACT:
            found = self.score(move[2:])
            self._settle(move, found, found == self.standing, seat, 1 if found == self.standing else -1)
            return
        super()._apply(move)
        if do == moves.LOOK:
            self._looked[seat] = self.looks
            self.again = self.again or not (seat == self.turn or self.look_round or self._alone() == seat)
        elif do in (moves.ROLL, moves.HAND_OVER):
            if do == moves.ROLL and self._alone() is None:
                place = self.order.index(seat)
                self.waiting = [s for s in self.order[place:] + self.order[:place] if s in self._people()]
                self.look_round = bool(self.waiting)
            self.waiting = [other for other in self.waiting if other != seat]
            self.holder = self._alone() if self.bots[seat] else seat
            self.looks = self._looked.get(seat, 0)
        elif do in (moves.READY, moves.TAKE_BACK, moves.CLAIM, moves.SAID):
            self._aloud = do == moves.SAID
            self._end_looks()
            self.holder = self._alone()

    def _end_looks(self) -> None:
        self.look_round, self.waiting, self._looked, self.looks = False, [], {}, 0

    def _people(self) -> "list[int]":
        return [seat for seat in self.playing() if not self.bots[seat]]

    def _alone(self) -> "int | None":
        """One person among bots keeps the box, and needs no hand-overs."""
        people = self._people()
        return people[0] if len(people) == 1 else None

    def _settle(self, move: bytes, found: int, held: bool, seat: int, change: int) -> None:
        self._palifico_due = self._earned_palifico = (
            self.rules["palifico"]
            and change < 0
            and self.lives[seat] == 2
            and len(self.playing()) > 2
            and seat not in self._had_palifico
        )
        if self._palifico_due:
            self._had_palifico.append(seat)
        super()._settle(move, found, held, seat, change)

    def _business(self, move: bytes) -> None:
        undo = self.undo
        if move[0] == moves.VOID and self._earned_palifico:
            self._had_palifico.pop()
            self._palifico_due = False
        if self.under_way():
            self._palifico_due = False
        super()._business(move)
        if self.undo is not undo:
            self._earned_palifico = False

    def _new_round(self, starts: int) -> None:
        super()._new_round(starts)
        self.in_play = sum(self.hands())
        # Whoever sits out is still in the game.
        self.summing = self.rules["sum-finish"] and self.in_play == 2 == sum(self.lives)
        self.palifico = self._palifico_due and not self.summing
        self.wild = self.rules["wild-ones"] and not self.palifico and not self.summing
        self._end_looks()
