"""The packaged app, started as Android starts it, with the real firmware at the far end."""

import asyncio
import json
import site
import socket
import subprocess
import sys
from pathlib import Path

from bleak import BleakClient

from companion.link.finder import name_of
from device.simulator import offscreen
from device.simulator.harness import Hands
from shared_rules import wire
from tests.android import apk_python
from tests.android.phone import BALANCED, CONNECT, LOW_POWER, SCAN
from tests.support.room import Room, id_of

STEP_MS = 15


class Relay:
    """Carries the fake phone's packets over the simulator's air, and works the box for the user."""

    def __init__(self, box, line):
        self.box, self.air, self.line = box, box.air, line
        self.client = BleakClient(box.radio.address, **self.air.phone().client_options)
        self.heard = self.unread = b""

    async def serve(self, app):
        while app.poll() is None:
            await self.air.run(STEP_MS)
            # The app runs in real time, and the box must not tire of waiting for it.
            self.line.settimeout(STEP_MS / 1000)
            try:
                self.unread += self.line.recv(4096)
            except (TimeoutError, ConnectionError):
                continue
            *lines, self.unread = self.unread.split(b"\n")
            for line in lines:
                word, *arguments = line.decode().split()
                await getattr(self, word)(*arguments)

    def hear(self, _, packet):
        self.heard += packet
        self.line.sendall(packet.hex().encode() + b"\n")

    async def connect(self):
        await self.air.complete(self.client.connect())
        await self.air.complete(self.client.start_notify(wire.TO_PHONE, self.hear))

    async def disconnect(self):
        await self.client.disconnect()

    async def write(self, packet):
        await self.air.complete(self.client.write_gatt_char(wire.TO_BOX, bytes.fromhex(packet), True))

    async def confirm(self):
        await Hands(self.box).confirm()

    async def roll(self):
        await Hands(self.box).shake()


async def test_the_app_starts_pairs_scrolls_plays_invites_and_exports(packaged, built_bridge, tmp_path):
    offscreen.prepare()
    room = Room(tmp_path)
    box = room.box(paired=False)
    ours, theirs = socket.socketpair()
    settings = {
        "app": str(packaged.app),
        "files": str(tmp_path),
        "pictures": str(tmp_path),
        "bridge": str(built_bridge),
        "site": site.getsitepackages(),
        "python": apk_python.describe(packaged),
        "box": name_of(id_of(box)),
        "line": theirs.fileno(),
    }
    command = [sys.executable, "-I", "-S", "-OO", Path(__file__).with_name("launch.py"), json.dumps(settings)]
    relay = Relay(box, ours)
    with ours, theirs, open(tmp_path / "logcat", "w") as logcat:
        app = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=logcat, pass_fds=[theirs.fileno()])
        try:
            await asyncio.wait_for(relay.serve(app), 600)
        finally:
            app.kill()
            printed, _ = app.communicate()
            await room.close()

    log = (tmp_path / "logcat").read_text()
    assert app.returncode == 0, log[-4000:]
    report = json.loads(printed.splitlines()[-1])
    assert wire.frame(wire.CODE, report.pop("code").encode()) in relay.heard
    assert report == {
        "platform": "android",
        "asked": [f"{SCAN} {CONNECT}"],
        "drags that scrolled": "6 of 6",
        "drags that pressed a key": 0,
        "standing": 54,
        "priorities": [BALANCED, LOW_POWER],
        "stays awake": True,
        "buzzes": [30],
        "held in the background": 0,
        "standing on return": 54,
        "served": ["", "view"],
        "a guest sees the claim": True,
        "exported games": 1,
        "not from the APK": [],
    }
    assert "Bluetooth failed, unreachable" in log
    assert "Traceback" not in log
    # Outside the folder "app", which each update replaces.
    assert {"keys.json", "history.sqlite"} <= {path.name for path in (tmp_path / "data").iterdir()}
