import asyncio
from pathlib import Path

import pytest
from bleak.exc import BleakBluetoothNotAvailableError, BleakBluetoothNotAvailableReason, BleakDBusError

from companion.link import Keys, Link, State
from companion.platforms.desktop import Desktop


@pytest.mark.parametrize(
    ("environment", "spoken"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "de_DE.UTF-8", "LC_ALL": "da_DK.UTF-8"}, "da"),
        ({"LANG": "en_GB.UTF-8", "LANGUAGE": "da:en"}, "da"),
        ({"LANG": "German_Germany"}, "de"),
        ({"LANG": "fr_FR.UTF-8"}, "en"),
        ({"LANG": "C.UTF-8"}, "en"),
    ],
)
def test_the_language_follows_the_system(tmp_path, monkeypatch, environment, spoken):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, environment.get(name, ""))
    assert Desktop(tmp_path, tmp_path).language() == spoken


async def test_an_export_overwrites_nothing_and_stays_in_its_folder(tmp_path):
    desktop = Desktop(tmp_path, tmp_path / "out")
    places = [Path(await desktop.export("../games.json", content)) for content in (b"1", b"2")]
    assert places == [tmp_path / "out" / "games.json", tmp_path / "out" / "games-2.json"]
    assert [place.read_bytes() for place in places] == [b"1", b"2"]


def unavailable(reason):
    return BleakBluetoothNotAvailableError("", BleakBluetoothNotAvailableReason[reason])


@pytest.mark.parametrize(
    ("error", "why", "state"),
    [
        (FileNotFoundError("the system bus"), "adapter", State.NO_BLUETOOTH),
        (BleakDBusError("org.freedesktop.DBus.Error.ServiceUnknown", []), "adapter", State.NO_BLUETOOTH),
        (unavailable("NO_BLUETOOTH"), "adapter", State.NO_BLUETOOTH),
        (unavailable("POWERED_OFF"), "bluetooth-off", State.NO_BLUETOOTH),
        (unavailable("DENIED_BY_USER"), "permission", State.NO_PERMISSION),
        (BleakDBusError("org.bluez.Error.InProgress", []), "scan", State.NO_BLUETOOTH),
    ],
)
async def test_what_a_laptop_lacks_is_named(tmp_path, error, why, state):
    def backend(*_, **__):
        raise error

    link, told = Link(Keys(tmp_path / "keys.json"), scanner_options={"backend": backend}), asyncio.Event()
    link.listeners.append(lambda _: told.set())
    running = asyncio.create_task(link.run())
    await told.wait()
    running.cancel()
    assert (link.problem.why, link.state) == (why, state)
