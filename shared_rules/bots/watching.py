"""What the bots of every game remember: how often each seat lifts.

Only `watch` changes it, and that sees nothing but the public record. It is kept in plain attributes, so that
`shared_rules.snapshot` can save it.
"""

from shared_rules.bots.tables import HEADER_BYTES, SURE, VERSION
from shared_rules.game_setup import MAX_PLAYERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Read = Callable[[str, int, int], bytes]  # a table's name, an offset and a size
    Choice = tuple[bytes, int]  # a move, and a bit for each die of the hand to reroll

# A learning rate is the part of the way, out of this, that an estimate moves towards what was seen.
_RATE_BITS = 8  # a shift is quicker than a division
FULL_RATE = 1 << _RATE_BITS
_TO_NEAREST = FULL_RATE // 2


class Watcher:
    # The chance that a stranger lifts, by the claim's boldness from 0.
    USUAL_LIFTS: bytes
    # The learning rates of an answer: for claims as bold, for those that follow from it, and for the rest.
    RATES: tuple[int, int, int]

    def __init__(self, read: "Read", table: str) -> None:
        if read(table, 0, HEADER_BYTES) != bytes((VERSION,)):
            raise ValueError(table + ".bin is not of this version")
        self.read = read
        self.table = table
        self.lifts = bytearray(self.USUAL_LIFTS * MAX_PLAYERS)  # the same curve, for one seat after another

    def watch(self, game: "Any", move: bytes) -> None:
        """Takes note of a move that has just been played."""
        raise NotImplementedError

    def decide(self, game: "Any", hand: bytes, entropy: bytes, believed: bytes = b"") -> "Choice":
        """For the bot whose turn it is. `hand` is empty unless `game.may_know_hand()`.

        `believed` is the dice as they lay at the last believe. Of two players, both have seen those.
        """
        raise NotImplementedError

    def _note_answer(self, seat: int, boldness: int, lifted: bool) -> None:
        """Who lifts a claim would lift a bolder one, and who believes it would believe a safer one."""
        as_bold, implied, unrelated = self.RATES
        if lifted:
            seen, safer, bolder = SURE, unrelated, implied
        else:
            seen, safer, bolder = 0, implied, unrelated
        lifts = self.lifts
        size = len(self.USUAL_LIFTS)
        safest = seat * size
        answered = safest + boldness
        for at in range(safest, safest + size):
            if at > answered:
                rate = bolder
            elif at < answered:
                rate = safer
            else:
                rate = as_bold
            chance = lifts[at]
            step = ((seen - chance) * rate + _TO_NEAREST) >> _RATE_BITS
            lifts[at] = chance + step
