"""Keeps what was slow to make. MicroPython seeks each new str among all of the program's names."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_MOST_KEPT = 200  # by each function

keeping = True  # False for hidden dice, or a later picture's time could tell of them


def memoised(make: "Callable[..., Any]") -> "Callable[..., Any]":
    kept: dict[tuple, Any] = {}

    def recall(*arguments: object) -> "Any":
        made = kept.get(arguments)
        if made is None:
            made = make(*arguments)
            if keeping:
                if len(kept) == _MOST_KEPT:
                    kept.clear()
                kept[arguments] = made
        return made

    return recall
