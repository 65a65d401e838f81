"""Tells a shake from every other way of moving the box, from samples at 100 Hz in thousandths of g.

The acceleration is followed as a point in space. A stroke is its path from one turning point to the
next. One that goes back along the one before, in time, without dying away and unlike a step, is a swing
and earns points. Enough points are a shake.

Every limit on strength is a lower one, and the sensitivity has no say in where strokes begin and end. So
a firmer stroke or a keener setting never earns less.

Nothing is allocated: within the sensors' range no number reaches 2**30, and no function has more locals
than MicroPython keeps on its stack.
"""

# Times, in samples.
_QUICKEST = 5  # a hand can't turn round sooner, but a table or a motor can
_BRISK = 12  # too quick for an arm's loop: if it curves, that is the wrist
_QUICK = 16
_SWIRL = 26  # half a turn, at about two turns a second
_SLOWEST = 48  # slower is waving or passing
_STEP = 36  # down and up again: only a runner's steps are quicker
_QUIET = 18  # a shake has ended after this long without a swing
_SAME = 90  # one that is under way again this soon only stumbled
_SETTLED = 15
_IDLE = 100  # by now every time above has run out

_NUDGE = 120**2  # in mg, squared

# Sizes of strokes: lengths in steps of 8 mg, squared.
_TREMOR = (200 // 8) ** 2
_BOUNCE = (1200 // 8) ** 2  # a heel's jolt rings as quickly as a shake, but less strongly
_FIRM = (2100 // 8) ** 2  # of sway, which a pocket seldom reaches
_VIOLENT = (3500 // 8) ** 2
_SWAY = 50**2 // 8**2  # for each sample that the stroke takes: a swinging arm stays well below

# Ratios of sizes.
_TURNED = 12  # a stroke is over once the point has come back 29% of the way
_FADED = 4  # half as long as the recent peak
_LOOSELY = 2  # back within 60 degrees, and less the more the lengths differ
_ROUGHLY = 3  # 48 degrees
_CLOSELY = 9  # 27 degrees
# Twice the swept area in 64ths of the size, squared. Half a circle sweeps 0.39, a wrist's arc about 0.1.
_ROUND = 470  # 0.17

_ENOUGH = 10  # points: three straight and quick swings, four slow ones, or up to ten that go round
_PENALTY = 5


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
        x -= self._tip_x
        y -= self._tip_y
        z -= self._tip_z
        back = x * x + y * y + z * z
        if back > _TREMOR and back * _TURNED > self.size:
            return True
        self.since_tip += 1
        if self.since_tip > _SLOWEST:
            self.begin(self._x, self._y, self._z)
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
        return _squared(self._area_x // unit, self._area_y // unit, self._area_z // unit) < _ROUND

    def retraces(self, closeness: int) -> bool:
        """Whether it ends near where the stroke before began, for their sizes."""
        gap = _squared(self._tip_x + self._last_x, self._tip_y + self._last_y, self._tip_z + self._last_z)
        return gap * closeness < self.size + self.last_size

    def sway(self) -> int:
        """The size, less the part that only makes the box heavier or lighter.

        Legs can push a body up but can't pull it down, so a step changes the box's weight and hardly
        its direction. A hand turns the weight sideways, or right round.
        """
        x, y, z = self._start_x, self._start_y, self._start_z
        change = _length(x, y, z) - _length(x + self._tip_x, y + self._tip_y, z + self._tip_z)
        return self.size - change * change


class Shake:
    """`shakes` goes up when `shaking` ends, and `swings` with every swing, before and during a shake.

    `moved` holds for 150 ms after any nudge or tilt.
    """

    def __init__(self, sensitivity: int = 1) -> None:
        """From 0, which needs a hard shake, to 2, which takes a gentle one."""
        self.shaking = self.moved = False
        self.shakes = self.swings = 0
        least_mg = (1500, 950, 650)[sensitivity]
        self._least = (least_mg // 8) ** 2
        # The motor goes round, and can look like any rhythm.
        self._least_round = ((least_mg + 720) // 8) ** 2
        self._stroke = Stroke()
        self._now = self._calm = self._points = self._peak = self._patience = 0
        self._took = 0  # by the stroke before
        self._turned_at = self._swung_at = self._shaken_at = -_IDLE
        self._rest_x = self._rest_y = self._rest_z = 0
        self._once_x = self._once_y = self._once_z = self._twice_x = self._twice_y = self._twice_z = 0

    def feed(self, x: int, y: int, z: int) -> None:
        # Most samples are of a box at rest, and cost no more than this.
        if self._calm == _IDLE and _squared(x - self._rest_x, y - self._rest_y, z - self._rest_z) <= _NUDGE:
            return
        if not self._now:
            self._rest_x = self._once_x = self._twice_x = x
            self._rest_y = self._once_y = self._twice_y = y
            self._rest_z = self._once_z = self._twice_z = z
            self._stroke.begin(x >> 3, y >> 3, z >> 3)
        self._now += 1
        # Smoothing twice passes a hand's rhythm, and little of a knock.
        self._once_x = x = (self._once_x + x) >> 1
        self._once_y = y = (self._once_y + y) >> 1
        self._once_z = z = (self._once_z + z) >> 1
        self._twice_x = x = (self._twice_x + x) >> 1
        self._twice_y = y = (self._twice_y + y) >> 1
        self._twice_z = z = (self._twice_z + z) >> 1
        if _squared(x - self._rest_x, y - self._rest_y, z - self._rest_z) > _NUDGE:
            self._rest_x, self._rest_y, self._rest_z = x, y, z
            if self._calm:
                self._calm = 0
                self.moved = True
        elif self._calm < _IDLE:
            self._calm += 1
            if self._calm > _SETTLED:
                self.moved = False
        if self._stroke.follow(x >> 3, y >> 3, z >> 3):
            self._judge(self._stroke, self._now - self._turned_at)
        if self.shaking and self._is_over(self._stroke, self._now - self._swung_at):
            self.shaking = False
            self.shakes += 1

    def _is_over(self, stroke: Stroke, quiet: int) -> bool:
        """A slow shake gets longer for its next swing, as long as a full stroke is under way."""
        return quiet > _QUIET and (quiet > self._patience or stroke.size * 2 < stroke.last_size)

    def _judge(self, stroke: Stroke, took: int) -> None:
        by_hand = took >= _QUICKEST and stroke.size > self._least and _is_by_hand(stroke, took, self._took)
        large = stroke.size > self._least_round
        if took > _SLOWEST:
            self._points = self._peak = 0
        elif by_hand and self._answers(stroke) and (large or stroke.is_straight()):
            self._swing(stroke, took)
        else:
            self._points = max(0, self._points - _PENALTY)
            if by_hand and large:  # wild, and not over
                self._go_on()
        self._peak = max(stroke.size, self._peak * 7 // 8)
        self._turned_at = self._now
        self._took = took
        stroke.turn()

    def _answers(self, stroke: Stroke) -> bool:
        """Whether it goes back along the stroke before, and isn't just its ringing."""
        closeness = _LOOSELY if stroke.size > _VIOLENT else _ROUGHLY
        return stroke.size * _FADED > self._peak and stroke.retraces(closeness)

    def _swing(self, stroke: Stroke, took: int) -> None:
        self.swings += 1
        self._go_on()
        # Out and back can take different times, so this goes by the last two.
        self._patience = min(2 * max(took, self._took), _SLOWEST)
        self._points = min(self._points + _worth(stroke, took), _ENOUGH)
        if self._points == _ENOUGH and self._now - self._shaken_at > _SAME:
            self.shaking = True
        if self._points == _ENOUGH or self.shaking:
            self._shaken_at = self._now

    def is_in_full_swing(self) -> bool:
        """Also in a shake that only stumbled, and so isn't counted again."""
        return self._points == _ENOUGH

    def _go_on(self) -> None:
        # The turn into rest can be noticed late, and that time has been quiet already.
        late = self._stroke.since_tip - self._took // 3
        self._swung_at = self._now - max(0, late)


def _is_by_hand(stroke: Stroke, took: int, last_took: int) -> bool:
    """A hand bounces the box faster than legs do, or else sways it."""
    if took + last_took < _STEP and stroke.size > _BOUNCE:
        return True
    return stroke.sway() > _SWAY * took * took


def _worth(stroke: Stroke, took: int) -> int:
    """A pocket or a bag jostles the box this way and that, so a light swing has to be a tidy one."""
    if not stroke.retraces(_CLOSELY) and stroke.sway() <= _FIRM:
        return 0
    if stroke.is_straight():
        return 4 if took <= _QUICK else 3
    if took <= _BRISK:
        return 3
    return 2 if took <= _SWIRL else 1


def _squared(x: int, y: int, z: int) -> int:
    return x * x + y * y + z * z


def _length(x: int, y: int, z: int) -> int:
    """By Newton's method, from above. A float would be allocated."""
    size = _squared(x, y, z)
    root = abs(x) + abs(y) + abs(z)
    while root * root > size:
        root = (root + size // root) // 2
    return root
