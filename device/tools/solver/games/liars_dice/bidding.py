"""The bids of an endgame for two, cut down to a tree that is small enough to solve.

Only the bot is cut down. It bids twice at most, and never far above the standing bid, and then it calls. The
opponent remembers everything and may do anything, so what the bot is sure of here it is sure of in the game.
"""

from collections import Counter
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np

from device.tools.bots.games.liars_dice import endgame
from device.tools.solver.dice import throws
from device.tools.solver.regret import BOT, OPPONENT, Array, Layer
from shared_rules import moves
from shared_rules.bots.tables import FIRST_KIND
from shared_rules.games.liars_dice import bids
from shared_rules.table import FACES

Path = tuple[int, ...]  # the bids so far, and perhaps a call

LIFT = FIRST_KIND + moves.LIFT
EXACT = FIRST_KIND + moves.EXACT

# How many counts of each face the bot weighs, by the number of bids so far. After more, it only calls.
_COUNTS_WEIGHED = (4, 3, 2, 2)
_HOPELESS = 0.005  # the bot never makes a bid that is less likely to hold, and always lifts one
# What the bot pays for a later move that takes room in the table, in dice. It drops those that gain less.
_TOLL = 0.005
_FREE_LAYERS = 2


class _Ending(NamedTuple):
    call: int
    bid: int
    caller: int


class Endgame:
    """The hands that each player may hold, and what they make of each bid."""

    def __init__(self, rules: dict[str, Any], dice: int, their_dice: int) -> None:
        game = endgame(rules, dice, their_dice)
        self.calls = [LIFT, EXACT] if game.rules["exact"] else [LIFT]
        self._openings = list(game.claims())
        self._ladder = list(game.ladder())
        self.hands = list(throws(dice))
        self.chances, their_chances = (
            np.array(list(throws(count).values())) / FACES**count for count in (dice, their_dice)
        )
        self._deals = np.outer(self.chances, their_chances)
        self._surplus = {}  # the dice beyond the bid's count, by the bot's hand and the other
        for bid in self._ladder:
            ours, theirs = (
                [bids.count_in(bytes(hand), bids.face_of(bid), game.wild) for hand in throws(count)]
                for count in (dice, their_dice)
            )
            self._surplus[bid] = np.add.outer(ours, theirs) - bids.count_of(bid)
        # The chance of each bid, as the opponent's hand makes it seem.
        self.seems_true = {bid: self.chances @ (surplus >= 0) for bid, surplus in self._surplus.items()}
        self.hopeful = {
            bid for bid, chances in self.seems_true.items() if chances @ their_chances >= _HOPELESS
        }

    def raises(self, path: Path) -> list[int]:
        return self._ladder[self._ladder.index(path[-1]) + 1 :] if path else self._openings

    def gains(self, ending: _Ending) -> Array:
        surplus = self._surplus[ending.bid]
        caller_wins = surplus < 0 if ending.call == LIFT else surplus == 0
        bot_wins = caller_wins == (ending.caller == BOT)
        return np.where(bot_wins, self._deals, -self._deals).astype(np.float32)


def lowest_of_each_face(raises: list[int], counts: int) -> list[int]:
    seen: Counter[int] = Counter()
    lowest = []
    for bid in raises:
        seen[bids.face_of(bid)] += 1
        if seen[bids.face_of(bid)] <= counts:
            lowest.append(bid)
    return lowest


class Tree:
    """`paths` has the way to each move of each layer. Given `played`, the bot makes only those bids."""

    def __init__(self, game: Endgame, opener: int, played: set[Path] | None = None) -> None:
        self._game = game
        self._played = played
        self.layers: list[Layer] = []
        self.paths: list[list[Path]] = []
        turns: list[Path] = [()]
        mover = opener
        while turns:
            turns = self._add_layer(turns, mover)
            mover = OPPONENT if mover == BOT else BOT

    def _add_layer(self, turns: list[Path], mover: int) -> list[Path]:
        """Returns the turns of the next."""
        going_on: list[tuple[int, Path]] = []
        ending: list[tuple[_Ending, int, Path]] = []
        for turn, path in enumerate(turns):
            answered, lifted = (self._bots_bids(path), []) if mover == BOT else self._opponents_bids(path)
            going_on += [(turn, (*path, bid)) for bid in answered]
            ending += [(_Ending(LIFT, bid, BOT), turn, (*path, bid)) for bid in lifted]
            if path:
                ending += [(_Ending(call, path[-1], mover), turn, (*path, call)) for call in self._game.calls]
        every_move = list(going_on)
        endings = []
        for how, alike in groupby(sorted(ending), key=lambda each: each[0]):
            first = len(every_move)
            every_move += [(turn, path) for _, turn, path in alike]
            endings.append((slice(first, len(every_move)), self._game.gains(how)))
        layer = Layer(mover, np.array([turn for turn, _ in every_move]), endings)
        if mover == BOT and len(self.layers) >= _FREE_LAYERS:
            takes_room = [path[-1] != LIFT for _, path in every_move]
            layer = layer._replace(tolls=np.outer(takes_room, self._game.chances * _TOLL).astype(np.float32))
        self.layers.append(layer)
        self.paths.append([path for _, path in every_move])
        return [path for _, path in going_on]

    def _bots_bids(self, path: Path) -> list[int]:
        if len(path) >= len(_COUNTS_WEIGHED):
            return []
        near = lowest_of_each_face(self._game.raises(path), _COUNTS_WEIGHED[len(path)])
        played = near if self._played is None else [bid for bid in near if (*path, bid) in self._played]
        return [bid for bid in played if bid in self._game.hopeful]

    def _opponents_bids(self, path: Path) -> tuple[list[int], list[int]]:
        """Those that the bot thinks about, and those that it lifts. Of these, only the lowest can be best."""
        raises = self._game.raises(path)
        if len(path) + 1 < len(_COUNTS_WEIGHED):
            thought_about = raises
        elif EXACT in self._game.calls and self._played is not None:
            thought_about = raises  # the choice of a call, which only the pruned tree has room for
        else:
            thought_about = []
        answered = [bid for bid in thought_about if bid in self._game.hopeful]
        return answered, lowest_of_each_face([bid for bid in raises if bid not in answered], 1)
