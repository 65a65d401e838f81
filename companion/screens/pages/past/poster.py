"""A result as a picture to share. It is laid out in pixels, so it is the same from every device."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kivy.metrics import dp
from kivy.uix.widget import Widget

from companion.screens.kit import Drawn, Look, Text, Token, paint, theme
from companion.screens.kit.camera import photograph
from companion.screens.kit.icons import icon

from .png import Pixels

MOST_LINES = 10
WIDTH = 1080
_MARGIN = 60
_HEAD = 440
_LINE = 124
_WHO_PAYS = 170
_HIGHLIGHT = 220
_FOOT = 130
_INNER = WIDTH - 2 * _MARGIN


class Placing(NamedTuple):
    place: int
    look: Look
    note: str
    figure: str = ""


@dataclass(frozen=True)
class Poster:
    title: str
    subtitle: str
    lines: Sequence[Placing]
    who_pays: str = ""
    highlight: tuple[str, str] | None = None  # a title and a sentence

    def pixels(self) -> Pixels:
        sheet = _Sheet(self)
        for part in sheet.walk(restrict=True):
            part.repaint()
        picture = photograph(sheet)
        return Pixels(picture.width, picture.height, picture.pixels)


class _Sheet(Drawn):
    """Its places are counted from the top."""

    def __init__(self, poster: Poster) -> None:
        self.lines, self.who_pays = poster.lines[:MOST_LINES], poster.who_pays
        self.lines_end = _HEAD + _LINE * len(self.lines)
        self.highlight = poster.highlight
        self.who_pays_end = self.lines_end + (_WHO_PAYS if self.who_pays else 0)
        super().__init__(size=(WIDTH, self.who_pays_end + (_HIGHLIGHT if self.highlight else 0) + _FOOT))
        self._centred(poster.title, 100, theme.GOLD, theme.DISPLAY, 200, 130)
        self._centred(poster.subtitle, 44, theme.MUTED, theme.BODY, 335, 64)
        for at, line in enumerate(self.lines):
            self._line(line, _HEAD + _LINE * at)
        if self.who_pays:
            self._centred(self.who_pays, 56, theme.INK, theme.DISPLAY, self.lines_end + 30, 130)
        if self.highlight:
            title, sentence = self.highlight
            self._centred(title, 38, theme.INK, theme.BOLD, self.who_pays_end + 36, 54)
            self._centred(sentence, 46, theme.INK, theme.DISPLAY, self.who_pays_end + 88, 120)
        self._centred("Bluffbox", 44, theme.MUTED, theme.DISPLAY, self.height - 100, 64)

    def draw(self) -> None:
        paint.slab(theme.NIGHT, -2, -2, self.width + 4, self.height + 4, 0)
        icon("crown", theme.GOLD, self.center_x, self.top - 125, 140)
        for at, line in enumerate(self.lines):
            fill = theme.FELT if line.place == 1 else theme.CARD
            paint.slab(fill, _MARGIN, self.top - _HEAD - _LINE * (at + 1) + 12, _INNER, _LINE - 12, 30)
        if self.who_pays:
            paint.slab(
                theme.IVORY, _MARGIN, self.top - self.lines_end - _WHO_PAYS, _INNER, _WHO_PAYS - 20, 30
            )
        if self.highlight:
            paint.slab(
                theme.GOLD, _MARGIN, self.top - self.who_pays_end - _HIGHLIGHT, _INNER, _HIGHLIGHT - 20, 30
            )

    def _line(self, line: Placing, top: float) -> None:
        height, right = _LINE - 12, WIDTH - _MARGIN - 30
        figure_width, name_width = (150, 320) if line.figure else (0, 370)
        note_left = 280 + name_width
        self._put(_text(str(line.place), 48, theme.TEXT, theme.DISPLAY, "center"), 70, top, 80, height)
        self._put(Token(line.look), 160, top + 14, 84, 84)
        self._put(_text(line.look.name, 52, theme.TEXT, theme.BOLD), 268, top, name_width, height)
        note = _text(line.note, 34, theme.TEXT, theme.BODY, "right")
        self._put(note, note_left, top, right - figure_width - note_left, height)
        figure = _text(line.figure, 56, theme.STRAW, theme.DISPLAY, "right")
        self._put(figure, right - figure_width, top, figure_width, height)

    def _centred(
        self, text: str, pixels: int, color: theme.Color, font: str, top: float, height: int
    ) -> None:
        self._put(_text(text, pixels, color, font, "center"), _MARGIN + 20, top, _INNER - 40, height)

    def _put(self, part: Widget, left: float, top: float, width: float, height: float) -> None:
        paint.place(part, left, self.height - top - height, width, height)
        self.add_widget(part)


def _text(text: str, pixels: int, color: theme.Color, font: str, align: str = "left") -> Text:
    points = pixels / dp(1)
    return Text(text, points, color, font, align, least=points * 0.6, shorten=True)
