"""The accelerometer drivers, under MicroPython, against the register-level models."""

import pytest

from device.simulator import micropython, motion

CHIPS = ["lis3dh", "mpu6050", "mpu6050-clone", "mpu6500", "icm20689"]
FIND = "chip = sensor.find(i2c); answer = chip and chip.NAME"
DRAIN = "answer = []; count = chip.drain(lambda *sample: answer.append(sample)); assert count == len(answer)"


@pytest.fixture(params=CHIPS)
async def bench(request, bench_with):
    bench = await bench_with(accelerometer=request.param)
    await bench.do(FIND)
    return bench


async def reading(bench, sample, ms=200):
    """What the driver gives for a steady acceleration."""
    bench.box.stop_moving()
    bench.box.start_moving(motion.recording([sample] * 1000))
    await bench.box.run(20)
    await bench.do(DRAIN)
    await bench.box.run(ms)
    return await bench.do(DRAIN)


def all_near(samples, expected):
    return bool(samples) and all(sample == pytest.approx(expected, abs=50) for sample in samples)


def interrupting(bench):
    chip = bench.box.bus.accelerometer
    chip.catch_up()
    return chip.interrupt()


@pytest.mark.parametrize("other_addresses", [False, True])
@pytest.mark.parametrize("chip", CHIPS)
async def test_each_chip_is_found_at_either_address(bench_with, chip, other_addresses):
    bench = await bench_with(accelerometer=chip, other_addresses=other_addresses)
    assert await bench.do(FIND) == ("LIS3DH" if chip == "lis3dh" else "MPU-6050")
    assert all_near(await reading(bench, (0, 0, 1000)), (0, 0, 1000))


async def test_an_empty_bus_has_no_sensor(bench_with):
    assert await (await bench_with(accelerometer=None)).do(FIND) is None


async def test_a_stranger_at_the_same_address_is_left_alone(bench_with):
    bench = await bench_with(accelerometer="mpu6050")
    model = bench.box.bus.accelerometer
    model.identity = 0
    model.power_up()
    before = bytes(model.registers)
    assert await bench.do(FIND) is None
    assert model.registers == before


@pytest.mark.parametrize(("other_addresses", "written"), [(False, True), (True, False)])
async def test_the_lis3dh_keeps_its_pull_up_only_where_the_address_needs_it(
    bench_with, other_addresses, written
):
    bench = await bench_with(other_addresses=other_addresses)
    await bench.do(FIND)
    assert (bench.box.bus.accelerometer.registers[0x1E] == 0x90) == written


async def test_samples_come_at_100_hz_in_thousandths_of_g(bench):
    for sample in (1000, -2000, 3000), (-7500, 7500, -20):
        samples = await reading(bench, sample)
        assert 20 <= len(samples) <= 22
        assert all_near(samples, sample)


async def test_a_blow_past_the_range_clips_and_keeps_its_sign(bench):
    for x, y, _ in await reading(bench, (30_000, -30_000, 0)):
        assert 7900 < x <= 8192 and -8192 <= y < -7900


@pytest.mark.parametrize("stall_ms", [400, 860, 3000])
async def test_an_overrun_loses_samples_but_never_mixes_axes(bench, stall_ms):
    sample = (500, -1500, 2500)
    late = await reading(bench, sample, stall_ms)
    assert not late or all_near(late, sample)
    await bench.box.run(100)
    assert all_near(await bench.do(DRAIN), sample)


@pytest.mark.parametrize("stuck", [False, True])
async def test_a_broken_transfer_raises_and_later_samples_are_right(bench, stuck):
    sample = (500, -1500, 2500)
    await reading(bench, sample)
    bench.box.bus.fail(1, "accelerometer", stuck)
    assert await bench.do(DRAIN) == "OSError"
    assert all_near(await bench.do(DRAIN) + await reading(bench, sample), sample)


async def test_a_read_that_breaks_inside_a_sample_never_mixes_axes(bench):
    sample = (500, -1500, 2500)
    await reading(bench, sample)
    await bench.box.run(100)
    bench.box.evaluate("jobs.append('chip.drain(lambda *sample: time.sleep_ms(20))')")
    await bench.box.run(30)
    bench.box.bus.fail(1, "accelerometer")
    await bench.box.run(50)
    assert bench.box.evaluate("answers.pop()") == "OSError"
    samples = await bench.do(DRAIN)
    await bench.box.run(100)
    assert all_near(samples + await bench.do(DRAIN), sample)


async def test_a_chip_that_lost_power_is_silent_until_started(bench):
    bench.box.bus.unplug("accelerometer")
    assert await bench.do(DRAIN) == "OSError"
    bench.box.bus.plug("accelerometer")
    assert await reading(bench, (0, 0, 1000)) == []
    await bench.do("chip.start()")
    assert all_near(await reading(bench, (0, 0, 1000)), (0, 0, 1000))


@pytest.mark.parametrize("lying", [(0, 0, 1000), (-700, 700, 0)])
async def test_asleep_a_shake_raises_the_pin_and_rest_does_not(bench, lying):
    await reading(bench, lying)
    await bench.do("chip.sleep(True)")
    await bench.box.run(3000)
    assert not interrupting(bench)
    assert bench.box.bus.accelerometer.period_us >= 100_000
    await bench.box.move(motion.shake(hz=3.7), then=2000)
    assert interrupting(bench)

    assert await bench.do(FIND)
    assert not interrupting(bench)
    samples = await reading(bench, (100, 2000, -3000))
    assert 20 <= len(samples) <= 22 and all_near(samples, (100, 2000, -3000))

    # The old wake mustn't end the next sleep.
    await bench.do("chip.sleep(True)")
    await bench.box.run(1000)
    assert not interrupting(bench)


async def test_powered_down_it_samples_nothing(bench):
    await bench.do("chip.sleep(False)")
    await bench.box.shake()
    assert not interrupting(bench)
    assert bench.box.bus.accelerometer.period_us == 0


@pytest.mark.parametrize("loop_ms", [3, 40, 250])
async def test_a_shake_is_one_roll_at_any_loop_speed(bench, loop_ms):
    await bench.do(DRAIN)
    bench.box.start_moving(motion.shake(700))
    loop = f"for _ in range({1250 // loop_ms}): time.sleep_ms({loop_ms}); chip.drain(shake.feed)"
    assert await bench.do(f"shake = Shake()\n{loop}\nanswer = shake.shakes, shake.swings") == (1, 6)


@pytest.mark.parametrize(("identity", "waiting"), [(0x33, 6), (0x68, 1)])
def test_draining_leaves_no_garbage(identity, waiting):
    """On a bare bus, because the virtual one allocates."""
    script = f"""
import gc
from device.firmware.board import sensor
class Bus:
    def readfrom_mem(self, address, register, count): return bytes([{identity}])
    def writeto_mem(self, address, register, data): pass
    def readfrom_mem_into(self, address, register, buffer): buffer[-1] = 6
def garbage(chip, feed):
    gc.disable()
    before = gc.mem_alloc()
    count = chip.drain(feed)
    print(gc.mem_alloc() - before, count)
garbage(sensor.find(Bus()), lambda x, y, z: None)
"""
    assert micropython.run(script).split() == ["0", str(waiting)]
