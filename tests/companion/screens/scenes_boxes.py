"""Changing to another box, and games that a box has lost, for the gallery."""

from shared_rules.refusal import Unavailable
from tests.companion.screens.scenes import EARLIER, FRIENDS, the_box
from tests.companion.screens.staged import BOX

ITS_ID = bytes.fromhex("c4b05a286f24")


async def another_box(rig):
    await the_box(rig)
    await rig.tap("other-box")
    for name in (BOX.name, "Bluffbox 17E2"):
        rig.link._finder.see(name, name, [ITS_ID])
    rig.link.see()


async def games_lost(rig):
    rig.link.begin("mia", FRIENDS, script=EARLIER + "0 roll")
    rig.link._report(Unavailable("games-lost", 31))
