"""The host's side of an invitation, by touch, with the real firmware and guests over HTTP."""

import pytest

from tests.support.app_at_table import open_app

# isort: split
import zxingcpp
from kivy.core.window import Window
from PIL import Image

from companion.screens.kit import Dice, Scroll, theme
from companion.screens.pages.invite.qr import QrCode
from device.simulator.harness.code_reading import code_in
from device.simulator.harness.guests import LOOPBACK, Browser, Party
from tests.companion.screens import scenes_guests
from tests.support.boxes import new_table


@pytest.fixture
async def app(tmp_path):
    async with new_table() as table, open_app(table, tmp_path) as app:
        app.rig.device.networks = [LOOPBACK]
        await app.tap("game-liars-dice", "preset-perudo", "start")
        await app.box.run(4000)  # the roll-off is shown
        await app.tap("invite")
        yield app


def dice_in_sight(rig):
    rig.phone.settle()
    return [bytes(dice.faces) for dice in rig.find("peek").walk(restrict=True) if isinstance(dice, Dice)]


async def test_after_one_shake_host_and_guests_see_their_own_dice_with_no_look_round(app, tmp_path):
    rig, party = app.rig, Party(app.hands, app.rig.phone.hosting)
    await app.hands.pause()
    await app.box.tap("plus")  # Invite has sent the box round, and the host comes first
    for seat in (1, 2):
        browser = party.browsers[seat] = Browser(await party.press_and_scan())
        assert await app.table.ask(browser.sit()) == ""
    await rig.breathe()
    assert rig.texts().count("has a phone") == 2
    await app.tap("own-seat")
    await party.press_and_scan()
    code = code_in(app.box.picture())
    rig.find("code")
    Window.dispatch("on_textinput", code[:4].lower())
    rig.resize("sideways")
    Window.dispatch("on_textinput", code[4:].lower())
    await app.hands.pause()
    await rig.breathe()
    assert "plays on this phone" in rig.texts() and not rig.phone.typing

    await app.hands.shake()
    await app.box.until(lambda: party.hosting.own_seat.envelope)
    await rig.breathe()
    assert rig.page == "TablePage" and not app.game.look_round
    assert dice_in_sight(rig) == []
    finger = rig.press("peek")
    assert dice_in_sight(rig) == [app.table.inside.hand(0)]
    finger.lift()
    assert dice_in_sight(rig) == []
    for seat, browser in party.browsers.items():
        assert await app.table.ask(browser.dice()) == app.table.inside.hand(seat)
    files = (path for path in tmp_path.rglob("*") if path.is_file())
    assert [path.name for path in files if code.encode() in path.read_bytes()] == ["invitation.json"]

    await app.move(app.rig.hold("lift"))
    assert not party.hosting.own_seat.envelope


async def test_the_host_frees_a_seat_and_ends_the_invitation(app):
    rig, party = app.rig, Party(app.hands, app.rig.phone.hosting)
    await party.seat([1])
    await app.tap("seat-1", "confirm")
    await party.browsers[1].look()
    assert "has a phone" not in rig.texts() and party.browsers[1].view["may_join"]
    await app.tap("end", "confirm")
    assert not party.hosting.invitation.urls and not rig.widgets(QrCode)
    await app.tap("open")
    assert rig.widgets(QrCode)


async def test_the_screen_stays_on_for_as_long_as_the_invitation(rig):
    await scenes_guests.invite_offline(rig)
    assert rig.device.awake and "This device is on no Wi-Fi" in " ".join(rig.texts())
    await rig.tap("back")
    assert rig.device.awake
    await rig.phone.hosting.invitation.end()
    await rig.breathe()
    assert not rig.device.awake


async def test_the_code_on_the_screen_is_that_of_the_address(rig, tmp_path):
    await scenes_guests.invite(rig)
    [scroll] = rig.widgets(Scroll)
    scroll.scroll_y = 0
    await rig.breathe()
    rig.phone.save_picture(tmp_path / "invite.png")
    assert [
        zxingcpp.read_barcode(Image.open(tmp_path / "invite.png")).text
    ] == rig.phone.hosting.invitation.urls


async def test_a_guests_page_has_the_colours_that_the_app_gives_its_regulars(rig, monkeypatch):
    monkeypatch.setattr(rig.phone.stage.people, "_color_of", {"Maximiliane Obermüller": 7}.get)
    await scenes_guests.invite(rig)
    browser = Browser(rig.phone.hosting.invitation.urls[0])
    await browser.look()
    assert rig.phone.stage.people.at(rig.link.record.game)[0].color == theme.SEATS[7]
    assert "seat-7" in browser.view["parts"]["news"]
