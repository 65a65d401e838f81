"""Kivy draws every line from left to right, so Hebrew and Arabic have to be handed to it turned round."""

import unicodedata
from functools import lru_cache

_FIRST_RIGHT_TO_LEFT = "\u0590"
_RIGHT_TO_LEFT = ("R", "AL")
# Unicode's classes of direction that the library refuses: unassigned, isolates and breaks.
_UNKNOWN_TO_IT = ("", "LRI", "RLI", "FSI", "PDI", "B")


def as_drawn(text: str) -> str:
    """In the order in which the letters stand on the screen, with Arabic ones joined."""
    if max(text, default="") < _FIRST_RIGHT_TO_LEFT:
        return text
    return "\n".join(map(_line_as_drawn, text.split("\n")))


@lru_cache(maxsize=1024)
def _line_as_drawn(line: str) -> str:
    if not any(unicodedata.bidirectional(letter) in _RIGHT_TO_LEFT for letter in line):
        return line
    # Here, so that they don't slow every launch.
    from arabic_reshaper import reshape
    from bidi.algorithm import get_display

    known = "".join(letter for letter in line if unicodedata.bidirectional(letter) not in _UNKNOWN_TO_IT)
    # The app's sentences run from left to right, even one that begins with such a name.
    return str(get_display(reshape(known), base_dir="L"))
