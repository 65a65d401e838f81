"""The chances of a claim."""

from shared_rules import cup_odds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.table import Table
    from shared_rules.words import Say

count_rolls = cup_odds.count_rolls


def sentence(game: "Table", say: "Say") -> str:
    # A believer keeps the dice, so nobody rolls afresh to beat the claim.
    return cup_odds.sentence(game, say, must_beat=False)
