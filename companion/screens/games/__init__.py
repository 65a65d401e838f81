"""How each game looks on the phone: `View` in view.py of the folder with its name, or else the default."""

from importlib import import_module
from importlib.util import find_spec
from typing import Any

from shared_rules import games
from shared_rules.game_setup import Setup
from shared_rules.table import Table
from shared_rules.words import Say

from .default.view import GameView


def view_of(game: Table, say: Say) -> GameView:
    return view_class(game.setup.game)(game, say)


def view_class(game_name: str) -> type[GameView]:
    folder = f"{__name__}.{games.module_name(game_name)}"
    return import_module(folder + ".view").View if find_spec(folder) else GameView


def sample_view(game_name: str, say: Say, rules: dict[str, Any] | None = None) -> GameView:
    """Of a new game for two, for showing a game that isn't being played."""
    return view_of(Setup(game_name, ["", ""], rules, starts=0).start(), say)
