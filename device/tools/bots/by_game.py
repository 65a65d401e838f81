"""Finds the file that a folder of the tools has for each game. It is named as the game's own folder is."""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from shared_rules import games


def modules(folder: ModuleType) -> dict[str, ModuleType]:
    """By game, for those that have one."""
    names = {game: f"{folder.__name__}.{games.module_name(game)}" for game in games.GAMES}
    return {game: import_module(name) for game, name in names.items() if find_spec(name)}
