"""The chances of a claim."""

from shared_rules import cup_odds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.table import Table
    from shared_rules.words import Say

count_rolls = cup_odds.count_rolls


def sentence(game: "Table", say: "Say") -> str:
    return cup_odds.sentence(game, say, must_beat=not game.rules["equal-claims"])
