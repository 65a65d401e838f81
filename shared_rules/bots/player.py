"""What the bots of every game share.

A bot takes the move with the least risk: the lives it expects to lose, less a share of others' losses.
Chances and risks are whole numbers out of SURE and stay below 2**30, so the box allocates no numbers and
decides as a computer does. Only `watch` changes a mind, and it sees nothing but the public record.
"""

from shared_rules.bots.tables import SURE, VERSION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from shared_rules.table import Table

EASY = 1
SHARP = 3


def draw(weights: bytes, entropy: bytes) -> int:
    """An index, as often as its weight says."""
    left = (entropy[0] << 16 | entropy[1] << 8 | entropy[2]) % SURE
    index = 0
    while left >= weights[index]:
        left -= weights[index]
        index += 1
    return index


class Mind:
    WHIMS: "tuple[int, ...]"  # by level: how far a risk may be misjudged
    RETURNS: int  # the risk when the claims come round again
    DOUBTS: bytes  # how often a stranger lifts, from the safest claims to the boldest
    LEARNS: "tuple[int, ...]"  # in 256ths: of claims as bold, of those that follow from it, and of the rest

    def __init__(self, game: "Table", read: "Callable[[str, int, int], bytes]", table: str) -> None:
        if read(table, 0, 1) != bytes((VERSION,)):
            raise ValueError(table + ".bin is not of this version")
        self.read = read
        self.table = table
        self.doubts = bytearray(self.DOUBTS * 10)

    def watch(self, game: "Table", move: bytes) -> None:
        """Take note of a move that has just been played."""
        raise NotImplementedError

    def decide(self, game: "Table", hand: bytes, entropy: bytes) -> "tuple[bytes, int]":
        """The move of the bot whose turn it is, and a bit for each die of `hand` to reroll."""
        raise NotImplementedError

    def _answered(self, seat: int, boldness: int, lifted: bool) -> None:
        """Who lifts a claim would lift a bolder one, and who believes it would believe a safer one."""
        size = len(self.DOUBTS)
        for other in range(size):
            rate = self.LEARNS[0 if other == boldness else 1 if (other > boldness) == lifted else 2]
            at = seat * size + other
            self.doubts[at] += ((SURE * lifted - self.doubts[at]) * rate + 128) >> 8

    def _doubts_of_next(self, game: "Table") -> "bytes | bytearray":
        if game.bots[game.turn] != SHARP:
            return self.DOUBTS
        at = game.after(game.turn) * len(self.DOUBTS)
        return self.doubts[at : at + len(self.DOUBTS)]

    def _whim(self, game: "Table", entropy: bytes, option: int) -> int:
        byte = (entropy[option & 7] + (option >> 3) * (entropy[(option + 3) & 7] | 1)) & 255
        return (byte - 128) * self.WHIMS[game.bots[game.turn]] >> 8

    def _if_believed(self, beaten: int, others: int) -> int:
        """The risk in a claim that is believed, when the chance of honestly beating it is `beaten`."""
        back = SURE
        for _ in range(others):
            back = back * beaten // SURE
        return back * self.RETURNS // SURE - (SURE - back) // others


def if_lifted(true: int, others: int) -> int:
    """The claimer's risk."""
    return SURE - true - true // others
