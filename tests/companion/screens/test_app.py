"""The app round the screens: help, settings, words, the back button and the command."""

import json
import os
import subprocess
import sys
import wave

import pytest

from tests.companion.screens.rig import Rig

# isort: split
from kivy.core.window import Window
from PIL import Image

from companion.app import BACK_KEY, Companion
from companion.link import State
from companion.preferences import Preferences
from companion.screens.feedback import CUES, RATE
from tests.companion.screens import scenes
from tests.support.paths import ROOT


async def test_refused_permission_leads_to_the_settings_and_can_be_asked_again(rig):
    await scenes.no_permission(rig)
    assert rig.phone.stage.say("no-permission") in rig.texts()
    await rig.tap("fix", "retry")
    assert (rig.device.fixed, rig.device.asked, rig.link.state) == (["permission"], 1, State.SEARCHING)


async def test_no_adapter_says_so_and_the_rest_of_the_app_still_opens(rig):
    await scenes.no_adapter(rig)
    assert rig.phone.stage.say("no-adapter") in rig.texts()
    assert "fix" not in rig.offers()
    await rig.tap("menu", "history")
    assert rig.page == "PastPage"


async def test_a_pairing_that_wasnt_saved_is_told_once(rig):
    rig.link.connect()
    rig.link.become(State.CONNECTED, "keys-unsaved")
    assert rig.phone.stage.notice.text == rig.phone.stage.say("no-keys-unsaved")
    rig.phone.stage.notice.hide()
    rig.link.see()
    assert not rig.phone.stage.notice.text


async def test_one_of_two_boxes_is_chosen_by_a_tap(rig):
    await scenes.two_boxes(rig)
    await rig.tap("box-Bluffbox 17E2")
    assert rig.link._finder.wanted.name == "Bluffbox 17E2"


async def test_forgetting_a_box_asks_first(rig):
    await scenes.forget_box(rig)
    await rig.tap("cancel")
    assert rig.link.keys.boxes()
    await rig.tap("forget", "confirm")
    assert (rig.link.keys.boxes(), rig.page, rig.phone.stage.pages) == ([], "ConnectPage", [])


async def test_back_retraces_every_step_and_then_leaves_it_to_the_system(rig):
    back = Companion(rig.phone).on_key
    await scenes.business_reseat(rig)
    rig.link.play("0 roll, 0 claim 65, 1 lift 43")
    assert rig.page == "RevealPage"
    assert back(None, BACK_KEY)
    await rig.tap("menu", "new-game", "player-0")
    pages = []
    while back(None, BACK_KEY):
        pages.append(rig.page)
    assert pages == ["SetupPage", "TablePage"]


async def test_the_screen_stays_awake_only_during_a_game(rig):
    rig.link.connect()
    assert not rig.device.awake
    await rig.tap("start")
    assert rig.device.awake
    rig.link.play("0 leave, 1 leave")
    assert not rig.device.awake


async def test_settings_take_effect_and_are_remembered(rig, tmp_path):
    rig.link.connect()
    await rig.tap("menu", "settings", "sound", "vibration", "language-da")
    assert "Indstillinger" in rig.texts()
    assert rig.link.sent == [("language", "en"), ("language", "da")]
    await scenes.mia_second_look(rig)
    assert not rig.device.buzzes
    assert not (rig.device.data_folder / "sounds").exists()
    again = Rig(tmp_path, language="de")
    assert again.phone.settings.preferences == Preferences(sound=False, vibration=False, language="da")
    await again.tap("menu", "settings", "language-")
    assert "Einstellungen" in again.texts()
    again.close()


async def test_a_guest_doesnt_change_the_language_of_a_game_in_play(rig):
    rig.link.begin("mia", ["", ""], script="0 roll")
    await rig.breathe()
    assert not rig.link.sent


async def test_a_language_chosen_while_away_reaches_the_box(rig):
    await scenes.mia_away(rig)
    await rig.tap("menu", "settings", "language-de")
    rig.link.connect()
    await rig.breathe()
    assert rig.link.sent == [("language", "de")]


async def test_settings_that_cant_be_saved_say_so_and_still_apply(rig):
    (rig.device.data_folder / "preferences.new").mkdir()
    await rig.tap("menu", "settings", "odds")
    assert rig.phone.settings.preferences.odds
    assert "couldn't be saved" in rig.phone.stage.notice.text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_preferences_keep_what_is_usable(tmp_path, encoding):
    path = tmp_path / "preferences.json"
    path.write_text(json.dumps({"format": 1, "sound": False, "odds": "yes", "language": "fr"}), encoding)
    assert Preferences.load(path) == Preferences(sound=False)


@pytest.mark.parametrize("content", [b"", b"\xff{", b"[]", b'{"format": 2, "sound": false}', b"[" * 9999])
def test_unreadable_preferences_are_the_defaults(tmp_path, content):
    (tmp_path / "preferences.json").write_bytes(content)
    assert Preferences.load(tmp_path / "preferences.json") == Preferences()


async def test_every_cue_is_a_sound_of_its_length(rig):
    for name, (_, notes) in CUES.items():
        rig.phone.feedback.cue(name)
        with wave.open(str(rig.device.data_folder / "sounds" / f"{name}.wav")) as sound:
            assert sound.getnframes() / RATE == pytest.approx(sum(length for _, length in notes), abs=0.01)
            assert any(sound.readframes(RATE))


async def test_a_laptops_screen_stays_on_while_a_game_is_played(rig):
    rig.link.begin("mia", scenes.FRIENDS)
    assert not Window.allow_screensaver
    rig.link.play("stop")
    assert Window.allow_screensaver


async def test_a_picture_needs_no_running_app(rig, tmp_path):
    await scenes.mia_decide(rig)
    rig.phone.save_picture(tmp_path / "phone.png")
    picture = Image.open(tmp_path / "phone.png").convert("RGB")
    assert picture.size == (360, 640)
    assert picture.getpixel((40, 400)) == (0xD7, 0x67, 0xA7)  # the fourth seat's colour, in the banner


def test_the_command_without_a_display_says_one_line(tmp_path):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    env = {key: value for key, value in os.environ.items() if key not in hidden}
    script = "import sys; sys.platform = 'linux'; from device.tools.cli import main; sys.exit(main())"
    command = [sys.executable, "-c", script, "app", "--data", str(tmp_path)]
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (1, "", 1)
    assert "no display" in done.stderr


RUN = """
import asyncio, sys
from pathlib import Path
from tests.companion.screens.rig import Device
from companion import app
from companion.link import Keys, Link, State
from device.simulator.air import Air
from kivy.base import stopTouchApp

class Offline(Device):
    def link(self, history):
        radio = Air().phone()
        radio.bluetooth = False
        keys = Keys(self.data_folder / "keys.json")
        link = Link(keys, history, radio.scanner_options, radio.client_options)
        link.listeners.append(lambda move: asyncio.get_running_loop().call_later(0.2, finish))
        return link

def finish():
    phone = app.Companion.get_running_app().phone
    print(phone.link.state.value, phone.platform.asked, phone.size == list(phone.get_root_window().size))
    stopTouchApp()

app.main(Offline(Path(sys.argv[1])))
"""


def test_the_app_runs_from_its_entry_point_and_ends_cleanly(tmp_path):
    done = subprocess.run([sys.executable, "-c", RUN, tmp_path], capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith("no-bluetooth 1 True")


def test_a_launch_loads_nothing_that_only_guests_or_translators_need():
    launch = "import sys, tests.companion.screens.rig, companion.app; print(*sys.modules)"
    # The words are compiled by now, as this process has imported them.
    done = subprocess.run(
        [sys.executable, "-c", launch], cwd=ROOT, check=True, capture_output=True, text=True
    )
    loaded = set(done.stdout.split())
    assert "companion.app" in loaded
    assert not loaded & {"babel", "h11", "segno", "openskill", "PIL"}
