"""The box as its holder sees it, on a sheet of 620 by 720. The screen is larger than life, to be read."""

import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from kivy.core.text import Label
from kivy.graphics import Color, Rectangle, SmoothLine
from kivy.graphics.texture import Texture

from companion.screens.kit import paint, theme

Area = tuple[float, float, float, float]  # left, bottom, width, height

SHEET = (620, 720)
_MIDDLE = SHEET[0] // 2
_HOOD_OPENS_DEGREES = 106
BODY: Area = (66, 104, 488, 528)
HOOD: Area = (78, 330, 464, 290)
SCREEN: Area = (118, 376, 384, 192)
KEYS: dict[str, tuple[Area, str, str]] = {
    "minus": ((122, 236, 176, 66), "−", "←"),
    "plus": ((322, 236, 176, 66), "+", "→"),
    "peek": ((122, 148, 176, 66), "PEEK", "P"),
    "ok": ((322, 148, 176, 66), "OK", "Enter"),
}
BAR: dict[str, tuple[Area, str]] = {
    "shake": ((14, 14, 150, 62), "Space"),
    "hood": ((172, 14, 142, 62), "L"),
    "menu": ((322, 14, 92, 62), "M"),
    "sound": ((422, 14, 96, 62), "S"),
    "power": ((526, 14, 80, 62), "O"),
}
OPEN_HOOD: Area = (78, 620, 464, 92)

_SHELL = (0.84, 0.27, 0.35, 1.0)
_MATTE = (0.17, 0.19, 0.22, 1.0)
_WHITE = (1.0, 1.0, 1.0, 1.0)


class Look(NamedTuple):
    """All that the drawing depends on, besides the screen's pixels."""

    state: str
    hood: float  # from 0, down, to 1
    pressed: frozenset[str]
    sound: float  # these two fade from 1 to 0
    buzz: float
    audible: bool
    brightness: float


@cache
def _label(text: str, font: str, size: int) -> Label:
    label = Label(text=text, font_name=font, font_size=size)
    label.refresh()
    return label


def _shade(color: theme.Color, by: float) -> theme.Color:
    return theme.mix(color, _WHITE if by > 0 else theme.BLACK, abs(by))


def _inset(area: Area, by: float, up: float = 0) -> Area:
    x, y, width, height = area
    return (x + by, y + by + up, width - 2 * by, height - 2 * by)


def _centre(area: Area) -> tuple[float, float]:
    left, bottom, width, height = area
    return left + width / 2, bottom + height / 2


class Artwork:
    """Draws the sheet with its lower left corner at (x, y)."""

    def __init__(self, x: float, y: float, scale: float) -> None:
        self.x, self.y, self.scale = round(x), round(y), scale

    def touches(self, area: Area, x: float, y: float) -> bool:
        left, bottom, width, height = self._place(area)
        return left <= x <= left + width and bottom <= y <= bottom + height

    def middle(self, area: Area) -> tuple[float, float]:
        return self._point(*_centre(area))

    def table(self, look: Look) -> None:
        words = {
            "shake": "Shake",
            "hood": "Lower hood" if look.hood > 0.5 else "Lift hood",
            "menu": "Menu",
            "sound": "Mute" if look.audible else "Unmute",
            "power": "On" if look.state == "off" else "Off",
        }
        for control, (area, key) in BAR.items():
            fill = theme.GOLD if control == "shake" else theme.RAISED
            self._slab(_shade(fill, 0.25) if control in look.pressed else fill, area, 14)
            x, y = _centre(area)
            self._text(words[control], x, y + 12, 18, theme.ink_on(fill), theme.DISPLAY)
            self._key_name(key, x, y - 13, theme.ink_on(fill))
        self._cues(look)
        note = {
            "asleep": "Asleep: shake it, or press OK",
            "off": "Switched off",
            "repl": "Stopped at the REPL",
        }
        if look.state in note and not look.hood:
            self._text(note[look.state], _MIDDLE, 682, 19, theme.MUTED, theme.BODY)

    def box(self, look: Look, pixels: Texture) -> None:
        # Little is painted twice, as a computer without a graphics card pays for every pixel.
        x, y, width, _ = BODY
        self._slab(_shade(_SHELL, -0.45), (x, y - 14, width, 130), 56)
        self._slab(_shade(_SHELL, -0.25), (x, y - 5, width, 114), 56)
        self._slab(_SHELL, BODY, 56)
        self._text("B L U F F B O X", _MIDDLE, 124, 14, _shade(_SHELL, -0.45), theme.DISPLAY)
        for name, (area, legend, key) in KEYS.items():
            self._button(area, legend, key, name in look.pressed)

        if look.hood:
            # The groove that the hood sits in, and the magnet that holds it.
            self._rim(_shade(_SHELL, -0.3), _inset(SCREEN, -27), 31, 6)
            paint.disc((0.72, 0.74, 0.78, 1), *self._point(_MIDDLE, 331), 8 * self.scale)
            self._screen(look, pixels)
        self._hood(look.hood)
        if not look.hood:
            self._screen(look, pixels)

    def _hood(self, lifted: float) -> None:
        """It turns on the hinge at its far edge, so from above it shrinks and then shows beyond the hinge."""
        x, y, width, height = HOOD
        hinge = y + height
        share = math.cos(lifted * math.radians(_HOOD_OPENS_DEGREES))

        def turned(area: Area) -> Area:
            left, bottom, across, up = area
            low, high = sorted(hinge - (hinge - end) * share for end in (bottom, bottom + up))
            return (left, low, across, high - low)

        if share > 0:
            self._slab((0, 0, 0, 0.3), turned((x, y - 12, width, 100)), 46)
        self._slab(_shade(_MATTE, 0.05), turned(HOOD), 44)
        self._rim(_shade(_MATTE, 0.16), turned(_inset(HOOD, 1)), 43, 2)
        self._slab(_shade(_MATTE, -0.65), turned(_inset(SCREEN, -27)), 32)
        for rib in range(4):  # down the tunnel
            self._rim(
                _shade(_MATTE, 0.16 - 0.14 * rib), turned(_inset(SCREEN, 5 * rib - 27)), 32 - 6 * rib, 1.5
            )
        self._slab(_shade(_MATTE, 0.16), turned((260, y - 10, 100, 20)), 9)  # the thumb's tab
        self._slab(_shade(_MATTE, 0.12), (246, hinge - 8, 128, 28), 10)
        for left in (198, 378):
            self._slab(_shade(_SHELL, -0.2), (left, hinge - 6, 44, 26), 9)

    def _screen(self, look: Look, pixels: Texture) -> None:
        self._slab((0.01, 0.012, 0.02, 1), _inset(SCREEN, -9), 10)
        Color(0.8, 0.93, 1, look.brightness)
        x, y, width, height = map(round, self._place(SCREEN))
        Rectangle(texture=pixels, pos=(x, y), size=(width, height))

    def _button(self, area: Area, legend: str, key: str, pressed: bool) -> None:
        self._slab(_shade(_SHELL, -0.55), _inset(area, -4, -2), 24)
        self._slab(_shade(theme.IVORY, -0.38), _inset(area, 0, -2), 20)
        cap = _inset(area, 0, -1 if pressed else 5)
        self._slab(_shade(theme.IVORY, -0.14) if pressed else theme.IVORY, cap, 20)
        x, y = _centre(cap)
        if len(legend) > 1:
            self._text(legend, x - 28, y, 28, theme.INK, theme.DISPLAY)
        else:
            self._slab(theme.INK, (x - 42, y - 3.5, 28, 7), 3.5)
            if legend == "+":
                self._slab(theme.INK, (x - 31.5, y - 14, 7, 28), 3.5)
        self._key_name(key, x + 46, y, theme.INK)

    def _key_name(self, key: str, x: float, y: float, ink: theme.Color) -> None:
        width = 29 if len(key) == 1 else 16 + 7 * len(key)
        self._slab(theme.faded(ink, 0.14), (x - width / 2, y - 11, width, 22), 6)
        self._text(key, x, y, 14 if key.isascii() else 17, ink, theme.BOLD if key.isascii() else theme.WIDE)

    def _cues(self, look: Look) -> None:
        for side in (-1, 1):
            if look.sound:
                for wave in range(3):
                    radius, turns = 34 + 14 * wave, [step / 8 for step in range(-5, 6)]
                    arc = [
                        (_MIDDLE + side * (226 + radius * math.cos(a)), 520 + radius * math.sin(a))
                        for a in turns
                    ]
                    self._line(theme.mix(theme.NIGHT, theme.GOLD, look.sound), arc)
                self._text(
                    "♪", _MIDDLE + side * 274, 586, 26, theme.faded(theme.GOLD, look.sound), theme.WIDE
                )
            if look.buzz:
                zigzag = [(_MIDDLE + side * (266 + 14 * (step % 2)), 180 + 14 * step) for step in range(8)]
                self._line(theme.mix(theme.NIGHT, theme.GREEN, look.buzz), zigzag)
                self._text(
                    "bzz", _MIDDLE + side * 274, 158, 17, theme.faded(theme.GREEN, look.buzz), theme.DISPLAY
                )

    def _point(self, x: float, y: float) -> tuple[float, float]:
        return (self.x + x * self.scale, self.y + y * self.scale)

    def _place(self, area: Area) -> Area:
        left, bottom, width, height = area
        return (*self._point(left, bottom), width * self.scale, height * self.scale)

    def _slab(self, color: theme.Color, area: Area, radius: float) -> None:
        paint.slab(color, *self._place(area), radius * self.scale)

    def _rim(self, color: theme.Color, area: Area, radius: float, width: float) -> None:
        *_, height = area
        if height > 4:
            Color(*color)
            radius = min(radius, height / 2 - 1) * self.scale
            SmoothLine(rounded_rectangle=(*self._place(area), radius, 12), width=width * self.scale / 2 + 0.4)

    def _line(self, color: theme.Color, points: Sequence[tuple[float, float]]) -> None:
        paint.stroke(color, [self._point(x, y) for x, y in points], 4 * self.scale)

    def _text(self, text: str, x: float, y: float, size: float, color: theme.Color, font: str) -> None:
        texture = _label(text, font, max(1, round(size * self.scale))).texture
        x, y = self._point(x, y)
        Color(*color)
        Rectangle(
            texture=texture,
            pos=(round(x - texture.width / 2), round(y - texture.height / 2)),
            size=texture.size,
        )
