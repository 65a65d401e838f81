"""What rolls also rolls when it is firmer, and at a keener setting."""

import math
import random

import pytest
from scipy.spatial.transform import Rotation

from device.firmware.ui.input.shake import Shake
from device.simulator.motion import Gesture
from tests.support.gestures import fed, sampled


def any_shake(source, ms, g):
    """From a line to a circle, at any pace and in any plane."""
    hz, width, phase = source.uniform(2, 7), source.choice([0, 1, source.random()]), source.uniform(0, 7)
    along, across, _ = Rotation.random(rng=source.randrange(1000)).as_matrix().tolist()

    def at(t):
        size = 1000 * g * min(1, t / 0.1, (ms / 1000 - t) / 0.1)
        angle = math.tau * hz * t + phase
        main, side = size * math.sin(angle), size * width * math.cos(angle)
        return [main * a + side * b for a, b in zip(along, across, strict=True)]

    return Gesture(ms, at)


@pytest.mark.parametrize("seed", range(40))
def test_a_firmer_shake_is_not_missed(seed):
    ladder = [sampled(any_shake(random.Random(seed), 2000, g)) for g in (0.2, 0.5, 0.8, 1.2, 2, 3, 5, 7)]
    for sensitivity in range(3):
        counts = [fed(samples, sensitivity).shakes for samples in ladder]
        assert counts == sorted(counts) and (counts[0], counts[-1]) == (0, 1)


def test_a_keener_setting_is_never_later_whatever_the_motion():
    source, told_apart = random.Random(5), 0
    for _ in range(200):
        parts = [any_shake(source, source.uniform(200, 900), source.uniform(0.3, 2)) for _ in range(3)]
        shakes, orders = [Shake(sensitivity) for sensitivity in range(3)], set()
        for sample in sampled(*parts):
            for shake in shakes:
                shake.feed(*sample)
            orders.add(tuple(shake.shaking or shake.shakes > 0 for shake in shakes))
        assert all(list(order) == sorted(order) for order in orders)
        told_apart += len(orders) > 2
    assert told_apart >= 20, "the settings must differ on these, or nothing has been shown"
