"""Synthetic motion, sampled as the sensor would and fed to the detector."""

import math
import random

from scipy.spatial.transform import Rotation

from device.firmware.ui.input.shake import Shake
from device.simulator.motion import Gesture

TURNS = [Rotation.identity(), *Rotation.random(5, rng=1)]


def rest(ms):
    return Gesture(ms, lambda t: (0, 0, 0))


def to_and_fro(pushes, hz, g):
    """Each push is half a cycle."""
    return Gesture(500 * pushes / hz, lambda t: (1000 * g * math.sin(math.tau * hz * t), 0, 0))


def loops(count, hz, g):
    ms = 1000 * count / hz

    def at(t):
        size = 1000 * g * min(1, 4 * hz * t, 4 * hz * (ms / 1000 - t))
        return (size * math.sin(math.tau * hz * t), 0, size * math.cos(math.tau * hz * t))

    return Gesture(ms, at)


def ringing(hz, g, damping):
    speed = math.tau * hz
    return Gesture(1500, lambda t: (1000 * g * math.exp(-damping * speed * t) * math.sin(speed * t), 0, 0))


def sampled(*gestures, turn=TURNS[0], late=0.0):
    noise = random.Random(0)
    added = [
        g.at((at + late) / 100) for g in (rest(300), *gestures, rest(700)) for at in range(int(g.ms / 10))
    ]
    turned = turn.apply([(x, y, z + 1000) for x, y, z in added]).tolist()
    return [[max(-8192, min(8191, round(part + noise.gauss(0, 8)))) for part in row] for row in turned]


def fed(samples, sensitivity=1):
    shake = Shake(sensitivity)
    for sample in samples:
        shake.feed(*sample)
    return shake


def rolls(*gestures, sensitivity=1):
    """The counts that come of it, over every way of holding the box and of timing the samples."""
    return {
        fed(sampled(*gestures, turn=turn, late=at / len(TURNS)), sensitivity).shakes
        for at, turn in enumerate(TURNS)
    }
