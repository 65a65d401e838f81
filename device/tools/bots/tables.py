"""The bots' tables on a computer: the very bytes that the box reads."""

from functools import cache
from pathlib import Path

from shared_rules import games

_GAMES = Path(games.__file__).parent


def folder(game: str) -> Path:
    return _GAMES / games.module_name(game) / "bots"


def paths() -> dict[str, Path]:
    """Of every game's tables, by name. The box keeps them all in one folder, so no two may share a name."""
    found: dict[str, Path] = {}
    for table in sorted(_GAMES.glob("*/bots/*.bin")):
        if table.stem in found:
            raise ValueError(f"two games have a table called {table.name}: rename one")
        found[table.stem] = table
    return found


@cache
def _table(name: str) -> bytes:
    return paths()[name].read_bytes()


def read(name: str, offset: int, size: int) -> bytes:
    """What `shared_rules.bots.create` wants."""
    return _table(name)[offset : offset + size]
