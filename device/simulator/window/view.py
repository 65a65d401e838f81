"""The virtual box as a Kivy widget, worked by mouse and keyboard."""

import math
from collections.abc import Callable
from typing import Any

import companion.screens  # noqa: F401  # sets Kivy up

# isort: split
from kivy.clock import Clock
from kivy.core.window import Keyboard, Window
from kivy.graphics import Color, PopMatrix, PushMatrix, Rectangle, Translate
from kivy.graphics.texture import Texture
from PIL import Image

from companion.screens.kit import paint, theme
from device.simulator.board import oled
from device.simulator.box import VirtualBox
from device.simulator.window import artwork
from device.simulator.window.inputs import Inputs
from device.simulator.window.speaker import Speaker

_KEY_NAMES = {
    "minus": "left - numpadsubstract",
    "plus": "right + = numpadadd",
    "ok": "enter numpadenter",
    "peek": "p down",
    "shake": "spacebar",
    "hood": "l up",
    "menu": "m",
    "sound": "s",
    "power": "o",
}
_KEYS = {Keyboard.keycodes[name]: control for control, names in _KEY_NAMES.items() for name in names.split()}
_SWING_S = 0.18
_FADE_US = 300_000
_FADE_STEPS = 4  # each is a redraw
_MG_A_POINT_OF_SWAY = 220
_LEAST_BRIGHTNESS = 0.72
_SHARPNESS = 6  # the picture is enlarged in whole pixels first, so that any size looks even


class BoxView(paint.Drawn):
    """It shows the box and doesn't run it: see `opening.pace`. Keys do nothing while `typing()` is true."""

    def __init__(self, box: VirtualBox, typing: Callable[[], bool] = lambda: False, **layout: Any) -> None:
        super().__init__(**layout)
        self.box, self.inputs, self.speaker = box, Inputs(box), Speaker()
        self._typing = typing
        self._hood = float(box.wiring.hood_open)
        self._heard_us = {"sound": -_FADE_US, "buzz": -_FADE_US}
        self._frame = b""
        self._pixels = Texture.create((oled.WIDTH * _SHARPNESS, oled.HEIGHT * _SHARPNESS), "luminance")
        self._pixels.flip_vertical()
        self._sway = Translate()
        self._look = self._looks()
        box.wiring.listeners.append(self._hear)
        Window.bind(on_key_down=self._key_down, on_key_up=self._key_up, focus=self._let_all_go)
        self._ticking = Clock.schedule_interval(self.refresh, 0)

    def close(self) -> None:
        self._ticking.cancel()
        self.box.wiring.listeners.remove(self._hear)
        Window.unbind(on_key_down=self._key_down, on_key_up=self._key_up, focus=self._let_all_go)

    # Showing

    @property
    def sheet(self) -> artwork.Artwork:
        width, height = artwork.SHEET
        scale = min(self.width / width, self.height / height)
        return artwork.Artwork(self.center_x - width * scale / 2, self.center_y - height * scale / 2, scale)

    def refresh(self, seconds: float = _SWING_S) -> None:
        """Catches up with the box. Only a change touches the canvas, so an idle window costs nothing."""
        box = self.box
        swung = seconds / _SWING_S
        self._hood = min(1.0, self._hood + swung) if box.wiring.hood_open else max(0.0, self._hood - swung)
        if (look := self._looks()) != self._look:
            self._look = look
            self.redraw()
        if (frame := box.frame()) != self._frame:
            self._frame = frame
            picture = oled.picture_of(frame).convert("L").resize(self._pixels.size, Image.Resampling.NEAREST)
            self._pixels.blit_buffer(picture.tobytes(), colorfmt="luminance")
            self.canvas.ask_update()
        sway = (0.0, 0.0)
        if box.motion.until_us > box.clock.us or box.wiring.buzzing:
            x, y, _ = box.motion.at(box.clock.us)
            pixels_a_mg = self.sheet.scale / _MG_A_POINT_OF_SWAY
            sway = (-x * pixels_a_mg, -y * pixels_a_mg)
        if sway != self._sway.xy:
            self._sway.xy = sway

    def _looks(self) -> artwork.Look:
        box, wiring = self.box, self.box.wiring

        def fading(kind: str, going: bool) -> float:
            if going:
                return 1
            left = 1 - (box.clock.us - self._heard_us[kind]) / _FADE_US
            return max(0, math.ceil(left * _FADE_STEPS)) / _FADE_STEPS

        return artwork.Look(
            box.state,
            self._hood,
            frozenset(wiring.held | self.inputs.down),
            fading("sound", wiring.tone > 0),
            fading("buzz", wiring.buzzing),
            self.speaker.on,
            min(1.0, _LEAST_BRIGHTNESS + box.bus.oled.contrast / oled.FULL_CONTRAST) if box.bus.oled else 0,
        )

    def draw(self) -> None:
        Color(*theme.NIGHT)
        Rectangle(pos=self.pos, size=self.size)
        sheet = self.sheet
        sheet.table(self._look)
        PushMatrix()
        self._sway = Translate(*self._sway.xy)
        sheet.box(self._look, self._pixels)
        PopMatrix()

    def _hear(self, kind: str, value: int) -> None:
        self._heard_us[kind] = self.box.clock.us
        if kind == "sound":
            self.speaker.tone(value)

    # Working it

    def _hold(self, control: str) -> None:
        if control == "sound" and control not in self.inputs.down:
            self.speaker.on = not self.speaker.on
        self.inputs.hold(control)

    def on_touch_down(self, touch: Any) -> bool:
        hood = artwork.OPEN_HOOD if self.box.wiring.hood_open else artwork.HOOD
        areas = [(control, area) for control, (area, _, _) in artwork.KEYS.items()]
        areas += [(control, area) for control, (area, _) in artwork.BAR.items()]
        for control, area in [*areas, ("hood", hood)]:
            if self.sheet.touches(area, *touch.pos) and not touch.is_mouse_scrolling:
                touch.grab(self)
                touch.ud[self] = control
                self._hold(control)
                return True
        return False

    def on_touch_up(self, touch: Any) -> bool:
        if touch.grab_current is not self:
            return False
        touch.ungrab(self)
        self.inputs.let_go(touch.ud[self])
        return True

    def _key_down(self, _: object, key: int, scancode: int, text: str | None, modifiers: list[str]) -> bool:
        if key not in _KEYS or self._typing() or {"ctrl", "alt", "meta"} & set(modifiers):
            return False
        self._hold(_KEYS[key])
        return True

    def _key_up(self, _: object, key: int, *rest: object) -> None:
        if key in _KEYS:
            self.inputs.let_go(_KEYS[key])

    def _let_all_go(self, *_: object) -> None:
        """A key that is let go in another window would stay down."""
        self.inputs.let_all_go()
