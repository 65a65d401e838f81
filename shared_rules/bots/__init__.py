"""Opponents. A decision follows from the public record, the bot's own dice and the entropy it is handed."""

from shared_rules import games

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from shared_rules.bots.player import Mind
    from shared_rules.table import Table


def mind(game: "Table", read: "Callable[[str, int, int], bytes]") -> "Mind":
    """One mind plays every bot of a game. `read(name, offset, size)` reads the table NAME.bin."""
    module = "shared_rules.games." + games.module_name(game.setup.game) + ".bots"
    return __import__(module, None, None, ("Bots",)).Bots(game, read)


def sees(game: "Table") -> bool:
    """Whether the bot to move is shown its hand: only what a person in its seat could have looked at."""
    return game.under_way() if game.OWN_HANDS else game.rolls == 1 or game.answered
