"""The bots of Liar's Dice. They take a bid as a hint of a hand, and a sharp one plays the solved sum finish.

Fractions of a die are counted in twelfths.
"""

from shared_rules import moves
from shared_rules.bots.player import EASY, SHARP, Mind, draw, if_lifted
from shared_rules.bots.tables import COUNTS, SUM_BLOCKS, SURE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from shared_rules.table import Table

_HINT = 90  # in 96ths of a die: how much more than usual a stranger with five dice holds of the face they bid
_LEARNS_HINTS = 30
_LAST_RESORT = 9999  # the risk of lifting a bid that the bot's own hand makes true


def _held(hand: bytes, face: int, wild: bool) -> int:
    return sum(1 for die in hand if die == face or (wild and die == 1))


def _counts(game: "Any", face: int, expected: int) -> "list[int]":
    """Those worth weighing for a bid on this face: a low one, and two near the expected one."""
    count = game.standing // 10
    # Whatever the house rules, the least is one of these.
    for least in ((count + 1) // 2, count, count + 1, count * 2 + 1):
        if not game.why_not_claim(least * 10 + face):
            # Creeping up from one die to fifty would be safe, and would bore the table.
            least = max(least, expected * 2 // 3)
            jump = max(least + 1, expected - 1)
            return [one for one in (least, jump, jump + 1) if one <= game.in_play]
    return []


def _at_least(odds: bytes, twelfths: int) -> int:
    count, part = divmod(max(0, min(600, twelfths)), 12)
    return odds[count] + (odds[count + 1] - odds[count]) * part // 12


def _boldness(need: int, unseen: int, wild: bool) -> int:
    """How far a bid lies beyond what the unseen dice should bring, in thirds of a die."""
    return max(0, min(11, (need - unseen * (4 if wild else 2)) // 4 + 5))


class Bots(Mind):
    WHIMS = (0, 280, 170, 20)
    RETURNS = -75
    DOUBTS = bytes((5, 10, 15, 30, 50, 85, 150, 170, 195, 220, 230, 240))
    LEARNS = (40, 96, 2)

    def __init__(self, game: "Table", read: "Callable[[str, int, int], bytes]") -> None:
        super().__init__(game, read, "counts")
        self.hints = [_HINT] * 10
        # Each seat's last bid of this round, and the one that it believed.
        self.bids = [0] * 10
        self.believed = [0] * 10
        self.sums = 0  # a bit for each bid of the sum finish

    def watch(self, game: "Table", move: bytes) -> None:
        do, seat, result = move[0], move[1], game.result
        if do == moves.ROLL:
            for other in range(10):
                self.bids[other] = self.believed[other] = 0
        elif do in moves.CLAIMS:
            self.bids[seat], self.believed[seat] = game.standing, game.floor
            if not game.standing % 10:
                # Bits above the floor are of an earlier round, or of a bid that has been corrected.
                self.sums = self.sums % (2 << game.floor // 10) | 1 << game.standing // 10
        elif result and do in moves.REVEALS and result.claim % 10:
            self._compare(result)

    def _compare(self, result: "Any") -> None:
        """Every hand is shown, so every seat's bid and belief can be held against its dice."""
        hands = result.dice.split(b"\0")
        in_play = len(result.dice) - len(hands) + 1
        for seat, hand in enumerate(hands):
            bid = self.bids[seat]
            if bid:
                wild = result.wild and bid % 10 != 1
                extra = _held(hand, bid % 10, wild) * 96 - len(hand) * (32 if wild else 16)
                self.hints[seat] += (extra * 9 // (len(hand) + 4) - self.hints[seat]) * _LEARNS_HINTS >> 8
            for bid, lifted in ((self.believed[seat], False), (result.claim * (seat == result.caller), True)):
                if bid:
                    wild = result.wild and bid % 10 != 1
                    need = (bid // 10 - _held(hand, bid % 10, wild)) * 12
                    self._answered(seat, _boldness(need, in_play - len(hand), wild), lifted)

    def decide(self, game: "Any", hand: bytes, entropy: bytes) -> "tuple[bytes, int]":
        seat = game.turn
        if not game.under_way():
            return moves.make(moves.ROLL, seat), 0
        if game.summing:
            do, bid = self._sum(game, hand[0], entropy)
        else:
            do, bid = self._count(game, hand, entropy)
        return moves.make(do, seat, bid or b""), 0

    def _sum(self, game: "Table", die: int, entropy: bytes) -> "tuple[int, int]":
        total = game.standing // 10
        if total == 12:
            return moves.LIFT, 0
        if game.bots[game.turn] == SHARP:
            block = self.read("sum", 1 + (self.sums >> 2 if total else 0), 1)[0]
            choice = draw(self.read("sum", SUM_BLOCKS + block * 72 + die * 12 - 12, 12), entropy)
            return (moves.CLAIM, choice * 10 + 10) if choice else (moves.LIFT, 0)
        # The others guess the hidden die.
        guess = die + 1 + entropy[0] % 6 if game.bots[game.turn] == EASY else die + 3 + entropy[0] % 2
        if total >= max(guess, die + 2):
            return moves.LIFT, 0
        return moves.CLAIM, max(2, total + 1, guess - entropy[1] % 3) * 10

    def _hint(self, game: "Table", seat: int, face: int) -> int:
        """How much more of a face than usual a seat should hold, going by its bid."""
        level = game.bots[game.turn]
        if self.bids[seat] % 10 != face or level == EASY or seat == game.turn:
            return 0
        return (self.hints[seat] if level == SHARP else _HINT) * (game.lives[seat] + 4) // 72

    def _count(self, game: "Any", hand: bytes, entropy: bytes) -> "tuple[int, int]":
        playing, doubts, after = game.playing(), self._doubts_of_next(game), game.after(game.turn)
        others, theirs, unseen = len(playing) - 1, game.lives[after], game.in_play - len(hand)
        rows = [
            self.read("counts", 1 + dice * 2 * COUNTS, 2 * COUNTS)
            for dice in (unseen, theirs, unseen - theirs, game.in_play)
        ]
        options = [(_LAST_RESORT, moves.LIFT, 0)]  # risk, move, bid
        for face in range(1, 7):
            wild = game.wild and face != 1
            of_unseen, of_theirs, of_rest, of_all = (row[COUNTS * wild :] for row in rows)
            held = _held(hand, face, wild)
            known = held * 12 + sum(self._hint(game, seat, face) for seat in playing)
            if face == game.standing % 10 and held <= game.standing // 10:
                need, whim = game.standing // 10 * 12 - known, self._whim(game, entropy, 7)
                true = _at_least(of_unseen, need)
                if held < game.standing // 10:
                    options.append((if_lifted(SURE - true, others) + whim, moves.LIFT, 0))
                if game.can(moves.EXACT):
                    right = true - _at_least(of_unseen, need + 12)
                    options.append(
                        (SURE - right * (1 + (len(hand) < game.most_lives)) + whim, moves.EXACT, 0)
                    )
            hint = self._hint(game, after, face)
            for count in _counts(game, face, (known + unseen * (4 if wild else 2)) // 12):
                later, risk = self._if_believed(of_all[count], others), 0
                # The next player lifts when they hold few, which is just when the bid is false.
                for has in range(theirs + 1):
                    lifts = doubts[_boldness((count - has) * 12 - hint, game.in_play - theirs, wild)]
                    true = _at_least(of_rest, (count - has) * 12 - known)
                    outcome = lifts * if_lifted(true, others) + (SURE - lifts) * later
                    risk += (of_theirs[has] - of_theirs[has + 1]) * outcome
                risk = risk // (SURE * SURE) + self._whim(game, entropy, 8 + len(options))
                options.append((risk, moves.CLAIM, count * 10 + face))
        return min(options)[1:]
