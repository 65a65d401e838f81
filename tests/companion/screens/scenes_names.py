"""Naming the players, for the gallery."""

from tests.companion.screens.keyboard import enter, keys
from tests.companion.screens.scenes import FRIENDS, TEN

ABROAD = ["Anna 🎲", "Ольга (Olga)", "שרה (Sara)", "محمد", "Nguyễn"]


async def setup_regulars(rig):
    rig.link.begin("mia", [*FRIENDS, *TEN[:3]], script="0 roll")
    rig.link.begin("mia", ["Mia", "", ""])
    await rig.tap("menu", "new-game")


async def setup_from_abroad(rig):
    rig.link.begin("mia", ABROAD)
    await rig.tap("menu", "new-game")


async def name_cut_short(rig):
    await setup_regulars(rig)
    await rig.tap("player-1")
    await keys(rig, "Anne-Sofie Kjærgaard")


async def name_of_a_new_seat(rig):
    await setup_regulars(rig)
    await rig.tap("player-2")
    await keys(rig, "Jonas")
    await enter(rig)


async def name_taken(rig):
    await setup_regulars(rig)
    await rig.tap("player-1")
    await keys(rig, "mia")


async def name_like_another(rig):
    await name_taken(rig)
    await keys(rig, " 🎲")


async def name_needs_a_short_form(rig):
    rig.link.connect()
    await rig.tap("player-0")
    await keys(rig, "שרה")
    await enter(rig)
