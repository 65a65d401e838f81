"""`bluffbox` with no arguments, the README's first command, worked by its keys."""

import json
import subprocess
import sys

from shared_rules import moves

# Presses each of the keys given, or the lesson's button. Then it notes the table as the phone has it and the
# lesson's line, and closes the window.
PLAYER = """
import asyncio, json, os, sys
from device.simulator import offscreen
offscreen.prepare()
os.environ["SDL_AUDIODRIVER"] = "no speaker"
from device.tools import cli
from device.tools.commands import play_window
from shared_rules import moves
from kivy.base import stopTouchApp
from kivy.core.window import Keyboard, Window

async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.02)

async def play(app):
    try:
        box, record = app.view.box, app.phone.link.record
        for key in sys.argv[2:]:
            if key == "skip":
                [skip] = [each for each in app.teacher.walk() if getattr(each, "name", "") == "lesson-skip"]
                skip.action()
                await until(lambda: record.moves or app.phone.link.record.setup.id != record.setup.id)
                record = app.phone.link.record
                continue
            count, ready = record.game.count, box.ms + 1000
            await until(lambda: box.ms > ready)
            Window.dispatch("on_key_down", Keyboard.keycodes[key], 0, None, [])
            await until(lambda: record.game.count > count or (key == "spacebar" and box.ms > ready + 1000))
            Window.dispatch("on_key_up", Keyboard.keycodes[key], 0)
            await until(lambda: record.game.count > count)
        print(json.dumps([record.game.bots, list(map(moves.kind_of, record.moves)), app.teacher.line[:20]]))
    finally:
        stopTouchApp()

play_window.BoxBesidePhone.on_start = lambda app: setattr(app, "player", asyncio.create_task(play(app)))
raise SystemExit(cli.main(["--data", sys.argv[1], "--language", "da"]))
"""


def launch(folder, *keys):
    return subprocess.run([sys.executable, "-c", PLAYER, folder, *keys], capture_output=True, text=True)


def sit_down(folder, *keys):
    done = launch(folder, *keys)
    assert done.returncode == 0 and done.stdout, done.stderr
    assert done.stderr.count("AudioSDL2") <= 1, done.stderr
    return json.loads(done.stdout)


def test_the_first_launch_teaches_until_that_is_skipped_and_the_game_is_kept(tmp_path):
    bots, played = [0, 0, 2], [moves.ROLL, moves.LOOK]
    assert sit_down(tmp_path, "spacebar", "p") == [bots, played, "Spiller 1 siger et s"]
    assert sit_down(tmp_path, "skip") == [bots, played, ""]
    assert sit_down(tmp_path) == [bots, played, ""]


def test_skipping_at_once_leaves_you_against_two_bots(tmp_path):
    assert sit_down(tmp_path, "skip") == [[0, 2, 2], [], ""]


def test_a_damaged_flash_is_named_and_left_alone(tmp_path):
    (tmp_path / "flash.img").write_bytes(b"junk")
    done = launch(tmp_path)
    assert (done.returncode, "Traceback" in done.stderr) == (1, False)
    assert "flash.img, is damaged" in done.stderr
    assert (tmp_path / "flash.img").read_bytes() == b"junk"
