"""`bluffbox` with no arguments, the README's first command, worked by its keys."""

import json
import subprocess
import sys

from shared_rules import moves

# Presses each of the keys given, notes the table as the phone has it, and closes the window.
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
            count, ready = record.game.count, box.ms + 1000
            await until(lambda: box.ms > ready)
            Window.dispatch("on_key_down", Keyboard.keycodes[key], 0, None, [])
            await until(lambda: record.game.count > count or (key == "spacebar" and box.ms > ready + 1000))
            Window.dispatch("on_key_up", Keyboard.keycodes[key], 0)
            await until(lambda: record.game.count > count)
        print(json.dumps([record.setup.names, record.game.bots, list(map(moves.kind_of, record.moves))]))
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


def test_it_opens_on_you_against_two_bots_and_keeps_the_game(tmp_path):
    table = [["Gæst", "", ""], [0, 2, 2]]
    assert sit_down(tmp_path, "spacebar") == [*table, [moves.ROLL]]
    assert sit_down(tmp_path, "p") == [*table, [moves.ROLL, moves.LOOK]]


def test_a_damaged_flash_is_named_and_left_alone(tmp_path):
    (tmp_path / "flash.img").write_bytes(b"junk")
    done = launch(tmp_path)
    assert (done.returncode, "Traceback" in done.stderr) == (1, False)
    assert "flash.img, is damaged" in done.stderr
    assert (tmp_path / "flash.img").read_bytes() == b"junk"
