"""The invitation, and the host's own seat."""

import asyncio

from device.simulator.harness.guests import LOOPBACK, Browser
from tests.companion.guests.staged_seats import StagedSeats
from tests.companion.screens.scenes import PERUDO, TEN


async def _open(rig):
    await rig.tap("menu", "invite")
    await asyncio.gather(*rig.phone.stage.tasks)
    await rig.breathe()


async def invite_offline(rig):
    await _open(rig)


async def invite(rig):
    rig.device.networks = [LOOPBACK]
    rig.link.begin("liars-dice", TEN, PERUDO)
    StagedSeats(rig.link).give(1)
    await _open(rig)
    hosting = rig.phone.hosting
    await Browser(hosting.invitation.urls[0]).look()
    await rig.breathe()


async def invite_trouble(rig):
    await invite(rig)
    await rig.tap("trouble")


async def own_code(rig):
    await invite(rig)
    await rig.tap("own-seat")
    rig.find("code").text = "7GK2MQ"


async def own_cup(rig):
    await own_code(rig)
    rig.find("code").text = "7GK2MQ90X1"
    await asyncio.gather(*rig.phone.stage.tasks)
    await rig.breathe()
    rig.link.play("0 roll")
    await rig.phone.hosting.notifier.until(lambda: rig.phone.hosting.own_seat.envelope)
    await rig.breathe()
    rig.link.play("ready, 0 claim 34")


async def own_cup_middle(rig):
    rig.phone.settings.change(middle=True)
    await own_cup(rig)
