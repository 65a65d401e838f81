"""Real Chromium, kept to this computer."""

import pytest
from playwright.async_api import async_playwright

from device.simulator import micropython
from tests.browser.isolation import leave_the_network
from tests.browser.launching import chromium_options


@pytest.fixture(scope="session", autouse=True)
def isolated():
    micropython.find()  # which may have to fetch it
    leave_the_network()


@pytest.fixture
async def chromium():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(**chromium_options("table.test"))
        yield browser
        await browser.close()
