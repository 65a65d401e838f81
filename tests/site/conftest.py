"""The built site on loopback, under a sub-path, and real Chromium kept to this computer."""

import pytest
from playwright.sync_api import sync_playwright

from device.site import build, install
from tests.browser.isolation import leave_the_network
from tests.site import chromium
from tests.site.host import Host


@pytest.fixture(scope="session")
def built():
    """The first page's files. All that a build needs is fetched while there is still a network."""
    files = build.first_page()
    install.files(images=False)
    leave_the_network()
    return files


@pytest.fixture
def host(built, tmp_path):
    with Host(tmp_path, built) as host:
        yield host


@pytest.fixture(scope="module")
def browser(built):
    with sync_playwright() as playwright, chromium.launch(playwright) as browser:
        yield browser


@pytest.fixture
def phone(browser, host):
    """With no tab open yet. It must end with no error, and have asked no other host for anything."""
    with chromium.Phone(browser, host.url) as phone:
        yield phone
        assert phone.errors == []
        assert [url for url in phone.requests if not url.startswith(host.url)] == []


@pytest.fixture
def tab(phone):
    return phone.open()
