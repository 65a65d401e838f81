"""The app's entry point: a window with the phone in it, and the link running beside it."""

import asyncio

import companion.screens  # noqa: F401  (sets Kivy up, so it comes first)

# isort: split
from kivy.app import App
from kivy.core.window import Window

from .history import History
from .link import Link
from .platforms import Platform
from .screens.kit.idle_collector import IdleCollector
from .screens.root import AppRoot

BACK_KEY = 27  # Android's back button, and Escape


class Companion(App):
    title = "Bluffbox"
    use_kivy_settings = False

    def __init__(self, phone: AppRoot) -> None:
        super().__init__()
        self.phone = phone
        self.idle_collector = IdleCollector()

    def build(self) -> AppRoot:
        Window.softinput_mode = "below_target"
        Window.bind(on_keyboard=self.on_key)
        return self.phone

    def on_start(self) -> None:
        self.phone.feedback.prepare()
        self.idle_collector.start()

    def on_stop(self) -> None:
        self.idle_collector.stop()

    def on_key(self, _window: object, key: int, *_: object) -> bool:
        """With nowhere to go back to, Kivy hands the key to Android, which puts the app away."""
        return key == BACK_KEY and self.phone.back()

    def open_settings(self, *_: object) -> None:
        """Kivy's own panel, on F1 and Android's menu key, has nothing of ours in it."""

    def on_pause(self) -> bool:
        self.phone.link.pause()
        return True

    def on_resume(self) -> None:
        self.phone.link.resume()


async def run(platform: Platform, language: str | None = None) -> None:
    history = History(platform.data_folder / "history.sqlite")
    link = platform.link(history)
    phone = AppRoot(link, history, platform, language)
    try:
        async with asyncio.TaskGroup() as group:
            linking = group.create_task(_link(platform, link))
            await Companion(phone).async_run(async_lib="asyncio")
            linking.cancel()
    finally:
        await phone.hosting.close()
        history.close()


async def _link(platform: Platform, link: Link) -> None:
    await platform.ask_permissions()
    await link.run()


def main(platform: Platform, language: str | None = None) -> None:
    asyncio.run(run(platform, language))
