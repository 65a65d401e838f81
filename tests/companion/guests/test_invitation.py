import asyncio
import socket

import ifaddr
import pytest

from companion.guests import Hosting, invitation
from companion.platforms.desktop import Desktop
from companion.platforms.networks import at_the_table
from device.simulator.harness.guests import LOOPBACK
from tests.companion.guests.conftest import Host


def is_free(port):
    """By taking it, which only works if nothing listens there."""
    try:
        socket.create_server((LOOPBACK, port)).close()
    except OSError:
        return False
    return True


async def test_nothing_listens_and_nothing_is_written_until_the_host_invites(tmp_path):
    host = Host(tmp_path)
    host.link.begin("mia", ["Anna", "Ben"], script="0 roll")
    assert (host.invitation.urls, host.invitation.is_open, list(tmp_path.iterdir())) == ([], False, [])


async def test_ending_it_tells_the_guests_frees_their_seats_and_closes_the_port(host, tmp_path):
    host.link.begin("mia", ["Anna", "Ben"])
    anna = await host.seated(0)
    waiting = asyncio.create_task(anna.fetch("view?" + anna.view["version"]))
    await host.browser().look()
    assert not is_free(anna.url.port)
    await host.invitation.end()
    assert await waiting == (410, b"")
    assert is_free(anna.url.port) and host.hosting.seating.guests == []
    assert list(tmp_path.glob("invitation*")) == []
    await host.invitation.open()
    assert host.browser().url.path != anna.url.path


async def test_it_follows_the_hosts_networks(tmp_path, monkeypatch):
    monkeypatch.setattr(invitation, "_WATCH_SECONDS", 0.01)
    host = Host(tmp_path)
    host.addresses = []
    await host.invitation.open()
    assert host.invitation.is_open and not host.invitation.urls
    host.addresses = [LOOPBACK]
    await host.hosting.news.until(lambda: host.invitation.urls)
    browser = host.browser()
    await browser.look()
    host.addresses = []
    await host.hosting.news.until(lambda: not host.invitation.urls)
    assert is_free(browser.url.port)
    await host.hosting.close()


@pytest.mark.parametrize(("same_game", "shown"), [(True, "You are Ben"), (False, "Who are you?")])
async def test_after_the_apps_restart_it_goes_on_where_it_was(host, tmp_path, same_game, shown):
    host.link.begin("mia", ["Anna", "Ben"])
    ben = await host.seated(1)
    host.link.play("0 roll")
    await host.hosting.close()
    if not same_game:
        host.link.begin("mia", ["Cara", "Dev"])
    host.hosting = Hosting(host.link, lambda: [LOOPBACK], tmp_path)
    await host.hosting.invitation.open()
    await ben.look()
    assert shown in ben.text()


@pytest.mark.parametrize(
    "text", ["", "[]", '{"version": 2}', '{"version": 1, "token": "", "port": 0, "game": "", "seated": {}}']
)
async def test_a_note_that_cant_be_used_gives_a_new_invitation(tmp_path, text):
    (tmp_path / "invitation.json").write_text(text)
    host = Host(tmp_path)
    await host.invitation.open()
    assert len(host.invitation.site.token) == 13
    await host.browser().look()
    await host.hosting.close()


def test_only_private_addresses_are_offered_and_a_hotspots_comes_first():
    own = ["127.0.0.1", "10.0.0.7", "fe80::1%wlan0", "169.254.3.3", "8.8.8.8", "192.168.43.1", "0.0.0.0"]
    assert at_the_table(own) == ["192.168.43.1", "10.0.0.7"]


def test_a_laptop_leaves_out_its_containers_and_tunnels(tmp_path, monkeypatch):
    own = {"docker0": "172.17.0.1", "utun3": "10.8.0.2", "en0": "192.168.1.5", "lo": "127.0.0.1"}
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)]) for name, address in own.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert Desktop(tmp_path).addresses() == ["192.168.1.5"]
