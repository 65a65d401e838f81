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
from companion.link import Keys
from companion.platforms.desktop import Desktop
from companion.screens.kit import Column, theme
from companion.screens.root import AppRoot
from device.problem import Problem
from device.simulator.box import VirtualBox
from device.simulator.flash import Flash
from device.simulator.harness import Handset, Harness, install
from device.simulator.parts import Parts
from device.simulator.window import lesson
from device.simulator.window.opening import pace
from device.simulator.window.teacher import Teacher, begin_lesson
from device.simulator.window.view import BoxView
from shared_rules import wire


class BoxBesidePhone(Companion):
    def __init__(self, box: VirtualBox, phone: AppRoot) -> None:
        super().__init__(phone)
        self.view = BoxView(box, typing=lambda: phone.typing)
        self.teacher = Teacher(phone)

    def build(self) -> BoxLayout:
        super().build()
        Window.clearcolor = theme.NIGHT
        both = BoxLayout(spacing=10, padding=(0, 0, 20, 0))
        self.phone.size_hint_x, self.phone.width = None, "390dp"
        both.add_widget(Column(self.teacher, self.view, gap=0))
        both.add_widget(self.phone)
        return both

    def on_pause(self) -> bool:
        """A window that is out of sight keeps its link."""
        return True


async def set_up(table: Harness, folder: Path, history: History) -> Handset:
    """Does what an owner does once, the self-test and the pairing, behind the scenes."""
    keys, box_id = Keys(folder / "keys.json"), table.inside.box_id()
    if keys.get(box_id) not in table.inside.trusted_keys():
        key = os.urandom(wire.KEY_BYTES)
        keys.put(box_id, key)
        table.inside.trust_only(key)
        table.switch_hood_sensor(True)
    return await table.connect(table.new_phone(history, keys=keys))


async def run(folder: Path, language: str | None, board: str) -> None:
    image, seed = folder / "flash.img", int.from_bytes(os.urandom(16))
    parts = Parts(board=board)
    try:
        flash = install(Flash(image), parts)
    except OSError as error:
        raise Problem(
            f"The virtual box's flash, {image}, is damaged or can't be written. "
            "Move it away to get a new box; the phone keeps its history."
        ) from error
    with closing(History(folder / "history.sqlite")) as history:
        async with Harness(VirtualBox(flash, parts=parts, seed=seed)) as table:
            link = await set_up(table, folder, history)
            phone = AppRoot(link, history, Desktop(folder), language)
            await table.ask(link.language(phone.settings.language))
            if not link.record:
                await table.begin(lesson.first_table())
                begin_lesson(folder, table.on_phone.setup.id)
            async with asyncio.TaskGroup() as group:
                pacing = group.create_task(pace(table.box))
                await BoxBesidePhone(table.box, phone).async_run(async_lib="asyncio")
                await phone.hosting.close()
                pacing.cancel()
