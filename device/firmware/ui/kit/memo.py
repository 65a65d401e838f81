"""Keeps what was slow to make. MicroPython seeks each new str among all of the program's names."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_MOST_KEPT = 200  # by each function

# While hidden dice are drawn, what is made goes here and is then dropped. If it were kept, a later
# picture's time could tell of them.
secrets: "dict[tuple, Any] | None" = None


def memoised(make: "Callable[..., Any]") -> "Callable[..., Any]":
    kept: dict[tuple, Any] = {}

    def recall(*arguments: object) -> "Any":
        made = kept.get(arguments)
        return _make(make, arguments, kept) if made is None else made

    return recall


def _make(make: "Callable[..., Any]", arguments: tuple, kept: "dict[tuple, Any]") -> "Any":
    key = arguments
    if secrets is not None:
        kept, key = secrets, (id(make), arguments)
    elif len(kept) == _MOST_KEPT:
        kept.clear()
    if key not in kept:
        kept[key] = make(*arguments)
    return kept[key]
