"""The OLED driver, under MicroPython, against the models of both controllers."""

import random

import pytest

from device.simulator import micropython
from device.simulator.board.oled import picture_of

DARK = bytes(1024)
START = "oled.off(); oled.start(pages(bytes(1024)), 127, False)"
NOISE = random.Random(0).randbytes(1024)


@pytest.fixture(params=["ssd1306", "sh1106"])
async def bench(request, bench_with):
    bench = await bench_with(display=request.param)
    bench.start = f"oled = Oled(i2c, {request.param == 'sh1106'}); {START}"
    bench.frames = bench.box.keep_frames()
    await bench.do(bench.start)
    return bench


def showing(frame, whole=0):
    return f"oled.show(pages(bytes.fromhex({bytes(frame).hex()!r})), {whole})"


async def cost(bench, frame, whole=0):
    before = bench.box.oled_bytes
    assert await bench.do(showing(frame, whole)) is None
    assert bench.box.frame() == frame
    return bench.box.oled_bytes - before


def flipped(frame, places):
    return bytes(byte ^ 0x55 * (at in places) for at, byte in enumerate(frame))


async def test_it_comes_on_blank_without_showing_what_was_in_its_memory(bench):
    assert bench.box.bus.oled.on
    assert {frame.data for frame in bench.frames} == {DARK}


async def test_a_restart_darkens_an_old_picture_before_anything_else(bench):
    await cost(bench, NOISE)
    frames = bench.box.keep_frames()
    await bench.do(bench.start)
    assert [frame.data for frame in frames] == [NOISE, DARK]


async def test_the_other_address_works_and_no_panel_raises(bench_with):
    bench = await bench_with(other_addresses=True)
    await bench.do(f"oled = Oled(i2c, False); {START}")
    await cost(bench, NOISE)
    assert await (await bench_with(display=None)).do("Oled(i2c, False).off()") == "OSError"


async def test_bytes_on_the_wire(bench):
    assert await cost(bench, NOISE) == 1088
    assert await cost(bench, NOISE) == 0
    assert await cost(bench, NOISE, whole=0xFF) == 1088
    assert await cost(bench, NOISE, whole=0b110) == 2 * 136
    assert await cost(bench, flipped(NOISE, {0, 127, 1023})) == 136 + 9
    await cost(bench, NOISE)
    number = {128 * page + column for page in range(2, 6) for column in range(44, 84)}
    assert await cost(bench, flipped(NOISE, number)) == 4 * (8 + 40)


async def test_any_change_arrives_and_costs_no_more_than_a_full_frame(bench):
    source = random.Random(1)
    changes = [set(range(0, 1024, step)) for step in (1, 2, 8, 9, 12, 13, 14, 127)]
    changes += [set(source.sample(range(1024), count)) for count in (1, 2, 5, 20, 50, 100, 200, 500)]
    frame = DARK
    for places in changes:
        frame = flipped(frame, places)
        assert await cost(bench, frame) <= 136 * len({place // 128 for place in places})


@pytest.mark.parametrize("stuck", [False, True])
async def test_after_a_broken_frame_the_next_is_whole(bench, stuck):
    bench.box.bus.fail(1, "display", stuck)
    assert await bench.do(showing(NOISE)) == "OSError"
    assert 1088 <= await cost(bench, DARK) <= 1100
    assert await cost(bench, DARK) == 0


async def test_a_command_cut_before_its_argument_swallows_nothing(bench):
    panel = bench.box.bus.oled
    panel.write(b"\x00\x81")
    await bench.do("oled.start(pages(bytes(1024)), 127, False)")
    await cost(bench, NOISE)
    panel.write(b"\x00\x81")
    await bench.do("oled.off()")
    assert not panel.on


async def test_contrast(bench):
    await bench.do("oled.contrast(8)")
    assert bench.box.bus.oled.contrast == 8
    assert await cost(bench, DARK) == 0


async def test_off_stops_the_pump(bench):
    await bench.do("oled.off()")
    panel = bench.box.bus.oled
    assert not panel.on and not panel.pump


async def test_it_can_be_turned_round(bench):
    await bench.do(f"oled.start(pages(bytes.fromhex({NOISE.hex()!r})), 127, True)")
    assert bench.box.picture() == picture_of(NOISE).rotate(180)


@pytest.mark.parametrize("display_status", [False, True])
async def test_it_finds_out_whether_the_panel_says_when_it_is_off(bench_with, display_status):
    bench = await bench_with(display_status=display_status)
    assert await bench.do(f"oled = Oled(i2c, False); {START}; answer = oled.tells_status") is display_status


def test_a_frame_makes_little_garbage():
    """On a bare bus, because the virtual one allocates."""
    script = """
import gc
from device.firmware.board.oled import Oled
class Bus:
    def writevto(self, address, parts): pass
def garbage(oled, byte):
    pages = [memoryview(bytes([byte]) * 128)] * 8
    gc.disable()
    before = gc.mem_alloc()
    oled.show(pages)
    return gc.mem_alloc() - before
oled = Oled(Bus(), False)
garbage(oled, 0)
print(garbage(oled, 0), garbage(oled, 7))
"""
    unchanged, changed = map(int, micropython.run(script).split())
    assert unchanged == 0
    assert changed <= 8 * 32  # a view of each run: 32 bytes on a 64-bit host
