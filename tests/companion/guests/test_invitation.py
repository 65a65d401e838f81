import asyncio
import json
import os
import socket
import time

import ifaddr
import pytest

from companion.guests import Hosting, invitation
from companion.platforms.desktop import Desktop
from companion.platforms.networks import at_the_table
from device.simulator.harness.guests import LOOPBACK, Browser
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
    assert await waiting == (410, b"Gone")
    assert is_free(anna.url.port) and host.hosting.seating.taken() == []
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
    await host.hosting.notifier.until(lambda: host.invitation.urls)
    browser = host.browser()
    await browser.look()
    host.addresses = []
    await host.hosting.notifier.until(lambda: not host.invitation.urls)
    assert is_free(browser.url.port)
    await host.hosting.close()


async def test_a_network_that_comes_up_is_offered_first_here_and_on_the_box(tmp_path, monkeypatch):
    monkeypatch.setattr(invitation, "_WATCH_SECONDS", 0.01)
    host, hotspot = Host(tmp_path), "127.0.0.2"
    host.link.begin("mia", ["Anna", "Ben"])
    await host.invitation.open()

    async def offered():
        await host.hosting.seating.go_round([0])
        assert host.seats.address.decode() == host.invitation.urls[0]
        return host.browser().url.hostname

    host.addresses = [LOOPBACK, hotspot]
    await host.hosting.notifier.until(lambda: len(host.invitation.urls) == 2)
    assert await offered() == hotspot
    host.invitation.offer_next_network()
    assert await offered() == LOOPBACK
    await host.hosting.close()


async def restarted(host, folder):
    await host.hosting.close()
    host.hosting = Hosting(host.link, lambda: [LOOPBACK], folder)
    await host.hosting.notifier.until(lambda: host.hosting.seating.is_known, 0.2)
    return host.hosting.invitation


async def test_after_the_apps_restart_it_comes_back_by_itself(host, tmp_path):
    host.link.begin("mia", ["Anna", "Ben"])
    ben, urls = await host.seated(1), host.invitation.urls
    assert (await restarted(host, tmp_path)).urls == urls
    await ben.look()
    assert "You are Ben" in ben.text()


@pytest.mark.parametrize("played_since", [True, False])
async def test_its_six_hours_count_from_the_last_move(host, tmp_path, played_since):
    host.link.begin("mia", ["Anna", "Ben"])
    long_ago = time.time() - 6.1 * 3600
    os.utime(tmp_path / "invitation.json", (long_ago, long_ago))
    if played_since:
        host.link.play("0 roll")
    assert (await restarted(host, tmp_path)).is_open == played_since
    assert (tmp_path / "invitation.json").exists() == played_since


async def test_one_that_release_0_2_left_open_comes_back_at_its_address(tmp_path):
    with socket.create_server((LOOPBACK, 0)) as probe:
        _, port = probe.getsockname()
    seated = {"0f" * 16: [1, 1, "00" * 26, True]}
    left = {"version": 1, "token": "abcdefghjkmnp", "port": port, "game": "00000001", "seated": seated}
    (tmp_path / "invitation.json").write_text(json.dumps(left))
    host = Host(tmp_path)
    host.link.begin("liars-dice", ["Anna", "Ben"])
    ben = Browser(f"http://{LOOPBACK}:{port}/abcdefghjkmnp")
    ben.code = host.seats.give(1)
    await host.hosting.notifier.until(lambda: host.hosting.seating.is_known)
    await ben.look()
    assert "You are Ben" in ben.text() and "0f0f" not in (tmp_path / "invitation.json").read_text()
    await host.hosting.close()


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


@pytest.mark.parametrize(
    ("other", "is_offered"),
    [
        ("docker0", False),
        ("utun3", False),
        ("VirtualBox Host-Only Ethernet Adapter", False),
        ("VMware Virtual Ethernet Adapter for VMnet8", False),
        ("TAP-Windows Adapter V9", False),
        ("Hyper-V Virtual Ethernet Adapter", True),
        ("bridge100", True),
    ],
)
def test_a_laptop_offers_its_wi_fi_before_any_virtual_adapter(tmp_path, monkeypatch, other, is_offered):
    own = {other: "192.168.56.1", "Intel(R) Wi-Fi 6 AX201 160MHz": "192.168.1.5", "lo": "127.0.0.1"}
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)]) for name, address in own.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert Desktop(tmp_path).addresses() == ["192.168.1.5"] + ["192.168.56.1"] * is_offered
