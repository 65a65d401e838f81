"""The host's side of an invitation, by touch, with the real firmware and guests over HTTP."""

import pytest

from tests.support.app_at_table import open_app

# isort: split
import segno
from kivy.core.window import Window
from PIL import Image

from companion.screens.kit import Dice, theme
from companion.screens.pages.invite.qr import QrCode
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
    await party.seat([1, 2])
    assert rig.texts().count("has a phone") == 2
    await rig.tap("seat-0")
    code = await party.confirm()
    rig.find("code")
    Window.dispatch("on_textinput", code[:4].lower())
    rig.resize("sideways")
    Window.dispatch("on_textinput", code[4:].lower())
    await party.box_is_free()
    assert "You're in" in rig.texts() and not rig.phone.typing

    await app.hands.shake()
    await app.box.until(lambda: party.hosting.own_seat.guest.hand)
    await rig.breathe()
    assert rig.page == "TablePage" and not app.game.look_round
    assert dice_in_sight(rig) == []
    finger = rig.press("peek")
    assert dice_in_sight(rig) == [app.table.inside.hand(0)]
    finger.lift()
    assert dice_in_sight(rig) == []
    for seat, browser in party.browsers.items():
        assert await app.table.ask(browser.dice()) == app.table.inside.hand(seat)
    assert not any(code.encode() in path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())

    await app.move(app.rig.hold("show"))
    assert not party.hosting.own_seat.guest.hand


async def test_the_host_frees_a_seat_and_ends_the_invitation(app):
    rig, party = app.rig, Party(app.hands, app.rig.phone.hosting)
    await party.seat([1])
    await app.tap("seat-1", "confirm")
    await party.browsers[1].look()
    assert "has a phone" not in rig.texts() and "Who are you?" in party.browsers[1].text()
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
    rig.phone.save_picture(tmp_path / "invite.png")
    [url], [code] = rig.phone.hosting.invitation.urls, rig.widgets(QrCode)
    wanted = [list(map(bool, row)) for row in segno.make_qr(url, error="m").matrix_iter(border=4)]
    picture, pitch = Image.open(tmp_path / "invite.png").convert("L"), min(code.size) // len(wanted)
    x, y = rig.phone.to_local(*code.to_window(*code.center))
    steps = [(module + 0.5 - len(wanted) / 2) * pitch for module in range(len(wanted))]
    seen = [
        [picture.getpixel((x + across, picture.height - y + down)) < 128 for across in steps]
        for down in steps
    ]
    assert seen == wanted


async def test_a_guests_page_has_the_colours_that_the_app_gives_its_regulars(rig, monkeypatch):
    monkeypatch.setattr(rig.phone.stage.people, "_color_of", {"Maximiliane Obermüller": 7}.get)
    await scenes_guests.invite(rig)
    browser = Browser(rig.phone.hosting.invitation.urls[0])
    await browser.look()
    assert rig.phone.stage.people.at(rig.link.record.game)[0].color == theme.SEATS[7]
    assert "seat-7" in browser.view["parts"]["banner"]
