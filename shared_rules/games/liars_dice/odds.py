"""The chances of a bid, over all the dice on the table."""

from shared_rules import chance, moves
from shared_rules.games.liars_dice import bids
from shared_rules.table import FACES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.table import Table
    from shared_rules.words import Say


def count_rolls(game: "Table", claim: int) -> tuple[int, int, int]:
    face = bids.face_of(claim)
    worths = [bids.count_in(bytes((die,)), face, game.wild) for die in range(1, FACES + 1)]
    rolls_by_total = [1]
    for _ in range(sum(game.hands())):
        with_one_more = [0] * (len(rolls_by_total) + max(worths))
        for total, rolls in enumerate(rolls_by_total):
            for worth in worths:
                with_one_more[total + worth] += rolls
        rolls_by_total = with_one_more
    count = bids.count_of(claim)
    return rolls_by_total[count], sum(rolls_by_total[count:]), sum(rolls_by_total)


def sentence(game: "Table", say: "Say") -> str:
    claim = game.standing
    just_that, at_least, rolls = count_rolls(game, claim)
    holds = chance.percent((at_least, rolls), say)
    exactly = chance.percent((just_that, rolls), say)
    key = "odds-table-exact" if game.can(moves.EXACT) else "odds-table"
    return say(key, game.describe(claim, say), holds, sum(game.hands()), exactly)
