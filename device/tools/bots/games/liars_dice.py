"""The sparring partner of Liar's Dice, and its solved sum finish spelled out."""

from collections.abc import Hashable
from functools import cache
from itertools import islice
from math import comb
from typing import Any

from device.tools.bots.position import Position, duel, presets
from device.tools.bots.sparring import Sparring
from shared_rules import moves
from shared_rules.games.liars_dice import bids
from shared_rules.games.liars_dice.bots.tables import SUM_TABLE
from shared_rules.table import FACES

_EVERY_FACE = range(1, FACES + 1)
_COUNTS_WEIGHED = 3  # of each face, by a learner
_ALWAYS_LIFTS = {"lift": 1.0}

# Those that each table of endgames is solved for, by their way to raise.
ENDGAME_RULES: dict[str, dict[str, Any]] = {
    "any-face": {"sum-finish": False},
    "perudo": presets("liars-dice")["perudo"],
}


class Partner(Sparring):
    def chance_true(self, game: Any, hand: bytes, claim: int) -> float:
        count, face = game.parts(claim)
        needed = count - bids.count_in(hand, face, game.wild)
        if game.summing:
            return sum(hidden >= needed for hidden in _EVERY_FACE) / FACES
        matching_sides = len(bids.matching_faces(face, game.wild))
        return _chance_of_at_least(needed, game.in_play - len(hand), matching_sides)

    def honest_claim(self, game: Any, hand: bytes) -> int:
        """The raise that is most likely true."""
        return max(_next_bids(game), key=lambda bid: self.chance_true(game, hand, bid))

    def random_claim(self, game: Any) -> int:
        """It opens on up to half the dice."""
        if game.standing or game.summing:
            return self.random.choice(_next_bids(game))
        count = self.random.randint(1, max(1, game.in_play // 2))
        return bids.make(count, self.random.randint(1, FACES))

    def claims_to_weigh(self, game: Any) -> list[int]:
        return list(islice(game.claims(), _COUNTS_WEIGHED * FACES))

    def look_of_standing(self, game: Any, hand: bytes) -> Hashable:
        """What the others must hold, and how the bid came about."""
        count, face = game.parts(game.standing)
        needed = count - bids.count_in(hand, face, game.wild)
        is_new_face = face != bids.face_of(game.floor)
        return needed, game.in_play - len(hand), _kind_of(face), is_new_face, game.floor == 0

    def look_of_own(self, game: Any, hand: bytes, claim: int) -> tuple[Hashable, Hashable, float]:
        count, face = game.parts(claim)
        look = count, game.in_play, _kind_of(face), face != bids.face_of(game.standing)
        holding = bids.count_in(hand, face, game.wild), len(hand)
        return look, holding, self.chance_true(game, hand, claim)


def _kind_of(face: int) -> int:
    """The sum and the ones are apart, and the other faces are all alike."""
    return min(face, bids.WILD_FACE + 1)


def _next_bids(game: Any) -> list[int]:
    """The least on each face, or as many sums."""
    return list(islice(game.claims(), FACES))


@cache
def _chance_of_at_least(needed: int, dice: int, matching_sides: int) -> float:
    enough = range(max(0, needed), dice + 1)
    return sum(ways_to_hit(dice, hits, matching_sides) for hits in enough) / FACES**dice


def ways_to_hit(dice: int, hits: int, matching_sides: int) -> int:
    """The throws in which just so many of the dice match."""
    if hits > dice:
        return 0
    other_sides = FACES - matching_sides
    return comb(dice, hits) * matching_sides**hits * other_sides ** (dice - hits)


def endgame(rules: dict[str, Any], *hands: int) -> Any:
    """A game for two that has come down to so many dice for each seat. Seat 0 is to roll."""
    game = duel("liars-dice", rules)
    for seat, dice in enumerate(hands):
        while game.lives[seat] > dice:
            game.play(moves.make(moves.TAKE_LIFE, seat))
    return game


def sum_strategy() -> dict[str, Any]:
    """By the bids so far ("2 5 7", or "" to open) and the bot's die. After any other bids it lifts."""
    strategy = {}
    turns = [(Position(endgame({}, 1, 1)).after(moves.ROLL), "")]
    for position, made in turns:
        block = {str(die): _spell(position, die) for die in _EVERY_FACE}
        if any(line != _ALWAYS_LIFTS for line in block.values()):
            strategy[made.strip()] = block
        for bid in position.game.claims():
            turns.append((position.after(moves.CLAIM, bid), f"{made} {bids.count_of(bid)}"))
    return strategy


def _spell(position: Position, die: int) -> dict[str, float]:
    spelled = {}
    for (move, _), chance in position.chances(bytes([die])):
        lifts = moves.kind_of(move) == moves.LIFT
        spelled["lift" if lifts else str(bids.count_of(moves.claim_of(move)))] = chance
    return spelled


STRATEGIES = {SUM_TABLE: sum_strategy}
COSTLIEST_RULES = {"raise": "perudo", "exact": True}
