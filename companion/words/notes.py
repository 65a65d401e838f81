"""A game's notes and facts, in words."""

from collections.abc import Callable, Iterable

from shared_rules.table import Table
from shared_rules.words import Say

from . import KEYS


def tell(
    notes: Iterable[tuple[str, object]], game: Table, say: Say, name_of: Callable[[int], str]
) -> list[str]:
    """The app has room for longer words than the box, and has its own for some."""
    told = []
    for note, blank in notes:
        if note == "was":
            blank = game.tell(game.corrected, say)
        elif note == "seen-again" and isinstance(blank, int):
            blank = name_of(blank)
        told.append(say("fact-" + note if "fact-" + note in KEYS else note, blank))
    return told
