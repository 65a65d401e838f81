"""A tour of the box's screens in each language, compared with the pictures in screens/.

After changing a screen, run this with --new-pictures and look at them.
"""

import math
import re
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from companion import words
from device.simulator import motion
from device.simulator.board import oled as panel
from device.simulator.harness import NAMES, PERSON, STEADY, Screen
from device.simulator.harness.hands import SELF_TEST_PRESSES
from device.tools.bench import oled
from shared_rules import moves
from tests.support import faults
from tests.support.boxes import new_table
from tests.support.planting import planted

PICTURES = Path(__file__).with_name("screens")
COLUMNS = 7
MARGIN, GREY = 3, 90
WIDTH, HEIGHT = panel.WIDTH + 2 * MARGIN, panel.HEIGHT + 2 * MARGIN


async def mia(table, shoot):
    box, hands = table.box, table.hands
    await table.start("mia", NAMES[3:8], lives=3, hood=True, sips=True, blind_roll=True, **{"pass": True})
    shoot()
    table.load_dice(4, 3)
    box.start_moving(motion.shake(900))
    await box.run(800)
    shoot()
    await box.run(900)
    shoot()
    await hands.peek()
    shoot()
    await box.run(1500)
    await box.tap("peek")
    shoot()
    await box.tap("ok")
    shoot()
    await hands.peek()
    shoot()
    await table.roll(1, 2)
    shoot()
    await box.tap("plus")
    shoot()
    box.open_hood()
    await box.run(700)
    shoot()
    await box.run(1400)
    box.close_hood()
    shoot()
    await hands.step(1)
    shoot()
    await hands.open_menu()
    shoot()
    await box.tap("peek")
    await box.tap("ok", then=800)
    shoot()
    await box.run(4000)
    shoot()
    await hands.choose(moves.VERDICT)
    await hands.name_the_loser(2)
    await hands.pause()
    shoot()
    await table.roll(5, 4)
    await hands.peek()
    await table.send(moves.SPEAK, 2)
    shoot()
    await hands.open_menu()
    for _ in range(7):
        await hands.step(1)
        shoot()
    await hands.choose(moves.RESTART)
    shoot()
    await box.tap("ok", then=800)
    await table.roll(5, 4)
    await hands.peek()
    await hands.peek()
    await table.claim(54)
    shoot()
    await box.tap("minus", "plus")
    shoot()
    await hands.choose(moves.CORRECT)
    shoot()
    await hands.pick(53, moves.CORRECT)
    shoot()
    await table.send(moves.RESTART)
    await table.roll(5, 4)
    await table.send(moves.SPEAK, 2)
    await table.send(moves.GIVE_UP, 3)
    shoot()
    await table.send(moves.GIVE_LIFE, 3)
    await table.roll(6, 6)
    hands.on_peek, on_peek = lambda: None, hands.on_peek
    await hands.peek()
    await table.claim(61)
    shoot()
    await table.roll(6, 6)
    await hands.peek()
    hands.on_peek = on_peek
    await table.claim(21)
    shoot()
    await box.tap("ok")
    shoot()
    await box.tap("plus", then=400)
    box.open_hood()
    for wait in (800, 1500, 2000):
        await box.run(wait)
        shoot()
    box.close_hood()
    for page in ("scores", "rules", "business", "settings"):
        await table.hands.choose(page)
        shoot()
        await hands.step(1 if page == "rules" else 4)
        shoot()
        await box.tap("peek")
    await table.hands.choose("settings", "pair-phone")
    shoot()
    await box.tap("peek")
    for seat in (0, 2, 3, 4):
        await table.send(moves.LEAVE, seat)
    shoot()


async def liars_dice(table, shoot):
    box, hands = table.box, table.hands
    await table.start("liars-dice", [*NAMES[:8], "李", ""], sips=True, exact=True)
    dice = [die * 5 // 3 % 6 + 1 for die in range(50)]
    await table.roll(*dice)
    shoot()
    await hands.peek()
    shoot()
    await hands.choose(moves.READY)
    shoot()
    await box.run(1100)
    await box.tap("peek")
    shoot()
    await hands.step(1)
    await hands.peek()
    await hands.lift()
    shoot()
    await box.tap("peek", then=800)
    await box.tap("peek")
    shoot()
    await hands.step(-1)
    shoot()
    await box.tap("ok", then=800)
    shoot()
    await box.run(4000)
    shoot()
    await table.roll(*dice[1:])
    await hands.choose(moves.READY)
    await box.tap("plus")
    shoot()
    await box.tap("ok")
    shoot()
    await box.tap("ok", then=800)
    shoot()
    await table.send(moves.LIFT, 0)
    for _ in range(4):
        shoot()
        await box.tap("plus")
    await table.start("liars-dice", 3, bots=[PERSON, STEADY, STEADY])
    await table.roll(*dice[:15])
    await hands.peek()
    await table.start("liars-dice", 2, lives=1)
    await table.roll(2, 5)
    await hands.lift()
    await box.run(2000)
    shoot()
    await table.send(moves.VERDICT, 0, 1)
    await table.send(moves.VOID)
    shoot()
    await table.roll(2, 5)
    await table.send(moves.CLAIM, 0, 80)
    await table.send(moves.LIFT, 1)
    for wait in (900, 2000, 4000):
        await box.run(wait)
        shoot()


async def common_hand(table, shoot):
    box, hands = table.box, table.hands
    await table.start("common-hand", 2, bots=[PERSON, STEADY])
    await table.roll(2, 3, 4, 5, 6)
    await hands.peek()
    await hands.step(3)
    shoot()
    await table.start("common-hand", 2, claims="faces")
    await table.roll(2, 2, 5, 5, 6)
    await hands.peek()
    await table.send(moves.CLAIM, 0, 352)
    shoot()
    await box.run(1100)
    await box.tap("peek")
    shoot()
    await box.tap("peek")
    await hands.believe()
    shoot()
    await hands.mark(3, 4)
    shoot()
    box.release("peek")
    await box.run(4200)
    shoot()
    await table.roll(5, 5)
    await hands.peek()
    shoot()
    await table.send(moves.CLAIM, 1, 450)
    shoot()
    await table.send(moves.LIFT, 0)
    shoot()
    await box.run(2000)
    shoot()
    await table.free_cup(6)
    shoot()
    await table.roll(1, 2, 3, 4, 5, 6)
    await table.hands.lift()
    shoot()
    for button in ("plus", "ok"):
        await box.tap(button)
    shoot()


async def tell_all(table, shoot):
    await table.start("mia", 3, tell_all=True)
    shoot()
    for seat, dice, claim in ((0, (3, 1), 54), (1, (6, 2), 0), (2, (4, 1), 21)):
        await table.roll(*dice)
        await table.send(*((moves.CLAIM, seat, claim) if claim else (moves.SPEAK, seat)))
    await table.send(moves.GIVE_UP, 0)
    for _ in range(6):
        shoot()
        await table.hands.step(1)


async def endings(table, shoot):
    await table.start("mia", NAMES[:4], lives=2)
    for seat in (1, 2, 3):
        await table.send(moves.TAKE_LIFE, seat)
        await table.hands.choose("business", moves.STOP)
        if seat == 1:
            shoot()
        await table.box.tap("ok", then=2000)
        shoot()
        await table.send(moves.VOID)
    table.inside.warn("old-app")
    await table.box.run(40)
    shoot()


async def setting_up(table, shoot):
    box = table.box
    for button in ("minus", "minus", "ok", "ok", "plus", "ok"):
        shoot()
        await box.tap(button)
    shoot()
    for buttons in ("ok", "ok", "plus ok", "ok", "ok", "peek peek peek", "minus ok", "minus"):
        for button in buttons.split():
            await box.tap(button, then=350)
        shoot()
    await box.tap("peek", then=350)
    await table.hands.choose("self-test")
    for button in (*SELF_TEST_PRESSES, "ok", "ok", "ok"):
        if button == "ok":
            shoot()
        await box.tap(button)
    await box.until(lambda: table.inside.screen() == Screen.MENU)
    shoot()
    await box.tap("peek")
    for key in ("not-saving", "no-sensor", "damaged", "crashed", "no-perudo-raise"):
        table.inside.warn(key)
        await box.run(40)
        shoot()
    await box.run(5000)
    table.inside.lock()
    await box.run(40)
    shoot()
    await table.hands.unlock()


def tile(place):
    row, column = divmod(place, COLUMNS)
    x, y = column * WIDTH + MARGIN, row * HEIGHT + MARGIN
    return x, y, x + panel.WIDTH, y + panel.HEIGHT


@pytest.mark.parametrize("language", words.LANGUAGES)
async def test_the_screens_are_as_pictured_and_no_text_is_cut_off(tmp_path, language, request):
    shots = []
    off_the_screen = (faults.reports_text_off_the_screen, faults.reports_dark_text_off_the_screen)
    async with new_table(planted(faults.reports_shortened_text, *off_the_screen)) as table:
        await table.phone()
        await table.ask(table.link.language(language))
        await table.box.run(0)

        def shoot():
            shots.append(table.box.picture().convert("L"))

        table.hands.on_peek = shoot
        for part in (setting_up, mia, liars_dice, common_hand, tell_all, endings):
            await part(table, shoot)
        table.check_health()
    sheet = Image.new("L", (COLUMNS * WIDTH, math.ceil(len(shots) / COLUMNS) * HEIGHT), GREY)
    for place, shot in enumerate(shots):
        sheet.paste(shot, tile(place))
    path = PICTURES / f"{language}.png"
    if request.config.getoption("--new-pictures"):
        sheet.save(path, optimize=True)
    assert set(re.findall("cut: (.*)", table.box.console)) == set()
    sheet.save(tmp_path / path.name)
    changes = ImageChops.difference(sheet, Image.open(path))
    assert [place for place in range(len(shots)) if changes.crop(tile(place)).getbbox()] == [], tmp_path


@pytest.mark.parametrize("language", words.LANGUAGES)
async def test_a_pickers_step_leaves_the_picture_that_a_whole_redraw_would(language):
    class Checking(oled.Pickers):
        async def _tap(self, kind, button):
            await super()._tap(kind, button)
            patched = self._box.frame()
            self._table.inside.redraw()
            await self._box.run(20)
            assert self._box.frame() == patched, kind

    async with new_table() as table:
        await table.set_up()
        await Checking(table).visit(language)


async def test_the_picture_can_be_turned_round_and_stays_so(table):
    upright = table.box.picture()
    await table.hands.choose("turned")
    await table.box.tap("peek")
    assert table.box.picture() == upright.rotate(180)
    await table.reboot()
    assert table.box.picture() == upright.rotate(180)
