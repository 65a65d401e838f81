"""The list of games. Each has a folder here, whose modules are imported only when they are asked for."""

from shared_rules.refusal import Malformed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Preset = tuple[str, str, dict[str, Any]]  # its name, its game, and how its rules differ from the defaults

# A game's place here is its number in a packed setup, so add new ones at the end.
GAMES = ("mia", "liars-dice", "common-hand")


def module_name(game: str) -> str:
    return game.replace("-", "_")


def part(game: str, name: str) -> "Any":
    """A module from the game's folder."""
    return __import__("shared_rules.games.%s.%s" % (module_name(game), name), None, None, (name,))


def load(game: str) -> "Any":
    """Its kind of `Table`."""
    if game not in GAMES:
        raise Malformed("such-game", game)
    return part(game, "rules").Game


def presets() -> "list[Preset]":
    return [(name, game, rules) for game in GAMES for name, rules in part(game, "presets").PRESETS]
