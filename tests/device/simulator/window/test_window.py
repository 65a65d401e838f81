import asyncio
import os
import subprocess
import sys

import pytest

from device.problem import Problem
from device.simulator import conda, micropython, offscreen
from device.simulator.window.opening import pace

offscreen.prepare()

from device.simulator.window.view import BoxView  # noqa: E402

# isort: split
from kivy.base import EventLoop  # noqa: E402
from kivy.clock import Clock  # noqa: E402
from kivy.core.window import Keyboard, Window  # noqa: E402
from kivy.tests.common import UnitTestTouch  # noqa: E402
from PIL import Image  # noqa: E402

from device.simulator.window import artwork  # noqa: E402

POLL = """
    panel = oled.Oled(i2c, False)
    panel.start([b"\\xff" * 128] + [bytes(128)] * 7, 127, False)
    pins, seen = [Pin(pin, Pin.IN, Pin.PULL_UP) for pin in (13, 14, 4, 23, 25)], ["11110"]
    while True:
        levels = "".join(str(pin.value()) for pin in pins)
        if levels != seen[-1]:
            seen.append(levels)
        time.sleep_ms(20)
"""


@pytest.fixture
async def view(boot):
    typing = []
    view = BoxView(await boot(POLL), lambda: bool(typing), size_hint=(None, None), size=(310, 500))
    view.typed = typing
    EventLoop.ensure_window()
    Window.add_widget(view)
    yield view
    Window.remove_widget(view)
    view.close()


def key(name, *events):
    for event in events or ("down", "up"):
        Window.dispatch(
            f"on_key_{event}", Keyboard.keycodes[name], 0, *([None, []] if event == "down" else [])
        )


def click(view, area):
    touch = UnitTestTouch(*view.sheet.middle(area))
    touch.touch_down()
    touch.touch_up()


async def seen(view):
    await view.box.run(500)
    return view.box.evaluate("seen[1:]")


async def test_the_briefest_keys_are_whole_presses(view):
    key("right")
    key("right")
    assert await seen(view) == ["10110", "11110"] * 2


async def test_quick_keys_keep_their_order(view):
    for name in ("right", "right", "enter"):
        key(name)
    assert await seen(view) == ["10110", "11110", "10110", "11010", "11110"]


async def test_clicks_work_the_buttons_the_menu_and_the_hood(view):
    for area in (artwork.KEYS["peek"][0], artwork.BAR["menu"][0], artwork.HOOD, artwork.OPEN_HOOD):
        click(view, area)
        await view.box.run(200)
    assert await seen(view) == ["11100", "11110", "00110", "11110", "11111", "11110"]


@pytest.mark.parametrize(("name", "then"), [("spacebar", []), ("p", ["11100", "11110"])])
async def test_the_hood_comes_down_before_a_shake_or_a_peek(view, name, then):
    key("l")
    await view.box.run(200)
    key(name)
    assert await seen(view) == ["11111", "11110", *then]


async def test_keys_rest_while_a_name_is_typed_but_a_held_one_is_let_go(view):
    key("p", "down")
    view.typed.append(True)
    key("p", "up")
    key("l")
    assert await seen(view) == ["11100", "11110"]


async def test_a_shake_lasts_while_its_key_is_held_and_a_tap_is_a_whole_one(view):
    box = view.box
    for held, least in ((0, 700), (3000, 3000)):
        began = box.ms
        key("spacebar", "down", "down")
        await box.run(held)
        key("spacebar", "up")
        await box.run(1000)
        assert least <= round(box.motion.until_us / 1000 - began) <= least + 150


async def test_it_draws_the_panel_upright_and_sound_as_a_cue(view, tmp_path):
    def picture():
        view.refresh()
        Clock.tick_draw()
        view.export_to_png(str(tmp_path / "box.png"))
        return Image.open(tmp_path / "box.png").convert("L")

    view.size = artwork.SHEET
    silent = picture()
    left, bottom, width, height = artwork.SCREEN
    screen = silent.crop((left, 720 - bottom - height, left + width, 720 - bottom))
    assert screen.point(lambda level: level > 128).getbbox() == (0, 0, 384, 24)
    view.box.evaluate("machine.PWM(Pin(18)).deinit()")
    margin = (0, 100, 60, 300)
    assert picture().crop(margin).getextrema()[1] > 150 > silent.crop(margin).getextrema()[1]


async def test_a_paced_box_never_runs_ahead_of_real_time(boot):
    box = await boot()
    loop = asyncio.get_running_loop()
    booted = box.ms
    began, pacing = loop.time(), asyncio.create_task(pace(box))
    async with asyncio.timeout(30):
        while box.ms < booted + 200:
            await asyncio.sleep(0.01)
    pacing.cancel()
    assert box.ms - booted <= (loop.time() - began) * 1000


@pytest.mark.parametrize("setting", [{}, {"SDL_VIDEODRIVER": "dummy"}])
def test_without_a_display_one_line_says_what_to_do(setting):
    if sys.platform != "linux":  # a Mac always has one
        setting = {"SDL_VIDEODRIVER": "dummy"}
    script = """
from device.simulator.window.opening import Problem, require_display
try:
    require_display()
except Problem as problem:
    raise SystemExit(str(problem))
"""
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    env = {name: value for name, value in os.environ.items() if name not in hidden} | setting
    done = subprocess.run([sys.executable, "-c", script], env=env, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.count("\n") == 1
    assert "bluffbox demo" in done.stderr


def test_without_a_network_the_first_run_says_what_to_do(monkeypatch, tmp_path):
    async def offline(*_):
        raise OSError("no route")

    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(conda, "cache", lambda: tmp_path)
    monkeypatch.setattr(conda, "_install", offline)
    with pytest.raises(
        Problem, match="check the network and try again, or put a MicroPython 1.29 on your PATH"
    ):
        micropython.find.__wrapped__()
