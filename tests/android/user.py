"""Somebody with the phone in their hand, inside launch.py. Its asserts would be stripped, so it reports."""

import asyncio
import importlib
import logging
import pkgutil
import time
import zipfile
from collections import deque
from dataclasses import replace
from urllib.parse import urlsplit

from kivy.app import App
from kivy.clock import Clock
from kivy.core.window import Window
from kivy.metrics import dp
from kivy.utils import platform

import companion
from companion.link import State
from companion.platforms import android
from companion.screens.kit import Scroll, Tile

PATIENCE = 60
SCREEN = (360, 640)
DRAGS = 6
LEFT_BUTTON = 1


class Touchscreen:
    """Stands before SDL's queue of events. As on Android, each touch is also a click."""

    def __init__(self, sdl):
        self.sdl, self.events = sdl, deque()

    def __getattr__(self, name):
        return getattr(self.sdl, name)

    def poll(self):
        return self.events.popleft() if self.events else self.sdl.poll()

    def touch(self, what, x, y):
        self.finger = x, y
        y = Window.height - y
        click = ("mousemotion", x, y) if what == "motion" else ("mousebutton" + what, x, y, LEFT_BUTTON)
        self.events += [click, ("finger" + what, 0, x / Window.width, y / Window.height, 1.0)]


async def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError("the user gave up")
        await asyncio.sleep(0.01)
    return value


async def frames(count):
    end = Clock.frames + count
    await until(lambda: Clock.frames >= end)


async def fetch(url):
    parts = urlsplit(url)
    reader, writer = await asyncio.open_connection(parts.hostname, parts.port)
    writer.write(f"GET {parts.path} HTTP/1.1\r\nHost: {parts.netloc}\r\nX-Seat: none\r\n\r\n".encode())
    answer = await reader.read()
    writer.close()
    return answer


class User:
    def __init__(self, phone, line, pictures):
        self.phone, self.line, self.pictures = phone, line, pictures

    async def evening(self):
        self.app = (await until(App.get_running_app)).phone
        self.link = self.app.link
        await until(lambda: not self.phone.loadingScreen)
        self.screen = Window._win = Touchscreen(Window._win)
        Window.fullscreen = False
        Window.size = [int(dp(side)) for side in SCREEN]
        await until(lambda: self.app.height > self.app.width)
        for module in pkgutil.walk_packages(companion.__path__, "companion."):
            importlib.import_module(module.name)

        report = {"platform": platform}
        for part in (self.pair, self.scroll, self.play, self.go_away, self.invite, self.export):
            report |= await part()
            logging.info("So far: %s", report)
        return report

    async def pair(self):
        code = await until(lambda: self.link.code)
        await self.look("pairing")
        self.line.say("confirm")
        await until(lambda: self.link.state is State.CONNECTED)
        return {"code": code, "asked": list(self.phone.asked)}

    async def scroll(self):
        await self.look("setup")
        moved = pressed = 0
        for drag in range(DRAGS):
            (listed,) = self.widgets(Scroll)
            listed.scroll_y = 1
            # A list tells a drag from a press by the time, which a busy computer must not decide.
            listed.scroll_timeout = PATIENCE * 1000
            await frames(2)
            # From a key, as most of a list is keys, and a drag from a gap works even with doubled touches.
            key = [each for each in listed.walk(restrict=True) if isinstance(each, Tile)][drag]
            await self.drag(*key.to_window(*key.center), rise=dp(120))
            pressed += any(tile.pressed for tile in self.widgets(Tile))
            await self.lift()
            (shown,) = self.widgets(Scroll)
            moved += (1 - shown.scroll_y) * (shown.viewport_size[1] - shown.height) > dp(60)
            await until(lambda shown=shown: not shown.effect_y.velocity)
        await self.look("scrolled")
        return {"drags that scrolled": f"{moved} of {DRAGS}", "drags that pressed a key": pressed}

    async def play(self):
        await self.tap("start")
        await until(lambda: self.link.record)
        self.line.say("roll")
        await until(lambda: self.link.record.moves)
        self.link.waits = replace(self.link.waits, in_use=0.5)
        await asyncio.sleep(1)  # the keys ignore touches just after a change of turn
        await self.tap("claim")
        await self.tap("claim-54")
        await until(lambda: self.link.record.game.standing)
        await self.look("table")
        await until(lambda: self.link.pace.value == "slow")
        return {
            "standing": self.link.record.game.standing,
            "priorities": list(self.phone.gatts.get(0).priorities)[-2:],
            "stays awake": bool(self.phone.windowFlags),
            "buzzes": list(self.phone.buzzes),
        }

    async def go_away(self):
        Window._event_filter("app_willenterbackground")
        held = sum(not gatt.closed for gatt in self.phone.gatts.toArray())
        self.phone.faults.put("connectGatt", "error")
        Window._event_filter("app_didenterforeground")
        await until(lambda: self.link.state is State.CONNECTED)
        return {"held in the background": held, "standing on return": self.link.record.game.standing}

    async def invite(self):
        # Loopback stands in for the Wi-Fi.
        android.AT_THE_TABLE = ("lo",)
        android.at_the_table = lambda addresses: [each for each in addresses if each == "127.0.0.1"]
        for name in ("menu", "invite"):
            await self.tap(name)
        [url] = await until(lambda: self.app.hosting.invitation.urls)
        await self.look("invite")
        answers = {name: await fetch(f"{url}/{name}") for name in ("", "view")}
        await self.tap("back")
        return {
            "served": [name for name, answer in answers.items() if answer.startswith(b"HTTP/1.1 200")],
            "a guest sees the claim": b">54<" in answers["view"],
        }

    async def export(self):
        for name in ("menu", "history", "transfer", "export"):
            await self.tap(name)
        await until(lambda: zipfile.is_zipfile(self.phone.document))
        names = zipfile.ZipFile(self.phone.document).namelist()
        return {"exported games": sum(name.endswith(".json") for name in names)}

    def widgets(self, kind):
        return [each for each in self.app.stage.page.walk(restrict=True) if isinstance(each, kind)]

    async def look(self, name):
        await frames(3)
        self.app.save_picture(self.pictures / f"{name}.png")

    async def tap(self, name):
        def found():
            return [tile for tile in self.widgets(Tile) if tile.name == name and tile.action]

        await until(found)
        await frames(3)
        self.app.settle()
        self.screen.touch("down", *found()[0].to_window(*found()[0].center))
        await frames(2)
        await self.lift()

    async def drag(self, x, y, rise, steps=6):
        self.screen.touch("down", x, y)
        await frames(1)
        for step in range(1, steps + 1):
            self.screen.touch("motion", x, y + rise * step / steps)
            await frames(1)

    async def lift(self):
        self.screen.touch("up", *self.screen.finger)
        await frames(2)
