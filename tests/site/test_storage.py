"""Stored games outlive updates, second tabs, full storage, crashes and sleep."""

import base64

from device.site import build, firmware
from device.tools import bundle
from shared_rules import record
from tests.device.firmware.storage.test_stored_2 import HANDS, STORED
from tests.site.tab import done

FILL = """() => {
  for (let size = 1 << 22; size; size >>= 1) {
    try { localStorage.setItem("filler" + size, "x".repeat(size)); } catch {}
  }
}"""
ARCHIVE = "sys.modules['device.firmware.storage.archive']"


def test_version_1_of_the_layout_opens_with_what_a_released_box_stored(tab):
    files = {
        f"bluffbox-1:/data/{file.relative_to(STORED).as_posix()}": base64.b64encode(
            file.read_bytes()
        ).decode()
        for file in STORED.rglob("*")
        if file.is_file()
    }
    tab.call("(files) => { Object.assign(localStorage, files); }", files)
    tab.reload()
    assert (tab.inside.cup(), tab.inside.notice()) == (b"".join(HANDS), "")
    assert tab.inside.free_cup_dice() == b"\1\2\3\5\5"
    assert record.unpack(tab.evaluate(f"{ARCHIVE}.read(1, 0, 9999)")).moves
    assert tab.page.inner_text("[data-key=shake] span") == "Ryst"


def test_an_update_arrives_whole_and_keeps_the_game(tab, host, monkeypatch):
    dice = tab.roll()
    tab.wait_until_kept()
    [old] = tab.call("() => caches.keys()")

    sources = bundle.sources()
    sources["device.firmware.start"] += "\nUPDATED = True\n"
    monkeypatch.setattr(firmware.bundle, "sources", lambda: sources)
    host.publish(build.first_page())
    tab.reload()
    assert not tab.evaluate("hasattr(start, 'UPDATED')")
    tab.wait_for(lambda: old not in tab.call("() => caches.keys()"))

    host.stop()
    tab.reload()
    assert tab.evaluate("start.UPDATED")
    assert tab.inside.cup() == dice


def test_a_second_tab_waits_and_writes_nothing_until_the_first_is_closed(phone, tab):
    dice = tab.roll()
    done(tab.run(1000))
    second = phone.open("elsewhere")
    before = second.stored()
    second.press("peek")
    second.release()
    assert second.stored() == before
    assert second.evaluate("start.box") is None

    tab.page.close()
    second.wait_until("playing")
    assert second.inside.cup() == dice


def test_a_tab_that_comes_back_takes_up_what_another_has_played(phone, tab):
    tab.roll()
    tab.set_hidden(True)
    second = phone.open()
    dice, played = second.roll(), second.inside.packed()
    second.set_hidden(True)

    with tab.page.expect_navigation():
        tab.set_hidden(False)
    tab.wait_until("playing")
    assert (tab.inside.cup(), tab.inside.packed()) == (dice, played)


def test_old_games_are_shelved(tab):
    tab.roll()
    first = tab.inside.packed()
    tab.roll()
    tab.inside.maintain()
    assert "bluffbox-1:/data/past/0" in tab.stored()
    assert tab.evaluate(f"{ARCHIVE}.read(1, 0, 9999)") == first
    assert tab.evaluate(f"{ARCHIVE}._is_crowded()") is False


def test_with_full_storage_the_box_says_so_and_plays_on(tab):
    tab.call(FILL)
    tab.begin("mia", lives=2)
    assert tab.inside.notice() == tab.evaluate("start.box.stage.say('not-saving')")
    done(tab.shake())
    assert done(tab.hands.peek()) == tab.inside.cup() != b""


def test_a_crash_boots_the_box_again_with_the_same_dice(phone, tab):
    dice = tab.roll()
    with tab.page.expect_console_message():
        tab.evaluate("setattr(start.box, 'controls', None)")
    assert phone.errors.pop().startswith("Crashed: AttributeError at ")
    tab.wait_for(lambda: tab.evaluate("start.box is not None"))
    assert tab.inside.cup() == dice
    assert tab.inside.notice() == tab.evaluate("start.box.stage.say('crashed')")


def test_a_key_wakes_it_from_sleep_and_shows_no_dice(tab):
    dice = tab.roll()
    played = tab.inside.packed()
    tab.evaluate("start.box.navigator.go_to_sleep()")
    tab.wait_until("asleep")
    tab.press("peek")
    tab.wait_until("playing")
    done(tab.run(200))
    assert (tab.inside.cup(), tab.inside.packed(), tab.inside.notice()) == (dice, played, "")
    assert tab.hands.dice_shown() == b""
