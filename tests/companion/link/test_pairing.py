"""Finding the right box and being let in, through the real stack."""

import pytest

from companion.link import Keys, State
from device.simulator.harness import Hands, Inside
from device.simulator.harness.raw_phone import RawPhone
from shared_rules import wire
from tests.support.room import id_of, table


async def choose_setting(box, name):
    await Hands(box).pause()
    await Hands(box).choose("settings", name)


async def pair(box, app):
    await app.until(lambda: app.code)
    await box.run(20)
    assert Inside(box).pairing_code() == app.code
    await Hands(box).confirm()
    await app.connected()


async def test_a_new_phone_and_a_new_box_need_one_press_and_only_once(room):
    box, app = room.box(paired=False), room.app()
    await app.until(lambda: app.code)
    assert app.keys.boxes() == []
    await pair(box, app)
    assert app.states == [
        State.SEARCHING,
        State.CONNECTING,
        State.PAIRING,
        State.CATCHING_UP,
        State.CONNECTED,
    ]
    assert (app.record, app.code, app.problems) == (None, None, [])

    app.task.cancel()
    box.reset()
    again = await room.app(keys=Keys(app.keys.path)).connected()
    assert State.PAIRING not in again.states


async def test_a_second_phone_is_told_to_open_the_menu_and_then_goes_on_by_itself(room):
    box, first = await room.game()
    second = room.app()
    await second.told("pairing-closed")
    await choose_setting(box, "pair-phone")
    await pair(box, second)
    assert second.record.packed == first.record.packed
    assert second.keys.get(id_of(box)) != first.keys.get(id_of(box))


async def test_a_phone_that_nobody_confirms_gets_no_key_and_stops_asking(room):
    box, app = room.box(paired=False), room.app()
    await app.told("declined", within=40_000)
    await box.run(30_000)
    assert (app.keys.boxes(), app.states.count(State.PAIRING)) == ([], 1)
    app.choose(app.boxes[0])
    await pair(box, app)


async def test_of_two_phones_asking_at_once_only_the_one_with_the_code_gets_in(room):
    box, apps = room.box(paired=False), [room.app(), room.app()]
    await apps[0].until(lambda: any(app.problems for app in apps))
    asked, turned_away = sorted(apps, key=lambda app: not app.code)
    await pair(box, asked)
    await turned_away.told("pairing-closed")
    assert (turned_away.problems[0], turned_away.keys.boxes()) == ("busy", [])


async def test_a_press_meant_for_a_phone_that_has_left_lets_nobody_in(room):
    box = room.box(paired=False)
    caller = await RawPhone(box).connect()
    await caller.hello()
    await caller.ask(wire.PAIR)
    await box.run(1000)
    caller.phone.drop()
    await box.run(50)
    writes = box.flash.writes
    await box.tap("ok")
    assert box.flash.writes == writes


async def test_among_two_new_boxes_the_user_chooses(room):
    ours, theirs, app = room.box(paired=False), room.box(paired=False), room.app()
    await ours.run(10_000)
    assert (app.states, len({box.name for box in app.boxes})) == ([State.SEARCHING], 2)
    app.choose(next(box for box in app.boxes if box.address == ours.radio.address))
    await pair(ours, app)
    assert (app.keys.boxes(), theirs.radio.packets) == ([id_of(ours)], 0)


@pytest.mark.parametrize("neighbour_is_paired", [False, True])
async def test_a_phone_keeps_to_its_own_box_even_while_that_is_off(room, neighbour_is_paired):
    theirs, ours = room.box(neighbour_is_paired), room.box()
    app = await room.app(*[theirs] * neighbour_is_paired, ours).connected()
    ours.cut_power()
    await theirs.run(30_000)
    assert (app.state, theirs.radio.packets) == (State.SEARCHING, 0)
    ours.power_on()
    await app.connected()
    assert (app.box.address, theirs.radio.packets) == (ours.radio.address, 0)


async def test_a_phone_that_knows_a_box_leaves_a_lone_strange_one_alone(room):
    ours, theirs = room.box(), room.box(paired=False)
    ours.cut_power()
    app = room.app(ours)
    await theirs.run(10_000)
    assert ([box.known for box in app.boxes], theirs.radio.packets) == ([False], 0)


async def test_a_strange_box_of_the_same_name_is_not_asked_to_pair(room):
    theirs, app = room.box(paired=False), room.app()
    app.keys.put(id_of(theirs)[:2] + b"ours", bytes(16))
    await theirs.run(10_000)
    assert (app.problems, app.states.count(State.CONNECTING)) == (["stranger"], 1)
    assert State.PAIRING not in app.states


async def test_two_tables_play_side_by_side_and_a_phone_can_change_tables(room):
    (_, one), (other_box, other) = await room.game(), await room.game()
    assert one.record.setup.id != other.record.setup.id
    visitor = await room.app(other_box, room.air.boxes[0]).connected()
    assert visitor.record.packed == one.record.packed
    visitor.choose(other.box)
    assert visitor.record is None
    await visitor.connected()
    assert visitor.record.packed == other.record.packed


async def test_a_box_that_forgets_its_phones_drops_them_and_they_are_told_what_to_do(room):
    box, app = await room.game()
    old_key = app.keys.get(id_of(box))
    await choose_setting(box, "forget-phones")
    await box.tap("ok")
    await app.told("forgotten")
    assert await app.refused(app.start(table())) == "not-connected"
    await choose_setting(box, "pair-phone")
    await box.run(8000)
    assert app.keys.get(id_of(box)) == old_key
    assert State.PAIRING not in app.states
    app.choose(app.boxes[0])
    await pair(box, app)
    assert app.keys.get(id_of(box)) != old_key


async def test_a_phone_that_forgets_its_box_hangs_up_and_leaves_it_alone(room):
    box, app = await room.game()
    app.forget()
    await box.run(10_000)
    assert (app.record, Keys(app.keys.path).boxes(), box.radio.connections) == (None, [], {})
    assert (app.state, app.problem, len(app.boxes)) == (State.SEARCHING, None, 1)


async def test_another_protocol_version_is_named_as_the_reason(room, monkeypatch):
    box = room.box()
    monkeypatch.setattr(wire, "VERSION", wire.VERSION + 1)
    app = room.app(box)
    await app.told("update-box")
    assert State.CATCHING_UP not in app.states
    monkeypatch.undo()
    await app.connected()
    assert app.problem is None


async def test_bluetooth_off_and_no_box_are_each_explained(room):
    box = room.box()
    box.cut_power()
    app = room.app(box)
    app.phone.bluetooth = False
    await app.told("bluetooth-off")
    assert app.state is State.NO_BLUETOOTH
    app.phone.bluetooth = True
    await app.told("box-in-sight", within=30_000)
    app.phone.failing_connects = 2
    box.power_on()
    await app.connected()
    assert (app.problems, app.problem) == (["bluetooth-off", "box-in-sight", "unreachable"], None)


async def test_an_older_app_is_told_to_update_and_the_box_says_so_once(room, monkeypatch):
    box = room.box()
    await box.run(2000)
    monkeypatch.setattr(wire, "VERSION", wire.VERSION - 1)
    await room.app(box).told("update-app")
    assert "too old" in Inside(box).notice()
    await box.run(6000)
    await room.app(box).told("update-app")
    assert Inside(box).notice() == ""
