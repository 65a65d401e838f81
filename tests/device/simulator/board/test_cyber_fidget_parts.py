"""The ready-made board's models show each mistake that a driver could make."""

import pytest

from device.simulator.box import VirtualBox
from device.simulator.flash import Flash
from device.simulator.parts import Parts

START = "import esp32, machine, time\nfrom machine import I2C, I2S, Pin\n"
DISPLAY = """
reset = Pin(7, Pin.OUT, value={reset})
Pin(12, Pin.OUT, value={supply})
time.sleep_ms({wait})
reset.value(1)
try:
    I2C(0, scl=Pin(20), sda=Pin(22)).writeto_mem(0x3C, 0, b"\\xae")
    print("answered")
except OSError:
    print("silent")
"""
SOUND = """
Pin(2, Pin.OUT, value={supply})
i2s = I2S(0, sck=Pin({sck}), ws=Pin(27), sd=Pin(14),
          mode=I2S.TX, bits=16, format=I2S.MONO, rate={rate}, ibuf=4096)
note = (b"\\0\\x10" * 16 + b"\\0\\xf0" * 16) * 200
time.sleep_ms(100)
"""


def sound(supply=1, sck=26, rate=32_000):
    return SOUND.format(supply=supply, sck=sck, rate=rate)


async def ran(program):
    flash = Flash(size=256 * 1024).install({"main.py": START + program + "\ntime.sleep_ms(5000)"})
    with VirtualBox(flash, parts=Parts(board="cyber-fidget"), trace=True) as box:
        await box.air.run(1500)
        return box


@pytest.mark.parametrize(
    ("reset", "supply", "wait", "result"),
    [(0, 1, 200, "answered"), (1, 1, 200, "silent"), (0, 0, 200, "silent"), (0, 1, 20, "silent")],
)
async def test_the_display_needs_its_supply_and_then_a_reset(reset, supply, wait, result):
    box = await ran(DISPLAY.format(reset=reset, supply=supply, wait=wait))
    assert box.console.strip() == result


@pytest.mark.parametrize(
    ("mistake", "tones"), [({}, [1000, 0]), ({"supply": 0}, []), ({"sck": 25}, []), ({"rate": 22_050}, [])]
)
async def test_a_note_is_heard_only_with_the_right_supply_pins_and_rate(mistake, tones):
    box = await ran(sound(**mistake) + "i2s.write(note)")
    assert [event.detail for event in box.trace if event.kind == "sound"] == tones


@pytest.mark.parametrize(("handler", "waited_ms", "dropped"), [("None", 536, 0), ("print", 0, 1)])
async def test_writes_wait_without_a_handler_and_can_be_lost_with_one(handler, waited_ms, dropped):
    three_notes = (
        "began = time.ticks_ms()\nfor _ in range(3): i2s.write(note)\nprint(time.ticks_ms() - began)"
    )
    box = await ran(sound() + f"i2s.irq({handler})\n" + three_notes)
    assert int(box.console) == pytest.approx(waited_ms, abs=8)
    assert box.wiring.speaker.dropped == dropped


async def test_sleep_with_the_amplifier_on_is_noticed():
    box = await ran("Pin(2, Pin.OUT, value=1)\nmachine.lightsleep(100)")
    assert box.chip.warnings == ["sleep with the amplifier on"]


@pytest.mark.parametrize(("pull", "wakes"), [("Pin.PULL_UP", False), ("None", True)])
async def test_ok_floats_asleep_without_the_chips_pull_up(pull, wakes):
    box = await ran(f"esp32.wake_on_ext0(Pin(15, Pin.IN, {pull}), esp32.WAKEUP_ALL_LOW)\nmachine.deepsleep()")
    assert bool(box.chip.wakes) == wakes


@pytest.mark.parametrize(("pin", "glitches"), [(38, False), (39, True)])
async def test_pin_39_interrupts_with_no_key_pressed(pin, glitches):
    box = await ran(f"Pin({pin}, Pin.IN).irq(lambda pin: print(pin.value()))")
    assert set(box.console.split()) == ({"1"} if glitches else set())


@pytest.mark.parametrize("pin", [9, 10, 16, 17, 18, 23])
async def test_the_module_lacks_these_pins(pin):
    assert "invalid pin" in (await ran(f"Pin({pin}, Pin.IN)")).console
