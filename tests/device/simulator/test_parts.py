import errno

import pytest

from device.simulator import motion
from device.simulator.board.bus import ETIMEDOUT
from device.simulator.board.oled import DARK
from device.simulator.parts import Parts

DRAW = """
    panel, frame = oled.Oled(i2c, {sh1106}), bytearray(1024)
    frame[128 + 5] = 4
    def pages(frame):
        return [frame[at : at + 128] for at in range(0, 1024, 128)]
    panel.off()
    panel.start(pages(frame), 127, False)
"""
SAMPLE = """
    chip, samples = sensor.find(i2c), []
    def drain():
        samples.clear()
        return chip.drain(lambda *sample: samples.append(sample))
"""


@pytest.mark.parametrize("display", ["ssd1306", "sh1106"])
async def test_the_picture_is_what_the_driver_wrote(boot, display):
    box = await boot(
        DRAW.format(sh1106=display == "sh1106"), parts=Parts(display=display, other_addresses=True)
    )
    assert box.picture().getbbox() == (5, 10, 6, 11)


async def test_the_wrong_driver_raises_nothing_and_leaves_noise(boot):
    box = await boot(DRAW.format(sh1106=False), parts=Parts(display="sh1106"))
    assert box.state == "running"
    assert box.picture().getpixel((3, 10))
    assert box.picture().crop((126, 0, 128, 64)).getbbox()


async def test_the_panel_keeps_its_picture_through_a_reset_but_not_a_power_cut(boot):
    box = await boot(DRAW.format(sh1106=False))
    shown = box.frame()
    box.reset()
    await box.air.run(250)
    assert box.frame() == shown != DARK
    box.cut_power()
    assert box.frame() == DARK


async def test_a_frame_takes_its_time_on_the_bus_and_is_seen_half_drawn(boot):
    box = await boot(
        DRAW.format(sh1106=False),
        """
        time.sleep_ms(500)
        began = time.ticks_us()
        panel.show(pages(b"\\xff" * 1024))
        took = time.ticks_diff(time.ticks_us(), began)
        """,
    )
    frames, sent = box.keep_frames(), box.oled_bytes
    await box.run(500)
    assert box.oled_bytes - sent == 8 * (8 + 128)
    assert 24_480 <= box.evaluate("took") < 25_500  # nine clocks a byte at 400 kHz
    assert [frame.data.count(255) for frame in frames] == list(range(0, 1025, 128))
    assert [frame.whole for frame in frames[1:]] == [False] * 7 + [True]
    assert (8192, 127) in box.time_in_states()["display"]


@pytest.mark.parametrize("accelerometer", ["lis3dh", "mpu6050", "mpu6050-clone", "mpu6500"])
async def test_motion_reaches_the_driver_as_samples(boot, accelerometer):
    box = await boot(SAMPLE, parts=Parts(accelerometer))
    box.evaluate("drain()")
    await box.move(motion.recording([(2000, -500, 20_000)] * 21), then=-10)
    assert box.evaluate("drain()") == 20
    assert box.evaluate("samples[-1]") == pytest.approx((2000, -500, 8000), abs=200)  # clipped at 8 g


@pytest.mark.parametrize("accelerometer", ["lis3dh", "mpu6050"])
async def test_the_motion_pin_follows_the_sensor_while_awake(boot, accelerometer):
    box = await boot(SAMPLE, "pin = Pin(26, Pin.IN); chip.sleep(True)", parts=Parts(accelerometer), ms=900)
    assert box.evaluate("pin.value()") == 0
    await box.shake()
    assert box.evaluate("pin.value()") == 1
    assert box.evaluate("chip.sleep(True) or pin.value()") == 0


async def test_a_fifo_that_is_left_alone_overruns(boot):
    box = await boot(SAMPLE)
    await box.run(1000)
    assert box.evaluate("drain()") == 32
    assert box.bus.accelerometer.overruns > 60


async def test_missing_parts_do_not_answer(boot):
    box = await boot(parts=Parts(accelerometer=None, display=None))
    assert box.evaluate("i2c.scan(), sensor.find(i2c), error(oled.Oled(i2c, False).off)") == (
        [],
        None,
        errno.ENODEV,
    )


async def test_faults_hit_the_part_they_are_meant_for(boot):
    box = await boot(DRAW.format(sh1106=False), SAMPLE)
    box.bus.fail(2, "display", stuck=True)
    assert box.evaluate("error(drain)") is None
    assert box.evaluate("[error(panel.contrast, 1) for _ in range(3)]") == [ETIMEDOUT, ETIMEDOUT, None]


async def test_a_loose_sensor_forgets_its_settings(boot):
    box = await boot(SAMPLE)
    box.bus.unplug("accelerometer")
    assert box.evaluate("error(drain)") == errno.ENODEV
    box.bus.plug("accelerometer")
    await box.run(100)
    assert box.evaluate("drain()") == 0
