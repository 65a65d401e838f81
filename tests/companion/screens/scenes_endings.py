"""Games that are stopped or end with the first one out, and boxes of another version, for the gallery."""

from companion.link import State
from tests.companion.screens.scenes import EARLIER, FRIENDS, ROUND, TEN

FIRST_LOSES = "0 roll, 0 claim 65, 1 lift 43"


async def setup_first_out(rig):
    rig.link.connect()
    await rig.tap("house-rules", "ends-first-out")


async def stop_question(rig):
    rig.link.begin("mia", FRIENDS, script=EARLIER + ROUND)
    await rig.tap("menu", "stop")


async def stopped_with_a_winner(rig):
    rig.link.begin("mia", FRIENDS[:3], script=FIRST_LOSES + ", 2 give-life, stop")
    rig.phone.settle()


async def stopped_with_nine_paying(rig):
    rig.link.begin("mia", TEN, script="2 give-life, stop")
    rig.phone.settle()


async def first_out_tie(rig):
    rig.link.begin("mia", FRIENDS, {"lives": 1, "ends": "first-out"}, FIRST_LOSES)
    rig.phone.settle()


async def void_stop(rig):
    await stopped_with_a_winner(rig)
    await rig.tap("menu", "business", "void")


async def past_endings(rig):
    await stopped_with_nine_paying(rig)
    await first_out_tie(rig)
    rig.link.begin("mia", FRIENDS, script=EARLIER + ROUND + ", stop")
    await rig.tap("menu", "history")


async def past_tie(rig):
    await first_out_tie(rig)
    await rig.tap("menu", "history", "game-1")


async def replay_stopped(rig):
    rig.link.begin("mia", FRIENDS[:3], script=FIRST_LOSES + ", 0 roll, 0 claim 42, stop")
    await rig.tap("menu", "history", "game-1", "replay", "later")


async def update_app(rig):
    rig.link.become(State.SEARCHING, "update-app")


async def update_box(rig):
    rig.link.become(State.SEARCHING, "update-box")
