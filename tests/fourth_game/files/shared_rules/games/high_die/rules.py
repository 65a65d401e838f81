"""One die in the cup. A claim is a face, and it holds if the die shows at least that."""

from shared_rules.options import ONE_TO_NINE, Option
from shared_rules.table import FACES, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class Game(Table):
    OPTIONS = (Option(0, "lives", 2, ONE_TO_NINE),)
    DICE = 1

    def ladder(self, floor: int = 0) -> "Iterator[int]":
        yield from range(1, FACES + 1)

    def rank(self, claim: int) -> int:
        return claim if 1 <= claim <= FACES else 0

    def score(self, dice: bytes) -> int:
        return dice[0]
