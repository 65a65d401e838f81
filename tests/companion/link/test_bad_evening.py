"""Three phones in a room where everything goes wrong, at any moment."""

import asyncio
import random
from collections import Counter

import pytest

from shared_rules import moves, record
from shared_rules.refusal import Refused
from tests.support.room import Shelf, record_on, table


@pytest.mark.seeds(2, long=40)
async def test_every_phone_ends_equal_to_the_box_and_no_tap_acts_twice(room, seed):
    chance, box = random.Random(seed), room.box()
    apps = [await room.app(box, history=Shelf()).connected() for _ in range(3)]
    await apps[0].do(apps[0].start(table(*"ABCDEFGHIJ")))
    # Reseating is always legal, so only the protocol can stop a repeat. No two taps are alike.
    taps = [
        moves.make(moves.RESEAT, seat, after) for seat in range(10) for after in range(10) if seat != after
    ]
    chance.shuffle(taps)
    done, tapping = [], []

    async def tap(app, move):
        try:
            await app.move(move)
            assert move in app.record.moves
            done.append(move)
        except Refused as refusal:
            assert refusal.why in ("stale", "not-connected")

    while taps:
        app, luck = chance.choice(apps), chance.random()
        if luck < 0.55:
            tapping.append(asyncio.create_task(tap(app, taps.pop())))
        elif luck < 0.62:
            app.phone.drop(after_writes=chance.randrange(3))
        elif luck < 0.66:
            app.pause()
        elif luck < 0.70:
            app.phone.in_range = False
        elif luck < 0.73:
            box.radio.buffers = chance.randrange(2)
        elif luck < 0.74:
            box.reset()
        elif luck < 0.78 and app.box:
            app.choose(app.box)
        else:
            app.resume()
            app.phone.in_range, box.radio.buffers = True, 12
        await room.air.run(chance.choice((0, 15, 30, 45, 200, 1200)))

    box.radio.buffers = 12
    for app in apps:
        app.phone.drop()
        app.phone.in_range = True
        app.resume()
    await room.air.complete(asyncio.gather(*tapping), 60_000)
    await box.run(100)
    for app in apps:
        await app.connected(within=60_000)
    await box.run(500)
    apps[0].pause()
    packed = await record_on(box)
    played = record.unpack(packed).moves
    assert done
    assert set(done) <= set(played)
    assert max(Counter(played).values()) == 1
    for app in apps:
        assert app.record.packed == app.history[app.record.setup.id] == packed
        assert len(set(app.fresh)) == len(app.fresh)
        assert "malformed" not in app.problems
