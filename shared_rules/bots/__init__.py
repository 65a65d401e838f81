"""Opponents. A decision follows from the public record, the bot's own dice and the entropy it is handed.

A game with bots sets HAS_BOTS, and has a folder `bots` with its tables and its `Bots`. Those watch the moves
and remember, and make a `Decision` for each move of their own.

All numbers are whole and below 2**30, so the box allocates none and decides as a computer does.
"""

from shared_rules import games
from shared_rules.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.bots.watching import Read, Watcher


def create(game: Table, read: "Read") -> "Watcher":
    """One object plays every bot of a game. `read(name, offset, size)` reads the table NAME.bin."""
    return games.part(game.setup.game, "bots").Bots(game, read)
