"""A tour of the box's screens in each language, compared with the pictures in screens/.

After changing a screen, run this with --new-pictures and look at them.
"""

import re
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from companion import words
from device.assets import font
from device.simulator import motion
from device.simulator.box import VirtualBox
from device.tools.bench import oled
from device.tools.bench.rig import Rig
from shared_rules import moves
from tests.device.firmware.kit import NAMES, Table, planted, small_flash

PICTURES = Path(__file__).with_name("screens")
COLUMNS = 7
WIDTH, HEIGHT = 134, 70
# The tour's firmware reports text that leaves the screen, or that was shortened to fit.
SPY = (
    "device.firmware.ui.kit.canvas",
    "        y -= ROWS_ABOVE * HIGH[size]\n",
    "        right, bottom = x + self.width(text, size), y + 7 * HIGH[size]\n"
    "        if MORE in text or min(x, y) < 0 or right > 128 or bottom > 64:\n"
    "            print('cut:', text)\n"
    "        y -= ROWS_ABOVE * HIGH[size]\n",
)


async def mia(table, shoot):
    box, hands = table.box, table.hands
    await table.start("mia", 5, 2, hood=True, sips=True, blind_roll=True, names=NAMES[3:] + ["", "李"])
    shoot()
    box.random.script(b"\3\2")
    box.start_moving(motion.shake(900))
    await box.run(800)
    shoot()
    await box.run(900)
    shoot()
    await hands.peek()
    await box.run(4500)
    await box.tap("peek")
    shoot()
    await box.tap("plus", then=400)
    shoot()
    await table.claim(54)
    shoot()
    await box.tap("minus", "plus")
    shoot()
    await table.choose(moves.CORRECT)
    shoot()
    await hands.pick(53, moves.CORRECT)
    shoot()
    await table.roll(6, 6)
    await box.tap("peek")
    await box.shake()
    shoot()
    await box.tap("peek")
    await table.claim(21)
    shoot()
    await box.tap("ok")
    shoot()
    await box.tap("plus", then=400)
    box.open_hood()
    for wait in (800, 800, 2000):
        await box.run(wait)
        shoot()
    box.close_hood()
    for page in ("scores", "rules", "business", "settings"):
        await table.choose(page)
        shoot()
        await hands.step(1 if page == "rules" else 4)
        shoot()
        await box.tap("peek")
    await table.choose("settings", "pair-phone")
    shoot()
    await box.tap("peek")
    for seat in (0, 2, 3, 4):
        await table.send(moves.LEAVE, seat)
    shoot()


async def liars_dice(table, shoot):
    box, hands = table.box, table.hands
    await table.start("liars-dice", 10, names=[*NAMES[:8], "李", ""], sips=True)
    await table.roll(*[die * 5 // 3 % 6 + 1 for die in range(50)])
    await box.tap("plus")
    shoot()
    await hands.peek()
    await box.tap("ok", then=800)
    shoot()
    await table.send(moves.CLAIM, 0, 144)
    shoot()
    await box.tap("plus")
    shoot()
    await box.tap("ok")
    await hands.peek()
    await table.choose(moves.SAID)
    shoot()
    await box.tap("peek")
    await table.send(moves.LIFT, 1)
    await box.run(9000)
    await box.tap("plus")
    for _ in range(4):
        shoot()
        await box.tap("plus")
    for seat in range(1, 10):
        await table.send(moves.LEAVE, seat)
    await table.start("liars-dice", 2, 1)
    await table.roll(2, 5)
    await table.send(moves.CLAIM, 0, 80)
    await box.tap("plus")
    await hands.peek()
    await table.send(moves.LIFT, 1)
    for wait in (500, 2000, 4000):
        await box.run(wait)
        shoot()


async def common_hand(table, shoot):
    box, hands = table.box, table.hands
    await table.start("common-hand", 2, claims="faces")
    await table.roll(2, 2, 5, 5, 6)
    await hands.peek()
    await table.send(moves.CLAIM, 0, 352)
    shoot()
    await box.tap("ok")
    await hands.mark(0b10000)
    shoot()
    await box.run(9000)
    shoot()
    await table.roll(5)
    await table.send(moves.CLAIM, 1, 450)
    shoot()
    await table.send(moves.LIFT, 0)
    shoot()
    await box.run(2000)
    shoot()
    await box.air.complete(table.link.free_cup(6))
    await hands.pause()
    shoot()
    await table.roll(1, 2, 3, 4, 5, 6)
    await table.hands.lift()
    shoot()


async def setting_up(table, shoot):
    box = table.box
    for button in ("minus", "minus", "ok", "ok", "plus", "ok"):
        shoot()
        await box.tap(button)
    shoot()
    await table.choose("self-test")
    for button in ("minus", "plus", "ok", "peek", "ok", "ok", "ok", "ok"):
        if button == "ok":
            shoot()
        await box.tap(button)
    await box.until(lambda: table.screen() == "Menu")
    shoot()
    await box.tap("peek")
    for key in ("not-saving", "no-sensor", "damaged", "crashed", "no-perudo-raise"):
        table.inside(f"warn({key!r})")
        await box.run(40)
        shoot()
    await box.run(5000)
    table.inside("lock()")
    await box.run(40)
    shoot()
    await table.unlock()


def tile(place):
    x, y = place % COLUMNS * WIDTH + 3, place // COLUMNS * HEIGHT + 3
    return x, y, x + 128, y + 64


@pytest.mark.parametrize("language", words.LANGUAGES)
async def test_the_screens_are_as_pictured_and_no_text_is_cut_off(tmp_path, language, request):
    shots = []
    async with Table(tmp_path, planted(*SPY)) as table:
        await table.phone()
        await table.box.air.complete(table.link.language(language))
        await table.box.run(0)

        def shoot():
            shots.append(table.box.picture().convert("L"))

        table.hands.on_peek = shoot
        for part in (setting_up, mia, liars_dice, common_hand):
            await part(table, shoot)
        table.healthy()
    sheet = Image.new("L", (COLUMNS * WIDTH, -(-len(shots) // COLUMNS) * HEIGHT), 90)
    for place, shot in enumerate(shots):
        sheet.paste(shot, tile(place))
    path = PICTURES / f"{language}.png"
    if request.config.getoption("--new-pictures"):
        sheet.save(path, optimize=True)
    assert set(re.findall("cut: (.*)", table.box.console)) == set()
    sheet.save(tmp_path / path.name)
    changes = ImageChops.difference(sheet, Image.open(path))
    assert [place for place in range(len(shots)) if changes.crop(tile(place)).getbbox()] == [], tmp_path


def test_the_font_has_every_letter_of_european_names():
    letters = "Jürgen Søren Åse Ægir Zoë François Łukasz Dvořák Şule Þór Iñigo"
    assert [letter for letter in letters if not font.has(letter)] == []
    assert len({font.glyph(letter) for letter in "uüùúoøöóaåäàAÅÄ"}) == 15


@pytest.mark.parametrize(
    ("name", "shown"),
    [("Søren", "Søren"), ("[b]{0}%s", "[b]{0}%s"), ("Ann 🎲", "Player 1"), ("W" * 20, "W" * 8 + "\x86")],
)
async def test_a_name_stays_text_or_falls_back_to_the_seat(table, name, shown):
    await table.start(names=[name, "B", "C"])
    assert table.inside("turn.name(0)") == shown
    assert table.inside("turn.next_step(True)") == shown + ": shake"


@pytest.mark.parametrize("language", words.LANGUAGES)
async def test_a_pickers_step_leaves_the_picture_that_a_whole_redraw_would(language):
    class Checking(oled.Pickers):
        async def _tap(self, kind, button):
            await super()._tap(kind, button)
            patched = self._box.frame()
            self._box.evaluate("setattr(start.box, 'dirty', True)")
            await self._box.run(20)
            assert self._box.frame() == patched, kind

    async with Rig(VirtualBox(small_flash())) as rig:
        await rig.set_up()
        await Checking(rig).visit(language)


async def test_the_picture_can_be_turned_round_and_stays_so(table):
    upright = table.box.picture()
    await table.choose("turned")
    await table.box.tap("peek")
    assert table.box.picture() == upright.rotate(180)
    await table.reboot()
    assert table.box.picture() == upright.rotate(180)
