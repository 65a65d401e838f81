"""Text that fits its place. It is drawn letter for letter, so a name can never be markup."""

import re
from functools import lru_cache
from typing import Any

from kivy.core.text import Label
from kivy.graphics import Color, Rectangle
from kivy.metrics import dp

from . import theme
from .direction import as_drawn
from .paint import Leaf, left_edge

SMALLEST = 11
_MEASURING_SIZE = 20  # any would do
_LAST_IN_DISPLAY_FONT = 0xFF  # Latin-1
_LAST_IN_BODY_FONT = 0x4FF  # Latin, Greek and Cyrillic
_IN_EVERY_FONT = "−–—…’‘“”„"


class Text(Leaf):
    """Wraps, and shrinks from `points` to `least`, until it fits the widget.

    What still doesn't fit ends in an ellipsis and sets `cut`. That is a fault unless `shorten` says
    that the text holds a name, which may be too long for any place.
    """

    def __init__(
        self,
        text: str,
        points: float = 16,
        color: theme.Color = theme.TEXT,
        font: str = theme.BODY,
        align: str = "left",
        least: float = SMALLEST,
        shorten: bool = False,
        **layout: Any,
    ) -> None:
        super().__init__(**layout)
        self.text, self.points, self.color, self.align = text, points, color, align
        self.font, self.least, self.shorten = _font_for(text, font), min(least, points), shorten
        self.cut = False
        self.inked = (0, 0, 0, 0)  # where the letters are

    def change(self, text: str) -> None:
        if text != self.text:
            self.text = text
            self.redraw()

    def natural_width(self) -> float:
        return _width(self.text, self.font, round(dp(self.points))) + 1

    def breaks_a_word(self, width: float) -> bool:
        """Whether it would at this width, even in its smallest letters."""
        _, broken = _wrap(self.text, self.font, round(dp(self.least)), int(width))
        return broken

    def draw(self) -> None:
        if not self.text.strip():
            return
        largest, least = round(dp(self.points)), round(dp(self.least))
        lines, size, self.cut = _fit(self.text, self.font, largest, least, int(self.width), int(self.height))
        # Held on to, as the label redraws its texture when Android has dropped it.
        self._label = _render(lines, self.font, size, self.align)
        width, height = self._label.texture.size
        x = left_edge(self, width, self.align)
        self.inked = (round(x), round(self.center_y - height / 2), width, height)
        Color(*self.color)
        Rectangle(texture=self._label.texture, pos=self.inked[:2], size=self.inked[2:])


class Paragraph(Text):
    """Keeps its size of letters and takes the height that it needs."""

    def __init__(self, text: str, points: float = 16, color: theme.Color = theme.TEXT, **style: Any) -> None:
        super().__init__(text, points, color, least=points, size_hint_y=None, **style)
        self.fbind("width", self._grow)
        self._grow()

    def _grow(self, *_: object) -> None:
        size = round(dp(self.points))
        lines, _broken = _wrap(self.text, self.font, size, int(self.width))
        self.height = len(lines) * _leading(self.font, size)


def letters(text: str, color: theme.Color, x: float, y: float, width: float, size: float) -> Label:
    """Paint a few letters around (x, y), of this size in pixels, or smaller if they would be wider.

    Hold on to the label, which redraws its texture when Android has dropped it.
    """
    font = _font_for(text, theme.DISPLAY)
    fitting = _MEASURING_SIZE * width / max(1, _width(text, font, _MEASURING_SIZE))
    label = _render(text, font, max(1, int(min(size, fitting))), "center")
    texture = label.texture
    Color(*color)
    corner = (round(x - texture.width / 2), round(y - texture.height / 2))
    Rectangle(texture=texture, pos=corner, size=texture.size)
    return label


def brief(name: str, ems: float = 10) -> str:
    """A name for use in a sentence, shortened if it would push the rest of the sentence out."""
    font = _font_for(name, theme.BOLD)
    room = int(_MEASURING_SIZE * ems)
    return (
        name if _width(name, font, _MEASURING_SIZE) <= room else _head(name, font, _MEASURING_SIZE, room, "…")
    )


def _font_for(text: str, font: str) -> str:
    highest = max((ord(letter) for letter in text if letter not in _IN_EVERY_FONT), default=0)
    if highest > _LAST_IN_BODY_FONT:
        return theme.WIDE
    return theme.BOLD if font == theme.DISPLAY and highest > _LAST_IN_DISPLAY_FONT else font


@lru_cache(maxsize=128)
def _ruler(font: str, size: int) -> Label:
    return Label(font_name=font, font_size=size)


@lru_cache(maxsize=8192)
def _extent(text: str, font: str, size: int) -> tuple[int, int]:
    return _ruler(font, size).get_extents(as_drawn(text))


def _width(text: str, font: str, size: int) -> int:
    width, _ = _extent(text, font, size)
    return width


def _leading(font: str, size: int) -> int:
    _, height = _extent("Åg", font, size)
    return height


@lru_cache(maxsize=4096)
def _wrap(text: str, font: str, size: int, width: int) -> tuple[list[str], bool]:
    """The lines, and whether a word had to be broken."""
    lines, broken = [], False
    for paragraph in text.split("\n"):
        line = ""
        for word in re.split(r"(?<=[ -])", paragraph):
            if line and _width((line + word).rstrip(), font, size) > width:
                lines.append(line.rstrip())
                line = ""
            line += word
            while len(line) > 1 and _width(line.rstrip(), font, size) > width:
                head = _head(line, font, size, width)
                lines.append(head)
                line, broken = line[len(head) :], True
        lines.append(line.rstrip())
    return lines, broken


def _head(text: str, font: str, size: int, width: int, ending: str = "") -> str:
    """As much of the text as fits before the ending, and one letter at least."""
    length = 1
    while length < len(text) and _width(text[: length + 1] + ending, font, size) <= width:
        length += 1
    return text[:length].rstrip() + ending if ending else text[:length]


@lru_cache(maxsize=2048)
def _fit(text: str, font: str, size: int, least: int, width: int, height: int) -> tuple[str, int, bool]:
    while True:
        lines, broken = _wrap(text, font, size, width)
        room = height // _leading(font, size)
        if (len(lines) <= room and not broken) or size == least:
            break
        size = max(least, size - 1 - size // 16)
    if len(lines) <= room:
        return "\n".join(lines), size, False
    whole_lines, rest = lines[: max(0, room - 1)], text.replace("\n", " ")
    for line in whole_lines:
        rest = rest.removeprefix(line).lstrip()
    return "\n".join([*whole_lines, _head(rest, font, size, width, "…")]), size, True


@lru_cache(maxsize=256)
def _render(text: str, font: str, size: int, align: str) -> Label:
    label = Label(text=as_drawn(text), font_name=font, font_size=size, halign=align)
    label.refresh()
    return label
