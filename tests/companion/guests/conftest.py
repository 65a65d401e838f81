from unittest.mock import Mock

import pytest

from companion.guests import Hosting
from device.simulator.harness.guests import LOOPBACK, Browser
from tests.companion.guests.staged_seats import StagedSeats
from tests.companion.screens.staged import StagedLink


class Host:
    """An open invitation with no box behind it."""

    def __init__(self, folder):
        self.link = StagedLink(folder, Mock())
        self.seats = StagedSeats(self.link)
        self.addresses = [LOOPBACK]
        self.hosting = Hosting(self.link, lambda: self.addresses, folder)
        self.invitation = self.hosting.invitation

    def browser(self, language="en"):
        return Browser(self.invitation.urls[0], language)

    async def seated(self, seat, language="en"):
        browser = self.browser(language)
        browser.code = self.seats.give(seat)
        self.hosting.seating.refetch()
        await browser.look()
        while seat not in self.hosting.seating.taken():
            await browser.wait_for_news()
        await browser.look()
        return browser


@pytest.fixture
async def host(tmp_path, caplog):
    host = Host(tmp_path)
    await host.invitation.open()
    yield host
    await host.hosting.close()
    assert [record for record in caplog.get_records("call") if record.levelname == "ERROR"] == []
