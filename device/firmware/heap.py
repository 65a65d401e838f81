"""When garbage is collected, and how the heap is kept usable.

A collection takes about 9 ms, so in play it waits until the picture is up. But nothing in the heap ever
moves, and what is made to last among much garbage leaves the free space in gaps too short to use. So:

- While code is loaded, collections come early, and the words that were kept for speed are forgotten.
- Two stretches are held spare, and given up if a file can't be opened, or after a crash.

Each allocation searches from the first free block, which is slow if that is a gap among the code. So
after a collection the gaps are filled with garbage.
"""

import gc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

_NEVER = -1
_AT_BOOT_BYTES = 24_576
_TIDY_BYTES = 6000
_STRETCH_BYTES = 700  # an open file fits in one
_SPARES = 2
_BLOCKS_IN_GAPS = 250

_spares: "list[bytearray | None]" = [None] * _SPARES
kept_words: "dict[str, str]" = {}  # by their keys


def _stretch() -> "bytearray | None":
    try:
        return bytearray(_STRETCH_BYTES)
    except MemoryError:
        return None  # there may be room next time


def boot() -> None:
    collect()
    gc.threshold(_AT_BOOT_BYTES)


def collect() -> None:
    gc.collect()
    for place in range(_SPARES):
        _spares[place] = _spares[place] or _stretch()


def give_up_spares() -> None:
    for place in range(_SPARES):
        _spares[place] = None


def keep_tidy() -> bool:
    """Until `let_litter`. False if it is being kept tidy already, as during the boot."""
    if gc.threshold() != _NEVER:
        return False
    kept_words.clear()
    gc.collect()
    gc.threshold(_TIDY_BYTES)
    return True


def let_litter() -> None:
    gc.threshold(_NEVER)


def fill_gaps() -> None:
    for _ in range(_BLOCKS_IN_GAPS):
        object()


def forget_constructors(*things: object) -> None:
    """Of things of which no second one is ever made. Their code comes to over 3 KB."""
    for thing in things:
        delattr(type(thing), "__init__")


def open_file(path: str, mode: str = "rb") -> "BinaryIO":
    """An open file's cache is the largest thing that is made in play."""
    try:
        return open(path, mode)  # type: ignore[return-value]
    except MemoryError:
        give_up_spares()
        return open(path, mode)  # type: ignore[return-value]
