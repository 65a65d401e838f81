"""The link over bleak's real python-for-android backend, meeting each defect that docs/android.md lists."""

import asyncio
import gc
import logging
import re
import threading
import weakref
from dataclasses import replace

import pytest

from companion.link import Keys, Link, State, Waits
from shared_rules import wire
from shared_rules.refusal import Refused
from tests.android.phone import BALANCED, CONNECT, HIGH, LOCATION, LOW_POWER, OFF, ON, SCAN, open_gatts
from tests.android.workflow import ROOT
from tests.support.room import Shelf
from tests.support.scripted_box import BOX_ID, CLAIM_54, KEY, ROLL, mia

QUICK = Waits(settle=0, retry=0.005, rescan=0.05, scan_window=0)
IMPATIENT = replace(QUICK, connect=0.5, operation=0.5, answer=0.5)
# With these a test can pass only if the link notices by itself.
PATIENT = replace(QUICK, connect=600, operation=600, answer=600, silence=600)
OLDEST = int(re.search(r"minapi = (\d+)", (ROOT / "android/buildozer.spec").read_text())[1])


async def until(condition):
    async with asyncio.timeout(20):
        while not condition():
            await asyncio.sleep(0.002)


async def connected(link):
    await until(lambda: link.state is State.CONNECTED and not link.is_fetching)


@pytest.fixture
async def start(phone, android):
    from companion.link.android import AndroidBluetooth

    running = []

    async def start(waits=PATIENT, history=None):
        await android.ask_permissions()
        link = Link(Keys(android.data_folder / "keys.json"), history, waits=waits, bluetooth=AndroidBluetooth)
        link.problems, link.threads = [], set()
        link.listeners.append(lambda _: link.problem and link.problems.append(link.problem.why))
        link.listeners.append(lambda _: link.threads.add(threading.current_thread()))
        running.append(asyncio.create_task(link.run()))
        return link

    yield start
    for task in running:
        task.cancel()
        with pytest.raises(asyncio.CancelledError):
            await task
    assert (open_gatts(phone), list(phone.scans), phone.overlaps) == ([], [], 0)


@pytest.mark.parametrize(("api", "asked"), [(OLDEST, [LOCATION]), (30, [LOCATION]), (31, [SCAN, CONNECT])])
async def test_each_android_is_asked_once_for_just_what_it_needs(phone, box, android, start, api, asked):
    phone.setApi(api)
    link = await start()
    await connected(link)
    await link.move(CLAIM_54)
    assert await android.ask_permissions()
    assert list(phone.asked) == [" ".join(asked)]
    assert link.record.moves == box.record.moves == [ROLL, CLAIM_54]
    assert Keys(android.data_folder / "keys.json").get(BOX_ID) == KEY


@pytest.mark.parametrize("answer", ["deny", "nothing"])
@pytest.mark.parametrize(("api", "why"), [(30, "location-permission"), (35, "permission")])
async def test_a_refused_permission_is_explained_and_can_be_given_later(
    phone, android, start, api, why, answer
):
    phone.setApi(api)
    phone.userSays = answer
    link = await start()
    await until(lambda: link.state is State.NO_PERMISSION)
    assert link.problem.why == why
    assert android.can_fix(why)
    assert (len(phone.asked), len(phone.scanStarts)) == (1, 0)
    for permission in (SCAN, CONNECT, LOCATION):
        phone.granted.add(permission)
    await connected(link)
    assert link.problem is None


@pytest.mark.parametrize(
    ("setting", "bad", "good", "why", "state"),
    [
        ("state", OFF, ON, "bluetooth-off", State.NO_BLUETOOTH),
        ("hasAdapter", False, True, "adapter", State.NO_BLUETOOTH),
        ("locationMode", 0, 3, "location-off", State.NO_PERMISSION),
    ],
)
async def test_what_keeps_the_phone_from_scanning_is_named(phone, start, setting, bad, good, why, state):
    phone.setApi(29)
    setattr(phone, setting, bad)
    link = await start(replace(PATIENT, retry=600))
    await until(lambda: link.state is state)
    assert link.problem.why == why
    setattr(phone, setting, good)
    link.resume()
    await connected(link)


async def test_location_may_be_off_from_android_12(phone, start):
    phone.locationMode = 0
    await connected(await start())


@pytest.mark.parametrize(
    "call", ["connectGatt", "requestMtu", "discoverServices", "writeDescriptor", "writeCharacteristic"]
)
async def test_a_call_that_is_never_answered_times_out_and_its_gatt_is_closed(phone, start, call):
    phone.faults.put(call, "silence")
    phone.unanswered.add("disconnect")
    link = await start(IMPATIENT)
    await connected(link)
    assert phone.gatts[0].closed
    assert len(open_gatts(phone)) == 1


@pytest.mark.parametrize("call", ["requestMtu", "discoverServices", "writeDescriptor", "writeCharacteristic"])
async def test_a_call_that_android_refuses_is_followed_by_a_new_connection(phone, start, call):
    phone.faults.put(call, "refuse")
    await connected(await start())
    assert [gatt.closed for gatt in phone.gatts] == [True, False]


async def test_error_133_on_connecting(phone, start):
    phone.faults.put("connectGatt", "error")
    link = await start()
    await connected(link)
    assert [gatt.closed for gatt in phone.gatts] == [True, False]
    assert set(link.problems) == {"unreachable"}


@pytest.mark.parametrize("status", [0, 8, 19])
async def test_a_lost_link_reaches_the_loop_and_its_gatt_is_closed(phone, start, status):
    # In debug mode asyncio raises if it is touched from another thread.
    asyncio.get_running_loop().set_debug(True)
    link = await start()
    await connected(link)
    phone.gatts[0].drop(status)
    await until(lambda: len(phone.gatts) == 2)
    await connected(link)
    assert phone.gatts[0].closed
    assert link.threads == {threading.current_thread()}


async def test_commands_and_knocks_at_once_never_overlap(phone, box, start):
    link = await start()
    await connected(link)
    phone.gatts[0].say(wire.frame(wire.KNOCK).hex() * 3)
    await asyncio.gather(link.language("de"), link.move(CLAIM_54), link.free_cup(3), link.free_cup(0))
    assert (phone.overlaps, len(phone.gatts)) == (0, 1)
    assert box.record.moves == [ROLL, CLAIM_54]


@pytest.mark.parametrize("arrived", [False, True])
async def test_a_write_left_hanging_by_a_clean_disconnect_acts_once(phone, box, start, arrived):
    link = await start()
    await connected(link)
    phone.faults.put("writeCharacteristic", "arrive and drop" if arrived else "drop")
    await link.move(CLAIM_54)
    assert len(phone.gatts) == 2
    assert link.record.moves == box.record.moves == [ROLL, CLAIM_54]


# bleak trips over code 6, which it doesn't know. pyjnius logs that and goes on.
@pytest.mark.parametrize("fault", ["throw", "2", "3", "6"])
async def test_a_failed_scan_neither_blocks_the_next_nor_switches_bluetooth_off(phone, start, fault):
    phone.faults.put("startScan", fault)
    await connected(await start())
    assert len(phone.scanStarts) >= 2
    assert phone.state == ON


async def test_bluetooth_switched_off_in_the_middle_of_a_scan(phone, start):
    phone.unanswered.add("startScan")
    link = await start()
    await until(lambda: phone.scans)
    phone.state = OFF
    await until(lambda: link.state is State.NO_BLUETOOTH)
    phone.unanswered.clear()
    phone.state = ON
    await connected(link)


async def test_a_sixth_scan_waits_for_androids_window(phone, start):
    phone.unanswered.add("startScan")
    link = await start(replace(PATIENT, scan_window=600))
    for scans in range(1, 6):
        await until(lambda scans=scans: len(phone.scanStarts) >= scans)
        link.pause()
        link.resume()
    for _ in range(100):
        await asyncio.sleep(0)
    assert len(phone.scanStarts) == 5


@pytest.mark.parametrize("stuck_at", ["startScan", "connectGatt", "writeDescriptor", ""])
async def test_pause_frees_the_radio_before_the_loop_stops_and_resume_catches_up(phone, box, start, stuck_at):
    phone.unanswered.add(stuck_at)
    link = await start()
    fresh = []
    link.listeners.append(lambda move: move and fresh.append(move))
    await until(lambda: phone.scans if stuck_at == "startScan" else phone.gatts)
    if not stuck_at:
        await connected(link)

    # No await from here to resume: Kivy holds the loop for as long as the app is in the background.
    link.pause()
    assert (link.state, open_gatts(phone), list(phone.scans)) == (State.PAUSED, [], [])
    box.play(CLAIM_54)
    phone.unanswered.clear()
    link.resume()

    await connected(link)
    assert (link.record.moves, fresh) == ([ROLL, CLAIM_54], [])


async def test_a_command_while_paused_is_refused_at_once(phone, box, start):
    link = await start()
    await connected(link)
    link.pause()
    with pytest.raises(Refused) as refused:
        await link.move(CLAIM_54)
    assert refused.value.why == "not-connected"
    assert box.record.moves == [ROLL]


async def test_java_may_still_call_a_scanner_or_client_that_is_long_closed(phone, start, java):
    from bleak.backends.p4android.utils import AsyncJavaCallbacks

    link = await start()
    await connected(link)
    loop = asyncio.get_running_loop()
    made = [each for each in gc.get_objects() if issubclass(type(each), AsyncJavaCallbacks)]
    callbacks = [weakref.ref(each) for each in made if each._loop is loop]
    del made
    link.pause()
    link.resume()
    await connected(link)
    gc.collect()
    # Checked first, as a call into a freed one would take the whole test run down.
    assert [each() is not None for each in callbacks] == [True, True]

    java("android.bluetooth.le.BluetoothLeScanner")().report(phone.scanStarts[0])
    phone.gatts[0].callLate()
    phone.settle()
    await link.move(CLAIM_54)
    assert len(phone.gatts) == 2


async def test_the_link_is_quick_until_the_last_missed_game_is_in_and_then_slow(phone, box, start):
    box.old = [mia(b"old1", ROLL), mia(b"old2", ROLL)]
    history, asked = Shelf(), []
    link = await start(history=history)

    def note_priorities(_):
        if phone.gatts and len(history) < 3:
            asked.extend(phone.gatts[0].priorities)

    link.listeners.append(note_priorities)
    await until(lambda: len(history) == 3)
    await connected(link)
    assert set(asked) == {HIGH}
    assert list(phone.gatts[0].priorities) == [HIGH, LOW_POWER]


async def test_a_touch_speeds_the_link_up_for_a_while_and_a_move_on_the_box_does_not(phone, box, start):
    link = await start(replace(PATIENT, in_use=0.05))
    await connected(link)
    gatt = phone.gatts[0]
    gatt.say(box.play(CLAIM_54).hex())
    await until(lambda: link.record.game.standing)
    link.touched()
    link.touched()
    assert list(gatt.priorities) == [HIGH, LOW_POWER, BALANCED]
    await until(lambda: len(gatt.priorities) == 4)
    assert gatt.priorities[3] == LOW_POWER


async def test_each_connection_asks_afresh(phone, start):
    link = await start()
    await connected(link)
    phone.gatts[0].drop(8)
    await until(lambda: len(phone.gatts) == 2)
    await connected(link)
    assert list(phone.gatts[1].priorities) == [HIGH, LOW_POWER]


async def test_a_touch_just_as_the_permission_is_taken_away(phone, start, caplog):
    link = await start()
    await connected(link)
    phone.granted.clear()
    link.touched()
    assert "changing pace" in caplog.text


@pytest.mark.parametrize(
    ("call", "fault", "told"),
    [
        ("startScan", "throw", "SecurityException"),
        ("startScan", "3", "INTERNAL_ERROR"),
        ("connectGatt", "error", "onConnectionStateChange"),
        ("writeCharacteristic", "refuse", "api call failed"),
    ],
)
async def test_a_failure_is_a_warning_with_its_cause(phone, start, caplog, call, fault, told):
    phone.faults.put(call, fault)
    await connected(await start())
    assert any(told in entry.getMessage() for entry in caplog.records if entry.levelno >= logging.WARNING)
