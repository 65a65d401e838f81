"""The list of games and presets. A game's module is imported only when it is asked for."""

from shared_rules.refusal import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shared_rules.table import Table

# A game's place here is its number in a packed setup, so add new ones at the end.
GAMES = ("mia", "liars-dice", "common-hand")

PRESETS: "tuple[tuple[str, str, tuple[tuple[str, Any], ...]], ...]" = (
    ("mia", "mia", ()),
    ("maexchen", "mia", (("false-mia-cost", 2), ("blind-roll", True), ("pass", True))),
    ("meyer", "mia", (("order", "danish"), ("equal-claims", True), ("blind-roll", True))),
    ("liars-dice", "liars-dice", ()),
    (
        "perudo",
        "liars-dice",
        (("raise", "perudo"), ("exact", True), ("palifico", True), ("sum-finish", False)),
    ),
    ("common-hand", "common-hand", ()),
)


def module_name(game: str) -> str:
    return game.replace("-", "_")


def load(game: str) -> "type[Table]":
    if game not in GAMES:
        raise Refused("such-game", game)
    return __import__("shared_rules.games." + module_name(game) + ".rules", None, None, ("Game",)).Game
