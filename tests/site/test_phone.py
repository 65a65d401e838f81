"""What the page asks of a phone, and how it fits one."""

import itertools

import pytest

from device.simulator import motion
from tests.site import chromium
from tests.site.tab import done, readings

# As iOS has it: only a tap may ask, and there is no motion until then.
LIKE_IOS = """
window.allowed = false;
DeviceMotionEvent.requestPermission = async () => {
  if (!["touchend", "click"].includes(window.event?.type)) throw new Error("not from a tap");
  window.allowed = true;
  return "granted";
};
addEventListener("devicemotion", (event) => allowed || event.stopImmediatePropagation());
delete Element.prototype.requestFullscreen;
delete Navigator.prototype.vibrate;
"""
SPIES = """
window.locks = [];
navigator.wakeLock.request = async () => {
  locks.push({ released: false, release() { this.released = true; } });
  return locks.at(-1);
};
window.buzzes = [];
navigator.vibrate = (ms) => buzzes.push(ms);
const connect = GainNode.prototype.connect;
window.heard = false;
GainNode.prototype.connect = function (to) {
  setInterval(() => (heard ||= this.gain.value > 0 && this.context.state === "running"), 5);
  return connect.call(this, to);
};
"""
AWAKE = "() => locks.some((lock) => !lock.released)"
BOXES = """() => [...document.querySelectorAll("canvas, a, button")]
  .filter((part) => part.offsetWidth)
  .map((part) => ({ ...part.getBoundingClientRect().toJSON(), tag: part.tagName,
                    cut: part.scrollWidth > part.clientWidth }))"""


@pytest.mark.parametrize("device", ["SMALL_PHONE", "LARGE_PHONE", "PHONE_ON_ITS_SIDE", "LAPTOP"])
def test_all_is_in_view_and_large_enough_for_a_thumb(browser, host, device):
    size = getattr(chromium, device)["viewport"]
    with chromium.Phone(browser, host.url, getattr(chromium, device), locale="de-DE") as phone:
        boxes = phone.open().call(BOXES)
    assert len(boxes) == 9
    for box in boxes:
        assert box["left"] >= 0 <= box["top"] and not box["cut"], box
        assert box["right"] <= size["width"] and box["bottom"] <= size["height"], box
        assert box["tag"] != "BUTTON" or min(box["width"], box["height"]) >= 44, box
    for one, other in itertools.permutations(boxes, 2):
        assert not (
            one["left"] <= other["left"] < one["right"] and one["top"] <= other["top"] < one["bottom"]
        )


def test_a_tap_gets_the_whole_screen_sound_and_buzz_and_it_stays_awake_until_the_box_sleeps(phone):
    tab = phone.open(first=SPIES)
    tab.page.tap("#bots")
    tab.wait_for(lambda: tab.call("() => document.fullscreenElement && heard && buzzes.length > 1"))
    assert tab.call("() => buzzes[0] > 0 && buzzes[1] === 0")
    assert tab.call(AWAKE)

    tab.evaluate("start.box.navigator.go_to_sleep()")
    tab.wait_until("asleep")
    assert not tab.call(AWAKE)
    done(tab.tap("ok"))
    assert tab.call(AWAKE)


def test_ios_is_asked_for_motion_at_a_tap(phone):
    tab = phone.open(first=LIKE_IOS)
    tab.begin("mia", lives=2)
    done(tab.shake())
    assert not tab.inside.cup() and tab.page.is_visible("#no-motion")

    done(tab.tap("ok"))
    assert tab.roll() and not tab.page.is_visible("#no-motion")


def test_the_browsers_own_motion_events_roll(phone):
    tab = chromium.TouchedTab(phone.context.new_page())
    for sensor in ("accelerometer", "linear-acceleration", "gyroscope"):
        tab.devtools.send("Emulation.setSensorOverrideEnabled", {"enabled": True, "type": sensor})
        tab.devtools.send(
            "Emulation.setSensorOverrideReadings",
            {"type": sensor, "reading": {"xyz": dict.fromkeys("xyz", 0)}},
        )
    tab.page.goto(phone.url)
    tab.wait_until("playing")
    tab.begin("mia", lives=2)
    tab.feel(readings(motion.shake(2000, hz=4)))
    assert tab.wait_for(tab.inside.cup)


def test_passing_it_on_and_putting_it_down_roll_nothing(tab):
    tab.begin("mia", lives=2)
    for gesture in (motion.pass_on(), motion.bump(), motion.slam(), motion.walk(2000)):
        done(tab.move(gesture))
    assert tab.inside.cup() == b""


def test_a_laptop_plays_by_keyboard_and_mouse(browser, host):
    with chromium.Phone(browser, host.url, chromium.LAPTOP) as laptop:
        tab = laptop.open()
        tab.page.click("#bots")
        done(tab.hands.pause())
        tab.page.keyboard.press("s")
        dice = tab.wait_for(tab.inside.cup)
        done(tab.run(400))
        tab.page.keyboard.down(" ")
        assert tab.wait_for(tab.hands.dice_shown) == dice
        tab.page.keyboard.up(" ")
        done(tab.run(400))
        tab.page.click("[data-key=menu]")
        tab.wait_for(lambda: tab.inside.screen().name == "MENU")


def test_the_settings_offer_nothing_about_phones_or_a_hood(tab):
    done(tab.tap("menu"))
    rows = tab.inside.menu_rows()
    assert "language" in rows
    assert [row for row in rows if "phone" in row or "hood" in row] == []


def test_box_and_page_begin_in_the_browsers_language_and_follow_the_setting(browser, host):
    with chromium.Phone(browser, host.url, locale="de-AT") as phone:
        tab = phone.open()
        assert tab.page.inner_text("#bots") == "Gegen Bots spielen"
        done(tab.hands.choose("language"))
        tab.reload()
        assert tab.evaluate("start.box.stage.settings.language") == "da"
        assert tab.page.inner_text("#bots") == "Spil mod bots"


def test_it_can_go_on_the_home_screen(tab):
    tab.wait_until_kept()
    manifest = tab.devtools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == tab.page.url
    errors = tab.devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}


def test_a_browser_that_refuses_storage_is_told_why(phone):
    tab = phone.open("failed", first="Storage.prototype.setItem = () => { throw new Error('refused'); };")
    assert "store data" in tab.page.inner_text("#states")
    assert "refused" in phone.errors.pop()
