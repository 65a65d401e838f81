"""Carrying the box rolls nothing, at any sensitivity."""

import math
import random

import pytest

from device.simulator import motion
from device.simulator.motion import Gesture
from tests.support.gestures import TURNS, fed, rolls, sampled

WAYS = {
    "level, in the hand": motion.walk(),
    "with a swinging arm": motion.walk(hz=2.2, bounce=0.3, arm=0.7),
    "upstairs": motion.walk(hz=1.5, bounce=0.55, arm=0.2),
    "downstairs": motion.walk(hz=2.1, bounce=0.8, arm=0.2, jolt=0.4),
    "downstairs in a hurry": motion.walk(hz=2.6, bounce=1.1),
    "in a pocket": motion.walk(hz=1.9, bounce=0.5, arm=0.4, jolt=1.5),
    "a pure bounce": Gesture(6000, lambda t: (0, 0, 950 * math.sin(math.tau * 1.8 * t))),
}


@pytest.mark.parametrize("sensitivity", [0, 1, 2])
@pytest.mark.parametrize("way", WAYS)
def test_carrying_is_no_roll(way, sensitivity):
    assert rolls(WAYS[way], sensitivity=sensitivity) == {0}


def test_no_gait_rolls_at_the_keenest_setting():
    between = random.Random(4).uniform
    for at in range(100):
        gait = between(0.2, 1), between(1.2, 2.6), between(0, 0.5), between(0, 1)
        assert fed(sampled(motion.walk(5000, *gait), turn=TURNS[at % len(TURNS)]), 2).shakes == 0, gait


def test_a_shake_on_the_stairs_rolls_once_and_ends_while_the_steps_go_on():
    steps, shake = WAYS["downstairs"], motion.shake(1000)

    def both(t):
        added = shake.at(t - 2) if 2 <= t < 3 else (0, 0, 0)
        return [step + hand for step, hand in zip(steps.at(t), added, strict=True)]

    samples = sampled(Gesture(steps.ms, both))
    assert fed(samples[:400], 2).shakes == 1
    assert fed(samples, 2).shakes == 1
