"""The invitation, and the host's own seat."""

import asyncio

from device.simulator.harness.guests import LOOPBACK, Browser
from shared_rules import moves, sealing
from tests.companion.screens.scenes import PERUDO, TEN

CODE = "7GK2MQ90XW"


def _envelope(rig, seat, hand):
    record = rig.link.record
    parcel = sealing.seal(record.setup.id, record.game.count, bytes(10), [(seat, CODE.encode(), hand)])
    return sealing.envelopes(parcel)[seat]


async def _open(rig):
    await rig.tap("menu", "invite")
    await asyncio.gather(*rig.phone.stage.tasks)
    await rig.breathe()


async def invite_offline(rig):
    await _open(rig)


async def invite(rig):
    rig.device.networks = [LOOPBACK]
    rig.link.begin("liars-dice", TEN, PERUDO)
    await _open(rig)
    hosting = rig.phone.hosting
    await Browser(hosting.invitation.urls[0]).look()
    await rig.breathe()


async def invite_trouble(rig):
    await invite(rig)
    await rig.tap("trouble")


async def own_code(rig):
    rig.link.begin("liars-dice", TEN, PERUDO)
    hosting = rig.phone.hosting
    guest = hosting.own_seat.guest
    guest.seat, guest.sample = 1, _envelope(rig, 1, b"")
    hosting.seating.guests.append(guest)
    hosting.news.tell()
    await rig.tap("own-seat")
    rig.find("code").text = CODE[::-1]


async def own_cup(rig):
    await own_code(rig)
    rig.find("code").text = CODE
    await rig.tap("done")
    rig.link.become(rig.link.state, ask=_dealing(rig))
    rig.link.play("0 roll")
    await rig.breathe()
    rig.link.play("ready, 0 claim 34")


async def own_cup_middle(rig):
    rig.phone.settings.change(middle=True)
    await own_cup(rig)


def _dealing(rig):
    async def ask(_kind, _body):
        rig.link.arrive(moves.make(moves.DEAL, 0, b"\1"))
        return _envelope(rig, 1, bytes([6, 1, 4, 4, 2]))

    return ask
