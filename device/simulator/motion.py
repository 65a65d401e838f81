"""How the box is being moved, in milli-g. The gestures are synthetic: none is a recording."""

import math
import random
from collections.abc import Callable, Sequence
from typing import NamedTuple

Vector = tuple[float, float, float]
GRAVITY: Vector = (30.0, -20.0, 1000.0)  # no table is level

_source = random.Random(0)
_NOISE = [(_source.gauss(0, 6), _source.gauss(0, 6), _source.gauss(0, 8)) for _ in range(1009)]


class Gesture(NamedTuple):
    ms: float
    at: Callable[[float], Vector]  # seconds since its start -> what it adds to gravity


def _along(axis: Vector, main: float, across: float = 0.0) -> Vector:
    length = math.hypot(*axis)
    x, y, z = (part / length for part in axis)
    u, v, w = (-y, x, 0.0) if abs(z) < 0.9 else (0.0, -z, y)
    return (x * main + u * across, y * main + v * across, z * main + w * across)


def shake(ms: float = 700, strength: float = 2.5, hz: float = 5.0, axis: Vector = (1, 0.3, 0.5)) -> Gesture:
    """To and fro with a peak of about `strength` g. A wrist swings in an arc and keeps no steady beat."""

    def at(t: float) -> Vector:
        size = 1000 * strength * min(1.0, t / 0.06, (ms / 1000 - t) / 0.06) * (1 + 0.1 * math.sin(7.3 * t))
        phase = 2 * math.pi * hz * t + 0.3 * math.sin(4.1 * t)
        return _along(
            axis, size * (math.sin(phase) - 0.12 * math.sin(3 * phase)), size * 0.2 * math.cos(2 * phase)
        )

    return Gesture(ms, at)


def pass_on(ms: float = 1100, metres: float = 0.6, axis: Vector = (1, 0.4, 0)) -> Gesture:
    """Lifted, tilted a little and carried to a neighbour along a minimum-jerk path."""

    def at(t: float) -> Vector:
        s = t * 1000 / ms
        push = metres / (ms / 1000) ** 2 * (60 * s - 180 * s**2 + 120 * s**3) / 9.81 * 1000
        tilt = 0.5 * math.sin(math.pi * s) ** 2
        x, y, z = _along(axis, push, 1000 * math.sin(tilt))
        lift = 150 * math.sin(math.pi * s) * math.cos(2 * math.pi * s)
        return (x, y, z + 1000 * (math.cos(tilt) - 1) + lift)

    return Gesture(ms, at)


def bump(strength: float = 1.5, axis: Vector = (1, 0, 0.4)) -> Gesture:
    """A knock against the table, which rings for a moment."""
    return Gesture(250, lambda t: _along(axis, 1000 * strength * math.exp(-t / 0.04) * math.cos(145 * t)))


def slam(strength: float = 12.0) -> Gesture:
    """Swung down and stopped dead by the table."""

    def at(t: float) -> Vector:
        if t < 0.2:
            return (0.0, 0.0, -1200 * math.sin(math.pi * t / 0.2))
        hit = 1000 * strength * math.exp(-(t - 0.2) / 0.018) * math.cos(170 * (t - 0.2))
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
        size = 1000 * min(1.0, t / 0.3, (ms / 1000 - t) / 0.3)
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
        self._gestures: list[tuple[int, int, Gesture]] = []

    def start(self, gesture: Gesture, us: int) -> None:
        end = us + int(gesture.ms * 1000)
        self._gestures = [entry for entry in self._gestures if entry[1] > us] + [(us, end, gesture)]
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
            turn = 2 * math.pi * 183e-6 * us
            x, y = x + 600 * math.sin(turn), y + 600 * math.cos(turn)
        return (x + GRAVITY[0], y + GRAVITY[1], z + GRAVITY[2])
