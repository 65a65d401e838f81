"""The bots of Liar's Dice. They take a bid as a hint of a hand, and weigh each face in turn."""

from shared_rules import moves
from shared_rules.bots.deciding import EASY, ENTROPY_BYTES, LIFT_OPTION, SHARP, WHAT_BYTE, Decision
from shared_rules.bots.tables import HEADER_BYTES, SURE
from shared_rules.bots.watching import FULL_RATE, Watcher
from shared_rules.game_setup import MAX_PLAYERS
from shared_rules.games.liars_dice import bids
from shared_rules.games.liars_dice.bots.tables import (
    COUNTS_LINE_BYTES,
    COUNTS_ROW_BYTES,
    COUNTS_TABLE,
    ENDGAME_DICE,
    LOWEST_SUM,
    MOST_DICE,
    SUM_TABLE,
)
from shared_rules.games.liars_dice.rules import Game
from shared_rules.result import Result
from shared_rules.table import FACES, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.bots.deciding import Choices
    from shared_rules.bots.watching import Choice, Read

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


_LAST_RESORT = 9999  # the risk of lifting a bid that the bot's own hand makes true
_NO_BID = 0
_FIRST_BID_OPTION = ENTROPY_BYTES  # see `_error`
_MOST_NEEDED = MOST_DICE * DIE
_HINT_UNIT = FULL_HAND_WEIGHT * HINT_PARTS
_MIDDLE_FACES = (3, 4)
_UNDERBIDS = 3  # a guessed sum is bid as it is, or one or two lower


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

    def __init__(self, game: Table, read: "Read") -> None:
        super().__init__(read, COUNTS_TABLE)
        self.hints = [USUAL_HINT] * MAX_PLAYERS
        # By seat, in this round: its last bid, and the one that it believed to make that.
        self.last_bids = [0] * MAX_PLAYERS
        self._believed = [0] * MAX_PLAYERS
        self.round_bids: list[int] = []  # all of them, if so few dice are left that a table may ask

    def decide(self, game: Table, hand: bytes, entropy: bytes, believed: bytes = b"") -> "Choice":
        return GameDecision(self, game, hand, entropy, believed).choose()

    def watch(self, game: Game, move: bytes) -> None:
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

    def _note_reveal(self, result: Result) -> None:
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


class GameDecision(Decision):
    """What is known, expected or needed of a face is in twelfths of a die. A `count` is in whole dice."""

    ERROR_WIDTHS = (0, 280, 170, 20)
    PRETENCES = (0, 0, 28, 12)
    RETURN_RISK = -75

    _bots: Bots
    _game: Game

    def _choose_in_round(self) -> "Choice":
        return self._guessed_sum() if self._game.summing else self._best_option()

    # Endgames.

    def table_choices(self) -> "Choices":
        return self._solved_bids() if self._opponents == 1 else []

    def _solved_bids(self) -> "Choices":
        game, hand = self._game, self._hand
        raises, their_dice = game.rules["raise"], game.in_play - len(hand)
        is_solved = game.wild and (raises == "any-face" or (raises == "perudo" and game.rules["exact"]))
        if not (game.summing or is_solved) or max(len(hand), their_dice) > ENDGAME_DICE:
            return []
        table = SUM_TABLE if game.summing else "%s-%d" % (raises, len(hand))
        made = self._bots.round_bids if game.standing else []
        hand_number = 0
        for die in sorted(hand):
            hand_number = hand_number * FACES + die - 1
        choices = self._look_up(table, [their_dice, len(made)] + made + [hand_number])
        if choices:
            return choices
        count, face = bids.count_of(game.standing), bids.face_of(game.standing)
        if not game.summing and bids.count_in(hand, face, game.wild) >= count:
            # A lift would be sure to lose, so any raise is at least as good.
            return [(self._move(moves.CLAIM, bids.make(count + 1, face)), SURE)]
        return [(self._move(moves.LIFT), SURE)]

    def _guessed_sum(self) -> "Choice":
        standing, own_die = bids.count_of(self._game.standing), self._hand[0]
        guesses = range(1, FACES + 1) if self._level == EASY else _MIDDLE_FACES
        guess = own_die + guesses[self._entropy[0] % len(guesses)]
        may_be_false = standing > own_die + 1
        if standing >= guess and may_be_false:
            return self._move(moves.LIFT)
        underbid = self._entropy[1] % _UNDERBIDS
        total = max(LOWEST_SUM, standing + 1, guess - underbid)
        return self._move(moves.CLAIM, bids.make(total, bids.ANY_FACE))

    # Bids on faces.

    def _best_option(self) -> "Choice":
        self._size_up_the_table()
        options = [(_LAST_RESORT, moves.LIFT, _NO_BID)]  # risk, kind of move, bid
        pretended_face = 1 + self._entropy[WHAT_BYTE] % FACES if self._pretends else None
        for face in range(1, FACES + 1):
            self._size_up(face)
            if face == bids.face_of(self._game.standing):
                options += self._calls()
            if face == pretended_face:
                self._known += DIE
            for count in self._counts_to_weigh(face):
                risk = self._risk_of_bidding(count) + self._error(_FIRST_BID_OPTION + len(options))
                options.append((risk, moves.CLAIM, bids.make(count, face)))
        _, kind, bid = min(options)
        return self._move(kind, bid) if kind == moves.CLAIM else self._move(kind)

    def _size_up_the_table(self) -> None:
        game = self._game
        self._next = game.after(game.turn)
        self._next_dice = game.lives[self._next]
        self._next_lifts = self._next_players_lifts()
        self._unseen = game.in_play - len(self._hand)
        other_dice = self._unseen - self._next_dice
        self._rows = [
            self._bots.read(COUNTS_TABLE, HEADER_BYTES + dice * COUNTS_ROW_BYTES, COUNTS_ROW_BYTES)
            for dice in (game.in_play, self._unseen, self._next_dice, other_dice)
        ]
        self._bid_faces = [bids.face_of(bid) for bid in self._bots.last_bids]
        self._hinted = [0] * (FACES + 1)  # by face
        for seat in game.playing():
            self._hinted[self._bid_faces[seat]] += self._hint(seat)

    def _hint(self, seat: int) -> int:
        """How much more than usual a seat should hold of the face that it last bid."""
        if self._level == EASY or seat == self._game.turn:
            return 0
        of_a_full_hand = self._bots.hints[seat] if self._level == SHARP else USUAL_HINT
        return of_a_full_hand * (self._game.lives[seat] + HINT_BASE_DICE) // _HINT_UNIT

    def _size_up(self, face: int) -> None:
        """The methods below are about this face, until the next."""
        wild = self._game.wild
        self._share = share_of_a_die(face, wild)
        self._own_count = bids.count_in(self._hand, face, wild)
        self._known = self._own_count * DIE + self._hinted[face]
        self._next_hint = self._hint(self._next) if self._bid_faces[self._next] == face else 0
        # The chances of at least so many of the face, among each group of dice.
        line = len(bids.matching_faces(face, wild)) - 1
        odds = [row[line * COUNTS_LINE_BYTES :] for row in self._rows]
        self._all_odds, self._unseen_odds, self._next_odds, self._other_odds = odds

    def _calls(self) -> list[tuple[int, int, int]]:
        """The options of lifting the standing bid, and of calling it exact."""
        game = self._game
        count = bids.count_of(game.standing)
        needed = count * DIE - self._known
        chance_true = _at_least(self._unseen_odds, needed)
        error = self._error(LIFT_OPTION)
        calls = []
        if self._own_count < count:
            calls.append((self._risk_of_showdown(SURE - chance_true) + error, moves.LIFT, _NO_BID))
        if self._own_count <= count and game.can(moves.EXACT):
            chance_right = chance_true - _at_least(self._unseen_odds, needed + DIE)
            risk = SURE - chance_right
            if len(self._hand) < game.most_lives:
                risk -= chance_right  # it wins a die back
            calls.append((risk + error, moves.EXACT, _NO_BID))
        return calls

    def _counts_to_weigh(self, face: int) -> list[int]:
        """A low one, and two near the expected one."""
        game = self._game
        standing = bids.count_of(game.standing)
        expected = (self._known + self._unseen * self._share) // DIE
        # Whatever the house rules, the least count is one of these.
        onto_ones, off_ones = (standing + 1) // 2, standing * 2 + 1
        for least in (onto_ones, standing, standing + 1, off_ones):
            if not game.why_not_claim(bids.make(least, face)):
                # Creeping up from one die to fifty would be safe, and would bore the table.
                two_thirds = expected * 2 // 3
                low = max(least, two_thirds)
                jump = max(low + 1, expected - 1)
                return [count for count in (low, jump, jump + 1) if count <= game.in_play]
        return []

    def _risk_of_bidding(self, count: int) -> int:
        """Averaged over the next player's hands, as they lift just when the bid is likeliest false."""
        if_believed = self._risk_if_believed(self._all_odds[count])
        hidden_from_next = self._game.in_play - self._next_dice
        next_expects = hidden_from_next * self._share + self._next_hint
        next_odds = self._next_odds
        total = 0
        for next_count in range(self._next_dice + 1):
            chance = next_odds[next_count] - next_odds[next_count + 1]
            needed = (count - next_count) * DIE
            lifts = self._next_lifts[boldness(needed - next_expects)]
            if_lifted = self._risk_of_showdown(_at_least(self._other_odds, needed - self._known))
            total += chance * (lifts * if_lifted + (SURE - lifts) * if_believed)
        return total // (SURE * SURE)


def _at_least(odds: bytes, needed: int) -> int:
    """The chance of so many twelfths, on a straight line between those of whole dice."""
    if needed <= 0:
        return SURE
    if needed > _MOST_NEEDED:
        needed = _MOST_NEEDED
    count = needed // DIE
    slope = odds[count + 1] - odds[count]
    return odds[count] + slope * (needed % DIE) // DIE
