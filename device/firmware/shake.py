"""Tells a shake from every other way of moving the box, from samples at 100 Hz in thousandths of g.

A stroke that goes back along the one before, in time, without dying away and unlike a step, is a swing
and earns points. Enough points are a shake.

Every limit on strength is a lower one, and the sensitivity has no say in where strokes begin and end. So
a firmer stroke or a keener setting never earns less.

Times are in samples. Sizes are in steps of 8 mg, squared, and nothing is allocated: see `stroke`.
"""

from device.firmware.stroke import Stroke, squared

_QUICKEST = 5  # a hand can't turn round sooner, but a table or a motor can
_BRISK = 12  # too quick for an arm's loop: if it curves, that is the wrist
_QUICK = 16
_SWIRL = 26  # half a turn, at about two turns a second
_SLOWEST = 48  # slower is waving or passing
_STEP = 36  # down and up again: nobody walks or takes stairs faster
_QUIET = 18  # a shake has ended after this long without a swing
_SAME = 90  # one that is under way again this soon only stumbled
_SETTLED = 15
_RESTING = 100  # by now every time above has run out

_NUDGE = 120 * 120  # in mg, squared
_SWAY = 39  # 50 mg for each sample that a stroke takes: a swinging arm stays well below
_BOUNCE = 22_500  # 1.2 g: a heel's jolt rings as quickly as a shake, but less strongly
_FIRM = 62_500  # 2 g of sway is more than any walk makes
_FADED = 4  # half as long as the recent peak

_ROUGHLY = 3  # within 48 degrees, and less the more the lengths differ
_CLOSELY = 10  # within 26 degrees

_ENOUGH = 10  # points: three straight and quick swings, four slow ones, or up to ten that go round
_PENALTY = 5


class Shake:
    """`shakes` goes up when `shaking` ends, and `swings` with every swing, before and during a shake.

    `moved` holds for 150 ms after any nudge or tilt, and `still` once there has been none for that long.
    """

    def __init__(self, sensitivity: int = 1) -> None:
        """From 0, which needs a hard shake, to 2, which takes a gentle one."""
        self.shaking = self.still = self.moved = False
        self.shakes = self.swings = 0
        least_mg = (1500, 950, 650)[sensitivity]
        self._least = (least_mg // 8) ** 2
        # The motor goes round, and can look like any rhythm.
        self._least_round = ((least_mg + 720) // 8) ** 2
        self._stroke = Stroke()
        self._now = self._calm = self._points = self._peak = self._patience = 0
        self._took = 0  # by the stroke before
        self._turned_at = self._swung_at = self._shaken_at = -_RESTING
        self._rest_x = self._rest_y = self._rest_z = 0
        self._once_x = self._once_y = self._once_z = self._twice_x = self._twice_y = self._twice_z = 0

    def feed(self, x: int, y: int, z: int) -> None:
        # Most samples are of a box at rest, and cost no more than this.
        if self._calm == _RESTING and squared(x - self._rest_x, y - self._rest_y, z - self._rest_z) <= _NUDGE:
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
        if squared(x - self._rest_x, y - self._rest_y, z - self._rest_z) > _NUDGE:
            self._rest_x, self._rest_y, self._rest_z = x, y, z
            if self._calm:
                self._calm = 0
                self.moved, self.still = True, False
        elif self._calm < _RESTING:
            self._calm += 1
            if self._calm > _SETTLED:
                self.moved, self.still = False, True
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
        lively = stroke.size * _FADED > self._peak
        if took > _SLOWEST:
            self._points = self._peak = 0
        elif by_hand and lively and stroke.retraces(_ROUGHLY) and (large or stroke.is_straight()):
            self._swing(stroke, took)
        else:
            self._points = max(0, self._points - _PENALTY)
            if by_hand and large:  # wild, and not over
                self._go_on()
        self._peak = max(stroke.size, self._peak * 7 // 8)
        self._turned_at = self._now
        self._took = took
        stroke.turn()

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
