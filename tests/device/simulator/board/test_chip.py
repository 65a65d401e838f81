import asyncio

import pytest

from device.firmware.board.boards import BOARDS
from device.simulator import motion
from device.simulator.board import cpu, meter, rare_names
from device.simulator.box import VirtualBox
from device.simulator.flash import Flash
from device.simulator.parts import Parts


async def test_it_is_a_real_micropython_on_the_flash_alone(boot):
    box = await boot("print('hello', sorted(os.listdir('/')))")
    assert box.console == "hello ['device', 'main.py']\n"
    assert box.evaluate("sys.implementation.name, sys.implementation.version[:2]") == ("micropython", (1, 29))


async def test_time_passes_only_when_it_is_run_and_ticks_soon_wrap(boot):
    box = await boot()
    before = box.evaluate("time.ticks_ms()")
    await asyncio.sleep(0.02)
    assert box.evaluate("time.ticks_ms()") == before > 2**30 - 3000
    await box.run(4000)
    assert box.evaluate("time.ticks_ms()") < before
    assert box.evaluate(f"time.ticks_diff(time.ticks_ms(), {before})") == 4000


async def test_asyncio_keeps_simulated_time_and_then_its_own_again(boot):
    box = await boot()
    began = box.ms
    await box.air.complete(asyncio.sleep(30), within=31_000)
    assert 30_000 <= box.ms - began <= 30_060
    ended = box.ms
    await asyncio.sleep(0.01)
    assert box.ms == ended


async def test_a_condition_that_never_holds_times_out_with_the_console(boot):
    box = await boot("1 / 0")
    assert (box.state, box.chip.crashed) == ("repl", True)
    with pytest.raises(TimeoutError, match="ZeroDivisionError"):
        await box.until(lambda: False, within=100)


async def test_a_loop_that_takes_no_time_is_reported(boot, monkeypatch):
    monkeypatch.setattr(cpu, "_MOST_CALLS_AT_ONCE", 500)
    with pytest.raises(RuntimeError, match="stuck"):
        await boot("while True: time.sleep_ms(0)")


async def test_a_failed_evaluation_names_its_error_and_the_firmware_goes_on(boot):
    box = await boot("answer = 42")
    with pytest.raises(RuntimeError, match="NameError"):
        box.evaluate("question")
    await box.run(50)
    assert (box.state, box.evaluate("answer")) == ("running", 42)


async def test_the_heap_is_capped_and_measured(boot):
    box = await boot("kept = []", heap_kb=128)
    before = box.heap()
    box.evaluate("kept.append(bytes(10_000))")
    assert 10_000 <= box.heap() - before < 11_000
    with pytest.raises(RuntimeError, match="MemoryError"):
        box.evaluate("bytes(128 * 1024)")


async def test_the_stand_ins_leave_the_heap_to_the_firmware():
    with VirtualBox(Flash().install({"main.py": ""})) as box:
        await box.run(400)
        assert box.heap() < 15 * 1024


async def test_rtc_memory_outlives_a_reset_but_not_the_power(boot):
    box = await boot("""
        note = machine.RTC().memory()
        if machine.reset_cause() == machine.PWRON_RESET:
            print(note)
            machine.RTC().memory(bytearray(b"kept"))
            machine.reset()
    """)
    await box.run(500)
    assert box.evaluate("note") == b"kept"
    box.cut_power()
    box.power_on()
    await box.run(1000)
    assert box.console == "b''\nb''\n"


async def test_the_watchdog_bites_unless_fed_and_even_at_the_repl(boot):
    box = await boot("""
        dog = machine.WDT(timeout=1000)
        while True:
            dog.feed()
            time.sleep_ms(900)
    """)
    await box.run(5000)
    assert box.chip.resets == [rare_names.PWRON_RESET]
    box.ctrl_c()
    await box.run(20)
    assert (box.state, box.chip.crashed) == ("repl", False)
    await box.run(1000)
    assert box.chip.resets == [rare_names.PWRON_RESET, rare_names.WDT_RESET]


SLEEP = """
    if machine.reset_cause() != machine.DEEPSLEEP_RESET:
        chip = sensor.find(i2c)
        time.sleep_ms(50)
        chip.sleep(True)
        esp32.wake_on_ext0(Pin(4), esp32.WAKEUP_ALL_LOW)
        esp32.wake_on_ext1([Pin(25, Pin.IN, Pin.PULL_UP), Pin(26)], esp32.WAKEUP_ANY_HIGH)
        machine.deepsleep()
"""


@pytest.mark.parametrize(
    ("act", "reason"),
    [
        (lambda box: box.press("ok"), rare_names.EXT0_WAKE),
        (lambda box: box.open_hood(), rare_names.EXT1_WAKE),
        (lambda box: box.start_moving(motion.shake()), rare_names.EXT1_WAKE),
    ],
)
@pytest.mark.parametrize("accelerometer", ["lis3dh", "mpu6050", "mpu6050-clone", "mpu6500", "icm20689"])
async def test_only_the_chosen_pins_end_deep_sleep(boot, act, reason, accelerometer):
    box = await boot(SLEEP, parts=Parts(accelerometer))
    await box.tap("plus", "peek", then=3000)
    assert (box.state, len(box.chip.resets)) == ("asleep", 1)
    act(box)
    await box.until(lambda: box.state == "running", within=1500)
    assert box.evaluate("machine.wake_reason()") == reason


async def test_a_floating_pin_wakes_it_at_once(boot):
    box = await boot(SLEEP, parts=Parts(hood=False), ms=900)
    assert box.chip.resets == [rare_names.PWRON_RESET, rare_names.DEEPSLEEP_RESET]


async def test_a_pin_that_cannot_wake_is_refused(boot):
    box = await boot("esp32.wake_on_ext0(Pin(23), 0)")
    assert "ValueError: invalid pin" in box.console


async def test_buttons_need_a_pull_up_and_bounce(boot):
    box = await boot("""
        floating, plus, levels = Pin(13, Pin.IN), Pin(14, Pin.IN, Pin.PULL_UP), []
        plus.irq(lambda pin: levels.append(pin.value()), Pin.IRQ_FALLING | Pin.IRQ_RISING)
    """)
    assert box.evaluate("floating.value(), plus.value()") == (0, 1)
    await box.tap("plus")
    assert box.evaluate("levels") == [0, 1, 0, 1, 0, 1]


async def test_the_battery_reads_half_sags_under_the_motor_and_browns_out(boot):
    box = await boot("cell, motor = machine.ADC(Pin(34), atten=machine.ADC.ATTN_11DB), Pin(19, Pin.OUT)")
    box.volts = 3.6
    assert box.evaluate("cell.read_uv()") == pytest.approx(1_800_000, abs=30_000)
    assert box.evaluate("motor.on() or cell.read_uv()") == pytest.approx(1_700_000, abs=30_000)
    box.volts = 2.8
    assert (box.state, box.wiring.buzzing) == ("off", False)


async def test_draws_follow_the_seed_or_the_script_and_are_noted_without_the_radio(boot):
    plain, scripted, other = [await boot(seed=seed) for seed in (1, 1, 2)]
    scripted.random.script(b"\1\2")
    first = plain.evaluate("os.urandom(8)")
    assert scripted.evaluate("os.urandom(8)") == b"\1\2" + first[2:]
    assert other.evaluate("os.urandom(8)") != first
    plain.evaluate("bluetooth.BLE().active(True) and os.urandom(1)")
    assert plain.random.without_radio == [pytest.approx(plain.ms)]


async def test_the_trace_and_the_power_states_keep_the_time(boot):
    box = await boot(
        """
        machine.freq(80_000_000)
        piezo = machine.PWM(Pin(18), freq=440, duty_u16=100)
        time.sleep_ms(30)
        piezo.duty_u16(0)
        print("done")
        """,
        trace=True,
    )
    events = [event for event in box.trace if event.kind in ("sound", "console")]
    began = events[0].ms
    assert [(round(ms - began), *rest) for ms, *rest in events] == [
        (0, "sound", 440),
        (30, "sound", 0),
        (30, "console", b"done\n"),
    ]
    assert box.time_in_states()["cpu"] == pytest.approx({160: began, 80: box.ms - began})
    assert box.time_in_states()["sound"][True] == 30


async def test_a_pull_up_that_feeds_a_low_pin_in_deep_sleep_is_reported(boot):
    box = await boot(SLEEP, ms=900)
    assert box.chip.warnings == ["sleep with a pull-up that feeds a low pin: [25]"]


READING = """
    time.sleep_ms(1)
    began = time.ticks_us()
    for _ in range(10):
        os.stat("/main.py")
    total = 0
    for number in range(5000):
        total += number
    took = time.ticks_diff(time.ticks_us(), began)
    time.sleep_ms(1)
"""


@pytest.mark.parametrize("metered", [False, True])
async def test_reads_are_always_charged_and_instructions_under_the_meter(boot, metered):
    box = await boot(READING, ms=300, metered=metered)
    reads, instructions = box.flash_reads, box.chip.instructions
    await box.run(1.5)
    reads, instructions = box.flash_reads - reads, box.chip.instructions - instructions
    assert reads > 50
    assert (instructions > 1_000_000) == metered
    # A read's bytes add a little, as most are of more than 32.
    beyond = box.evaluate("took") / 1000 - instructions / 1e6 * (2200 / 160 + 12) - reads * 0.08
    assert -0.5 * metered <= beyond <= reads * 0.0128


@pytest.mark.parametrize(
    ("board", "mhz", "ms"),
    [("firebeetle", 240, 21.17), ("feather-s3", 240, 10.08), ("feather-s3", 80, 24.25)],
)
def test_what_a_million_instructions_cost(board, mhz, ms):
    assert meter.work_us(BOARDS[board].chip, mhz * 1_000_000, 1_000_000) / 1000 == pytest.approx(ms, abs=0.01)


def test_reads_cost_the_same_at_any_speed_and_long_ones_more():
    assert meter.work_us(BOARDS["devkit"].chip, 80_000_000, 0, 2, 1000) == pytest.approx(260)


POLLING = """
    import select
    class Flag:
        ready = 0
        def ioctl(self, request, events):
            return self.ready
    flag, poller, woke = Flag(), select.poll(), []
    poller.register(flag, select.POLLIN)
    Pin(14, Pin.IN, Pin.PULL_UP).irq(lambda pin: setattr(flag, "ready", 1))
    while True:
        poller.ipoll(1003)
        flag.ready = 0
        woke.append(time.ticks_ms())
"""


async def test_a_poll_idles_until_a_tick_and_ends_at_once_for_a_pin(boot):
    box = await boot(POLLING, ms=1500, parts=Parts(bounce=False))
    assert [ms % 10 for ms in box.evaluate("woke")] == [(2**30 - 3000) % 10]
    assert box.time_in_states()["idle"][True] == pytest.approx(1200, abs=1)
    box.press("plus")
    await box.air.run(0.1)
    assert box.evaluate("len(woke)") == 2


async def test_a_short_sleep_is_no_idleness(boot):
    assert True not in (await boot()).time_in_states()["idle"]


@pytest.mark.parametrize("blocking", [False, True])
async def test_a_stall_holds_the_firmware_up_and_its_handlers_only_if_it_blocks(boot, blocking):
    box = await boot("edges = []; Pin(14, Pin.IN, Pin.PULL_UP).irq(edges.append)", parts=Parts(bounce=False))
    box.stall(1000, blocking=blocking)
    await box.air.run(100)
    box.press("plus")
    await box.air.run(100)
    assert (box.chip.between_steps, box.evaluate("len(edges)")) == (False, 0 if blocking else 1)
    await box.air.run(830)
    assert (box.chip.between_steps, box.evaluate("len(edges)")) == (True, 1)


@pytest.mark.parametrize(
    ("board", "pin", "why"),
    [
        ("firebeetle", 24, "missing"),
        ("devkit", 16, "PSRAM's"),
        ("feather-s3", 22, "missing"),
        ("feather-s3", 26, "PSRAM's"),
        ("devkit-s3", 35, "PSRAM's"),
    ],
)
async def test_a_pin_that_the_board_cannot_give_is_refused(board, pin, why):
    with VirtualBox(Flash().install({"main.py": "from machine import Pin"}), parts=Parts(board=board)) as box:
        await box.run(400)
        assert box.evaluate("Pin(5, Pin.IN).value()") == 0
        with pytest.raises(RuntimeError, match="invalid pin"):
            box.evaluate(f"Pin({pin}, Pin.IN)")


@pytest.mark.parametrize(("board", "wakes", "cannot"), [("firebeetle", 39, 5), ("feather-s3", 5, 39)])
async def test_only_some_pins_of_each_chip_can_wake_it(board, wakes, cannot):
    main = "import esp32; from machine import Pin"
    with VirtualBox(Flash().install({"main.py": main}), parts=Parts(board=board)) as box:
        await box.run(400)
        box.evaluate(f"esp32.wake_on_ext0(Pin({wakes}), 0)")
        with pytest.raises(RuntimeError, match="invalid pin"):
            box.evaluate(f"esp32.wake_on_ext0(Pin({cannot}), 0)")


async def test_the_feathers_bus_is_dead_until_its_supply_is_on():
    main = "from machine import I2C, Pin; i2c = I2C(0, scl=Pin(4), sda=Pin(3))"
    with VirtualBox(Flash().install({"main.py": main})) as box:
        await box.run(400)
        with pytest.raises(RuntimeError, match="OSError"):
            box.evaluate("i2c.readfrom_mem(0x36, 2, 2)")
        box.evaluate("Pin(7, Pin.OUT, value=1)")
        assert int.from_bytes(box.evaluate("i2c.readfrom_mem(0x36, 2, 2)")) == round(3.9 / 78.125e-6)
