"""Starts the unpacked app as Android does, and uses it. test_launch.py runs this, and holds the box.

Kivy and bleak take this for a phone. Only the APK's modules can be imported, and the app is its bytecode.
"""

import asyncio
import json
import os
import runpy
import socket
import sys
import threading
from pathlib import Path

SETTINGS = json.loads(sys.argv[1])
APP, FILES = Path(SETTINGS["app"]), Path(SETTINGS["files"])
sys.path += [str(APP), *SETTINGS["site"], str(Path(__file__).parent)]

import apk_python  # noqa: E402
import phone as fakes  # noqa: E402


class OnlyTheApk:
    def find_spec(self, name, path, target=None):
        if not apk_python.has(SETTINGS["python"], name):
            raise ModuleNotFoundError(f"No module named {name!r} in the APK", name=name)


class TestChannel:
    """To the test: a word and its argument on each line."""

    def __init__(self):
        self.socket = socket.socket(fileno=SETTINGS["line"])
        threading.Thread(target=self.listen, daemon=True).start()

    def say(self, word, argument=""):
        self.socket.sendall(f"{word} {argument}\n".encode())

    def listen(self):
        for packet in self.socket.makefile():
            phone.gatts.get(phone.gatts.size() - 1).say(packet.strip())

    def connected(self):
        self.say("connect")

    def disconnected(self):
        self.say("disconnect")

    def receive(self, packet):
        self.say("write", packet.hex())
        return b""


async def with_a_user(app):
    import user

    running = asyncio.create_task(app)
    using = asyncio.create_task(user.User(phone, line, Path(SETTINGS["pictures"])).evening())
    done, _ = await asyncio.wait([running, using], return_when=asyncio.FIRST_COMPLETED)
    report = done.pop().result()
    ours = [module for name, module in sys.modules.items() if name.startswith(("companion", "shared_rules"))]
    report["not from the APK"] = [each.__name__ for each in ours if not each.__file__.startswith(str(APP))]
    phone.settle()
    print(json.dumps(report), flush=True)
    os._exit(0)  # Android ends an app by killing it


os.chdir(APP)
os.environ.update(line.split("=", 1) for line in (APP / "p4a_env_vars.txt").read_text().splitlines())
os.environ.update(P4A_BOOTSTRAP="SDL2", ANDROID_PRIVATE=str(FILES))
os.environ.update(ANDROID_ARGUMENT=str(APP), ANDROID_APP_PATH=str(APP))
fakes.start_java(Path(SETTINGS["bridge"]))
line = TestChannel()
phone = fakes.new_phone(FILES, line)
phone.boxName = SETTINGS["box"]
phone.document = str(FILES / "picked.zip")

# What this script has imported for itself must not pass for part of the APK.
for name in [name for name in sys.modules if not apk_python.has(SETTINGS["python"], name)]:
    if name != "__main__":
        del sys.modules[name]
for name in ("lzma", "bz2", "shutil"):
    sys.modules.pop(name, None)
SETTINGS["python"]["names"].append("user")
sys.meta_path.insert(0, OnlyTheApk())

asyncio.run = lambda app, run=asyncio.run: run(with_a_user(app))
runpy.run_path(str(APP / "main.pyc"), run_name="__main__")
