"""Follows the acceleration as a point in space, and cuts its path into strokes at the turning points.

Coordinates are in steps of 8 mg, and every size is a length squared. Within the sensors' range no number
reaches 2**30, and no method has more locals than MicroPython keeps on its stack, so nothing is allocated.
"""

_LEAST_TURN = 625  # 200 mg: less is tremor
_TURN_SHARE = 12  # a stroke is over once the point has come back 29% of the way
_STALLED = 48  # samples
# In 64ths of the size, doubled and squared. Half a circle sweeps 0.39 of its size, a wrist's arc about 0.1.
_ROUND = 470  # 0.17


class Stroke:
    """It runs from `start`. Measured from there, `tip` is its farthest point and `x, y, z` its latest."""

    def __init__(self) -> None:
        self.last_size = self._last_x = self._last_y = self._last_z = 0  # the stroke before
        self._start_x = self._start_y = self._start_z = 0
        self.begin(0, 0, 0)

    def begin(self, x: int, y: int, z: int) -> None:
        """Starts again, this far from the present start."""
        self._start_x += x
        self._start_y += y
        self._start_z += z
        self._tip_x = self._tip_y = self._tip_z = self._x = self._y = self._z = 0
        self._area_x = self._area_y = self._area_z = 0  # twice what it has swept
        self.size = self.since_tip = 0

    def follow(self, x: int, y: int, z: int) -> bool:
        """Whether the stroke is over. The caller then looks at it, and calls `turn`."""
        x -= self._start_x
        y -= self._start_y
        z -= self._start_z
        self._area_x += self._y * z - self._z * y
        self._area_y += self._z * x - self._x * z
        self._area_z += self._x * y - self._y * x
        self._x, self._y, self._z = x, y, z
        size = x * x + y * y + z * z
        if size > self.size:
            self.size = size
            self._tip_x, self._tip_y, self._tip_z = x, y, z
            self.since_tip = 0
            return False
        back = squared(x - self._tip_x, y - self._tip_y, z - self._tip_z)
        if back > _LEAST_TURN and back * _TURN_SHARE > self.size:
            return True
        self.since_tip += 1
        if self.since_tip > _STALLED:
            self.begin(x, y, z)
        return False

    def turn(self) -> None:
        """The next stroke starts at this one's tip."""
        x, y, z = self._start_x + self._x, self._start_y + self._y, self._start_z + self._z
        self._last_x, self._last_y, self._last_z = self._tip_x, self._tip_y, self._tip_z
        self.last_size = self.size
        self.begin(self._tip_x, self._tip_y, self._tip_z)
        self.follow(x, y, z)

    def is_straight(self) -> bool:
        unit = self.size // 64 + 1
        return squared(self._area_x // unit, self._area_y // unit, self._area_z // unit) < _ROUND

    def retraces(self, closeness: int) -> bool:
        """Whether it ends near where the stroke before began, for their sizes."""
        gap = squared(self._tip_x + self._last_x, self._tip_y + self._last_y, self._tip_z + self._last_z)
        return gap * closeness < self.size + self.last_size

    def sway(self) -> int:
        """The size, less the part that only makes the box heavier or lighter.

        Legs can push a body up but can't pull it down, so a step changes the box's weight and hardly
        its direction. A hand turns the weight sideways, or right round.
        """
        x, y, z = self._start_x, self._start_y, self._start_z
        change = _length(x, y, z) - _length(x + self._tip_x, y + self._tip_y, z + self._tip_z)
        return self.size - change * change


def squared(x: int, y: int, z: int) -> int:
    return x * x + y * y + z * z


def _length(x: int, y: int, z: int) -> int:
    """By Newton's method, from above. A float would be allocated."""
    size = squared(x, y, z)
    root = abs(x) + abs(y) + abs(z)
    while root * root > size:
        root = (root + size // root) // 2
    return root
