"""How the box is being moved, in milli-g. The gestures are synthetic: none is a recording."""

import math
import random
from collections.abc import Callable, Sequence
from typing import NamedTuple

Vector = tuple[float, float, float]
GRAVITY: Vector = (30.0, -20.0, 1000.0)  # no table is level
_METRES_A_SECOND_SQUARED_IN_A_G = 9.81
_MOTOR_TURNS_A_US, _MOTOR_MG = 183e-6, 600

_source = random.Random(0)
_NOISE = [(_source.gauss(0, 6), _source.gauss(0, 6), _source.gauss(0, 8)) for _ in range(1009)]


class Gesture(NamedTuple):
    ms: float
    at: Callable[[float], Vector]  # seconds since its start -> what it adds to gravity


class _UnderWay(NamedTuple):
    start_us: int
    end_us: int
    gesture: Gesture


def _along(axis: Vector, main: float, across: float = 0.0) -> Vector:
    length = math.hypot(*axis)
    x, y, z = (part / length for part in axis)
    u, v, w = (-y, x, 0.0) if abs(z) < 0.9 else (0.0, -z, y)
    return (x * main + u * across, y * main + v * across, z * main + w * across)


def _eased(t: float, ms: float, seconds: float) -> float:
    """Rises from 0 to 1 in a gesture's first `seconds`, and falls again in its last."""
    return min(1.0, t / seconds, (ms / 1000 - t) / seconds)


def shake(ms: float = 700, strength: float = 2.5, hz: float = 5.0, axis: Vector = (1, 0.3, 0.5)) -> Gesture:
    """To and fro with a peak of about `strength` g. A wrist swings in an arc and keeps no steady beat."""

    def at(t: float) -> Vector:
        uneven_strength = 1 + 0.1 * math.sin(7.3 * t)
        uneven_beat = 0.3 * math.sin(4.1 * t)
        size = 1000 * strength * _eased(t, ms, seconds=0.06) * uneven_strength
        phase = 2 * math.pi * hz * t + uneven_beat
        swing = size * (math.sin(phase) - 0.12 * math.sin(3 * phase))
        arc = size * 0.2 * math.cos(2 * phase)
        return _along(axis, swing, arc)

    return Gesture(ms, at)


def pass_on(ms: float = 1100, metres: float = 0.6, axis: Vector = (1, 0.4, 0)) -> Gesture:
    """Lifted, tilted a little and carried to a neighbour along a minimum-jerk path."""

    def at(t: float) -> Vector:
        s = t * 1000 / ms  # the share of the way
        minimum_jerk = 60 * s - 180 * s**2 + 120 * s**3
        push = metres / (ms / 1000) ** 2 * minimum_jerk / _METRES_A_SECOND_SQUARED_IN_A_G * 1000
        tilt = 0.5 * math.sin(math.pi * s) ** 2
        x, y, z = _along(axis, push, 1000 * math.sin(tilt))
        lift = 150 * math.sin(math.pi * s) * math.cos(2 * math.pi * s)
        return (x, y, z + 1000 * (math.cos(tilt) - 1) + lift)

    return Gesture(ms, at)


def _ringing(t: float, strength: float, fades_in: float, radians_a_second: float) -> float:
    return 1000 * strength * math.exp(-t / fades_in) * math.cos(radians_a_second * t)


def bump(strength: float = 1.5, axis: Vector = (1, 0, 0.4)) -> Gesture:
    """A knock against the table, which rings for a moment."""
    return Gesture(250, lambda t: _along(axis, _ringing(t, strength, fades_in=0.04, radians_a_second=145)))


def slam(strength: float = 12.0) -> Gesture:
    """Swung down and stopped dead by the table."""

    swing_s, swing_mg = 0.2, 1200

    def at(t: float) -> Vector:
        if t < swing_s:
            return (0.0, 0.0, -swing_mg * math.sin(math.pi * t / swing_s))
        hit = _ringing(t - swing_s, strength, fades_in=0.018, radians_a_second=170)
        return (0.2 * hit, -0.1 * hit, hit)

    return Gesture(400, at)


def walk(
    ms: float = 6000, bounce: float = 0.4, hz: float = 1.8, arm: float = 0.0, jolt: float = 0.0
) -> Gesture:
    """Carried at `hz` steps a second. The body bounces, an arm swings and each heel jolts, all in g."""

    def at(t: float) -> Vector:
        step = 2 * math.pi * hz * t
        # A landing is shorter and harder than the fall before it, and a body can't outrun free fall.
        up = max(-1.0, bounce * (math.sin(step) - 0.25 * math.cos(2 * step)))
        since_heel = (t - 0.15 / hz) % (1 / hz)
        ring = jolt * math.exp(-since_heel / 0.08) * math.sin(2 * math.pi * 9 * since_heel)
        forward = arm * math.sin(step / 2) + 0.2 * bounce * math.cos(step) + 0.7 * ring
        sideways = 0.2 * bounce * math.sin(step / 2)
        size = 1000 * _eased(t, ms, seconds=0.3)
        return (size * forward, size * sideways, size * (up + ring))

    return Gesture(ms, at)


def recording(samples: Sequence[Sequence[float]], hz: float = 100) -> Gesture:
    """Any samples, in milli-g with gravity included."""

    def at(t: float) -> Vector:
        x, y, z = samples[min(int(t * hz + 1e-6), len(samples) - 1)]
        return (x - GRAVITY[0], y - GRAVITY[1], z - GRAVITY[2])

    return Gesture(1000 * len(samples) / hz, at)


class Motion:
    """Gravity, noise, the motor's rumble and whatever gestures are under way."""

    def __init__(self) -> None:
        self.motor = False
        self.until_us = 0
        self._gestures: list[_UnderWay] = []

    def start(self, gesture: Gesture, us: int) -> None:
        end = us + int(gesture.ms * 1000)
        self._gestures = [each for each in self._gestures if each.end_us > us]
        self._gestures.append(_UnderWay(us, end, gesture))
        self.until_us = max(self.until_us, end)

    def stop(self, us: int) -> None:
        self._gestures = []
        self.until_us = us

    def at(self, us: int) -> Vector:
        x, y, z = _NOISE[us // 1000 % len(_NOISE)]
        if us < self.until_us:
            for start, end, gesture in self._gestures:
                if start <= us < end:
                    dx, dy, dz = gesture.at((us - start) / 1e6)
                    x, y, z = x + dx, y + dy, z + dz
        if self.motor:
            # A coin motor turns at about 183 Hz, so the sensor sees an alias of it.
            turn = 2 * math.pi * _MOTOR_TURNS_A_US * us
            x, y = x + _MOTOR_MG * math.sin(turn), y + _MOTOR_MG * math.cos(turn)
        return (x + GRAVITY[0], y + GRAVITY[1], z + GRAVITY[2])
