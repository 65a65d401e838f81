"""The Cyber Fidget's hood: a tunnel on a cap that slides over its top end, cut from one piece of card.

Lengths are in millimetres. The screen's place was measured on a photograph in the maker's assembly guide.
"""

from dataclasses import dataclass
from math import atan, degrees

from PIL import Image, ImageDraw, ImageFont

BODY_WIDTH, BODY_THICKNESS = 41.3, 19.6
SCREEN_AT, KEYS_AT = 14.4, 23.7  # the picture's middle and the first keys' edge, from the top end
PICTURE = (21.74, 10.86)
MOUTH = (28, 17)
HEIGHT = 34
_PLAY = 0.5
_GLUED = 8

DOTS_AN_INCH = 300
_DOTS_A_MM = DOTS_AN_INCH / 25.4
_PAGE = (210, 279)  # within both A4 and Letter
_CORNER = (50, 40)
_RULER = 50
_DASH, _DOT = 2.5, 0.6
_WORDS = (
    "Bluffbox hood for the Cyber Fidget",
    "Print at 100% on matte card. Cut along the solid lines.",
    "Dashes: fold with the print inside. Dots: fold the other way.",
)


@dataclass(frozen=True)
class Panel:
    x: float
    y: float
    width: float
    height: float
    name: str


def hidden_beyond() -> int:
    """Degrees to the side, where the tunnel is widest."""
    return round(degrees(atan((MOUTH[0] + PICTURE[0]) / 2 / HEIGHT)))


def columns() -> list[list[Panel]]:
    """Each wall of the tunnel, and then what hangs from it: over the face, down the edge, across the back."""
    across, along = MOUTH
    edge = BODY_THICKNESS + _PLAY
    wing = [(BODY_WIDTH + _PLAY - across) / 2, edge, BODY_WIDTH / 2 + _GLUED]
    tail = [SCREEN_AT - along / 2, edge, SCREEN_AT + along / 2]
    walls = [(across, "near", []), (along, "side", wing), (across, "far", tail), (along, "side", wing)]
    found, x = [], 0.0
    for width, name, lengths in [*walls, (_GLUED, "glue", [])]:
        column = [Panel(x, 0, width, HEIGHT, name)]
        for length, part in zip(lengths, ("face", "edge", "back"), strict=False):
            column.append(Panel(x, column[-1].y + column[-1].height, width, length, part))
        found.append(column)
        x += width
    return found


def _at(x: float, y: float) -> tuple[float, float]:
    return (_CORNER[0] + x) * _DOTS_A_MM, (_CORNER[1] + y) * _DOTS_A_MM


def _fold(pen: ImageDraw.ImageDraw, x: float, y: float, width: float, height: float, dash: float) -> None:
    """Grey, to show on black and on white."""
    dashes = round((width + height) / dash) | 1
    for first in range(0, dashes, 2):
        ends = [_at(x + width * step / dashes, y + height * step / dashes) for step in (first, first + 1)]
        pen.line(ends, fill="grey", width=4)


def page() -> Image.Image:
    image = Image.new("L", (round(_PAGE[0] * _DOTS_A_MM), round(_PAGE[1] * _DOTS_A_MM)), "white")
    pen = ImageDraw.Draw(image)
    font = ImageFont.load_default(3.2 * _DOTS_A_MM)
    outline = [_at(0, 0)]
    for wall, *flaps in columns():
        for panel in (wall, *flaps):
            if panel.name in ("edge", "back", "glue"):
                middle = _at(panel.x + panel.width / 2, panel.y + panel.height / 2)
                pen.text(middle, panel.name, "black", font, "mm")
            else:
                pen.rectangle([_at(panel.x, panel.y), _at(panel.x + panel.width, panel.y + panel.height)], 0)
        last = (wall, *flaps)[-1]
        left, right, bottom = wall.x, wall.x + wall.width, last.y + last.height
        outline += [_at(left, HEIGHT), _at(left, bottom), _at(right, bottom), _at(right, HEIGHT)]
    pen.line([*outline, _at(right, 0), _at(0, 0)], fill="black", width=4)
    for wall, *flaps in columns():
        if wall.x:
            _fold(pen, wall.x, 0, 0, HEIGHT, _DASH)
        if flaps:
            # The cut between two flaps runs through black.
            pen.line([_at(wall.x, HEIGHT), _at(wall.x, flaps[1].y)], fill="grey", width=4)
        for flap in flaps:
            _fold(pen, flap.x, flap.y, flap.width, 0, _DOT if flap.name == "face" else _DASH)
    pen.multiline_text(_at(0, -18), "\n".join(_WORDS), "black", font, spacing=16)
    pen.rectangle([_at(0, 98), _at(_RULER, 99)], "black")
    pen.text(_at(_RULER + 2, 98.5), f"This bar must measure {_RULER} mm.", "black", font, "lm")
    return image
