"""What tells players apart: a colour that a regular keeps, and their own shape and letters at a table."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from shared_rules import phrases
from shared_rules.table import Table
from shared_rules.words import Say

from . import theme

ColorOf = Callable[[str], int | None]  # a regular's place in theme.SEATS

_USUAL_LETTERS = 2
_MOST_LETTERS = 3


@dataclass(frozen=True)
class Look:
    name: str  # a default name is spelled out
    color: theme.Color
    shape: int  # its place in shapes.OUTLINES
    letters: str
    bot: bool = False


class People:
    def __init__(self, color_of: ColorOf, speaker: Callable[[], Say]) -> None:
        self._color_of, self._speaker = color_of, speaker

    def at(self, game: Table) -> list[Look]:
        """By seat."""
        return self.of(game.names, game.bots)

    def of(self, names: Sequence[str], bots: Sequence[int]) -> list[Look]:
        say, seats = self._speaker(), range(len(names))
        spelled = tuple(names[seat] or phrases.default_name(seat, bots[seat], say) for seat in seats)
        kept = tuple(
            self._color_of(names[seat]) if names[seat] and not bots[seat] else None for seat in seats
        )
        return list(_looks(spelled, kept, tuple(map(bool, bots))))

    def one(self, name: str) -> Look:
        """Of a regular, away from any table."""
        [look] = self.of([name], [False])
        return look


@lru_cache(maxsize=64)
def _looks(names: tuple[str, ...], kept: tuple[int | None, ...], bots: tuple[bool, ...]) -> tuple[Look, ...]:
    colors = _filled(kept)
    # A colour has its own shape. Of two regulars with one colour, the later seat takes a spare shape.
    shapes = _filled([None if color in colors[:seat] else color for seat, color in enumerate(colors)])
    letters = _letters(names)
    return tuple(
        Look(names[seat], theme.SEATS[colors[seat]], shapes[seat], letters[seat], bots[seat])
        for seat in range(len(names))
    )


def _filled(numbers: Sequence[int | None]) -> list[int]:
    """A seat with no number gets its own if that is free, and else the first that is."""
    everything = range(len(theme.SEATS))
    own = [seat if number is None and seat not in numbers else number for seat, number in enumerate(numbers)]
    spare = (number for number in everything if number not in own)
    return [next(spare) if number is None else number % len(everything) for number in own]


def _letters(names: Sequence[str]) -> list[str]:
    """No two alike, even but for an accent."""
    spellings = [_spellings(name) for name in names]
    chosen: list[str] = []
    for seat, own in enumerate(spellings):
        others = spellings[:seat] + spellings[seat + 1 :]
        shared = {(way, _plain(text)) for texts in others for way, text in enumerate(texts)}
        unshared = [text for way, text in enumerate(own) if (way, _plain(text)) not in shared]
        numbered = [f"{own[0][0]}{number}" for number in range(1, len(names) + 1)]
        taken = set(map(_plain, chosen))
        chosen.append(next(text for text in (*unshared, own[0], *numbered) if _plain(text) not in taken))
    return chosen


def _spellings(name: str) -> list[str]:
    """Ways to shorten a name, the best first. "Player 3" is its number."""
    first, _, last = name.rpartition(" ")
    letters = "".join(letter for letter in name if letter.isalnum()) or "?"
    initial = letters[0].upper()[0]
    if last.isdigit() and len(last) <= _USUAL_LETTERS:
        return [last, initial + last]
    starts = [initial + letters[1:length] for length in (_USUAL_LETTERS, _MOST_LETTERS)]
    initials = initial + last[0] if first and last[:1].isalnum() else starts[-1]
    return [*starts, initials, *(initial + letter for letter in letters[_MOST_LETTERS:])]


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
