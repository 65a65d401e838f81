"""A stamp skips the pixels away from its edges, and must still get every one right."""

from math import hypot

import pytest

from tests.companion.screens import rig  # noqa: F401  (sets Kivy up)

# isort: split
from companion.screens.kit import stamps


@pytest.mark.parametrize(("radius", "pen"), [(0, 22), (8, 4), (5, 0.5)], ids=["disc", "ring", "hairline"])
def test_each_pixel_is_covered_as_far_as_the_pen_reaches(radius, pen):
    side, unit = 96, 96 / stamps.GRID
    alpha = stamps.drawing(((stamps.MIDDLE, stamps.MIDDLE, radius),), side, pen).pixels[3::4]
    assert len(alpha) == side * side
    for at, found in enumerate(alpha):
        y, x = divmod(at, side)
        from_the_circle = abs(hypot(x + 0.5 - side / 2, y + 0.5 - side / 2) - radius * unit)
        cover = min(1, max(0, pen / 2 * unit - from_the_circle + 0.5))
        assert found == pytest.approx(255 * cover, abs=1.01), (x, y)
