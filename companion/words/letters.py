"""The box's small letters. Its font is compiled from them, and the app shows names in them.

A line of letters.txt is a character and its rows, from the top of a capital. Accented letters are put
together from their parts.
"""

import functools
import unicodedata
from pathlib import Path

from shared_rules import spelling

Pixels = frozenset[tuple[int, int]]  # to the right, and down from the top of a capital

_MORE = "\x86"  # the font's sign for a name that is cut short
_MARKS_BELOW = "\u0327\u0328"
_CAPITAL_ROWS = 7
_MARK_ROWS = 2
# Unicode doesn't take these apart.
_LOOK_ALIKES = dict(zip("‘’‚ʼʻ´“”„‐‑–—ĦħŦŧŊŋƏə", "''''''\"\"\"----HhTtNnEe", strict=True))


@functools.cache
def _drawn() -> dict[str, tuple[int, Pixels]]:
    glyphs = {}
    for line in Path(__file__).with_name("letters.txt").read_text(encoding="utf-8").splitlines():
        name, *rows = line.split()
        lit = frozenset((x, y) for y, row in enumerate(rows) for x, dot in enumerate(row) if dot == "#")
        glyphs[chr(int(name[2:], 16)) if len(name) > 1 else name] = (len(rows[0]), lit)
    return glyphs


def glyph(letter: str) -> tuple[int, Pixels]:
    """Its width and lit pixels."""
    drawn = _drawn()
    if letter in drawn:
        return drawn[letter]
    base, *marks = list(unicodedata.normalize("NFD", letter))
    if base not in drawn or len(marks) != 1 or marks[0] not in drawn:
        return 0, frozenset()
    width, lit = drawn["ı" if base == "i" else base]
    down = _CAPITAL_ROWS if marks[0] in _MARKS_BELOW else min(y for _, y in lit) - _MARK_ROWS
    # A mark is drawn five wide: a narrower letter loses the middle columns.
    columns = {5: (0, 1, 2, 3, 4), 4: (0, 1, 2, 3, 3)}.get(width, (0, 0, 1, 2, 2))
    return max(width, 3), lit | {(columns[x], y + down) for x, y in drawn[marks[0]][1]}


def has(letter: str) -> bool:
    return ord(letter) < spelling.CODES and glyph(letter)[0] > 0


def stand_in(letter: str) -> int:
    """The code of the ASCII character that is drawn for a letter that the font lacks, or 0."""
    parts = unicodedata.normalize("NFKD", _LOOK_ALIKES.get(letter, letter))
    plain = "".join(part for part in parts if not unicodedata.combining(part))
    fits = ord(letter) < spelling.STAND_INS and len(plain) == 1 and plain.isascii() and has(plain)
    return ord(plain) if fits else 0


def spelled(name: str) -> str:
    """As much of the name as the box can draw. With nothing, it shows the seat's default name."""
    return spelling.spell([ord(letter) if has(letter) else stand_in(letter) for letter in name])


def _width(text: str) -> int:
    return sum(glyph(letter)[0] + 1 for letter in text) - 1


def shown(name: str) -> str:
    """Spelled, and cut short as on the box."""
    text = spelled(name)
    if _width(text) <= spelling.NAME_PIXELS:
        return text
    while _width(text + _MORE) > spelling.NAME_PIXELS:
        text = text[:-1]
    return text + _MORE


def pixels(text: str) -> Pixels:
    """Of a line whose letters the font has."""
    lit: set[tuple[int, int]] = set()
    left = 0
    for width, own in map(glyph, text):
        lit |= {(left + x, y) for x, y in own}
        left += width + 1
    return frozenset(lit)
