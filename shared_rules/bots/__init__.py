"""Opponents. A decision follows from the public record, the bot's own dice and the entropy it is handed.

A game with bots sets HAS_BOTS, and has a folder `bots` with two parts:

- `__init__.py` has its `Bots`, which watch the moves and remember. The box keeps them loaded.
- `deciding.py` picks a move, and holds no state. The box may unload any module whose name ends so.

All numbers are whole and below 2**30, so the box allocates none and decides as a computer does.
"""

from shared_rules import games

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.bots.watching import Read, Watcher
    from shared_rules.table import Table


def mind(game: "Table", read: "Read") -> "Watcher":
    """One object plays every bot of a game. `read(name, offset, size)` reads the table NAME.bin."""
    return games.part(game.setup.game, "bots").Bots(game, read)
