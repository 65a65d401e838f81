"""White shapes as small textures, worked out once. One rectangle then paints a whole icon or pip."""

from collections.abc import Callable
from functools import cache
from math import ceil, floor, hypot

from kivy.graphics.texture import Texture

Part = tuple[float, ...]
GRID = 24
MIDDLE = GRID / 2
_SMALLEST = 4
_LIGHT_SIDE = 64
_OPAQUE = 255
LARGEST = 256


def texture_side(pixels: float) -> int:
    """A texture is only ever shrunk by less than half, which needs no mipmaps."""
    side = _SMALLEST
    while side < min(pixels, LARGEST):
        side *= 2
    return side


@cache
def drawing(parts: tuple[Part, ...], side: int, pen: float) -> Texture:
    """On a grid of 24: x, y is a dot; x, y, radius a circle; and more numbers are the corners of a line."""
    unit, alpha = side / GRID, bytearray(side * side)

    def ink(box: Part, reach: float, distance: Callable[[float, float], float]) -> None:
        left, bottom = (max(0, floor((edge - reach) * unit) - 1) for edge in box[:2])
        right, top = (min(side, ceil((edge + reach) * unit) + 1) for edge in box[2:])
        for y in range(bottom, top):
            x, row = left, y * side
            while x < right:
                cover = (reach - distance((x + 0.5) / unit, (y + 0.5) / unit)) * unit + 0.5
                # It changes by at most 1 a pixel, so only the pixels at an edge need working out.
                run = min(max(1, int(abs(cover))), right - x)
                if cover >= 1:
                    alpha[row + x : row + x + run] = bytes([_OPAQUE]) * run
                elif cover > 0:
                    alpha[row + x] = max(alpha[row + x], int(_OPAQUE * cover))
                x += run

    def circle(x: float, y: float, radius: float, reach: float) -> None:
        box = (x - radius, y - radius, x + radius, y + radius)
        ink(box, reach, lambda across, up: abs(hypot(across - x, up - y) - radius))

    def line(x: float, y: float, to_x: float, to_y: float) -> None:
        run, rise = to_x - x, to_y - y

        def distance(across: float, up: float) -> float:
            along = min(1, max(0, ((across - x) * run + (up - y) * rise) / (run * run + rise * rise)))
            return hypot(across - x - along * run, up - y - along * rise)

        ink((min(x, to_x), min(y, to_y), max(x, to_x), max(y, to_y)), pen / 2, distance)

    for part in parts:
        if len(part) == 2:
            circle(part[0], part[1], 0, pen * 0.72)
        elif len(part) == 3:
            circle(part[0], part[1], part[2], pen / 2)
        for at in range(0, len(part) - 3, 2):
            line(*part[at : at + 4])
    return _texture(alpha, side)


@cache
def light() -> Texture:
    middle, alpha = (_LIGHT_SIDE - 1) / 2, bytearray()
    for y in range(_LIGHT_SIDE):
        for x in range(_LIGHT_SIDE):
            near = max(0.0, 1 - hypot(x - middle, y - middle) / middle)
            smooth_step = near * near * (3 - 2 * near)
            alpha.append(int(_OPAQUE * smooth_step))
    return _texture(alpha, _LIGHT_SIDE)


def _texture(alpha: bytearray, side: int) -> Texture:
    pixels = bytearray(b"\xff" * 4 * len(alpha))
    pixels[3::4] = alpha  # every fourth byte of white RGBA
    texture = Texture.create(size=(side, side), colorfmt="rgba")

    def fill(_: object = None) -> None:
        texture.blit_buffer(bytes(pixels), colorfmt="rgba")

    fill()
    # Android drops textures while the app is away, and Kivy holds its observers weakly.
    _refills.append(fill)
    texture.add_reload_observer(fill)
    return texture


_refills: list[Callable[[], None]] = []
