"""Commands act once, and every phone ends equal to the box, through the real stack."""

import asyncio

import pytest

from companion.link import State
from device.simulator.harness import Hands
from device.simulator.harness.raw_phone import RawPhone
from shared_rules import moves, record, wire
from shared_rules.game_setup import MAX_NAME_BYTES
from shared_rules.record import pack_setup
from shared_rules.refusal import Refused
from tests.support.room import Shelf, claim, record_on, table
from tests.support.scripted_box import KEY

LONG_JOIN = moves.make(moves.JOIN, 0, ("ø" * (MAX_NAME_BYTES // 2)).encode())


async def test_an_ordinary_move_is_one_packet_for_each_phone(room):
    box, app = await room.game()
    apps = [app, await room.app(box).connected(), await room.app(box).connected()]
    before = box.radio.packets
    await app.do(app.move(claim(0, 54)))
    assert app.record.game.standing == 54
    await box.run(200)
    assert box.radio.packets - before == 3
    assert [each.fresh[-1] for each in apps] == [claim(0, 54)] * 3


async def test_a_phone_that_was_away_catches_up_quietly(room):
    box, app = await room.game()
    app.pause()
    await Hands(box).peek()
    await Hands(box).shake()
    assert box.radio.connections == {}
    told = list(app.fresh)
    app.resume()
    await app.connected()
    assert (len(app.record.moves), app.fresh) == (4, told)
    assert app.record.packed == await record_on(box)


@pytest.mark.parametrize("writes", [0, 1, 2, 3])
async def test_a_move_cut_off_after_any_packet_acts_once(room, writes):
    box = room.box()
    app = await room.app(box).connected()
    await app.do(app.start(table()))
    await app.connected()
    moving = asyncio.create_task(app.move(LONG_JOIN))
    await asyncio.sleep(0)
    app.phone.drop(after_writes=writes)
    await app.do(moving)
    assert app.states.count(State.CONNECTED) == 2
    assert record.unpack(await record_on(box)).moves == app.record.moves == [LONG_JOIN]


async def test_a_double_tap_and_two_phones_racing_act_once(room):
    box = room.box()
    one, two = await room.app(box).connected(), await room.app(box).connected()
    await one.do(one.start(table()))
    await box.run(300)
    take, give = moves.make(moves.TAKE_LIFE, 0), moves.make(moves.GIVE_LIFE, 1)

    async def race(*commands):
        return await room.air.complete(asyncio.gather(*commands, return_exceptions=True))

    assert await race(one.move(take), one.move(take), two.move(take)) == [None] * 3
    await box.run(100)
    won, lost = sorted(await race(one.move(take), two.move(give)), key=bool)
    assert (won, lost.why) == (None, "stale")
    await box.run(100)
    assert len(one.record.moves) == 2
    assert one.record.packed == two.record.packed == await record_on(box)


async def test_a_command_straight_after_a_tied_race_gets_its_own_answer(room):
    box = room.box()
    one, two = await room.app(box).connected(), await room.app(box).connected()
    await one.do(one.start(table(lives=9)))
    await box.run(300)
    take = moves.make(moves.TAKE_LIFE, 0)

    async def hurry(app):
        await app.move(take)
        await app.language("da")

    for head_start in range(0, 60, 15):
        first = asyncio.create_task(one.move(take))
        await room.air.run(head_start)
        await two.do(asyncio.gather(first, hurry(two)))
        await box.run(200)
    assert one.problems == two.problems == []


@pytest.mark.parametrize("writes", [1, 10])
async def test_a_phone_killed_in_mid_write_changes_nothing_and_blocks_nobody(room, writes):
    box, app = await room.game()
    other = await room.app(box).connected()
    before = box.flash.writes
    app.phone.kill(after_writes=writes)
    starting = asyncio.create_task(app.start(table(*[letter * MAX_NAME_BYTES for letter in "ABCDEFGHIJ"])))
    await app.until(lambda: not app.phone.connections)
    starting.cancel()
    app.task.cancel()
    await box.run(500)
    assert box.flash.writes == before
    await other.do(other.move(claim(0, 54)))
    restarted = await room.app(keys=app.keys).connected()
    assert restarted.record.packed == other.record.packed


async def test_a_fourth_phone_is_told_why_and_takes_the_place_of_a_silent_one(room):
    box, first = await room.game()
    others = [await room.app(box).connected() for _ in range(2)]
    fourth = room.app(box)
    await fourth.told("box-in-sight", within=25_000)
    first.phone.frozen = True
    await fourth.connected(within=25_000)
    assert fourth.record.packed == first.record.packed
    assert [other.problems for other in others] == [[], []]


async def test_a_quiet_phone_stays_connected_until_the_box_says_good_night(room):
    box, app = await room.game()
    await box.run(60_000)
    await Hands(box).choose("settings", "sleep")
    await app.told("asleep")
    assert app.states.count(State.CONNECTED) == 1
    await box.run(1000)
    await box.tap("ok")
    await app.connected()
    assert (app.problem, len(app.record.moves)) == (None, 1)


async def test_full_buffers_only_delay_the_news(room):
    box, app = await room.game()
    box.radio.buffers = 0
    await Hands(box).peek()
    await Hands(box).shake()
    assert len(app.fresh) == 1
    box.radio.buffers = 1
    await app.until(lambda: len(app.fresh) == 4)
    assert (app.problems, app.record.packed) == ([], await record_on(box))


@pytest.mark.parametrize("thinking_ms", [0, 25_000])
async def test_replacing_a_live_game_needs_a_press_on_the_box(room, thinking_ms):
    box, app = await room.game(history=Shelf())
    old = app.record
    starting = asyncio.create_task(app.start(table("Søren", "Jürgen")))
    await app.until(lambda: app.status.asking)
    await box.run(thinking_ms)
    assert app.record is old
    await Hands(box).confirm()
    await app.do(starting)
    await box.run(1000)
    assert (app.record.setup.names, app.status.asking, app.problems) == (["Søren", "Jürgen"], False, [])
    assert app.history[old.setup.id] == old.packed


async def test_without_the_press_the_live_game_stays(room):
    box, app = await room.game()
    assert await app.refused(app.start(table())) == "declined"
    await app.do(app.move(claim(0, 54)))
    assert (len(app.record.moves), app.problems) == (2, [])


async def test_a_start_that_is_sent_twice_starts_one_game(room):
    caller = await RawPhone(room.box()).log_in(KEY)
    first = await caller.ask(wire.START, wire.NO_GAME + pack_setup(table()), 1000)
    assert [kind for kind, _ in first] == [wire.DONE, wire.STATUS]
    assert await caller.ask(wire.START, wire.NO_GAME + pack_setup(table())) == [(wire.REFUSED, b"stale")]


async def play_out(box):
    """A round of Mia by the box's own controls, which with one life each is the game."""
    hands = Hands(box)
    await hands.shake()
    await hands.peek()
    await hands.lift()
    await hands.pause()
    await hands.step(1)  # to the lifter, who loses
    await box.tap("ok")
    await box.run(8000)  # the reveal


async def test_a_rematch_and_whole_games_played_while_the_phone_is_away_arrive_later(room):
    box = room.box()
    app = await room.app(box, history=Shelf()).connected()
    await app.do(app.start(table("Anna", "Ben", lives=1)))
    app.phone.in_range = False
    for _ in range(3):
        await play_out(box)
        await Hands(box).confirm()
    await Hands(box).shake()
    app.phone.in_range = True
    await app.until(lambda: len(app.history) == 4)
    await app.connected()
    live = app.history.pop(app.record.setup.id)
    assert live == app.record.packed == await record_on(box)
    assert [record.unpack(packed).game.winner in (0, 1) for packed in app.history.values()] == [True] * 3
    assert app.fresh == []


async def test_a_new_phone_gets_every_game_and_never_fetches_them_twice(room):
    box = room.box()
    app = await room.app(box, history=Shelf()).connected()
    for _ in range(14):
        await app.do(app.start(table("Anna", "Ben")))
        await app.do(app.move(moves.make(moves.LEAVE, 0)))
    late = await room.app(box, history=Shelf()).connected()
    assert late.history == app.history
    app.pause()
    late.pause()
    before = box.radio.packets
    late.resume()
    await late.connected()
    assert box.radio.packets - before < 12


async def test_a_history_that_cannot_be_written_does_not_stop_the_game(room):
    class Full(Shelf):
        def keep(self, *_):
            raise Refused("history-full")

    _, app = await room.game(history=Full())
    await app.do(app.move(claim(0, 54)))
    assert (app.problems, app.states.count(State.CONNECTED)) == (["history-full"], 1)
    app.history = Shelf()
    await app.do(app.move(moves.make(moves.LIFT, 1)))
    assert app.problem is None


async def test_the_free_cup_comes_out_and_the_game_waits(room):
    box = room.box()
    app = await room.app(box).connected()
    await app.do(app.start(table()))
    await app.do(app.free_cup(5))
    await Hands(box).shake()
    assert (app.status.free_cup, app.status.rolls, app.status.shown) == (5, 1, b"")
    assert await app.refused(app.move(moves.make(moves.LEAVE, 0))) == "busy"
    await app.do(app.free_cup(0))
    await Hands(box).shake()
    assert app.record.game.rolls == 1
