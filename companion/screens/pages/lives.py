"""A seat's lives as pips, or why it shows none."""

from typing import Any

from companion.screens.kit import Lives, theme
from shared_rules.table import Table


def full_lives(game: Table) -> int:
    return int(game.rules[game.LIVES])


def lives_of(game: Table, seat: int, color: theme.Color, lost: int = 0, **layout: Any) -> Lives:
    return Lives(game.lives[seat], full_lives(game), color, game.UNIT, lost, **layout)


def absence(game: Table, seat: int) -> str:
    """The word for a seat that isn't playing."""
    return "seat-away" if game.lives[seat] else "seat-out"
