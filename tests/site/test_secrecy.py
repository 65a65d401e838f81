"""Dice show only under a finger, and only once they are saved."""

import pytest

from tests.site.tab import done

ENDINGS = {
    "the finger lifts": lambda tab: tab.release(),
    "the system takes the touch": lambda tab: tab.cancel_touches(),
    "the page is hidden": lambda tab: tab.set_hidden(True),
    "the window loses the focus": lambda tab: tab.call("() => dispatchEvent(new Event('blur'))"),
}
# Notes what was stored as each picture went up.
WATCH = """() => {
  const put = CanvasRenderingContext2D.prototype.putImageData;
  window.storedAtEachPicture = [];
  CanvasRenderingContext2D.prototype.putImageData = function (...given) {
    storedAtEachPicture.push({ ...localStorage });
    put.apply(this, given);
  };
}"""


def look(tab):
    dice = tab.roll()
    tab.press("peek")
    done(tab.run(200))
    assert tab.hands.dice_shown() == dice


@pytest.mark.parametrize("ending", ENDINGS)
def test_the_dice_go_at_once_when(tab, ending):
    look(tab)
    ENDINGS[ending](tab)
    assert tab.hands.dice_shown() == b""


def test_they_stay_hidden_when_the_page_comes_back(tab):
    look(tab)
    tab.set_hidden(True)
    tab.set_hidden(False)
    done(tab.run(200))
    assert tab.hands.dice_shown() == b""


def test_a_look_is_saved_before_its_picture(tab):
    tab.roll()
    before = tab.stored()
    tab.call(WATCH)
    tab.press("peek")
    tab.wait_for(tab.hands.dice_shown)
    looked = tab.inside.packed()
    first = tab.call("() => storedAtEachPicture[0]")
    assert first != before

    tab.set_hidden(True)
    tab.call("(files) => { localStorage.clear(); Object.assign(localStorage, files); }", first)
    tab.reload()
    assert tab.inside.packed() == looked


def test_the_dice_come_from_the_browsers_secure_randomness(tab):
    tab.call("() => { crypto.getRandomValues = (bytes) => bytes.fill(7); }")
    assert tab.evaluate("sys.modules['device.firmware.game.pool'].os.urandom(3)") == b"\7\7\7"


def test_they_are_fair(tab):
    dice = tab.evaluate("sys.modules['device.firmware.game.cup'].throw(start.box.radio, 6000)")
    chi_square = sum((dice.count(face) - 1000) ** 2 / 1000 for face in range(1, 7))
    assert chi_square < 46  # fair dice fail once in a hundred million runs


def test_they_go_if_micropython_itself_stops(phone, tab):
    look(tab)
    tab.evaluate("setattr(start.box, 'turn', sys.exit)")
    tab.wait_until("failed")
    assert tab.hands.dice_shown() == b""
    assert "SystemExit" in phone.errors.pop()
