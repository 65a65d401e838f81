import asyncio
import errno

import pytest
from bleak import BleakScanner
from bleak.exc import BleakBluetoothNotAvailableError, BleakError

from shared_rules import wire
from tests.support.programs import RADIO, App


@pytest.fixture
async def box(boot):
    return await boot(RADIO)


@pytest.fixture
async def app(box):
    return await App(box).connect()


async def scan(box, phone):
    search = BleakScanner.discover(1, service_uuids=[wire.SERVICE], **phone.scanner_options)
    return [(found.address, found.name) for found in await box.air.complete(search)]


async def test_a_scan_finds_each_box_that_advertises_within_range(boot, box):
    other = await boot(RADIO, air=box.air)
    phone = box.air.phone()
    assert sorted(await scan(box, phone)) == [(box.radio.address, "Box"), (other.radio.address, "Box")]
    await App(box).connect()  # which ends its advertising
    assert await scan(box, phone) == [(other.radio.address, "Box")]
    phone.in_range = False
    assert await scan(box, phone) == []
    phone.bluetooth = False
    with pytest.raises(BleakBluetoothNotAvailableError):
        await scan(box, phone)


async def test_packets_cross_both_ways_in_order(box, app):
    packets = [bytes([n]) * n for n in range(1, 13)]
    for packet in packets:
        await box.air.complete(app.write(packet))
    box.evaluate("[ble.gatts_notify(links[0], tx, packet) for packet in written]")
    await box.run(100)
    assert app.heard == packets


async def test_long_packets_are_cut_without_a_word(box, app):
    box.evaluate("ble.gatts_notify(links[0], tx, bytes(range(30))), advertise()")
    with pytest.raises(BleakError, match="don't fit"):
        await app.write(bytes(21))
    android = await App(box, mtu=517).connect()
    await box.air.complete(android.write(bytes(range(100))))
    assert android.client.mtu_size == 256
    assert app.heard == box.evaluate("written") == [bytes(range(20))]


async def test_the_buffers_fill_and_nothing_is_kept_for_later(box, app):
    errors = box.evaluate("[error(ble.gatts_notify, links[0], tx, bytes([n])) for n in range(14)]")
    assert errors == [None] * 12 + [errno.ENOMEM] * 2
    await box.run(200)
    assert b"".join(app.heard) == bytes(range(12))


async def test_a_peer_that_has_gone_raises_before_the_event_says_so(box, app):
    app.phone.drop()
    assert box.evaluate("error(ble.gatts_notify, links[0], tx, b'x'), events") == (-128, [1])
    await box.run(50)
    assert (box.evaluate("events"), app.drops) == ([1, 2], 1)


async def test_hanging_up_loses_what_waits_and_leaves_a_write_hanging(box, app):
    writing = asyncio.ensure_future(app.write(b"x"))
    await asyncio.sleep(0)
    box.evaluate("ble.gatts_notify(links[0], tx, b'bye'), ble.gap_disconnect(links[0])")
    await box.run(5000)
    assert (app.heard, app.drops, writing.done()) == ([], 1, False)
    writing.cancel()


async def test_three_phones_fit_and_a_fourth_waits(box):
    apps = []
    for _ in range(3):
        box.evaluate("advertise()")
        apps.append(await App(box).connect())
    assert box.evaluate("len(set(links)), error(advertise)") == (3, errno.ENOMEM)
    fourth = App(box)
    with pytest.raises(TimeoutError):
        await fourth.connect()
    await apps[0].client.disconnect()
    await box.run(50)
    box.evaluate("advertise()")
    await fourth.connect()
    box.evaluate("ble.gatts_notify(links[3], tx, b'yours')")
    await box.run(50)
    assert [app.heard for app in [*apps, fourth]] == [[], [], [], [b"yours"]]


async def test_a_failed_connection_is_a_disconnect_with_no_connect(box):
    app = App(box)
    app.phone.failing_connects = 1
    with pytest.raises(BleakError):
        await app.connect()
    await box.run(50)
    assert (box.evaluate("events"), box.radio.interval_us) == ([2], 0)


async def test_an_address_is_only_lent(box, app):
    assert box.evaluate("[(bytes(view), copy) for view, copy in lent]") == [(b"\xee" * 6, app.phone.mac)]


async def test_one_exception_in_the_handler_leaves_the_firmware_deaf(box, app):
    box.evaluate("ble.irq(lambda event, data: events.append(1 // len(written)))")
    await box.air.complete(app.write(b"a"))
    await box.run(20)
    box.evaluate("written.append(1)")
    await box.air.complete(app.write(b"b"))
    assert box.evaluate("events") == [1]
    assert box.console.count("ZeroDivisionError") == 1


async def test_events_land_in_the_middle_of_other_calls(boot):
    box = await boot(
        RADIO,
        """
        places = set()
        ble.irq(lambda event, data: places.add(place))
        while True:
            place = "nap"
            time.sleep_ms(10)
            place = "bus"
            i2c.readfrom_mem(0x18, 0x0F, 1)
            place = "radio"
            error(ble.gatts_notify, 99, tx, b"")
        """,
    )
    app = await App(box).connect()
    for _ in range(30):
        await box.air.complete(app.write(b"x"))
    assert box.evaluate("sorted(places)") == ["bus", "nap", "radio"]


async def test_overlapping_calls_are_refused(box, app):
    results = await box.air.complete(asyncio.gather(app.write(b"a"), app.write(b"b"), return_exceptions=True))
    assert results[0] is None
    assert "api call failed" in str(results[1])
    await box.run(20)
    assert box.evaluate("written") == [b"a"]


async def test_a_link_survives_a_moment_out_of_range_but_not_a_walk(box, app):
    for away, drops in ((3000, 0), (5000, 1)):
        app.phone.in_range = False
        box.evaluate("ble.gatts_notify(links[0], tx, b'x')")
        await box.run(away)
        app.phone.in_range = True
        await box.run(50)
        assert (app.heard, app.drops) == ([b"x"], drops)


async def test_a_box_that_resets_is_missed_only_after_the_time_out(box, app):
    box.reset()
    await box.run(3000)
    assert app.client.is_connected
    with pytest.raises(BleakError, match="lost"):
        await box.air.complete(app.write(b"x"))
    await app.connect()
    await box.air.complete(app.write(b"again"))
    await box.run(20)
    assert box.evaluate("written") == [b"again"]


async def test_a_frozen_app_keeps_its_link_and_hears_everything_later(box, app):
    app.phone.frozen = True
    box.evaluate("ble.gatts_notify(links[0], tx, b'x')")
    await box.run(10_000)
    assert app.heard == []
    app.phone.frozen = False
    await box.run(50)
    assert (app.heard, app.drops) == ([b"x"], 0)


async def test_an_app_killed_in_the_middle_of_a_message_hears_no_more(box, app):
    async def send():
        for packet in (b"a", b"b", b"c"):
            await app.write(packet)

    app.phone.kill(after_writes=2)
    with pytest.raises(TimeoutError):
        await box.air.complete(send(), within=1000)
    assert (box.evaluate("written, events"), app.drops) == (([b"a", b"b"], [1, 3, 3, 2]), 0)


async def test_the_same_run_gives_the_same_trace_however_slow_the_computer(boot):
    async def trace(dawdle):
        box = await boot(RADIO, trace=True)
        app = await App(box).connect()

        async def chat():
            for n in range(5):
                await asyncio.sleep(0.1)
                sum(range(dawdle))
                await app.write(bytes([n]))

        await box.air.complete(chat())
        return box.trace

    assert await trace(0) == await trace(1_000_000)
