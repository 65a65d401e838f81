"""The Android side of the platform interface, over pyjnius and the Java fakes."""

import gc
from pathlib import Path

import pytest

from companion.words import KEYS

TITLE = "android.intent.extra.TITLE"


@pytest.mark.parametrize(("system", "spoken"), [("de", "de"), ("da-DK", "da"), ("fr", "en"), ("", "en")])
def test_the_language_follows_the_phone(phone, android, system, spoken):
    phone.setLanguage(system)
    assert android.language() == spoken


@pytest.mark.parametrize(("awake", "flags"), [(True, 0x480), (False, 0x400)])
def test_keeping_the_screen_awake_leaves_other_flags_alone(phone, android, awake, flags):
    phone.windowFlags = 0x400
    android.keep_awake(not awake)
    android.keep_awake(awake)
    phone.settle()
    assert phone.windowFlags == flags


def test_its_addresses_are_those_of_its_local_interfaces(android, monkeypatch):
    """Java's list of this computer's own. Nothing is sent, and nothing listens."""
    monkeypatch.setattr("companion.platforms.android.AT_THE_TABLE", ("",))
    monkeypatch.setattr("companion.platforms.android.at_the_table", set)
    assert "127.0.0.1" in android.addresses()
    monkeypatch.setattr("companion.platforms.android.AT_THE_TABLE", ("no-such-name",))
    assert not android.addresses()


def test_vibration_is_in_milliseconds(phone, android):
    android.vibrate(0.25)
    assert list(phone.buzzes) == [250]


@pytest.mark.parametrize(
    ("api", "cutout", "bars", "padding"),
    [
        (35, (0, 120, 0, 0), (0, 0, 0, 0), [0, 120, 0, 0]),
        (35, (120, 0, 0, 0), (0, 0, 0, 0), [120, 0, 0, 0]),
        (36, (0, 0, 120, 0), (0, 60, 0, 40), [0, 60, 120, 40]),
        (34, (0, 120, 0, 0), (0, 60, 0, 40), [0, 0, 0, 0]),  # Android itself still keeps the window clear
        (26, (0, 0, 0, 0), (0, 60, 0, 40), [0, 0, 0, 0]),
    ],
)
def test_the_app_keeps_clear_of_the_camera_and_the_bars(java, phone, api, cutout, bars, padding):
    from companion.platforms.android import Android

    phone.setApi(api)
    Android()
    phone.settle()
    insets = java("android.graphics.Insets").of
    phone.layout.cover(insets(*cutout), insets(*bars))
    phone.settle()
    assert phone.layout.padding == padding


def test_each_problem_leads_to_the_page_that_mends_it(phone, android):
    from companion.platforms.android import FIXES

    assert all("no-" + why in KEYS for why in FIXES)
    assert not android.can_fix("adapter")
    android.fix("bluetooth-off")
    android.fix("permission")
    enable, settings = phone.intents
    assert enable.getAction() == "android.bluetooth.adapter.action.REQUEST_ENABLE"
    assert settings.getAction() == "android.settings.APPLICATION_DETAILS_SETTINGS"
    assert settings.getData().toString() == "package:org.bluffbox.bluffbox"


async def test_an_export_offers_its_name_replaces_the_picked_file_and_reads_back(phone, android, tmp_path):
    picked = tmp_path / "picked.json"
    picked.write_bytes(b"something much longer")
    phone.document = str(picked)
    assert await android.export("games.json", b"[1, 2]") == "games.json"
    assert phone.intents.get(0).getStringExtra(TITLE) == "games.json"
    assert await android.pick_file(100) == b"[1, 2]"
    assert await android.pick_file(3) == b"[1,"


async def test_backing_out_of_the_picker(phone, android):
    assert await android.export("games.json", b"[]") is None
    assert await android.pick_file(100) is None


async def test_the_pickers_listener_outlives_the_call_that_java_is_still_in(phone, android):
    from android.activity import ActivityResultListener

    def listeners():
        gc.collect()
        return sum(type(each) is ActivityResultListener for each in gc.get_objects())

    await android.pick_file(100)
    phone.settle()
    assert listeners() >= 1
    once = listeners()
    await android.pick_file(100)
    assert listeners() == once


async def test_a_file_that_is_gone(phone, android, tmp_path):
    phone.document = str(tmp_path / "gone.json")
    with pytest.raises(OSError, match="FileNotFound"):
        await android.pick_file(100)


def shared(phone):
    """The type and the file that the share sheet was given, and whether other apps may read it."""
    from jnius import cast

    chooser = list(phone.intents)[-1]
    assert chooser.getAction() == "android.intent.action.CHOOSER"
    send = cast("android.content.Intent", chooser.getParcelableExtra("android.intent.extra.INTENT"))
    assert send.getAction() == "android.intent.action.SEND"
    uri = send.getParcelableExtra("android.intent.extra.STREAM")
    return send.getType(), Path(uri.toString()), send.getFlags() == send.FLAG_GRANT_READ_URI_PERMISSION


async def test_a_picture_goes_into_the_phones_pictures_and_on_to_the_share_sheet(phone, android):
    phone.setApi(29)
    assert await android.share_picture("result.png", b"\x89PNG\0") is None
    picture = Path(phone.folder, "Pictures", "Bluffbox", "result.png")
    assert shared(phone) == ("image/png", picture, True)
    assert picture.read_bytes() == b"\x89PNG\0"


async def test_before_android_10_the_user_says_where_the_picture_goes(phone, android, tmp_path):
    phone.setApi(28)
    await android.share_picture("result.png", b"picture")
    assert [intent.getType() for intent in phone.intents] == ["image/png"]  # they backed out
    phone.document = str(tmp_path / "picked.png")
    await android.share_picture("result.png", b"picture")
    assert shared(phone) == ("image/png", tmp_path / "picked.png", True)
    assert (tmp_path / "picked.png").read_bytes() == b"picture"


@pytest.mark.parametrize("given", ["nothing", "what cannot be written"])
async def test_a_picture_that_cannot_be_stored_is_not_shared_and_leaves_nothing(
    phone, android, tmp_path, given
):
    (unwritable := tmp_path / "a folder").mkdir()
    phone.faults.put("insert", "" if given == "nothing" else str(unwritable))
    with pytest.raises(OSError):
        await android.share_picture("result.png", b"picture")
    assert (list(phone.intents), unwritable.exists()) == ([], given == "nothing")
