"""What the bots of Liar's Dice remember. They take a bid as a hint of a hand, and learn how good it is."""

from shared_rules import moves
from shared_rules.bots.watching import FULL_RATE, Watcher
from shared_rules.game_setup import MAX_PLAYERS
from shared_rules.games.liars_dice import bids
from shared_rules.games.liars_dice.bots.tables import COUNTS_TABLE, ENDGAME_DICE
from shared_rules.marks import seldom
from shared_rules.table import FACES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.bots.watching import Choice, Read
    from shared_rules.games.liars_dice.rules import Game
    from shared_rules.result import Result
    from shared_rules.table import Table

# Dice are counted in twelfths, so that expected numbers are whole.
DIE = 12
_SHARE_OF_A_FACE = DIE // FACES

# A hint is how much more than usual a player with a full hand holds of the face that they bid.
HINT_PARTS = 8  # to a twelfth of a die
USUAL_HINT = 90  # of a stranger: nearly one die
_HINT_RATE = 30  # out of FULL_RATE
# Smaller hands give smaller hints, in proportion to their dice and so many more.
HINT_BASE_DICE = 4
FULL_HAND_WEIGHT = 5 + HINT_BASE_DICE

# Boldness goes up by one for each third of a die that a bid needs beyond what is expected.
_BOLDNESS_STEP = DIE // 3
_JUST_AS_EXPECTED = 5
_BOLDEST = 11


def share_of_a_die(face: int, wild: bool) -> int:
    """What an unseen die is expected to add to a bid on this face, in twelfths."""
    return len(bids.matching_faces(face, wild)) * _SHARE_OF_A_FACE


def boldness(shortfall: int) -> int:
    """Of a bid that needs so many twelfths more than are expected, as an index into USUAL_LIFTS."""
    steps = _JUST_AS_EXPECTED + shortfall // _BOLDNESS_STEP
    # On the box, min and max take several times as long.
    if steps < 0:
        return 0
    return _BOLDEST if steps > _BOLDEST else steps


class Bots(Watcher):
    USUAL_LIFTS = bytes((5, 10, 15, 30, 50, 85, 150, 170, 195, 220, 230, 240))
    RATES = (40, 96, 2)

    def __init__(self, game: "Table", read: "Read") -> None:
        super().__init__(read, COUNTS_TABLE)
        self.hints = [USUAL_HINT] * MAX_PLAYERS
        # By seat, in this round: its last bid, and the one that it believed to make that.
        self.last_bids = [0] * MAX_PLAYERS
        self._believed = [0] * MAX_PLAYERS
        self.round_bids: list[int] = []  # all of them, if so few dice are left that a table may ask

    def decide(self, game: "Table", hand: bytes, entropy: bytes, believed: bytes = b"") -> "Choice":
        from shared_rules.games.liars_dice.bots.deciding import GameDecision

        return GameDecision(self, game, hand, entropy, believed).choose()

    def watch(self, game: "Game", move: bytes) -> None:
        kind = moves.kind_of(move)
        result = game.result
        if kind == moves.ROLL:
            for seat in range(MAX_PLAYERS):
                self.last_bids[seat] = self._believed[seat] = 0
        elif kind in moves.CLAIMS or (kind == moves.TAKE_BACK and game.standing):
            self.last_bids[game.claimer] = game.standing
            self._believed[game.claimer] = game.floor
            if game.in_play <= 2 * ENDGAME_DICE:
                # Those after the floor are of an earlier round, or have been corrected or taken back.
                while self.round_bids and self.round_bids[-1] != game.floor:
                    self.round_bids.pop()
                self.round_bids.append(game.standing)
        elif result and kind in (moves.LIFT, moves.EXACT) and bids.face_of(result.claim) != bids.ANY_FACE:
            self._note_reveal(result)

    @seldom
    def _note_reveal(self, result: "Result") -> None:
        """Every hand is shown, so each seat's bid and answers can be compared with its dice."""
        hands = result.hands()
        in_play = sum(map(len, hands))
        for seat, hand in enumerate(hands):
            unseen = in_play - len(hand)
            if self.last_bids[seat]:
                self._note_hint(seat, hand, result.wild)
            if self._believed[seat]:
                self._note_answer(seat, _boldness_to(hand, unseen, self._believed[seat], result.wild), False)
            if seat == result.caller:
                self._note_answer(seat, _boldness_to(hand, unseen, result.claim, result.wild), True)

    def _note_hint(self, seat: int, hand: bytes, wild: bool) -> None:
        face = bids.face_of(self.last_bids[seat])
        usual = len(hand) * share_of_a_die(face, wild)
        extra = bids.count_in(hand, face, wild) * DIE - usual
        seen = extra * HINT_PARTS * FULL_HAND_WEIGHT // (len(hand) + HINT_BASE_DICE)
        surprise = seen - self.hints[seat]
        self.hints[seat] += surprise * _HINT_RATE // FULL_RATE


def _boldness_to(hand: bytes, unseen: int, bid: int, wild: bool) -> int:
    """How bold a bid looked to the player with this hand."""
    face = bids.face_of(bid)
    needed = bids.count_of(bid) - bids.count_in(hand, face, wild)
    expected = unseen * share_of_a_die(face, wild)
    return boldness(needed * DIE - expected)
