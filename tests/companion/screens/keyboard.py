"""Typing into whatever has the keyboard, with no tap on it first."""

from tests.companion.screens.rig import frame

# isort: split
from kivy.core.window import Window

_ENTER, _ENTER_SCAN_CODE = 13, 40


async def keys(rig, text):
    frame()
    Window.dispatch("on_textinput", text)
    await rig.breathe()


async def enter(rig):
    """It counts as a tap."""
    Window.dispatch("on_key_down", _ENTER, _ENTER_SCAN_CODE, None, [])
    Window.dispatch("on_key_up", _ENTER, _ENTER_SCAN_CODE)
    rig.taps += 1
    await rig.breathe()
