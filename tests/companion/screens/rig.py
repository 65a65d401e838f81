"""The real phone in an offscreen window, and a finger to use it with."""

# ruff: noqa: E402  (Kivy is set up before it is imported)
import asyncio

from device.simulator import offscreen

offscreen.prepare()

from companion.screens.kit import Scroll, Text, Tile, motion

# isort: split
from kivy.base import EventLoop
from kivy.clock import Clock
from kivy.core.window import Window
from kivy.input import MotionEvent
from kivy.metrics import dp
from kivy.uix.textinput import TextInput

from companion.history import History
from companion.platforms.desktop import Desktop
from companion.screens.kit.buttons import HOLD_SECONDS
from companion.screens.root import AppRoot
from tests.companion.screens.staged import StagedLink

HOUR = 3600
SIZES = {
    "small": (360, 640),
    "phone": (412, 870),
    "sideways": (640, 360),
    "tablet": (800, 1280),
    "tablet-sideways": (1280, 800),
}


Clock._max_fps = 0  # or every frame would sleep


def frame():
    """One frame of Kivy's loop, in which our own animations stand still: the tests say when time passes."""
    motion._frames.cancel()
    Clock.tick()
    Clock.tick_draw()


class Device(Desktop):
    """A desktop that notes what only a phone could do."""

    def __init__(self, folder):
        super().__init__(folder / "data", folder / "files")
        self.buzzes, self.fixed, self.awake, self.asked = [], [], False, 0
        self.networks = []  # a test that needs a port gives it loopback

    async def ask_permissions(self):
        self.asked += 1
        return True

    def can_fix(self, why):
        return why in ("permission", "bluetooth-off")

    def fix(self, why):
        self.fixed.append(why)

    def addresses(self):
        return self.networks

    def keep_awake(self, awake):
        self.awake = awake

    def vibrate(self, seconds):
        self.buzzes.append(seconds)


class Finger(MotionEvent):
    """Goes through Kivy's own event loop and window, as a touch from the screen does."""

    def __init__(self, x, y):
        super().__init__("finger", 1, (x, y), is_touch=True, type_id="touch")
        self.profile = ["pos"]
        EventLoop.post_dispatch_input("begin", self)

    def depack(self, place):
        self.sx, self.sy = place[0] / (Window.width - 1), place[1] / (Window.height - 1)
        super().depack(place)

    def slide(self, x, y):
        self.move((x, y))
        EventLoop.post_dispatch_input("update", self)

    def lift(self):
        self.update_time_end()
        EventLoop.post_dispatch_input("end", self)


class Rig:
    """`link(history)` makes the link; without it the rig has a staged one, which needs no box."""

    def __init__(self, folder, size="small", language="en", link=None):
        EventLoop.ensure_window()
        self.device = Device(folder)
        self.history = History(self.device.data_folder / "history.sqlite")
        self.link = link(self.history) if link else StagedLink(self.device.data_folder, self.history)
        # Off the corner, as it is beside the virtual box.
        self.phone = AppRoot(
            self.link, self.history, self.device, language, size_hint=(None, None), pos=(40, 30)
        )
        self.phone.size = [dp(side) for side in SIZES[size]]
        self.phone.stage.notice._expire.timeout = HOUR  # or a slow computer would decide what a test reads
        self.taps = 0
        Window.add_widget(self.phone)

    def close(self):
        self.phone.settle()
        self.phone.stage.notice.hide()
        Window.release_all_keyboards()
        Window.remove_widget(self.phone)
        self.history.close()
        frame()

    def resize(self, size):
        self.phone.size = [dp(side) for side in SIZES[size]]
        self.phone.settle()
        frame()

    @property
    def page(self):
        return type(self.phone.stage.page).__name__

    def widgets(self, kind):
        """Those of the page on top."""
        frame()
        return [each for each in self.phone.stage.page.walk(restrict=True) if isinstance(each, kind)]

    def texts(self):
        """Each on one line."""
        return [text.text.replace("\n", " ") for text in self.widgets(Text) if text.text]

    def offers(self):
        """The names of all that can be touched."""
        return {tile.name for tile in self.widgets(Tile) if tile.action}

    def find(self, name):
        found = [each for each in self.widgets((Tile, TextInput)) if each.name == name]
        assert len(found) == 1, (
            f"{len(found)} of {name!r} on {self.page}, which offers {sorted(self.offers())}"
        )
        return found[0]

    def press(self, name):
        """Put a finger on it as things stand, having scrolled to it if need be."""
        target = self.find(name)
        for scroll in self.widgets(Scroll):
            if target in scroll.walk(restrict=True) and scroll.viewport_size[1] > scroll.height:
                scroll.scroll_to(target, animate=False)
                Clock.tick_draw()
        return Finger(*target.to_window(*target.center))

    async def tap(self, *names):
        """As a patient player does: once the screen has come to rest, and any notice is out of the way."""
        for name in names:
            self.phone.settle()
            self.phone.stage.notice.hide()
            self.press(name).lift()
            self.taps += 1
            await self.breathe()

    async def hold(self, name):
        self.phone.settle()
        finger = self.press(name)
        motion.advance(HOLD_SECONDS)
        finger.lift()
        await self.breathe()

    async def enter(self, *names):
        """Tap claim keys, which a table that has entered no claim first has to ask for."""
        await self.tap(*["claim"] if "claim" in self.offers() else [], *names)

    async def type(self, text):
        await self.tap("name")
        Window.dispatch("on_textinput", text)

    async def breathe(self):
        for _ in range(3):
            await asyncio.sleep(0)
        frame()
