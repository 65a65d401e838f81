"""The pace that the link asks for, with the real firmware."""

from companion.link import Pace
from device.simulator.harness import Hands
from tests.support.room import Shelf


async def test_a_scoreboard_is_slow_and_a_phone_in_use_is_ready(room):
    box, app = await room.game(Shelf())
    await Hands(box).confirm()
    assert app.pace is Pace.SLOW
    for _ in range(2):
        app.touched()
        await box.run(app.waits.in_use * 1000 - 1000)
        assert app.pace is Pace.READY
    await box.run(2000)
    assert app.pace is Pace.SLOW
