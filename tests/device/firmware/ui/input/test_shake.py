"""The detector on synthetic motion: turned every way, weaker and harder, faster and slower."""

import json
import math
import random

import pytest

from device.firmware.ui.input.shake import Shake, Stroke
from device.simulator import micropython, motion
from device.simulator.motion import Gesture
from tests.support.gestures import TURNS, fed, loops, rest, ringing, rolls, sampled, to_and_fro


def changes(samples):
    """The milliseconds, from the start of the motion, at which `shaking` begins and ends."""
    shake, times = Shake(), []
    for at, sample in enumerate(samples):
        shake.feed(*sample)
        if shake.shaking != len(times) % 2:
            times.append(10 * at - 300)
        assert shake.shakes == len(times) // 2
    return times


@pytest.mark.parametrize("hz", [2, 3, 4.5, 6, 8])
@pytest.mark.parametrize("g", [0.9, 2, 5, 12])
def test_a_shake_is_one_roll(g, hz):
    assert rolls(motion.shake(1600, g, hz)) == {1}


@pytest.mark.parametrize(("g", "hz"), [(1.5, 2), (5, 2), (0.9, 3), (0.9, 4.5), (1.1, 8), (12, 6)])
def test_up_and_down_rolls_if_it_is_harder_or_faster_than_legs(g, hz):
    assert rolls(motion.shake(1600, g, hz, (0, 0, 1))) == {1}


@pytest.mark.parametrize("hz", [4, 5, 7])
@pytest.mark.parametrize("g", [1.5, 3, 7])
def test_twice_to_and_fro_is_enough(g, hz):
    assert rolls(to_and_fro(4, hz, g)) == {1}


def test_a_short_hard_shake_may_curve_with_the_wrist():
    def at(t):
        push = math.sin(math.tau * 5 * t)
        return (3500 * push, 2500 * push**2, 0)

    assert rolls(Gesture(400, at)) == {1}


@pytest.mark.parametrize("sensitivity", [0, 1, 2])
@pytest.mark.parametrize(("hz", "g"), [(4, 1.5), (2.3, 2), (2.3, 3), (2.3, 6)])
def test_a_swirl_is_a_shake(hz, g, sensitivity):
    assert rolls(loops(4, hz, g), sensitivity=sensitivity) == {1}


def test_a_long_uneven_shake_is_one_roll_with_no_break():
    source = random.Random(2)
    parts = [to_and_fro(2, source.uniform(3, 6), source.uniform(1.8, 3)) for _ in range(60)]
    assert len(changes(sampled(*parts))) == 2


@pytest.mark.parametrize(("pause_ms", "count"), [(100, 1), (250, 1), (400, 1), (700, 2), (2000, 2)])
def test_a_stumble_is_the_same_roll_and_a_pause_is_not(pause_ms, count):
    assert rolls(motion.shake(900), rest(pause_ms), motion.shake(900)) == {count}


def test_a_shake_that_ends_in_a_slam_is_one_roll():
    assert rolls(motion.shake(), motion.slam()) == {1}


def test_a_gentle_shake_is_felt_soon_after_a_slam():
    assert rolls(motion.slam(), rest(300), motion.shake(1000, 0.9)) == {1}


@pytest.mark.parametrize("hz", [2, 3, 4, 5, 6, 8])
@pytest.mark.parametrize("g", [1, 2.5, 6])
def test_the_end_is_known_within_240_ms(g, hz):
    for ms in range(1500, 2000, 30):
        _, end = changes(sampled(motion.shake(ms, g, hz)))
        assert ms - 100 <= end <= ms + 240, ms


@pytest.mark.parametrize("hz", [1.5, 3, 5, 7])
@pytest.mark.parametrize("g", [1, 3, 7])
def test_one_thrust_or_loop_is_no_roll(g, hz):
    assert rolls(to_and_fro(2, hz, g)) == {0}
    assert rolls(to_and_fro(3, hz, g)) == {0}, "out and back"
    assert rolls(to_and_fro(2, hz, g), ringing(7, g / 3, 0.25)) == {0}, "the arm rings"
    assert rolls(loops(1.25, hz, g)) == {0}


@pytest.mark.parametrize("sensitivity", [0, 1, 2])
def test_handling_the_box_is_no_roll(sensitivity):
    handling = [motion.pass_on(ms, metres) for ms in (500, 800, 1500) for metres in (0.3, 1)]
    handling += [motion.slam(g) for g in (3, 12, 40)] + [motion.bump(g) for g in (0.5, 2, 8)]
    handling += [ringing(hz, 2, 0.15) for hz in (5, 8, 12, 20, 45)]
    for gesture in handling:
        assert rolls(gesture, sensitivity=sensitivity) == {0}
    assert rolls(motion.pass_on(700), motion.slam(), motion.bump(), sensitivity=sensitivity) == {0}
    assert rolls(*[motion.bump(2)] * 8, sensitivity=sensitivity) == {0}, "drumming"
    assert rolls(to_and_fro(8, 0.9, 2), sensitivity=sensitivity) == {0}, "waving"


@pytest.mark.parametrize("sensitivity", [0, 1, 2])
def test_the_motor_is_no_roll_at_any_speed(sensitivity):
    """Sampled at 100 Hz, its speed can look like any rhythm from 0 to 50 Hz."""
    for hz in range(151, 200, 2):
        assert fed(sampled(loops(hz, hz, 0.6)), sensitivity).swings == 0, hz


def test_the_motor_does_not_keep_a_shake_going():
    _, end = changes(sampled(motion.shake(900), loops(400, 195, 0.6)))
    assert end <= 900 + 240 + 100  # at worst it draws out the last stroke by half its rhythm


@pytest.mark.parametrize(
    ("g", "counts"), [(0.3, [0, 0, 0]), (0.5, [0, 0, 1]), (0.75, [0, 1, 1]), (1.2, [1, 1, 1])]
)
def test_the_sensitivities_are_in_order(g, counts):
    assert [fed(sampled(to_and_fro(10, 4, g)), level).shakes for level in range(3)] == counts


def test_every_push_after_the_first_is_a_swing():
    assert fed(sampled(to_and_fro(12, 5, 2))).swings == 11


def test_moved_holds_only_while_it_is_handed_on():
    shake, seen = Shake(), []
    for sample in sampled(rest(1000), motion.pass_on(), turn=TURNS[1]):
        shake.feed(*sample)
        seen.append(shake.moved)
    assert not any(seen[:130])
    assert all(seen[145:230])
    assert not any(seen[265:])


def test_a_box_at_rest_is_not_followed(monkeypatch):
    shake = fed(sampled(rest(500)))
    monkeypatch.setattr(Stroke, "follow", lambda *_: pytest.fail("it took the long way"))
    for sample in sampled(rest(3000)):
        shake.feed(*sample)
    assert not shake.moved


def test_a_long_rest_hides_neither_a_slow_tilt_nor_a_shake():
    shake = fed(sampled(rest(2000)))
    moved = []
    for x in range(200):
        shake.feed(x, 0, 1000)
        moved.append(shake.moved)
    assert 100 < moved.index(True) < 150
    assert rolls(*[rest(3000), to_and_fro(4, 5, 1.5)] * 2) == {2}


def wild_samples():
    source = random.Random(3)
    corners = [[source.choice((-8192, 8191)) for _ in range(3)] for _ in range(150)]
    samples = [corner for corner in corners for _ in range(source.randint(1, 25))]
    samples += sampled(rest(1500), motion.walk(3000, 0.8, jolt=1))
    return samples + sampled(motion.shake(), rest(900), loops(30, 3, 14), rest(900), motion.shake(900, 30))


def test_micropython_agrees_and_allocates_nothing():
    samples = wild_samples()
    script = """
import json, micropython, sys
from device.firmware.ui.input.shake import Shake
def run(samples, shake):
    before = micropython.mem_total()
    for at in range(len(samples)):
        x, y, z = samples[at]
        shake.feed(x, y, z)
    print(micropython.mem_total() - before, shake.shakes, shake.swings)
run(json.load(sys.stdin), Shake())
"""
    shake = fed(samples)
    assert shake.shakes >= 3
    printed = micropython.run(script, stdin=json.dumps(samples).encode())
    assert printed.split() == ["0", str(shake.shakes), str(shake.swings)]


def test_every_number_fits_the_small_integers_of_an_esp32():
    """The MicroPython here is 64-bit and wouldn't notice, so the samples watch what is made of them."""
    sizes = set()

    class Watched(int):
        pass

    def watching(name):
        def operate(self, *other):
            value = getattr(int, name)(self, *other)
            sizes.add(value.bit_length())
            return Watched(value)

        return operate

    for name in "add", "sub", "mul", "floordiv", "rshift", "lshift", "pow":
        for method in f"__{name}__", f"__r{name}__":
            setattr(Watched, method, watching(method))
    fed([map(Watched, sample) for sample in wild_samples()])
    assert 24 <= max(sizes) <= 30
