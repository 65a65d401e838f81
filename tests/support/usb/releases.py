"""Two small releases of a firmware, and what an owner has on the box."""

import base64
import time
import zlib

OLD = {
    "main.py": b"import old\n",
    "device/firmware/box.mpy": b"old box" * 200,
    "device/firmware/gone/screen.mpy": b"dropped",
    "shared_rules/games/mia/rules.mpy": b"old mia",
    "assets/font": b"the same font",
    "assets/words": b"a file that becomes a folder",
}
NEW = {
    "main.py": b"import new\n",
    "device/firmware/box.mpy": bytes(range(256)) * 6,
    "shared_rules/games/mia/rules.mpy": b"new mia",
    "assets/font": b"the same font",
    "assets/words/en": b"hello",
}
OWNERS = {"data/settings": b"\1\2", "data/phones": b"k" * 16, "data/games/0001": b"a game" * 50}
FIREBEETLE = {"board": b"1 firebeetle ssd1306\n"}
FEATHER = {"board": b"1 feather-s3 ssd1306\n"}
DRAWER = {"board": b"1 devkit sh1106\n"}


def on_the_wire(content):
    """A small file as the installer sends it to the prompt."""
    return base64.b64encode(zlib.compress(content))


def soon(condition):
    end = time.monotonic() + 10
    while not condition() and time.monotonic() < end:
        time.sleep(0.005)
    return condition()
