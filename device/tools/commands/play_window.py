"""The window of `bluffbox`: box on the left, phone on the right."""

import asyncio
import os
from contextlib import closing
from pathlib import Path

import companion.screens  # noqa: F401  (sets Kivy up, so it comes first)

# isort: split
from kivy.core.window import Window
from kivy.uix.boxlayout import BoxLayout

from companion.app import Companion
from companion.history import History
from companion.link import Keys, State
from companion.platforms.desktop import Desktop
from companion.screens.kit import theme
from companion.screens.root import AppRoot
from device.firmware.storage import settings
from device.problem import Problem
from device.simulator.box import VirtualBox
from device.simulator.flash import Flash
from device.simulator.harness.handset import Handset, install
from device.simulator.window.opening import pace
from device.simulator.window.view import BoxView
from shared_rules.game_setup import Setup


class BoxBesidePhone(Companion):
    def __init__(self, box: VirtualBox, phone: AppRoot) -> None:
        super().__init__(phone)
        self.view = BoxView(box, typing=lambda: phone.typing)

    def build(self) -> BoxLayout:
        super().build()
        Window.clearcolor = theme.NIGHT
        both = BoxLayout(spacing=10, padding=(0, 0, 20, 0))
        self.phone.size_hint_x, self.phone.width = None, "390dp"
        both.add_widget(self.view)
        both.add_widget(self.phone)
        return both

    def on_pause(self) -> bool:
        """A window that is out of sight keeps its link."""
        return True


async def set_up(box: VirtualBox, folder: Path, history: History) -> Handset:
    """Does what an owner does once, the self-test and the pairing, behind the scenes."""
    await box.run(1000)
    keys, box_id = (
        Keys(folder / "keys.json"),
        box.evaluate("sys.modules['device.firmware.board.chip'].box_id()"),
    )
    if keys.get(box_id) not in box.evaluate("start.box.settings.keys"):
        keys.put(box_id, os.urandom(16))
        box.evaluate(f"start.box.settings.trust([{keys.get(box_id)!r}])")
        box.evaluate(f"start.box.settings.set({settings.HOOD}, 1)")
    handset = Handset(box, keys.path, history)
    await box.until(lambda: handset.link.state is State.CONNECTED, 30_000)
    return handset


async def run(folder: Path, language: str | None) -> None:
    image, seed = folder / "flash.img", int.from_bytes(os.urandom(16))
    try:
        flash = install(Flash(image))
    except OSError as error:
        raise Problem(
            f"The virtual box's flash, {image}, is damaged or can't be written. "
            "Move it away to get a new box; the phone keeps its history."
        ) from error
    with closing(History(folder / "history.sqlite")) as history, VirtualBox(flash, seed=seed) as box:
        handset = await set_up(box, folder, history)
        link = handset.link
        phone = AppRoot(link, history, Desktop(folder), language)
        await box.air.complete(link.language(phone.settings.language))
        if not link.record:
            # You against two steady bots, and you start.
            names = [phone.stage.say("guest"), "", ""]
            await box.air.complete(link.start(Setup("mia", names, starts=0, bots=b"\0\2\2")))
        async with asyncio.TaskGroup() as group:
            pacing = group.create_task(pace(box))
            await BoxBesidePhone(box, phone).async_run(async_lib="asyncio")
            pacing.cancel()
        await handset.close()
