"""The outlines of the players' tokens. Each fits a square from -1 to 1, with room for letters inside."""

from math import cos, pi, sin, tau

Outline = tuple[tuple[float, float], ...]

_QUARTER = pi / 2
_STEPS_IN_A_CORNER = 10
_STEPS_IN_A_PETAL = 8
_SIGNS = ((1, 1), (-1, 1), (-1, -1), (1, -1))  # of the corners, against the clock from the top right


def _rounded(*radii: float, reach: float = 1) -> Outline:
    """A square with each corner rounded by its own radius."""
    points = []
    for corner, ((right, up), radius) in enumerate(zip(_SIGNS, radii, strict=True)):
        for step in range(_STEPS_IN_A_CORNER):
            angle = _QUARTER * (corner + (step + 0.5) / _STEPS_IN_A_CORNER)
            x, y = right * (1 - radius) + radius * cos(angle), up * (1 - radius) + radius * sin(angle)
            points.append((x * reach, y * reach))
    return tuple(points)


def _flower(petals: int, depth: float) -> Outline:
    steps = petals * _STEPS_IN_A_PETAL
    angles = [tau * step / steps for step in range(steps)]
    radii = [1 - depth + depth * abs(cos(angle * petals / 2)) for angle in angles]
    return tuple(
        (radius * cos(angle), radius * sin(angle)) for angle, radius in zip(angles, radii, strict=True)
    )


def _mirrored(*right_half: tuple[float, float]) -> Outline:
    """From the bottom up."""
    return (*right_half, *((-x, y) for x, y in reversed(right_half) if x))


_DISC = _rounded(1, 1, 1, 1)
_SQUARE = _rounded(0.15, 0.15, 0.15, 0.15, reach=0.9)
_SHIELD = _mirrored((0, -1), (0.55, -0.72), (0.88, -0.3), (0.88, 0.92))
_FLOWER = _flower(petals=6, depth=0.24)
_HOUSE = _mirrored((0.9, -0.9), (0.9, 0.35), (0, 1))
_LEAF = _rounded(0.08, 1, 0.08, 1, reach=0.92)
_CROSS = _mirrored((0.45, -1), (0.45, -0.48), (1, -0.48), (1, 0.48), (0.45, 0.48), (0.45, 1))
_CUP = _mirrored((0.62, -0.9), (1, 0.9))
_HEXAGON = _mirrored((0.52, -0.88), (1.04, 0), (0.52, 0.88))
_FLAG = _mirrored((0, -0.52), (0.85, -1), (0.85, 0.92))

OUTLINES = (_DISC, _SQUARE, _SHIELD, _FLOWER, _HOUSE, _LEAF, _CROSS, _CUP, _HEXAGON, _FLAG)
